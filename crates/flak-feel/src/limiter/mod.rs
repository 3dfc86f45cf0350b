//! The flash limiter.
//!
//! WCAG 2.2 fails a clip when over 25% of a 10° field changes by 0.1 in luminance, and back, more than three times in a
//! second. So an effect may be as strong as it likes while the [`Ledger`] shows that too little of any field could do
//! that. Otherwise it is made smaller. Failing that it is made faint: all faint effects at one place add up to under 0.1.
//!
//! Each effect is judged once, at its own time, so the answers do not depend on the frame rate.

mod ledger;
mod patch;
mod request;

pub use request::{Flash, Grant, Place};

use crate::{Settings, View};
use ledger::{Ledger, Mark};
use patch::{COLUMNS, Patch, ROWS};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// The share of a field that may offend.
const SHARE: f64 = 0.24;
/// A second, and a frame by which a change may be shown late.
const MEMORY: f64 = 1.05;
/// What all faint effects at one place may add up to, and the share of what is left that each new one takes.
const FAINT: f64 = 0.08;
const FAINT_SHARE: f64 = 0.4;
/// The brightest that anything is under Reduce flashes.
const REDUCED: f64 = 0.3;
/// The sizes that are tried in turn.
const STEPS: [f64; 7] = [1.0, 0.75, 0.55, 0.4, 0.3, 0.2, 0.12];

#[derive(Clone, Debug)]
pub(crate) struct Limiter {
    clock: f64,
    ledger: Ledger,
    /// The sum of the faint effects in each cell.
    faint: Vec<f64>,
    loans: BinaryHeap<Loan>,
}

/// Room that an effect holds until a time.
#[derive(Clone, Copy, Debug)]
struct Loan {
    until: f64,
    room: Room,
}

#[derive(Clone, Copy, Debug)]
enum Room {
    Strong(Mark),
    Faint(Patch, f64),
}

impl Default for Limiter {
    fn default() -> Self {
        Self { clock: 0.0, ledger: Ledger::default(), faint: vec![0.0; COLUMNS * ROWS], loans: BinaryHeap::new() }
    }
}

impl Limiter {
    pub fn clock(&self) -> f64 {
        self.clock
    }

    pub fn advance_to(&mut self, clock: f64) {
        self.clock = self.clock.max(clock);
        // The margin settles a tie in the same way, however the frames' times were rounded.
        while self.loans.peek().is_some_and(|loan| loan.until < self.clock - 1e-7) {
            match self.loans.pop().map(|loan| loan.room) {
                Some(Room::Strong(mark)) => self.ledger.remove(&mark),
                Some(Room::Faint(patch, level)) => self.add_faint(patch, -level),
                None => {}
            }
        }
    }

    pub fn ask(&mut self, flash: &Flash, view: &View, settings: &Settings) -> Grant {
        let reduce = settings.comfort.reduce_flashes;
        let most = match reduce {
            true if flash.shift > 0.0 => 0.0,
            true => (REDUCED / flash.brightness).min(1.0),
            false => 1.0,
        };
        let whole = Grant { strength: most, scale: 1.0 };
        // At a black and white edge, a shift of a tenth of a pixel changes the luminance by a tenth.
        let pixel = 1.0 / f64::from(view.pixels[1]);
        let level = most * (flash.brightness + flash.shift / pixel);
        let limited = level > 0.0 && (reduce || settings.limiter.enabled);
        let Some(disc) = flash.place.disc(view, 1.0).filter(|_| limited) else { return whole };

        let patch = Patch::new(disc, view);
        let taken =
            patch.cells().filter(|(_, cover)| *cover > 0.0).map(|(cell, _)| self.faint[cell]).fold(0.0, f64::max);
        let faint = if flash.red { 0.0 } else { (FAINT - taken).max(0.0) * FAINT_SHARE };
        if level > faint
            && let Some(grant) = self.admit(flash, view, settings)
        {
            return Grant { strength: grant.strength * most, ..grant };
        }
        let faint = faint.min(level);
        self.add_faint(patch, faint);
        self.loans.push(Loan { until: self.clock + flash.duration, room: Room::Faint(patch, faint) });
        Grant { strength: most * faint / level, ..whole }
    }

    /// Finds room for a flash at its full brightness, shrinking a light or shortening a shift if it must.
    fn admit(&mut self, flash: &Flash, view: &View, settings: &Settings) -> Option<Grant> {
        let reduce = settings.comfort.reduce_flashes;
        let (moves, lights) = (flash.shift > 0.0, flash.brightness > 0.0);
        let steps = if flash.place == Place::Everywhere && !moves { &STEPS[..1] } else { &STEPS };
        steps.iter().find_map(|&step| {
            let grant = if moves { Grant { strength: step, scale: 1.0 } } else { Grant { strength: 1.0, scale: step } };
            // A light that has shrunk out of sight costs nothing.
            let Some(disc) = flash.place.disc(view, grant.scale) else { return Some(grant) };
            let patch = Patch::new(disc, view);
            let mut mark = Mark { patch, fill: flash.fill, flashes: i64::from(lights), major: flash.major && !reduce };
            if moves {
                // A pixel flashes once for each edge that crosses it, and squares have edges both ways.
                let (shift, pattern) = (flash.shift * step, settings.limiter.pattern);
                let crossed = (2.0 * (shift + 1.0 / f64::from(view.pixels[1])) / pattern).min(1.0);
                mark.fill = if lights { flash.fill.max(crossed) } else { flash.fill * crossed };
                mark.flashes += (shift / pattern).ceil() as i64;
            }
            self.ledger.admit(&mark, if reduce { SHARE / 2.0 } else { SHARE }).then(|| {
                self.loans.push(Loan { until: self.clock + flash.duration + MEMORY, room: Room::Strong(mark) });
                grant
            })
        })
    }

    fn add_faint(&mut self, patch: Patch, level: f64) {
        patch.cells().filter(|(_, cover)| *cover > 0.0).for_each(|(cell, _)| self.faint[cell] += level);
    }
}

/// The soonest is the greatest, so that it is at the top of the heap.
impl Ord for Loan {
    fn cmp(&self, other: &Self) -> Ordering {
        other.until.total_cmp(&self.until)
    }
}

impl PartialOrd for Loan {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Loan {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Loan {}
