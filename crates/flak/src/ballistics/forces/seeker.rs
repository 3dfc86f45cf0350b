//! Choosing what to home on: the best hostile body in a cone, or a decoy that outshines the target.

use super::lock::Lock;
use crate::ballistics::{BodySpot, Tag};
use crate::base::{BodyId, Point, Vec3, max, min, mix};
use crate::collision::{BodyState, Scene, Scope};
use crate::model::{Ammo, Homing};

/// Seekers look this many times a second, at the same times on the world's clock whatever the tick rate.
const LOOKS: f64 = 10.0;
/// A body at the edge of the cone counts this much, against one more than this for a body dead ahead.
const EDGE: f64 = 0.1;

/// One that it would have to come round again for counts this much.
const OUT_OF_REACH: f64 = 1e-3;
/// Each projectile of a payload thinks up to this share less of each body, so that a swarm spreads out.
const WHIM: f64 = 0.9;

/// Whether a look falls in a span of the world's clock.
#[inline]
pub(crate) fn is_time_to_look(start: f64, end: f64) -> bool {
    let looks_before = |time: f64| (time * LOOKS - 1e-6).ceil();
    looks_before(end) > looks_before(start)
}

/// The eye of a homing shot or a missile.
pub(crate) struct Seeker {
    pub from: Vec3,
    /// The unit vector along which it goes, unless it stands still.
    pub course: Option<Vec3>,
    /// The cosine of its cone.
    pub cone: f64,
    pub range: f64,
    pub team: u32,
    /// In the tick.
    pub time: f64,
}

impl Seeker {
    /// A body's signature over the square of its distance, and the cosine of its angle off the course.
    #[inline]
    fn measure(&self, body: &BodyState) -> (f64, f64) {
        let centre = if body.parts.bounds().is_empty() { Vec3::ZERO } else { body.parts.bounds().centre() };
        let gap = body.origin_at(self.time) + body.motion.start.rotation * centre - self.from;
        let squared = max(gap.dot(gap), 1e-6);
        (body.signature / squared, self.course.map_or(1.0, |course| gap.dot(course) / squared.sqrt()))
    }

    /// The better of the `best` so far and `body`, each with its score, if that is hostile, in the cone and `wanted`.
    #[inline]
    fn prefer<'a>(
        &self,
        scene: &Scene,
        best: Option<(f64, &'a BodyState)>,
        body: &'a BodyState,
        score: impl Fn(&BodyState, f64, f64) -> f64,
        wanted: impl Fn(&BodyState) -> bool,
    ) -> Option<(f64, &'a BodyState)> {
        let (brightness, cos) = self.measure(body);
        let score = score(body, brightness, cos);
        let is_better =
            cos >= self.cone && score > 0.0 && best.is_none_or(|(least, other)| (score, other.id) > (least, body.id));
        let is_hostile = || scene.teams.attacks(self.team, body.team) && !body.out_of_action;
        let distance = || match body.parts.bounds().is_empty() {
            true => (body.origin_at(0.0) - self.from).length(),
            false => body.box_distance(self.from),
        };
        if is_better && is_hostile() && distance() <= self.range && wanted(body) { Some((score, body)) } else { best }
    }

    fn lock(&self, scene: &Scene, body: &BodyState) -> Option<Lock> {
        scene.lock_in_view(body.id, self.from, f64::INFINITY, self.time)
    }

    /// The brightest decoy in its cone that outshines its target.
    pub fn decoy(&self, scene: &Scene, target: &BodyState) -> Option<BodyId> {
        let decoys = scene.bodies.now.decoys().filter(|decoy| decoy.signature > target.signature);
        let decoys = decoys.filter_map(|decoy| scene.bodies.get(decoy.id).ok());
        let is_in_view = |body: &BodyState| self.lock(scene, body).is_some();
        let own = Some((self.measure(target).0, target));
        let best =
            decoys.fold(own, |best, decoy| self.prefer(scene, best, decoy, |_, brightness, _| brightness, is_in_view));
        best.map(|(_, body)| body.id).filter(|&best| best != target.id)
    }

