//! The end of a step: merges the workers' events into one order, and applies their damage.

use std::mem::{swap, take};

use super::sort::{Run, Sorter};
use super::workers::share_out;
use super::{Simulation, sort};
use crate::base::Substep;
use crate::model::{Event, EventKind, Request, Target, insert_event};

/// Stretches of as many runs differ in their events, so each thread takes several.
const STRETCHES_A_THREAD: usize = 4;
/// With fewer runs of events than this for each thread, one thread does it all.
const RUNS_A_THREAD: usize = 256;

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(super) struct EventMerger {
    sorter: Sorter,
    /// For each place in the final list, where its event is now.
    order: Vec<u32>,
    /// Each worker's events, while threads copy from them.
    lists: Vec<Vec<Event>>,
    /// The list that they copy to, with the last tick's events still in it, and whether the host has it now.
    copies: Vec<Event>,
    is_copied: bool,
    /// One for each stretch of the final list.
    surveys: Vec<DamageScan>,
    /// Damage that a broken part has passed on, with what followed from it.
    passed_on: Vec<Event>,
    /// The capacity that the list of events had before the step.
    room: usize,
    /// False only if this step destroyed no part.
    pub may_destroy: bool,
}

/// What a scan of some events found about the damage that they do.
#[derive(Default)]
struct DamageScan {
    impulses: Vec<Request>,
    /// The places of the events in [notable](Run::is_notable) runs.
    notable: Vec<u32>,
}

impl DamageScan {
    /// `events` are those of the `runs`, and start at the place `first`.
    fn take(&mut self, runs: &[Run], events: &[Event], first: usize) {
        for event in events {
            sort::ask_ahead(&event.kind);
            if let EventKind::Damage { target: Target { part, body_user, part_user }, momentum, .. } = event.kind
                && !momentum.is_zero()
            {
                let target = Target { part, body_user, part_user };
                self.impulses.push(Request::Impulse { target, position: event.position, impulse: momentum });
            }
        }
        runs.iter().fold(first as u32, |first, run| {
            let end = first + u32::from(run.len);
            if run.is_notable {
                self.notable.extend(first..end);
            }
            end
        });
    }
}

/// A capacity for a list of this length that the next ticks are unlikely to outgrow.
pub(super) fn with_headroom(len: usize) -> usize {
    len + len / 8 + 256
}

impl Simulation {
    /// Lends the list of events to the first worker, so that on one thread there is only ever one.
    pub fn open_events(&mut self) {
        self.merger.room = self.events.capacity();
        let first = &mut self.workers.first().events;
        swap(&mut self.events, if take(&mut self.merger.is_copied) { &mut self.merger.copies } else { first });
        self.workers.edit_events(Vec::clear);
        self.events.clear();
        self.requests.clear();
    }

    /// Merges the workers' events in order of time, and applies their damage. The host's own events come first, and
    /// their damage is done already.
    #[inline(never)]
    pub fn merge_events(&mut self, tick: &Substep) {
        let has_caused = !self.state.caused.is_empty();
        let (EventMerger { sorter, surveys, .. }, runs) = (&mut self.merger, self.workers.runs(&self.state.bodies));
        let is_growing = runs.len() > sorter.sorted.capacity();
        sorter.sort(runs, tick);
        runs.clear();
        if is_growing {
            let room = with_headroom(sorter.sorted.len());
            [runs, &mut sorter.sorted].into_iter().for_each(|list| list.shrink_to(room));
        }
        let threads = self.workers.threads(sorter.sorted.len() / RUNS_A_THREAD);
        surveys.resize_with(surveys.len().max(threads * STRETCHES_A_THREAD), DamageScan::default);
        swap(&mut self.requests, &mut surveys[0].impulses);
        if threads > 1 {
            self.copy_events(threads);
        } else {
            self.arrange_events();
        }
        let surveys = &mut self.merger.surveys;
        swap(&mut self.requests, &mut surveys[0].impulses);
        surveys.iter_mut().for_each(|survey| self.requests.append(&mut survey.impulses));

        let (count, peak) = (self.events.len(), self.do_damage(tick));
        // Doubling would leave a busy battle with as much memory in unused events as in a quarter of its projectiles.
        if self.events.capacity() > self.merger.room {
            self.events.shrink_to(with_headroom(peak));
        }
        self.merger.may_destroy = has_caused || peak > count;
        if !self.state.hitboxes.is_empty() {
            self.report_downed();
        }
    }

