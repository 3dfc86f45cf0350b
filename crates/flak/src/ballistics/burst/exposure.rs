//! How much of a blast falls on each part.
//!
//! Rays are cast over a body's silhouette, as the burst sees it. Each weighs its solid angle times the blast's strength
//! where it lands, and belongs to the first part that it meets. So the weights add up to the same however the body is
//! cut into parts. A ray that meets cover on the way counts in that sum, and delivers nothing.

use std::ops::Range;

use super::Burst;
use super::silhouette::Window;
use crate::base::{Aabb, PartId, Point, Pose, TotalSort, Vec3, max, min};
use crate::collision::{BodyState, Channel, Line, OneWay, PartState, Path, QueryFilter, Scene, Shields, TOUCH};
use crate::model::{Blast, Response};

/// How many rays a silhouette gets, and how many if its body has nothing to lose but its place.
const RAYS: f64 = 128.0;
const RAYS_FOR_SCENERY: f64 = 24.0;
/// A blast breaks through at most so many parts, one behind another.
const DEEPEST: usize = 32;
/// Surfaces this near along a ray coincide, so a neighbour that only touches a part does not cover it.
const FLUSH: f64 = 10.0 * TOUCH;

/// Which of a body's silhouettes a part belongs to. With one of each, armour and shields absorb only what they cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Silhouette {
    Shields,
    /// Other parts that drain no health.
    Armour,
    Body,
}

impl Silhouette {
    pub const ALL: [Self; 3] = [Self::Shields, Self::Armour, Self::Body];

    fn of(part: &PartState) -> Self {
        match part.definition.drains_or_default() {
            _ if part.definition.is_shield() => Self::Shields,
            0.0 => Self::Armour,
            _ => Self::Body,
        }
    }
}

/// The share of the blast that falls on one part in reach.
#[derive(Clone, Copy)]
pub(super) struct Dose {
    pub slot: u32,
    pub index: u32,
    pub layer: Silhouette,
    /// The share of the blast's full strength.
    pub strength: f64,
    /// Its nearest exposed point, and how far that is.
    pub spot: Vec3,
    pub distance: f64,
    /// The most damage that it can take, which is infinite unless it is breakable.
    pub left: f64,
    /// The damage that the blast's full strength would do it.
    full: f64,
    /// The share of what falls on it that goes on.
    through: f64,
    /// Its pose in the world, and its nearest point from the burst in its own frame.
    pose: Pose,
    nearest: Vec3,
}

/// A sample ray that reaches its part with no unbreakable part in the way.
struct Sample {
    dose: usize,
    weight: f64,
    spot: Vec3,
    distance: f64,
    /// The breakable parts in its way.
    covers: Range<usize>,
}

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(super) struct Exposure {
    /// In order of slot, and then of part.
    doses: Vec<Dose>,
    samples: Vec<Sample>,
    /// Places in `doses`.
    covers: Vec<usize>,
    windows: Vec<(usize, Window)>,
    /// The parts of one body that may be in reach.
    near: Vec<u32>,
}

impl Burst<'_> {
    fn probe(&self) -> QueryFilter<'_> {
        QueryFilter {
            immune: self.carrier,
            shields: Shields::Ahead,
            channel: Channel::Blast,
            spares: self.scene.teams.passed_by(self.tag.team),
            ..QueryFilter::ray(self.mask, Some(self.time))
        }
    }

    /// Whether the wave goes through a part as if it were not there.
    fn passes(&self, part: &PartState) -> bool {
        let material = &self.scene.library.material(part.definition.material).material;
        !part.definition.is_shield() && (material.liquid || matches!(material.response, Response::Thin { .. }))
    }
}

