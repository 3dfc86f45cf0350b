//! Bodies that act on projectiles round them. The projectiles that may come near one go to the solver.

use super::state::State;
use crate::ballistics::{Fields, Forces, Job, Page};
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
        flying.hand_over(may_have, slice, jobs, |page, lane| {
            let Point { position, velocity } = page.point(lane);
            has_hitbox(page.version(lane)) || fields.is_narrow_near(position, flight(velocity.length()))
        });
    }
}
