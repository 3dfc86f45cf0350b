//! Trails: the last few seconds of a projectile's path.

use crate::base::stored::bounds::TIME;
use crate::base::{
    AmmoId, Digest, Hasher, ProjectileId, Read, Stored, TotalSort, Value, Vec3, Writer, digest_fields, layout, limits,
};
use crate::model::{Event, EventKind};

/// The recent path of a projectile whose ammunition or shot asked for one. It has a point for each tick and each
/// contact, and stays after the projectile's end until its last point is too old.
///
/// ```
/// use flak::{Ammo, Shot, World};
///
/// let mut world = World::new(0);
/// let tracer = world.add_ammo(Ammo::default().trail(0.05))?;
/// world.fire(Shot::new(tracer, [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]))?;
/// world.step(0.125)?;
/// let points = world.trails()[0].points();
/// assert!((points[points.len() - 1].time - points[0].time - 0.05).abs() < 1e-12);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trail {
    projectile: ProjectileId,
    ammo: AmmoId,
    seconds: f64,
    points: Vec<TrailPoint>,
    /// The points before this one are too old.
    first: usize,
}

/// A point on a [`Trail`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrailPoint {
    /// When the projectile was there.
    pub time: f64,
    /// Where, in world space.
    pub position: Vec3,
}
digest_fields!(TrailPoint: time[TIME], position);

impl Trail {
    /// Whose it is.
    pub fn projectile(&self) -> ProjectileId {
        self.projectile
    }

    /// That projectile's ammunition.
    pub fn ammo(&self) -> AmmoId {
        self.ammo
    }

    /// Its points, oldest first. The oldest is moved along the path to be exactly as old as the trail is long.
    pub fn points(&self) -> &[TrailPoint] {
        &self.points[self.first..]
    }

    /// Drops what is older than the trail is long, and says whether anything is left.
    fn cut(&mut self, now: f64) -> bool {
        let oldest = now - self.seconds;
        let old = self.points().partition_point(|point| point.time < oldest);
        if old == self.points().len() {
            return false;
        }
        if old > 0 {
            self.first += old - 1;
            let (before, after) = (self.points[self.first], self.points[self.first + 1]);
            let share = (oldest - before.time) / (after.time - before.time);
            let position = before.position + (after.position - before.position) * share;
            self.points[self.first] = TrailPoint { time: oldest, position };
        }
        if self.first > self.points.len() / 2 {
            self.points.drain(..std::mem::take(&mut self.first));
        }
        true
    }
}

impl Digest for Trail {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.projectile).add(&self.seconds).add(self.points());
    }
}

impl Stored for Trail {
    fn write(&self, out: &mut Writer) {
        let Self { projectile, ammo, seconds, points: _, first: _ } = self;
        let layout = layout!(Trail: projectile ammo seconds points);
        out.record(layout, |out| out.add(projectile).add(ammo).add(seconds).each(self.points()));
    }

    fn read(value: Value) -> Read<Self> {
        let mut record = value.record()?;
        let (projectile, ammo, seconds) = (record.get("projectile")?, record.get("ammo")?, record.get("seconds")?);
        record.hold("seconds", &seconds, 0.0..=limits::TIME)?;
        Ok(Self { projectile, ammo, seconds, points: record.get("points")?, first: 0 })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Trails {
    /// In order of projectile.
    live: Vec<Trail>,
    /// This tick's new points, each with its projectile and its place among that one's events.
    marks: Vec<(ProjectileId, u64, TrailPoint)>,
    /// Emptied lists of points, to use again.
    spare: Vec<Vec<TrailPoint>>,
}
digest_fields!(Trails: live | marks, spare);

impl Clone for Trails {
    fn clone(&self) -> Self {
        Self { live: self.live.clone(), ..Self::default() }
    }
}

impl Trails {
    pub fn live(&self) -> &[Trail] {
        &self.live
    }

    pub fn start(&mut self, projectile: ProjectileId, ammo: AmmoId, seconds: f64) {
        let points = self.spare.pop().unwrap_or_else(|| Vec::with_capacity(32));
        self.live.push(Trail { projectile, ammo, seconds, points, first: 0 });
        self.spare.reserve(self.live.len());
    }

    /// Notes where a projectile is at the end of a substep.
    pub fn mark(&mut self, projectile: ProjectileId, time: f64, position: Vec3) {
        self.marks.push((projectile, u64::MAX, TrailPoint { time, position }));
    }

    /// Adds the tick's marks and its corners, and cuts every trail to length.
    pub fn finish(&mut self, events: &[Event], now: f64) {
        if self.live.is_empty() {
            self.marks.clear();
            return;
        }
        self.live.sort_total_by_key(|trail| trail.projectile);
        let find = |live: &[Trail], id| live.binary_search_by_key(&id, |trail| trail.projectile).ok();
        for event in
            events.iter().filter(|event| !matches!(event.kind, EventKind::Damage { .. } | EventKind::Ignite { .. }))
        {
            if let Some(origin) = event.projectile.filter(|origin| find(&self.live, origin.id).is_some()) {
                self.marks.push((
                    origin.id,
                    event.id.sequence,
                    TrailPoint { time: event.time, position: event.position },
                ));
            }
        }
        self.marks.sort_unstable_by_key(|&(id, order, point)| (id, point.time.to_bits(), order));
        for (id, _, point) in self.marks.drain(..) {
            if let Some(index) = find(&self.live, id).filter(|&index| self.live[index].points.last() != Some(&point)) {
                self.live[index].points.push(point);
            }
        }
        for Trail { mut points, .. } in self.live.extract_if(.., |trail| !trail.cut(now)) {
            points.clear();
            self.spare.push(points);
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.live.iter_mut().flat_map(|trail| &mut trail.points).for_each(|point| point.position += by);
    }
}
