//! Finds the projectiles that the solver must follow though they may hit nothing: shells near what could set off their
//! fuze, and anything near a body that takes note of near misses.

use super::kernel::{Batch, Kernel};
use super::store::{Columns, PAGE, Page};
use crate::ballistics::{Fuzes, ProximityGrid};
use crate::base::{Vec3, max, ones};
use crate::collision::{Bodies, Scene};
use crate::model::{Fuze, Library, Trigger};

/// The bodies that such projectiles are near, for one substep.
#[derive(Default)]
pub(crate) struct Lookout {
    /// What proximity fuzes sense. With many more bodies than shells it is not posted: it is then cheaper for the
    /// solver to take every shell.
    sensed: ProximityGrid,
    is_posted: bool,
    near_misses: ProximityGrid,
}

impl Lookout {
    /// For a substep of a step of `dt`. `flight` gives the farthest that a projectile of a speed can go in it.
    pub fn post(&mut self, bodies: &Bodies, library: &Library, fuzes: &Fuzes, dt: f64, flight: impl Fn(f64) -> f64) {
        self.is_posted = fuzes.watching() > 0 && bodies.slots().len() <= 64 + 2 * fuzes.watching();
        if self.is_posted {
            let ((arm_at, speed), all) = (library.keenest_fuze(), bodies.slots().iter().flatten());
            let sensed = all.filter(|body| body.parts.list.iter().any(|part| body.is_sensed(part)));
            self.sensed.post(sensed.map(|body| body.swept(dt)), arm_at + 0.5 * flight(1.25 * speed + 300.0));
        }
        if !fuzes.volumes.is_empty() {
            let boxes = bodies.with_volumes().filter_map(|body| Some(body.swept(dt).grown(body.near_miss?)));
            self.near_misses.post(boxes, 0.5 * flight(1500.0));
        }
    }
}

/// A path is within `pad`, on each axis, of the line from `middle − half` to `middle + half`.
struct Chord {
    middle: Vec3,
    half: Vec3,
    pad: f64,
}

/// A bit for each of a page's lanes that is `wanted`.
#[inline(always)]
fn lanes_where(page: &Page, wanted: impl Fn(usize) -> bool) -> u128 {
    (0..page.len.min(PAGE)).rev().fold(0, |bits, lane| bits << 1 | u128::from(wanted(lane)))
}

impl Kernel<'_> {
    /// A bit for each such projectile of a page that has been flown.
    #[inline(never)]
    pub(super) fn watched(&self, page: &Page, batch: &Batch) -> u128 {
        let (Lookout { sensed, is_posted, near_misses }, library) = (self.lookout, self.scene.library);
        let fuze = |version: u16| library.version(version).ammo.fuze.as_ref();
        let arm_at = |version: u16| match fuze(version)?.trigger {
            Trigger::Proximity { arm_at, .. } => Some(arm_at),
            _ => None,
        };
        let has_altitude =
            |fuze: &Fuze| fuze.or_barometric.is_some() || matches!(fuze.trigger, Trigger::Barometric { .. });

        let (mut watched, has_fuzes) = (0, self.fuzes.watching() > 0);
        if has_fuzes && page.has_any(|version| arm_at(version).is_some()) {
            let reach = |lane: usize| arm_at(page.version(lane));
            watched |= match is_posted {
                true => self.near(sensed, page, batch, library.keenest_fuze().0, &reach),
                false => lanes_where(page, |lane| reach(lane).is_some()),
            };
        }
        if has_fuzes && page.has_any(|version| fuze(version).is_some_and(has_altitude)) {
            watched |= lanes_where(page, |lane| {
                fuze(page.version(lane)).is_some_and(has_altitude) && self.is_at_altitude(page, batch, lane)
            });
        }
        if !self.fuzes.volumes.is_empty() {
            watched |= self.near(near_misses, page, batch, 0.0, &|_| Some(0.0));
        }
        watched
    }

    /// A parabola is a quarter of its bend from its chord.
    #[inline(always)]
    fn chord(&self, page: &Page, batch: &Batch, lane: usize) -> Chord {
        let from = batch.position.get(lane);
        let step = page.position.get(lane) - from;
        let bend = step - batch.velocity.get(lane) * self.seconds;
        Chord { middle: from + step * 0.5, half: step * 0.5, pad: 0.25 * bend.largest() + Scene::MARGIN }
    }

    /// Those that come within their `reach` of a box in the grid. No reach is more than `most`.
    fn near(
        &self,
        grid: &ProximityGrid,
        page: &Page,
        batch: &Batch,
        most: f64,
        reach: &dyn Fn(usize) -> Option<f64>,
    ) -> u128 {
        // Most are in empty cells. Passes with no branches find the others.
        let (mut middles, mut spans) = (Columns::<f64>::default(), [0.0; PAGE]);
        for (axis, middles) in middles.0.iter_mut().enumerate() {
            let [from, to, velocity] =
                [&batch.position, &page.position, &batch.velocity].map(|columns| &columns.0[axis]);
            for lane in 0..PAGE {
                let step = to[lane] - from[lane];
                middles[lane] = from[lane] + step * 0.5;
                spans[lane] = max(spans[lane], 0.5 * step.abs() + 0.25 * (step - velocity[lane] * self.seconds).abs());
            }
        }
        let others = lanes_where(page, |lane| !grid.is_vacant(middles.get(lane), spans[lane] + Scene::MARGIN + most));
        let is_near = |&lane: &usize| {
            let Chord { middle, half, pad } = self.chord(page, batch, lane);
            reach(lane).is_some_and(|reach| grid.meets(middle, half, pad + reach))
        };
        ones(others).filter(is_near).fold(0, |bits, lane| bits | 1 << lane)
    }

    fn is_at_altitude(&self, page: &Page, batch: &Batch, lane: usize) -> bool {
        let Chord { middle, half, pad } = self.chord(page, batch, lane);
        let height = middle.y - self.medium.environment.sea_level;
        let altitude = self.fuzes.get(page.tag(lane).id).and_then(|setting| setting.altitude());
        altitude.is_some_and(|altitude| (height - altitude).abs() <= half.y.abs() + pad)
    }
}
