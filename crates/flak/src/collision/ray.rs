//! Rays: what is in the way, with the bodies as they are now.

use flak_derive::Definition;

use crate::base::{BodyId, PartId, Point, Result, TotalSort, Vec3, error, limits};
use crate::collision::{Blocks, Channel, Hit, Path, Precasts, QueryFilter, Region, Scene, Segment, TOUCH, Upcoming};
use crate::model::Target;

/// A straight line to ask about. It meets what a projectile would, and changes nothing.
///
/// ```
/// use flak::{Body, Material, Ray, Shape, World};
///
/// let mut world = World::new(0);
/// let stone = world.add_material(Material::absorb())?;
/// world.add_body(Body::solid(Shape::sphere(1.0)?, stone).pose([10.0, 0.0, 0.0]))?;
/// let hit = world.cast_ray(Ray::new([0.0, 0.0, 0.0], [1.0, 0.0, 0.0], 100.0))?;
/// assert_eq!(hit.map(|hit| hit.distance), Some(9.0));
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(unstored)]
#[non_exhaustive]
pub struct Ray {
    /// Where it starts.
    #[flak(..=limits::COORDINATE)]
    pub from: Vec3,
    /// Which way it goes. It need not be a unit vector.
    pub direction: Vec3,
    /// How far it goes, in metres. It may be infinite.
    pub range: f64,
    /// It sweeps a ball of this radius. By default 0.
    #[flak(0.0..=1e4, default = 0.0)]
    pub radius: f64,
    /// It meets only bodies on these layers. By default all.
    #[flak(default = u32::MAX)]
    pub mask: u32,
    /// It passes through this body.
    pub ignore: Option<BodyId>,
    /// It is a line of sight: it meets the parts that [block](crate::Part::blocks) sight, and not those that block shots.
    #[flak(default = false)]
    pub sight: bool,
}

impl Ray {
    /// A ray from a point along a direction.
    pub fn new(from: impl Into<Vec3>, direction: impl Into<Vec3>, range: f64) -> Self {
        Self::from_required(from.into(), direction.into(), range)
    }

    /// A ray from one point to another: a line of sight.
    pub fn between(from: impl Into<Vec3>, to: impl Into<Vec3>) -> Self {
        let from = from.into();
        let direction = to.into() - from;
        Self::new(from, if direction == Vec3::ZERO { Vec3::X } else { direction }, direction.length()).sight(true)
    }

    pub(crate) fn check_all(&self) -> Result {
        self.path().map(drop)
    }

    /// Its path, at a metre a second through a world that stands still.
    fn path(&self) -> Result<(Path<'static>, QueryFilter<'static>)> {
        self.validate()?;
        let direction = error::direction("direction", self.direction)?;
        let range = if self.range > limits::SIZE { limits::SIZE } else { self.range };
        error::within("range", range, 0.0, limits::SIZE)?;

        let channel = if self.sight { Channel::Sight } else { Channel::Shots };
        let probe =
            QueryFilter { radius: self.radius, immune: self.ignore, channel, ..QueryFilter::ray(self.mask, Some(0.0)) };
        Ok((Path::free(Point::new(self.from, direction), Vec3::ZERO, 0.0, range), probe))
    }
}

/// Where a [`Ray`] meets a surface. One that starts inside a solid meets it at distance 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// Whose surface.
    pub target: Target,
    /// How far along the ray, in metres.
    pub distance: f64,
    /// That point of the ray, in world space.
    pub position: Vec3,
    /// The surface's unit normal, toward the open side.
    pub normal: Vec3,
}

/// One passage of a [`Ray`] through a part.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayCrossing {
    /// Where it goes in.
    pub entry: RayHit,
    /// Where it comes out, which may be past the ray's range.
    pub exit: RayHit,
}

impl RayHit {
    pub(crate) fn new(hit: &Hit) -> Self {
        let (point, normal) = hit.in_world();
        Self { target: hit.target(), distance: hit.toi.time, position: point.position, normal }
    }
}

impl Scene<'_> {
    pub fn cast_ray(&self, ray: Ray, skip: impl Fn(PartId) -> bool) -> Result<Option<RayHit>> {
        let (path, probe) = ray.path()?;
        self.broad_phase.prepare_for_ray(self.bodies.now);
        Ok(self.first_hit(&path, &probe, skip).map(|hit| RayHit::new(&hit)))
    }

    /// The first hit of each of some valid rays.
    pub fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<RayHit>], precasts: &mut Precasts) {
        self.broad_phase.prepare_for_ray(self.bodies.now);
        let upcoming = |(path, _): (Path, _)| Upcoming {
            start: path.point,
            acceleration: Vec3::ZERO,
            seconds: path.end,
            shortlist: None,
        };
        self.precast(
            rays.len(),
            |place| rays[place].path().ok().filter(|(_, probe)| probe.radius == 0.0).map(upcoming),
            precasts,
        );
        for (place, (ray, hit)) in rays.iter().zip(hits).enumerate() {
            let first = ray.path().ok().and_then(|(path, probe)| {
                self.first_hit(&path, &QueryFilter { precast: precasts.get(place), ..probe }, |_| false)
            });
            *hit = first.map(|first| RayHit::new(&first));
        }
    }

    pub fn ray_crossings(&self, ray: Ray) -> Result<Vec<RayCrossing>> {
        let (path, probe) = ray.path()?;
        self.broad_phase.prepare_for_ray(self.bodies.now);
        let (scene, mut crossings, mut faces) = (self, Vec::new(), Vec::new());
        scene.each_hit(
            &path,
            &probe,
            |_| false,
            |first| {
                let hits = std::iter::successors(Some(first), |hit| {
                    let (entry, direction) = (RayHit::new(hit), hit.toi.point.velocity);
                    let exit = scene.exit(hit, direction, probe.radius, &mut faces);
                    let distance = entry.distance + exit.distance;
                    let normal = hit.frame.pose(0.0).rotation * exit.normal;
                    crossings.push(RayCrossing {
                        entry,
                        exit: RayHit { distance, position: path.at(distance).position, normal, ..entry },
                    });
                    let rest = Path { start: distance + 2.0 * TOUCH, ..path };
                    (rest.start < rest.end).then(|| scene.first_hit(&rest, &probe, |part| part != entry.target.part))?
                });
                hits.take(limits::CONTACTS.into()).for_each(drop);
                path.end
            },
        );
        crossings.sort_by(|a, b| {
            a.entry.distance.total_cmp(&b.entry.distance).then(a.entry.target.part.cmp(&b.entry.target.part))
        });
        Ok(crossings)
    }

    /// The parts on these layers that are there and overlap a region, in order.
    pub fn overlaps(&self, region: Region, mask: u32) -> Result<Vec<Target>> {
        let (region, mut found) = (region.validated()?, Vec::new());
        let (centre, radius) = region.ball();
        self.broad_phase.prepare_for_ray(self.bodies.now);
        self.near(&Segment { from: centre, along: Vec3::ZERO, end: 1.0, pad: radius + Self::MARGIN }, |slot| {
            let Some(body) = self.bodies.at(slot).filter(|body| body.layers & mask != 0) else { return 1.0 };
            body.parts.nearest(body.motion.start.to_local(centre), radius + Self::MARGIN, &mut |index| {
                let part = &body.parts.list[index as usize];
                let is_in = part.stops != Blocks::NOTHING
                    && part.definition.shape.overlaps(body.pose_of(part), &region, self.level);
                found.extend(is_in.then(|| body.target(index)));
                f64::INFINITY
            });
            1.0
        });
        found.sort_total_by_key(|target| target.part);
        Ok(found)
    }
}
