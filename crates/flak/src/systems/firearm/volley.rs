//! The shots of one tick, on their way from the guns to the world.

use crate::base::{ALLOWANCE, BodyId, Motion, Pose, Substep, TotalSort, limits, max};
use crate::model::{Discharge, Event, EventKind, Library, Shot};

/// The shots that guns have fired in this tick. The buffers are reused.
#[derive(Default)]
pub(crate) struct Volley {
    /// Each shot, with what its `Fire` event is to say.
    pub shots: Vec<(Shot, Option<Discharge>)>,
    /// The bits of a delay, which sort as it does, and a place in `shots`. After firing, the id of each that left.
    order: Vec<(u64, u32)>,
    /// The id of the first that left.
    first: u64,
}

impl Volley {
    pub fn clear(&mut self, room: usize) {
        self.shots.clear();
        self.order.clear();
        self.shots.reserve(room);
        self.order.reserve(room);
    }

    /// Fires them in order of time, so that their ids are the same at any tick rate. `fire` gives the id, if it leaves.
    pub fn fire(&mut self, mut fire: impl FnMut(Shot) -> Option<u64>) {
        self.order.extend(self.shots.iter().zip(0..).map(|((shot, _), place)| (shot.delay.to_bits(), place)));
        self.order.sort_total();
        self.order.retain_mut(|(order, place)| fire(self.shots[*place as usize].0).map(|id| *order = id).is_some());
        // Only those with keys are out of order.
        self.order.sort_total();
        self.first = self.order.first().map_or(0, |&(id, _)| id);
    }

    /// The id of each that left, in rising order, with its place in `shots`.
    pub fn fired(&self) -> impl Iterator<Item = (u64, usize)> {
        self.order.iter().map(|&(id, place)| (id, place as usize))
    }

    /// Tells their `Fire` events which weapon they left. A shot does not carry that, so those with none pay nothing.
    pub fn sign(&self, events: &mut [Event]) {
        if !self.shots.iter().any(|(_, discharge)| discharge.is_some()) {
            return;
        }
        for event in events {
            if let EventKind::Fire { discharge, .. } = &mut event.kind
                && let Ok(nth) = usize::try_from(event.id.owner.wrapping_sub(self.first))
                && let Some(&(_, place)) = self.order.get(nth).filter(|left| left.0 == event.id.owner).or_else(|| {
                    self.order.binary_search_by_key(&event.id.owner, |left| left.0).ok().map(|nth| &self.order[nth])
                })
            {
                *discharge = self.shots[place as usize].1;
            }
        }
    }
}

/// Where a gun's line of sight is over a tick, and who holds it.
#[derive(Clone, Copy)]
pub(crate) struct GunFrame<'a> {
    /// In the frame of `carrier`, or else of the world.
    pub pose: Pose,
    pub carrier: Option<&'a Motion>,
    pub source: Option<BodyId>,
}

impl GunFrame<'_> {
    /// At a time into the tick.
    #[inline]
    pub fn at(&self, time: f64) -> Pose {
        self.carrier.map_or(self.pose, |carrier| carrier.pose(time) * self.pose)
    }
}

/// The tick that guns work in.
pub(crate) struct Firing<'a> {
    pub library: &'a Library,
    pub seed: u64,
    pub tick: &'a Substep,
    pub volley: &'a mut Volley,
    pub events: &'a mut Vec<Event>,
}

impl Firing<'_> {
    /// A time on the world's clock, in seconds into the tick.
    #[inline]
    pub(super) fn delay(&self, time: f64) -> f64 {
        max(time - self.tick.clock.0, 0.0)
    }

    /// What is due at this time on the world's clock, or later, waits for the next tick.
    #[inline]
    pub fn horizon(&self) -> f64 {
        self.tick.clock.1 - ALLOWANCE
    }

    pub fn is_full(&self) -> bool {
        self.volley.shots.len() >= limits::VOLLEY
    }
}