    /// On one thread, they are moved within the first worker's list.
    fn arrange_events(&mut self) {
        let (events, EventMerger { sorter, order, surveys, .. }) = (&mut self.events, &mut self.merger);
        swap(events, &mut self.workers.first().events);
        for (list, out) in (0..).zip(self.workers.outputs()).filter(|(_, out)| !out.events.is_empty()) {
            sorter.sorted.iter_mut().filter(|run| run.list == list).for_each(|run| run.first += events.len() as u32);
            events.append(&mut out.events);
        }
        let caused = self.state.caused.len();
        order.extend((events.len() as u32..).take(caused));
        events.append(&mut self.state.caused);
        sorter.sorted.iter().for_each(|run| run.places().for_each(|place| order.push(place)));
        sort::arrange(order, events);
        surveys[0].take(&sorter.sorted, &events[caused..], caused);
    }

    /// On more, each copies stretches of a new list.
    fn copy_events(&mut self, threads: usize) {
        let EventMerger { sorter, lists, copies, is_copied, surveys, .. } = &mut self.merger;
        lists.extend(self.workers.outputs().map(|out| take(&mut out.events)));
        let caused = &mut self.state.caused;
        let (mut first, count) = (caused.len(), caused.len() + lists.iter().map(Vec::len).sum::<usize>());
        lists.iter().flatten().take(1).for_each(|&any| copies.resize(count, any));
        let (own, mut rest) = copies.split_at_mut(first);
        own.copy_from_slice(caused);
        caused.clear();
        let stretches = sorter.sorted.chunks(sorter.sorted.len().div_ceil(threads * STRETCHES_A_THREAD));
        let stretches = stretches.zip(surveys).map(|(runs, survey)| {
            let len = runs.iter().map(|run| usize::from(run.len)).sum();
            first += len;
            (runs, rest.split_off_mut(..len).unwrap_or_default(), first - len, survey)
        });
        share_out(self.workers.executor.as_deref(), threads, stretches, |_, next| {
            for (runs, into, first, survey) in next {
                sort::copy(runs, lists, into);
                survey.take(runs, into, first);
            }
        });
        for (out, mut list) in self.workers.outputs().zip(lists.drain(..)) {
            list.clear();
            out.events = list;
        }
        swap(&mut self.events, copies);
        *is_copied = true;
    }

    /// Lists what follows from each damage after it, and drops what is no damage. Returns the most events there were.
    fn do_damage(&mut self, tick: &Substep) -> usize {
        let (events, EventMerger { order, surveys, passed_on, .. }) = (&mut self.events, &mut self.merger);
        let (count, mut listed, mut dropped) = (events.len() as u32, 0, 0);
        for &place in surveys.iter().flat_map(|survey| &survey.notable) {
            let (cause, end) = (events[place as usize], events.len() as u32);
            let EventKind::Damage { target, amount, .. } = cause.kind else { continue };
            let mut taken = amount;
            if amount > 0.0
                && let Ok(body) = self.state.bodies.wake(target.part.body)
            {
                taken = body.suffer(&cause, tick.clock.0, events, passed_on);
                if let EventKind::Damage { amount, .. } = &mut events[place as usize].kind {
                    *amount = taken;
                }
            }
            if taken <= 0.0 {
                order.extend(listed..place);
                (listed, dropped) = (place + 1, dropped + 1);
            } else if events.len() as u32 > end {
                order.extend((listed..=place).chain(end..events.len() as u32));
                listed = place + 1;
            }
        }
        let sorted = events.len();
        let peak = sorted + passed_on.len();
        if listed > 0 {
            let is_none = |&&place: &&u32| matches!(events[place as usize].kind, EventKind::Damage { amount, .. } if amount <= 0.0);
            order.extend(listed..count);
            order.extend(surveys.iter().flat_map(|survey| &survey.notable).filter(is_none));
            sort::arrange(order, events);
            events.truncate(sorted - dropped);
        }
        passed_on.drain(..).for_each(|event| insert_event(events, event));
        surveys.iter_mut().for_each(|survey| survey.notable.clear());
        peak
    }
}
