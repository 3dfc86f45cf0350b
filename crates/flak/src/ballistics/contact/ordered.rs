//! Hits on breakable parts, taken one at a time in order of time.
//!
//! Projectiles fly in parallel and independently, but what gets past a shield depends on what hit it earlier. So a
//! projectile, beam or blast pauses at a breakable part, and all are then resumed in order of time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::beam::BeamState;
use super::inside::Inside;
use super::passage::Leg;
use super::solver::{Next, Solver, Trace};
use crate::ballistics::{Ledger, Round, Setting, Watch};
use crate::base::{BodyId, PartId, Point, ProjectileId, Vec3};
use crate::collision::{Hit, TimeOfImpact};

/// A [`Trace`] as it was when it met a breakable part.
#[derive(Clone)]
struct Paused {
    last: Vec3,
    now: f64,
    until: f64,
    expires: bool,
    range: f64,
    fuze: Option<Setting>,
    /// Its share of the lists in [`Waiting`].
    insides: Range<usize>,
    watches: Range<usize>,
    /// The [`Hit`].
    part: PartId,
    toi: TimeOfImpact,
    arrival: Point,
    normal: Vec3,
    leg: Option<Leg>,
    from_air: bool,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "nearly all are projectiles, and a box would allocate in a step")]
enum Waiter {
    Projectile(Paused),
    Blast {
        point: Point,
        carrier: Option<BodyId>,
    },
    /// Its place among the world's beams.
    Beam(usize),
}

/// A projectile, beam or blast that is paused at a breakable part.
#[derive(Default)]
pub(crate) struct Waiting {
    /// Each with its time in the tick.
    list: Vec<(f64, Round, Waiter)>,
    insides: Vec<Inside>,
    watches: Vec<Watch>,
    /// Steps since the list was last a quarter full.
    idle: u32,
}

impl Waiting {
    /// A list with room for more than this many gives half back after so many idle steps. A single burst beside a
    /// breakable part would otherwise hold its memory for good.
    const KEPT: (usize, u32) = (64, 3600);

    /// Counts a step.
    pub fn age(&mut self) {
        self.idle += 1;
        if self.idle > Self::KEPT.1 {
            self.list.shrink_to(Self::KEPT.0.max(self.list.capacity() / 2));
            self.idle = 0;
        }
    }

