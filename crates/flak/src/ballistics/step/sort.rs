//! Putting events in order of time and id. They are large, so small keys are sorted, and each event is moved once.

use std::cmp::Ordering;

use crate::base::{PartId, Substep, prefetch, prefetch_lines};
use crate::collision::Bodies;
use crate::model::{Event, EventId, EventKind};

/// So many runs in one stretch of a tick are worth more than a plain sort.
const CROWD: usize = 32;
/// How many moves ahead an event is asked for.
const AHEAD: usize = 8;

/// A run of one projectile's events at one time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    /// The bits of a time that is not negative sort as it does.
    time: u64,
    owner: u64,
    sequence: u64,
    pub first: u32,
    pub len: u8,
    /// It has damage that changes a body, or that is no damage at all and only pushes.
    pub is_notable: bool,
    /// The worker in whose list it is.
    pub list: u16,
}

impl Run {
    /// Adds the runs of those of a worker's events that have come since it was last asked.
    pub fn find(runs: &mut Vec<Self>, events: &[Event], list: usize, bodies: &Bodies) {
        let known = runs.last().map_or(0, |run| run.first + u32::from(run.len));
        for (first, event) in (known..).zip(&events[known as usize..]) {
            ask_ahead(&event.kind);
            ask_ahead(&event.id);
            let (time, EventId { owner, sequence }) = (event.time.to_bits(), event.id);
            let next = |run: &Run| (run.time, run.owner, run.sequence + EventId::new(0, run.len.into()).sequence);
            let feels = |part: PartId| bodies.get(part.body).is_ok_and(|body| body.feels(part.index()));
            let is_notable =
                matches!(event.kind, EventKind::Damage { target, amount, .. } if amount <= 0.0 || feels(target.part));
            match runs.last_mut() {
                Some(run) if next(run) == (time, owner, sequence) && run.len < u8::MAX => {
                    (run.len, run.is_notable) = (run.len + 1, run.is_notable | is_notable);
                }
                _ => runs.push(Run { time, owner, sequence, first, len: 1, is_notable, list: list as u16 }),
            }
        }
    }

    #[inline]
    pub fn places(&self) -> std::ops::Range<u32> {
        self.first..self.first + u32::from(self.len)
    }

    /// Written with no branches: a whole volley expires at one time, in no order.
    #[inline(always)]
    fn order(a: &Self, b: &Self) -> Ordering {
        let [first, second] = [a, b].map(|run| u128::from(run.time) << 64 | u128::from(run.owner));
        let before = (first < second) | ((first == second) & (a.sequence < b.sequence));
        if before { Ordering::Less } else { (first, a.sequence).cmp(&(second, b.sequence)).max(Ordering::Equal) }
    }
}

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(super) struct Sorter {
    pub sorted: Vec<Run>,
    ends: [Vec<u32>; 2],
}

impl Sorter {
    /// Deals the runs into as many stretches of the tick, and then sorts each stretch: most hold one or none.
    /// It then uses `found` as scratch.
    pub fn sort(&mut self, found: &mut [Run], tick: &Substep) {
        let (Self { sorted, ends: [by_time, by_owner] }, count) = (self, found.len());
        let scale = if tick.end > 0.0 { count as f64 / tick.end } else { 0.0 };
        sorted.resize(count, Run::default());
        // The shots that leave as the tick begins are in order already, and stay so in a stretch of their own.
        deal(found, sorted, by_time, |run| {
            let since = f64::from_bits(run.time) - tick.clock.0;
            ((since * scale) as u32 as usize).min(count) + usize::from(since > 0.0)
        });
        by_owner.clear();
        by_owner.reserve(by_time.capacity());
        each_stretch(sorted, by_time, |runs| match runs.len() {
            ..CROWD => runs.sort_unstable_by(Run::order),
            _ => sort_crowd(runs, found, by_owner),
        });
    }
}

