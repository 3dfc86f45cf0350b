//! Turrets: they choose a threat, lead it, slew onto it and fire when the way is clear.

mod aim;
mod choice;
mod clearance;
mod fire;
mod fire_check;
mod fuze_setter;
mod ledger;
mod mount;

use super::DefenceContext;
use super::sorted_map::SortedMap;
use super::targets::Nearness;
use crate::base::stored::bounds::TIME;
use crate::base::{BodyId, PartId, Point, Pose, TaskId, Vec3, digest_fields, min};
use crate::collision::{BodyState, Face};
use crate::model::{Orders, Turret, TurretStatus, TurretView, Version};
use crate::systems::{Firing, Gun};
use aim::{AimLine, Gunner};
use ledger::TargetLedger;
use mount::Bearing;

pub(crate) use ledger::Inbound;

#[derive(Clone, Debug)]
pub(crate) struct TurretState {
    pub part: PartId,
    pub definition: Turret,
    pub orders: Orders,
    pub task: TaskId,
    /// It must choose a target before it next works.
    pub undecided: bool,
    /// Its task asks for a review of its target.
    pub is_due: bool,
    reviews_skipped: u32,
    target: Option<BodyId>,
    /// No round could meet that. Finding so is slow, and it does not try again until it next chooses.
    stumped: bool,
    /// The target's velocity in the last tick, and its acceleration lately.
    track: Option<(Vec3, Vec3)>,
    /// How it lays its gun on that target.
    sight: Option<AimLine>,
    /// Each choice looks at the nearest threats, and at the next few beyond this one.
    searched: Option<Nearness>,
    /// It does not try to fire again before this time on the world's clock.
    held_until: f64,
    bearing: Bearing,
    status: TurretStatus,
    pub gun: Gun,
    /// What was in the way when it last held a round back from this target. It is only for show.
    obstacle: Option<PartId>,
}
digest_fields!(TurretState: part, definition, orders, task, undecided, is_due = false,
    reviews_skipped[0.0..=1e3] = 0, target, stumped = false, track, sight, searched,
    held_until[TIME] = 0.0, bearing, status, gun; obstacle);

/// Scratch buffers that all turrets share in a tick, reused to avoid allocation.
#[derive(Default)]
pub(crate) struct TurretScratch {
    ledger: TargetLedger,
    faces: Vec<Face>,
    /// The beams among the volley's shots: their places there, and their turrets.
    pub beams: Vec<(usize, PartId)>,
}

impl TurretScratch {
    /// Takes every turret through a tick.
    pub fn work(
        &mut self,
        turrets: &mut SortedMap<PartId, TurretState>,
        inbound: &mut Vec<Inbound>,
        field: &DefenceContext,
        firing: &mut Firing,
    ) {
        self.ledger.clear(field.bodies, field.now);
        inbound.retain(|round| round.arrives >= field.now && self.ledger.count(field.bodies, round));
        turrets.retain(|turret| {
            let stands = field.bodies.get(turret.part.body).is_ok();
            self.ledger.switch(None, turret.target.filter(|_| stands));
            stands
        });
        turrets.each_reading(
            field.bodies,
            |turret| [Some(turret.part.body), turret.target],
            |turret| {
                let Ok(ship) = field.bodies.get(turret.part.body) else { return };
                if turret.must_choose(field, self) {
                    turret.choose(field, ship, self);
                }
                turret.work(field, ship, self, firing);
            },
        );
        inbound.append(&mut self.ledger.fired);
    }
}

impl TurretState {
    pub fn new(part: PartId, definition: Turret, gun: Gun, task: TaskId) -> Self {
        Self {
            part,
            bearing: Bearing::toward(Vec3::X, &definition),
            definition,
            orders: Orders::default(),
            task,
            undecided: true,
            is_due: false,
            reviews_skipped: 0,
            target: None,
            stumped: false,
            track: None,
            sight: None,
            searched: None,
            held_until: 0.0,
            status: TurretStatus::Idle,
            gun,
            obstacle: None,
        }
    }

    pub fn view(&self, ship: &BodyState, now: f64) -> TurretView {
        let Self { part, target, status, orders, bearing: Bearing { traverse, elevation }, .. } = *self;
        let Point { position: muzzle, velocity: aim } = self.bore(self.pose(ship, 0.0));
        let (fired, rounds) = (self.gun.fired(), self.definition.weapon.map(|_| self.gun.rounds()));
        TurretView {
            part,
            muzzle,
            aim,
            traverse,
            elevation,
            target,
            status,
            orders,
            fired,
            rounds,
            heat: self.gun.heat(now),
            obstacle: self.obstacle.filter(|_| status == TurretStatus::Blocked),
        }
    }

    fn pose(&self, ship: &BodyState, time: f64) -> Pose {
        ship.frame(&ship.parts.list[self.part.index()], None).pose(time)
    }

    /// Its muzzle and the unit vector along its bore, when its part is at `pose`.
    fn bore(&self, pose: Pose) -> Point {
        let direction = pose.rotation * self.bearing.direction();
        Point::new(pose.position + direction * self.definition.barrel, direction)
    }

    /// The share of its rate and its slew that it has left.
    fn ability(&self, ship: &BodyState) -> f64 {
        if ship.out_of_action { 0.0 } else { min(ship.parts.list[self.part.index()].working(), ship.power()) }
    }

    pub fn version<'a>(&self, field: &DefenceContext<'a>) -> Version<'a> {
        field.library.version(field.library.latest(self.gun.ammo()).unwrap_or_default())
    }

    /// How fast its next round leaves.
    pub fn speed(&self, field: &DefenceContext) -> f64 {
        self.gun.full_speed(self.version(field).ammo)
    }

    /// Whether the rounds in flight to a body leave nothing for this turret to do. A mortar's bomb that lands in 15 s
    /// is no reason for a rifle to wait.
    fn may_leave(&self, field: &DefenceContext, ledger: &TargetLedger, body: &BodyState) -> bool {
        ledger.is_doomed(body, || match field.bodies.get(self.part.body) {
            Ok(ship) if !self.definition.high_arc => {
                // Drag and the arc seldom make a flight twice as long.
                2.0 * body.box_distance(self.pose(ship, 0.0).position) / self.speed(field)
            }
            _ => f64::INFINITY,
        })
    }

    fn gunner<'a>(&'a self, field: &'a DefenceContext<'a>, ship: &'a BodyState, time: f64) -> Gunner<'a> {
        let version = self.version(field);
        let (pose, speed) = (self.pose(ship, time), self.gun.full_speed(version.ammo));
        Gunner { field, ship, turret: self, version, speed, pose, time }
    }

    /// If it has no target, it looks for one at once.
    pub fn alert(&mut self) {
        self.undecided |= self.target.is_none();
    }
}