impl Exposure {
    /// The dose of each part in reach of `bodies`, which are in order of slot. `left` gives a breakable part's integrity.
    pub fn measure<'a>(
        &mut self,
        burst: &Burst,
        blast: &Blast,
        bodies: impl Iterator<Item = &'a BodyState> + Clone,
        left: impl Fn(&BodyState, u32) -> f64,
    ) -> &[Dose] {
        self.doses.clear();
        self.samples.clear();
        self.covers.clear();
        bodies.clone().for_each(|body| self.list_parts(burst, blast, body, &left));
        for body in bodies {
            let [first, end] = [0, 1].map(|next| self.doses.partition_point(|dose| dose.slot < body.id.slot + next));
            Silhouette::ALL.into_iter().for_each(|layer| self.sample(burst, blast, body, layer, first..end));
        }
        self.break_through();
        &self.doses
    }

    fn list_parts(&mut self, burst: &Burst, blast: &Blast, body: &BodyState, left: impl Fn(&BodyState, u32) -> f64) {
        let (mut near, from) =
            (std::mem::take(&mut self.near), body.motion.pose(burst.time).to_local(burst.point.position));
        body.parts.nearest(from, blast.radius + Scene::MARGIN, &mut |index| {
            near.push(index);
            f64::INFINITY
        });
        near.sort_total();
        for (index, part) in near
            .drain(..)
            .map(|index| (index, &body.parts.list[index as usize]))
            .filter(|(_, part)| burst.probe().meets(part))
        {
            let pose = body.frame(part, None).pose(burst.time);
            let from = pose.to_local(burst.point.position);
            let Some(nearest) = part.definition.shape.nearest(from, blast.radius) else { continue };
            self.doses.push(Dose {
                slot: body.id.slot,
                index,
                layer: Silhouette::of(part),
                strength: 0.0,
                spot: Vec3::ZERO,
                distance: f64::INFINITY,
                left: if part.breakable { left(body, index) } else { f64::INFINITY },
                full: blast.damage * burst.damage_factor(body, part),
                through: 0.0,
                pose,
                nearest: nearest - from,
            });
        }
        self.near = near;
    }

    /// Casts the rays of one silhouette of a body whose parts have these `places` in `doses`.
    fn sample(&mut self, burst: &Burst, blast: &Blast, body: &BodyState, layer: Silhouette, places: Range<usize>) {
        let mut windows = std::mem::take(&mut self.windows);
        for place in places.clone().filter(|&place| self.doses[place].layer == layer && self.doses[place].left > 0.0) {
            let Dose { index, pose, .. } = self.doses[place];
            let (bounds, from) =
                (body.parts.list[index as usize].definition.shape.bounds(), pose.to_local(burst.point.position));
            let reach = Vec3::splat(blast.radius);
            let seen = Aabb { low: (bounds.low - from).max(-reach), high: (bounds.high - from).min(reach) };
            windows.extend(Window::all(&seen).map(|window| (place, window)));
        }
        let feels = places.clone().any(|place| body.feels(self.doses[place].index as usize));
        let area = max(windows.iter().map(|(_, window)| window.area()).sum(), 1e-30);
        let density = if feels { RAYS } else { RAYS_FOR_SCENERY } / area;

        let (first, mut total, mut nearest) = (self.samples.len(), 0.0, blast.radius);
        for own in windows.chunk_by(|a, b| a.0 == b.0) {
            let (place, towards) = (own[0].0, self.doses[own[0].0].nearest);
            let lattice = own.iter().flat_map(|(_, window)| window.rays((window.area() * density).ceil() as u32));
            // One more goes to its nearest point, so that a part which the others miss is not overlooked.
            let extra = towards.unit().map(|direction| (direction, 0.1 / (density * windows.len() as f64)));
            for (direction, solid_angle) in extra.into_iter().chain(lattice) {
                let Some(distance) = self.distance(burst, blast, body, place, direction) else { continue };
                let weight = solid_angle * blast.falloff(distance);
                if self.cast(burst, blast, body, place, (direction, distance), weight) {
                    (total, nearest) = (total + weight, min(nearest, distance));
                }
            }
        }
        let scale = if total > 0.0 { blast.falloff(nearest) / total } else { 0.0 };
        self.samples[first..].iter_mut().for_each(|sample| sample.weight *= scale);
        windows.clear();
        self.windows = windows;
    }

    /// How far a ray goes to a part, along a `direction` in that part's frame.
    fn distance(&self, burst: &Burst, blast: &Blast, body: &BodyState, place: usize, direction: Vec3) -> Option<f64> {
        let Dose { index, pose, nearest, layer, .. } = self.doses[place];
        let part = &body.parts.list[index as usize];
        let is_within = layer == Silhouette::Shields && nearest.is_zero();
        if is_within || matches!(part.definition.one_way, Some(OneWay::Along(way)) if way.dot(direction) > 0.0) {
            return None;
        }
        let from = pose.to_local(burst.point.position);
        let line = Line { from, direction, length: blast.radius, ..burst.scene.line(part, 0.0, false) };
        part.entry(&line).map(|entry| entry.distance)
    }

    /// Follows a ray to its part, and keeps it if it can get there. Says whether that part is the first of its
    /// silhouette on the ray.
    fn cast(
        &mut self,
        burst: &Burst,
        blast: &Blast,
        body: &BodyState,
        place: usize,
        (direction, distance): (Vec3, f64),
        weight: f64,
    ) -> bool {
        let Dose { index, pose, layer, .. } = self.doses[place];
        let (ray, own) = (Point::new(burst.point.position, pose.rotation * direction), PartId { body: body.id, index });
        // A part that shelters nothing takes only the rays that no solid of its silhouette takes, before it or behind.
        let is_open = burst.passes(&body.parts.list[index as usize]);
        let path = Path::free(ray, Vec3::ZERO, 0.0, if is_open { blast.radius } else { distance + FLUSH });
        let (first, mut is_first, mut is_hidden) = (self.covers.len(), true, false);
        burst.scene.each_hit(
            &path,
            &burst.probe(),
            |part| part == own,
            |hit| {
                let (part, ahead) = (hit.part(), distance - hit.toi.time);
                let key = (hit.body.id.slot, hit.index);
                let find = || self.doses.binary_search_by_key(&key, |dose| (dose.slot, dose.index)).ok();
                let breakable = part.breakable.then(find).flatten();
                // A part that has broken earlier in this tick is as gone as it will be in the next.
                if breakable.is_some_and(|cover| self.doses[cover].left == 0.0) {
                    return path.end;
                }
                let is_kin = hit.body.id == body.id && Silhouette::of(part) == layer;
                let is_nearer = ahead > FLUSH || (is_kin && ahead >= -FLUSH && hit.index < index);
                let shelters = !burst.passes(part) && !burst.spares(hit.body);
                if is_open && is_kin && (shelters || is_nearer) {
                    (is_first, is_hidden) = (false, true);
                } else if shelters && is_nearer {
                    match breakable {
                        Some(cover) => self.covers.push(cover),
                        None => is_hidden = true,
                    }
                    is_first &= !is_kin;
                }
                path.end
            },
        );
        if is_hidden {
            self.covers.truncate(first);
        } else {
            // The broad phase returns them in any order, and rounding must not depend on that.
            self.covers[first..].sort_total();
            let (spot, covers) = (ray.position + ray.velocity * distance, first..self.covers.len());
            self.samples.push(Sample { dose: place, weight, spot, distance, covers });
        }
        is_first
    }

    /// Adds up the doses. A breakable part lets through the share of its own that it cannot take, which adds to those
    /// behind it, so each round gets one part deeper.
    fn break_through(&mut self) {
        let Self { doses, samples, covers, .. } = self;
        for _ in 0..=DEEPEST {
            doses.iter_mut().for_each(|dose| dose.strength = 0.0);
            for sample in samples.iter() {
                let passed: f64 = covers[sample.covers.clone()].iter().map(|&cover| doses[cover].through).product();
                let dose = &mut doses[sample.dose];
                dose.strength += sample.weight * passed;
                if passed > 0.0 && sample.distance < dose.distance {
                    (dose.spot, dose.distance) = (sample.spot, sample.distance);
                }
            }
            let mut is_settled = true;
            for dose in doses.iter_mut().filter(|dose| dose.full * dose.strength > dose.left) {
                let through = 1.0 - dose.left / (dose.full * dose.strength);
                is_settled &= std::mem::replace(&mut dose.through, through) == through;
            }
            if is_settled {
                return;
            }
        }
    }
}
