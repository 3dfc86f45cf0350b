//! Where every body was. A body that coasts costs one key, however long the run.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use flak::{Body, BodyId, EventKind, Pose, Rotation, Vec3};
use flak_scenario::Player;

use super::timelines::{Timed, Timelines};
use super::{bodies, data, limits};

/// A body that strays this far from its last key, in metres and radians, gets another.
const COASTING: [f64; 2] = [1e-4, 1e-4];
/// The same for one that changes course on every tick. The page spreads what it strayed over the time between keys.
const STEERING: [f64; 2] = [0.5, 0.05];
/// The same for one that an engine or a game moves, which is seen beside what it lies on.
const TUMBLING: [f64; 2] = [0.01, 0.01];

/// From its time on, a body has a constant velocity and spin.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    time: f64,
    pose: Pose,
    velocity: Vec3,
    spin: Vec3,
    /// It came here smoothly from the last key.
    steered: bool,
}

impl Timed for Key {
    fn time(&self) -> f64 {
        self.time
    }
}

impl Key {
    fn at(self, time: f64) -> Self {
        let since = time - self.time;
        let rotation = Rotation::from_scaled_axis(self.spin * since) * self.pose.rotation;
        Self { time, pose: Pose::new(self.pose.position + self.velocity * since, rotation), ..self }
    }

    fn leads_to(self, later: Self, [metres, radians]: [f64; 2]) -> bool {
        if !later.steered && (self.velocity, self.spin) != (later.velocity, later.spin) {
            return false;
        }
        if (self.pose, self.velocity, self.spin) == (later.pose, Vec3::ZERO, Vec3::ZERO) {
            return true;
        }
        let (expected, actual) = (self.at(later.time).pose, later.pose);
        let [x, y, z, _] = (actual.rotation * expected.rotation.inverse()).to_array();
        // Far from the origin, the rounding of each tick's step adds up to more than the tolerance.
        let slack = metres + 1e-13 * actual.position.length();
        (actual.position - expected.position).length() <= slack && 2.0 * Vec3::new(x, y, z).length() <= radians
    }
}

pub struct Motions {
    keys: Timelines<BodyId, Key>,
    /// The last key of each body that is in the world.
    latest: BTreeMap<BodyId, Key>,
    /// The bodies that were there from the start, and when each other came.
    first: BTreeSet<BodyId>,
    added: BTreeMap<BodyId, f64>,
    /// The start of the tick in which a body left the world.
    removed: BTreeMap<BodyId, f64>,
}

impl Motions {
    pub fn new(player: &Player) -> Self {
        let (keys, none) = (Timelines::new(limits::CHANGES), BTreeMap::new());
        let mut motions = Self {
            keys,
            first: player.bodies().map(|(id, _)| id).collect(),
            latest: BTreeMap::new(),
            added: none.clone(),
            removed: none,
        };
        player.bodies().for_each(|(id, named)| motions.add_body(id, &named.body, player.world().time()));
        motions
    }

    fn add_body(&mut self, id: BodyId, body: &Body, time: f64) {
        let key = Key { time, pose: body.pose, velocity: body.velocity, spin: body.spin, steered: false };
        self.keys.push(id, key);
        self.latest.insert(id, key);
    }

    /// A missile that a pilot lets go as a tick ends has its event in the next.
    fn add_arrivals(&mut self, player: &Player) {
        let launches: BTreeMap<BodyId, f64> = (player.events().iter())
            .filter_map(|event| match event.kind {
                EventKind::Launch { body, .. } => Some((body, event.time)),
                _ => None,
            })
            .collect();
        for (id, named) in bodies::all_bodies(player).filter(|(id, _)| !self.first.contains(id)).collect::<Vec<_>>() {
            if let Entry::Vacant(added) = self.added.entry(id) {
                let time = *added.insert(launches.get(&id).copied().unwrap_or(player.world().time()));
                self.add_body(id, &named.body, time);
            }
        }
    }

    /// Notes the bodies that came, went or changed course in a tick that began at `start`.
    pub fn add_tick(&mut self, start: f64, player: &Player) {
        if bodies::body_count(player) > self.first.len() + self.added.len() {
            self.add_arrivals(player);
        }
        let time = player.world().time();
        let jumps: BTreeMap<_, _> = player.jumps().collect();
        self.latest.retain(|&id, latest| {
            let Ok(body) = player.world().body(id) else {
                self.removed.insert(id, if player.is_dynamic(id) { time } else { start });
                return false;
            };
            let jump = jumps.get(&id).copied();
            let steered = jump.is_none() && (latest.velocity, latest.spin) != (body.velocity, body.spin);
            let now = Key { time, pose: body.pose, velocity: body.velocity, spin: body.spin, steered };
            let ending = player.done() || body.out_of_action;
            let flies = steered && (player.world().pilot(id).is_ok() || player.missile_kind(id).is_some());
            let steering = if flies { STEERING } else { TUMBLING };
            let is_still = (now.velocity, now.spin) == (Vec3::ZERO, Vec3::ZERO);
            if player.is_dynamic(id) && jump.is_none() {
                let now = Key { steered: true, ..now };
                // One that has lain still sets off only in this tick.
                if !latest.leads_to(now, TUMBLING) || is_still && steered {
                    if (latest.velocity, latest.spin) == (Vec3::ZERO, Vec3::ZERO) && latest.time < start {
                        self.keys.push(id, latest.at(start));
                    }
                    *latest = now;
                    self.keys.push(id, now);
                }
            } else if !latest.leads_to(now, if steered && !ending { steering } else { COASTING }) {
                *latest = now.at(jump.unwrap_or(start.max(latest.time)));
                self.keys.push(id, *latest);
            }
            true
        });
    }

    pub fn added(&self, body: BodyId) -> Option<f64> {
        self.added.get(&body).copied()
    }

    pub fn removed(&self, body: BodyId) -> Option<f64> {
        self.removed.get(&body).copied()
    }

    pub fn thinned(&self) -> bool {
        self.keys.thinned()
    }

    pub fn of(&self, body: BodyId) -> Vec<data::Motion> {
        let unless_zero = |v: Vec3| (v != Vec3::ZERO).then(|| v.to_array());
        let motion = |key: &Key| data::Motion {
            time: data::seconds(key.time),
            pose: key.pose.into(),
            velocity: unless_zero(key.velocity),
            spin: unless_zero(key.spin),
            steered: key.steered,
        };
        self.keys.get(&body).iter().map(motion).collect()
    }
}