    /// The `wanted` body that is brightest and nearest to its course. One inside its tightest circle, of this `radius`,
    /// is a last resort. Each of a swarm has a `whim`, which makes it like some bodies less.
    fn search<'a>(
        &self,
        scene: &Scene<'a>,
        radius: f64,
        whim: Option<u64>,
        wanted: impl Fn(&BodyState) -> bool,
    ) -> Option<&'a BodyState> {
        let score = |body: &BodyState, brightness: f64, cos: f64| {
            // The circle that touches its course and goes through the body has a radius of distance / (2·sin θ).
            let is_in_reach = cos <= 0.0 || body.signature >= 4.0 * radius * radius * (1.0 - cos * cos) * brightness;
            let liking = whim
                .map_or(1.0, |whim| 1.0 - WHIM * (mix(whim ^ body.id.to_bits()) >> 11) as f64 / (1u64 << 53) as f64);
            let ahead = min((cos - self.cone) / max(1.0 - self.cone, 1e-12), 1.0);
            brightness * (EDGE + ahead) * liking * if is_in_reach { 1.0 } else { OUT_OF_REACH }
        };
        let (mut best, from) = (None, self.from);
        let is_hostile = |team| scene.teams.attacks(self.team, team);
        // A rewound shot sees the bodies elsewhere than the BVH has them.
        let is_present = scene.bodies.past_tick().is_none();
        let scope = Scope { beyond: 0.0, cone: self.course.filter(|_| is_present).map(|course| (course, self.cone)) };
        scene.broad_phase.teams.nearest(from, scope, self.range, is_hostile, &mut |slot| {
            if let Some(body) = scene.bodies.at(slot).filter(|body| body.signature <= 1.0) {
                // The BVH has the bodies as they are now, and may offer more than those in range.
                let is_listed = || scene.bodies.now.at(slot).is_some_and(|now| now.box_distance(from) <= self.range);
                best = self.prefer(scene, best, body, score, |body| is_listed() && wanted(body));
            }
            let beaten_past = |(least, _): (f64, _)| 1.001 * ((1.0 + EDGE) / least).sqrt();
            min(best.filter(|_| is_present).map_or(self.range, beaten_past), self.range)
        });
        let decoys = scene.bodies.now.decoys().filter_map(|decoy| scene.bodies.get(decoy.id).ok());
        decoys.fold(best, |best, decoy| self.prefer(scene, best, decoy, score, &wanted)).map(|(_, body)| body)
    }
}

impl Scene<'_> {
    /// What a homing projectile at `point` goes for, after a look at a `time` in the tick. A second look from there changes
    /// nothing, so the solver may repeat the kernel's.
    pub fn seek(&self, ammo: &Ammo, tag: &Tag, point: Point, time: f64) -> Option<Lock> {
        let Homing { cone, range, turn_rate } = ammo.homing?;
        let seeker = Seeker {
            from: point.position,
            course: point.velocity.unit(),
            cone: libm::cos(cone),
            range,
            team: tag.team,
            time,
        };
        let is_there = |lock: &Lock| self.bodies.get(lock.body()).is_ok_and(BodyState::can_be_chased);
        let lock = tag
            .target
            .filter(is_there)
            .or_else(|| self.find_target(&seeker, ammo, tag, point.velocity.length() / max(turn_rate, 1e-9)))?;
        let decoy = seeker.decoy(self, self.bodies.get(lock.body()).ok()?);
        Some(self.decide(decoy.map_or(lock, Lock::on), point.position, time))
    }

    /// The best that is in view, for a projectile whose tightest circle has this `radius`.
    fn find_target(&self, seeker: &Seeker, ammo: &Ammo, tag: &Tag, radius: f64) -> Option<Lock> {
        let is_wanted = |body: &BodyState| {
            let can_hit = body.layers & ammo.mask != 0 && body.hitbox.is_none();
            (can_hit || body.signature > 1.0) && ![tag.source, tag.struck.map(BodySpot::body)].contains(&Some(body.id))
        };
        let whim = tag.parent.map(|_| tag.id.to_bits());
        // Most often the best is in view, and then one line of sight will do.
        let best = seeker.search(self, radius, whim, is_wanted)?;
        seeker.lock(self, best).or_else(|| {
            let is_in_view =
                |body: &BodyState| is_wanted(body) && body.id != best.id && seeker.lock(self, body).is_some();
            seeker.lock(self, seeker.search(self, radius, whim, is_in_view)?)
        })
    }
}
