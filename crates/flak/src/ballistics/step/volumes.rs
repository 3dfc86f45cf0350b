//! Bodies that act on projectiles round them. The vector kernel knows nothing of these, so the projectiles that may come
//! near one are handed to the solver.

use super::state::State;
use crate::ballistics::{Fields, Forces, Job, Page, ProximityGrid};
use crate::base::{Point, Substep, max};
use crate::collision::Bodies;

/// What the solver needs of them in this step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Volumes {
    /// The greatest `near_miss` of any body, or 0.
    pub near_miss: f64,
}

impl Volumes {
    pub fn update(&mut self, bodies: &Bodies) {
        self.near_miss = bodies.with_volumes().filter_map(|body| body.near_miss).fold(0.0, max);
    }

    pub fn is_empty(&self) -> bool {
        self.near_miss == 0.0
    }
}

impl State {
    /// Makes jobs of the projectiles that may come near such a body in a substep of a step of `dt`.
    pub fn hand_over_volumes(
        &mut self,
        slice: &Substep,
        dt: f64,
        flight: impl Fn(f64) -> f64,
        grid: &mut ProximityGrid,
        jobs: &mut Vec<Job>,
    ) {
        let boxes = self.bodies.with_volumes().filter_map(|body| Some(body.swept(dt).grown(body.near_miss?)));
        grid.post(boxes, flight(1500.0));
        self.flying.hand_over(slice, jobs, |page, lane| {
            let Point { position, velocity } = page.point(lane);
            grid.sees(position, flight(velocity.length()))
        });
    }

    pub fn forces<'a>(&'a self, fields: &'a Fields) -> Forces<'a> {
        Forces { medium: &self.medium, fields, courses: &self.courses }
    }

    /// Makes jobs of those that have a hitbox, or may be in a field that the kernel does not apply.
    pub fn hand_over_bent(
        &mut self,
        slice: &Substep,
        fields: &Fields,
        flight: impl Fn(f64) -> f64,
        jobs: &mut Vec<Job>,
    ) {
        let Self { flying, library, .. } = self;
        let has_hitbox = |version: u16| library.flight(version).has_hitbox;
        let may_have = |page: &Page| fields.has_narrow() || page.has_any(has_hitbox);
        flying.hand_over_among(may_have, slice, jobs, |page, lane| {
            let Point { position, velocity } = page.point(lane);
            has_hitbox(page.version(lane)) || fields.is_narrow_near(position, flight(velocity.length()))
        });
    }
}
