//! One tick.

use super::World;
use super::replay::record;
use crate::ballistics::LONGEST_STEP;
use crate::base::Result;
use crate::systems::{Context, System};

impl World {
    /// Runs the world for `dt` seconds, which may be 0 and may differ from step to step.
    ///
    /// Projectiles fly against the parts as they were when the step began, each in its own motion. Damage is then
    /// applied in order of time. A shield, or a part that falls off, lets shots by from the moment that it breaks.
    pub fn step(&mut self, dt: f64) -> Result {
        record!(self.step(dt));
        self.tick(dt, 0.0)
    }

    /// The order of a step. Systems get their turns between the simulation's own stages.
    pub(super) fn tick(&mut self, dt: f64, load: f64) -> Result {
        let (tick, clock) = self.sim.begin_step(dt)?;
        let (systems, cx) =
            (&mut self.systems, &mut Context { sim: &mut self.sim, scratch: &mut self.scratch, tick, load });

        // Pilots and missiles steer, and units take their poses. That must come before motion is worked out from them.
        systems.before_motion(cx);
        cx.sim.move_bodies(dt);

        // Guns can aim only now that they know how their targets move. Their shots fly in this same step.
        systems.act(cx);
        cx.sim.begin_flight(&tick);
        for substep in tick.split(LONGEST_STEP) {
            let flown = cx.sim.fly(&substep, dt);
            systems.aim_beams(cx, &substep);
            cx.sim.finish_substep(&substep, flown);
        }
        cx.sim.carry_lodged(&tick);

        // Rewound shots go last, because the bodies are put back in time for them.
        cx.sim.end_lag(&tick);
        cx.sim.burn(&tick);

        // No damage is applied until every hit is known. So it is done in order of time, whichever thread found it.
        cx.sim.merge_events(&tick);
        systems.react(cx);
        cx.sim.end_step(dt, clock);

        // Requests are for the host's next step, so they are worked out from where this one has left things.
        systems.after_step(cx);
        Ok(())
    }
}
