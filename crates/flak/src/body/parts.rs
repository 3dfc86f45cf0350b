//! The parts of one body, in its frame.

use crate::digest::{digest_fields, digest_variants};
use crate::error::{self, HUGE};
use crate::limits;
use crate::math::{Bounds, Motion, min};
use crate::space::{Builder, Segment, Tree};
use crate::stored::{Read, Reader};
use crate::{OneWay, Part, Recharge, Role, Vec3};

#[derive(Clone, Debug)]
pub(crate) struct PartState {
    pub motion: Motion,
    /// It stops shots in this tick.
    pub blocks: bool,
    /// Its `pose` is where the part will be at the end of the next tick, and `enabled` is as it is now.
    pub definition: Part,
    pub integrity: Option<f64>,
    /// When its integrity may next rise, on the world's clock.
    pub recharges_at: f64,
}

impl PartState {
    fn check(&mut self, _: &Reader) -> Read {
        self.definition.pose.check_unit()?;
        self.motion = Motion::still(self.motion.start);
        let most = self.definition.integrity.unwrap_or(HUGE);
        Ok(error::within("integrity", self.integrity.unwrap_or(0.0), 0.0, most)?)
    }

    pub fn is_destroyed(&self) -> bool {
        self.integrity == Some(0.0)
    }

    /// The share of its integrity that it has left.
    pub fn condition(&self) -> f64 {
        self.integrity.zip(self.definition.integrity).map_or(1.0, |(left, full)| left / full)
    }

    pub fn update_blocks(&mut self) {
        let Part { enabled, falls_off, recharge, burst, .. } = self.definition;
        self.blocks = enabled && !(self.is_destroyed() && (falls_off || recharge.is_some() || burst.is_some()));
    }

    fn swept(&self, dt: f64) -> Bounds {
        let bounds = self.definition.shape.bounds();
        if self.motion.moves() { swept(bounds, &self.motion, dt) } else { bounds.placed(self.motion.start) }
    }
}

/// A box that holds `bounds` all through a motion: that of the ball round it, which needs no rotating.
#[inline]
pub(super) fn swept(bounds: &Bounds, motion: &Motion, dt: f64) -> Bounds {
    let centre = bounds.centre();
    let swing = if motion.turns() && centre != Vec3::ZERO {
        min(motion.spin.length() * dt, 2.0) * centre.length()
    } else {
        0.0
    };
    let start = motion.start * centre;
    Bounds::of([start, start + motion.velocity * dt]).grown(0.5 * bounds.size().length() + swing)
}

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub list: Vec<PartState>,
    /// Holds each part all through the tick. One lone part has no tree, only its bounds.
    pub tree: Tree,
    /// The seconds that it holds them for: 0 between ticks, so that it keeps nothing of the last.
    span: f64,
}

impl Parts {
    pub fn new(parts: Vec<Part>) -> Self {
        let state = |definition: Part| PartState {
            motion: Motion::still(definition.pose),
            blocks: definition.enabled,
            integrity: definition.integrity,
            recharges_at: 0.0,
            definition,
        };
        Self::of(parts.into_iter().map(state).collect())
    }

    fn check(&mut self, _: &Reader) -> Read {
        error::room("parts in a body", self.list.len(), limits::PARTS + 1)?;
        *self = Self::of(std::mem::take(&mut self.list));
        Ok(())
    }

    fn of(list: Vec<PartState>) -> Self {
        let mut parts = Self { list, tree: Tree::default(), span: 0.0 };
        if parts.list.len() > 1 {
            Builder::default().build(&mut parts.tree, (0..).zip(parts.list.iter().map(|part| part.swept(0.0))));
        }
        parts.refit(0.0);
        parts
    }

    /// Whether the same shapes are in the same places.
    pub fn is_laid_out_as(&self, other: &Self) -> bool {
        let same =
            |(a, b): (&PartState, &PartState)| a.motion == b.motion && a.definition.shape.is(&b.definition.shape);
        self.list.len() == other.list.len() && self.list.iter().zip(&other.list).all(same)
    }

    /// Whether a segment touches a part's box. Unlike the tree's answer, this does not depend on how that was built.
    pub fn touches(&self, index: u32, &Segment { from, along, end, pad }: &Segment) -> bool {
        self.list[index as usize].swept(self.span).clip(from, Bounds::inverse(along), pad, 0.0, end).is_some()
    }

    pub fn refit(&mut self, dt: f64) {
        self.span = dt;
        match &self.list[..] {
            [only] => self.tree.bounds = only.swept(dt),
            list => self.tree.refit(|index| list[index as usize].swept(dt)),
        }
    }

    /// Sets each part sweeping to the pose that the host gave it.
    pub fn begin(&mut self, dt: f64) {
        for part in &mut self.list {
            part.motion = super::state::sweep(part.motion.start, part.definition.pose, dt, None);
        }
        self.refit(dt);
    }

    pub fn end(&mut self) {
        self.list.iter_mut().for_each(|part| part.motion = Motion::still(part.definition.pose));
        self.refit(0.0);
    }
}

digest_fields!(Parts: list | tree, span => Parts::check);
digest_fields!(PartState: motion, blocks, definition, integrity, recharges_at => PartState::check);
digest_fields!(Part: shape, material, pose, role, integrity, damage, thrust, falls_off, enabled, one_way, recharge, burst,
    user => |part, _| Ok(part.validate()?));
digest_fields!(Recharge: rate, delay);
digest_variants!(OneWay: Outward, Along(way));
digest_variants!(Role: Power, Weapon, Propulsion, Steering, Sensor, Armour, Custom(number));
