//! Melee: a blade's sweep, and the bodies that each swing has hit so far.

use super::{Context, System};
use crate::base::{BodyId, Point, Result, Vec3, digest_fields, max};
use crate::collision::{BodyState, Firer, Path, QueryFilter, Ray, RayHit, Scene};
use crate::model::{Melee, Request, SCENERY, Target};

/// A blade is swept as at most so many balls.
const BALLS: f64 = 256.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Swings {
    /// Each source with a body that its present swing has hit, in order.
    struck: Vec<(BodyId, BodyId)>,
    /// The impulses that the next step will ask for.
    pushes: Vec<(Target, Vec3, Vec3)>,
}

digest_fields!(Swings: struck, pushes);

impl Swings {
    /// The first part that the blade meets of each body that the swing has not hit yet, in order of `distance`, which is
    /// the share of the sweep.
    pub fn sweep(&mut self, scene: &Scene, melee: &Melee) -> Result<Vec<RayHit>> {
        melee.validate()?;
        let (source, mut hits) = (scene.bodies.get(melee.source)?, Vec::<(RayHit, Vec3)>::new());
        self.struck.retain(|&(by, _)| by != source.id || melee.continues);
        let probe = QueryFilter {
            radius: melee.radius,
            immune: Some(source.id),
            spares: scene.teams.passed_by(source.team),
            firer: Some(Firer { team: source.team, source: Some(source.id), ..Firer::ANYONE }),
            ..QueryFilter::ray(melee.mask, Some(0.0))
        };
        let length = max((melee.tip - melee.hilt).length(), (melee.tip_from - melee.hilt_from).length());
        let gaps = (length / melee.radius).ceil().clamp(1.0, BALLS);
        scene.broad_phase.prepare_for_ray(scene.bodies.now);
        for share in (0..=gaps as u32).map(|ball| f64::from(ball) / gaps) {
            let [from, to] = [(melee.hilt_from, melee.tip_from), (melee.hilt, melee.tip)]
                .map(|(hilt, tip)| hilt + (tip - hilt) * share);
            let path = Path::free(Point::new(from, to - from), Vec3::ZERO, 0.0, 1.0);
            scene.each_hit(
                &path,
                &probe,
                |part| self.struck.binary_search(&(source.id, part.body)).is_ok(),
                |hit| {
                    hits.push((RayHit::new(&hit), (to - from).unit().unwrap_or_default()));
                    1.0
                },
            );
        }
        let order = |(hit, _): &(RayHit, Vec3)| {
            ((hit.distance + 0.0).to_bits(), hit.target.part, hit.position.to_array().map(f64::to_bits))
        };
        hits.retain(|(hit, _)| !is_behind_cover(scene, melee, hit));
        hits.sort_unstable_by_key(order);
        hits.retain(|&(hit, way)| {
            let Err(place) = self.struck.binary_search(&(source.id, hit.target.part.body)) else { return false };
            self.struck.insert(place, (source.id, hit.target.part.body));
            self.pushes.extend((melee.impulse > 0.0).then_some((hit.target, hit.position, way * melee.impulse)));
            true
        });
        Ok(hits.into_iter().map(|(hit, _)| hit).collect())
    }
}

/// Whether scenery with no health is between the hilt and a hit.
fn is_behind_cover(scene: &Scene, melee: &Melee, hit: &RayHit) -> bool {
    let hilt = melee.hilt_from + (melee.hilt - melee.hilt_from) * hit.distance;
    let is_cover = |body: &BodyState| {
        body.team == SCENERY && body.health.is_none() && body.id != melee.source && body.id != hit.target.part.body
    };
    let ray = Ray::between(hilt, hit.position).sight(false).mask(melee.mask);
    matches!(scene.cast_ray(ray, |part| !scene.bodies.get(part.body).is_ok_and(is_cover)), Ok(Some(_)))
}

impl System for Swings {
    /// The impulses go in before debris reads them, so that a blow can knock a unit down.
    fn react(&mut self, cx: &mut Context) {
        if !self.pushes.is_empty() {
            cx.sim.requests.splice(
                ..0,
                self.pushes.drain(..).map(|(target, position, impulse)| Request::Impulse { target, position, impulse }),
            );
        }
    }

    fn forget(&mut self, body: BodyId) {
        self.struck.retain(|&(by, hit)| by != body && hit != body);
        self.pushes.retain(|(target, ..)| target.part.body != body);
    }

    fn shift(&mut self, by: Vec3) {
        let Self { pushes, struck: _ } = self;
        pushes.iter_mut().for_each(|(_, position, _)| *position += by);
    }
}
