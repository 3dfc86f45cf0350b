//! The end of a step: the workers' events in one order, with their damage done.
//!
//! Events are large, so they are ordered by small keys and then moved once, in place.

use super::World;
use crate::impact::Slice;
use crate::{Event, EventId, EventKind, Request};
use std::cmp::Ordering;

/// A run of one projectile's events at one time.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    /// The bits of a time that is not negative sort as it does.
    time: u64,
    owner: u64,
    sequence: u64,
    first: u32,
    len: u32,
}

impl Run {
    /// Written with no branches: a whole volley expires at one time, in no order.
    #[inline(always)]
    fn order(a: &Self, b: &Self) -> Ordering {
        let [first, second] = [a, b].map(|run| u128::from(run.time) << 64 | u128::from(run.owner));
        let before = (first < second) | ((first == second) & (a.sequence < b.sequence));
        if before { Ordering::Less } else { (first, a.sequence).cmp(&(second, b.sequence)).max(Ordering::Equal) }
    }
}

/// Scratch, kept for its memory.
#[derive(Default)]
pub(super) struct Gather {
    found: Vec<Run>,
    sorted: Vec<Run>,
    ends: Vec<u32>,
    /// For each place in the final list, where its event is now.
    order: Vec<u32>,
    dropped: Vec<u32>,
}

/// A capacity for a list of this length that the next ticks are unlikely to outgrow.
pub(super) fn with_headroom(len: usize) -> usize {
    len + len / 8 + 256
}

impl Gather {
    fn find_runs(&mut self, events: &[Event]) {
        self.found.clear();
        for (first, event) in (0..).zip(events) {
            let (time, EventId { owner, sequence }) = (event.time.to_bits(), event.id);
            let next = |run: &Run| (run.time, run.owner, run.sequence + EventId::new(0, run.len.into()).sequence);
            match self.found.last_mut() {
                Some(run) if next(run) == (time, owner, sequence) => run.len += 1,
                _ => self.found.push(Run { time, owner, sequence, first, len: 1 }),
            }
        }
    }

    /// Deals the runs into as many stretches of the tick, and then sorts each stretch: most hold one or none.
    fn sort_runs(&mut self, tick: &Slice) {
        let count = self.found.len();
        let scale = if tick.end > 0.0 { count as f64 / tick.end } else { 0.0 };
        // The shots that leave as the tick begins are in order already, and stay so in a stretch of their own.
        let stretch = |run: &Run| {
            let since = f64::from_bits(run.time) - tick.clock.0;
            ((since * scale) as u32 as usize).min(count) + usize::from(since > 0.0)
        };
        self.ends.clear();
        self.ends.resize(count + 2, 0);
        self.found.iter().for_each(|run| self.ends[stretch(run)] += 1);
        self.ends.iter_mut().fold(0, |start, end| start + std::mem::replace(end, start));
        self.sorted.resize(count, Run::default());
        for run in &self.found {
            let end = &mut self.ends[stretch(run)];
            self.sorted[*end as usize] = *run;
            *end += 1;
        }
        self.ends.iter().fold(0, |start, &end| {
            if end > start + 1 {
                self.sorted[start as usize..end as usize].sort_unstable_by(Run::order);
            }
            end
        });
    }

    /// Follows each cycle of the order, and leaves out the dropped.
    fn arrange(&mut self, events: &mut Vec<Event>) {
        let kept = self.order.len();
        self.order.append(&mut self.dropped);
        for start in 0..events.len() {
            if self.order[start] as usize != start {
                let (first, mut place) = (events[start], start);
                loop {
                    let source = std::mem::replace(&mut self.order[place], place as u32) as usize;
                    if source == start {
                        events[place] = first;
                        break;
                    }
                    events.copy_within(source..source + 1, place);
                    place = source;
                }
            }
        }
        self.order.clear();
        events.truncate(kept);
    }
}

impl World {
    /// Lends the list of events to the first worker, so that on one thread there is only ever one.
    pub(super) fn open_events(&mut self) {
        self.events.clear();
        self.requests.clear();
        std::mem::swap(&mut self.events, &mut self.crew.first().events);
    }

    /// `room` is the capacity that the list had before the step.
    pub(super) fn gather_events(&mut self, tick: &Slice, room: usize) {
        let (events, gather, bodies) = (&mut self.events, &mut self.gather, &mut self.state.bodies);
        std::mem::swap(events, &mut self.crew.first().events);
        self.crew.outputs().for_each(|out| events.append(&mut out.events));
        gather.find_runs(events);
        gather.sort_runs(tick);

        // The host's own come first, and their damage is done.
        let mut listed = events.len() as u32;
        events.append(&mut self.state.caused);
        gather.order.extend(listed..events.len() as u32);
        for index in gather.sorted.iter().flat_map(|run| run.first..run.first + run.len) {
            let event = &events[index as usize];
            let EventKind::Damage { target, amount, momentum, .. } = event.kind else {
                gather.order.push(index);
                continue;
            };
            if !momentum.is_zero() {
                self.requests.push(Request::Impulse { target, position: event.position, impulse: momentum });
            }
            if amount > 0.0 { &mut gather.order } else { &mut gather.dropped }.push(index);
            let part = target.part;
            if amount > 0.0
                && bodies.get(part.body).is_ok_and(|body| body.feels(part.index()))
                && let Ok(body) = bodies.wake(part.body)
            {
                let cause = *event;
                listed = events.len() as u32;
                body.hurt(part.index(), amount, cause.time).report(body, &cause, events);
                gather.order.extend(listed..events.len() as u32);
            }
        }
        let peak = events.len();
        gather.arrange(events);
        // Doubling would leave a busy battle with as much memory in unused events as in a quarter of its projectiles.
        if events.capacity() > room {
            events.shrink_to(with_headroom(peak));
            let runs = with_headroom(gather.found.len());
            [&mut gather.found, &mut gather.sorted].into_iter().for_each(|list| list.shrink_to(runs));
        }
    }
}