/// Copies the runs in order of their stretches, which go up to one past their count, and notes where each ends.
#[inline(always)]
fn deal(runs: &[Run], into: &mut [Run], ends: &mut Vec<u32>, stretch: impl Fn(&Run) -> usize) {
    ends.clear();
    ends.resize(runs.len() + 2, 0);
    runs.iter().for_each(|run| ends[stretch(run)] += 1);
    ends.iter_mut().fold(0, |start, end| start + std::mem::replace(end, start));
    for run in runs {
        let end = &mut ends[stretch(run)];
        into[*end as usize] = *run;
        *end += 1;
    }
}

/// Visits those that hold more than one run.
#[inline(always)]
fn each_stretch(runs: &mut [Run], ends: &[u32], mut visit: impl FnMut(&mut [Run])) {
    ends.iter().fold(0, |start, &end| {
        if end > start + 1 {
            visit(&mut runs[start as usize..end as usize]);
        }
        end
    });
}

/// Many at about one time are a volley. As it leaves it is in order but for a few strays, and as it expires it is in
/// none, but its ids are close together.
fn sort_crowd(runs: &mut [Run], spare: &mut [Run], ends: &mut Vec<u32>) {
    let (mut kept, mut strays) = (1, 0);
    for index in 1..runs.len() {
        let run = runs[index];
        if Run::order(&run, &runs[kept - 1]).is_lt() {
            (spare[strays], strays) = (run, strays + 1);
        } else {
            (runs[kept], kept) = (run, kept + 1);
        }
    }
    let spare = &mut spare[..strays];
    if strays >= CROWD && spare.iter().all(|run| run.time == spare[0].time) {
        let (low, high) =
            spare.iter().fold((u64::MAX, 0), |(low, high), run| (low.min(run.owner), high.max(run.owner)));
        let shift = u64::BITS - ((high - low) / (strays as u64 + 1)).leading_zeros();
        let room = &mut runs[kept..];
        deal(spare, room, ends, |run| ((run.owner - low) >> shift) as usize);
        each_stretch(room, ends, |runs| runs.sort_unstable_by(Run::order));
        spare.copy_from_slice(room);
    } else {
        spare.sort_unstable_by(Run::order);
    }
    for (before, stray) in spare.iter().enumerate().rev() {
        while kept > 0 && Run::order(stray, &runs[kept - 1]).is_lt() {
            (runs[kept + before], kept) = (runs[kept - 1], kept - 1);
        }
        runs[kept + before] = *stray;
    }
}

/// Fills `into` with the events of these runs, from the workers' lists.
pub(super) fn copy(runs: &[Run], lists: &[Vec<Event>], mut into: &mut [Event]) {
    let events = |run: &Run| &lists[usize::from(run.list)][run.first as usize..][..run.len.into()];
    for (index, run) in runs.iter().enumerate() {
        runs.get(index + AHEAD).into_iter().flat_map(events).for_each(ask_for);
        into.split_off_mut(..run.len.into()).into_iter().for_each(|into| into.copy_from_slice(events(run)));
    }
}

/// Moves to each place the event that `order` names for it, by following each cycle. It leaves `order` empty.
pub(super) fn arrange(order: &mut Vec<u32>, events: &mut [Event]) {
    for start in 0..events.len() {
        if order[start] as usize != start {
            let (first, mut place) = (events[start], start);
            let mut ahead = (0..AHEAD).fold(start, |ahead, _| order[ahead] as usize);
            loop {
                ask_for(&events[ahead]);
                ahead = order[ahead] as usize;
                let source = std::mem::replace(&mut order[place], place as u32) as usize;
                if source == start {
                    events[place] = first;
                    break;
                }
                events.copy_within(source..source + 1, place);
                place = source;
            }
        }
    }
    order.clear();
}

/// Asks for the same field of an event farther down the list.
#[inline(always)]
pub(super) fn ask_ahead<T>(field: &T) {
    prefetch(field, 2 * AHEAD * size_of::<Event>());
}

#[inline(always)]
fn ask_for(event: &Event) {
    prefetch_lines(event, size_of::<Event>().div_ceil(64));
}