    #[inline]
    fn note_use(&mut self) {
        if 4 * self.list.len() > self.list.capacity() {
            self.idle = 0;
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// When the first to be listed began to wait, in the tick.
    #[inline]
    pub fn first_time(&self) -> Option<f64> {
        self.list.first().map(|&(time, ..)| time)
    }

    /// Takes over all that waits in another.
    pub fn append(&mut self, other: &mut Self) {
        for (.., waiter) in &mut other.list {
            if let Waiter::Projectile(Paused { insides, watches, .. }) = waiter {
                *insides = insides.start + self.insides.len()..insides.end + self.insides.len();
                *watches = watches.start + self.watches.len()..watches.end + self.watches.len();
            }
        }
        other.note_use();
        self.list.append(&mut other.list);
        self.insides.append(&mut other.insides);
        self.watches.append(&mut other.watches);
    }

    pub fn clear(&mut self) {
        self.note_use();
        self.list.clear();
        self.insides.clear();
        self.watches.clear();
    }
}

/// Moves all of `from` onto the end of `into`, and says where it is there.
fn stow<T>(into: &mut Vec<T>, from: &mut Vec<T>) -> Range<usize> {
    let start = into.len();
    into.append(from);
    start..into.len()
}

impl Trace<'_, '_> {
    /// It has met a breakable part, and waits for its turn there.
    #[inline(never)]
    pub fn wait_at(&mut self, hit: &Hit, leg: Option<Leg>, from_air: bool) -> Next {
        let (time, fuze) = (self.time(), self.fuze.take());
        let Self { round, last, now, until, expires, range, .. } = *self;
        let out = &mut *self.solver.out;
        let insides = stow(&mut out.waiting.insides, &mut out.inside);
        let watches = stow(&mut out.waiting.watches, &mut out.shells.watching);
        let (part, &Hit { toi, arrival, normal, .. }) = (hit.target().part, hit);
        let paused = Paused {
            last,
            now,
            until,
            expires,
            range,
            fuze,
            insides,
            watches,
            part,
            toi,
            arrival,
            normal,
            leg,
            from_air,
        };
        out.waiting.list.push((time, round, Waiter::Projectile(paused)));

        Next::Done
    }

    /// Its blast reaches a breakable part, and waits for its turn.
    pub fn wait_to_blast(&mut self, point: Point) {
        let entry = (self.time(), self.round, Waiter::Blast { point, carrier: self.carrier });
        self.solver.out.waiting.list.push(entry);
    }
}

impl Solver<'_> {
    /// Shines a beam, which has this `place` among the world's, until the substep ends or it must wait for its turn.
    /// The pulses up to the time `turn` have had theirs.
    pub fn shine(&mut self, beam: &mut BeamState, place: usize, ledger: &mut Ledger, turn: f64) {
        if let Some(time) = beam.shine(self.scene, None, self.slice, self.out, ledger, turn) {
            self.out.waiting.list.push((time, beam.round, Waiter::Beam(place)));
        }
    }

    fn resume(&mut self, time: f64, round: Round, paused: Paused, ledger: &mut Ledger) {
        let Paused { last, now, until, expires, range, fuze, part, toi, arrival, normal, leg, from_air, .. } = paused;
        let Ok((body, state)) = self.scene.bodies.part(part) else { return };
        let mut walk = self.walk(round, last, time);
        (walk.now, walk.until, walk.expires, walk.range, walk.fuze) = (now, until, expires, range, fuze);
        let out = &mut *walk.solver.out;
        out.inside.extend_from_slice(&out.waiting.insides[paused.insides]);
        out.shells.watching.clear();
        out.shells.watching.extend_from_slice(&out.waiting.watches[paused.watches]);
        let hit = Hit { body, index: part.index, frame: body.frame(state, walk.frozen), toi, arrival, normal };
        let next = walk.breach(&hit, leg, from_air, ledger);
        let flying = walk.run(next);
        self.out.flying.extend(flying);
    }
}

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(crate) struct OrderedHits {
    pub ledger: Ledger,
    /// The bits of a time on the world's clock, whose it is, and its place among those that wait.
    queue: BinaryHeap<Reverse<(u64, ProjectileId, usize)>>,
}

impl OrderedHits {
    /// Resumes all that is paused in the solver's output, earliest first. Each pauses again at its next breakable part.
    ///
    /// Spall and fragments that are thrown meanwhile fly at once, if there is `room` for them, since they may reach a
    /// part before the next turn. With no `room` given they are left as jobs.
    pub fn take(
        &mut self,
        solver: &mut Solver,
        beams: &mut [BeamState],
        mut room: Option<&mut usize>,
        is_for_show: impl Fn(ProjectileId) -> bool,
    ) {
        let (mut queued, mut last) = (0, None);
        loop {
            for (place, (time, round, _)) in solver.out.waiting.list.iter().enumerate().skip(queued) {
                self.queue.push(Reverse(((solver.slice.on_clock(*time) + 0.0).to_bits(), round.tag.id, place)));
            }
            queued = solver.out.waiting.list.len();
            let Some(Reverse((clock, id, place))) = self.queue.pop() else { break };
            // Among surfaces that coincide, a projectile must remember each that it has passed.
            if last.replace((clock, id)) != Some((clock, id)) {
                solver.out.passed.clear();
            }
            let (time, round, waiter) = solver.out.waiting.list[place].clone();
            self.ledger.for_show = is_for_show(round.tag.parent.unwrap_or(id));
            match waiter {
                Waiter::Projectile(paused) => solver.resume(time, round, paused, &mut self.ledger),
                Waiter::Beam(place) => solver.shine(&mut beams[place], place, &mut self.ledger, time),
                Waiter::Blast { point, carrier } => {
                    let mut walk = solver.walk(round, point.position, time);
                    walk.carrier = carrier;
                    walk.blast(point, &mut self.ledger);
                }
            }
            while let Some(room) = &mut room
                && let Some(job) = solver.out.jobs.pop()
            {
                if **room > 0 {
                    **room -= 1;
                    solver.work(&job, &[]);
                }
            }
        }
        solver.out.waiting.clear();
        solver.out.passed.clear();
    }
}
