//! What the report needs that is gone once a frame has passed.

pub mod still;
pub mod timeline;

use std::collections::BTreeMap;
use std::rc::Rc;

use flak_audit::{Audit, Flashing, Kind, Offence, Reading, Verdict};

use crate::audit::source::Picture;
use crate::audit::variants::Variants;
use still::Still;
use timeline::Timeline;

/// How many failures of each kind get stills. The rest are only listed.
pub const ILLUSTRATED: usize = 12;
/// The order of every array that has an entry for each kind.
pub const KINDS: [Kind; 2] = [Kind::Luminance, Kind::Red];

/// Two frames in a row. The failures of one kind that are at their worst together share them.
pub struct Moment {
    /// The second frame's time, in seconds.
    pub time: f64,
    pub kind: Kind,
    pub stills: [Still; 2],
}

/// The worst moment so far of something.
pub struct Worst {
    pub moment: Rc<Moment>,
    field_share: f64,
    flashes: f64,
}

impl Worst {
    /// A share creeps up between flashes as stray pixels join, and stills taken then would show no flash. So it has to
    /// grow by a twentieth. The flashes decide only while no pixel offends.
    fn is_outdone_by(&self, field_share: f64, flashes: f64) -> bool {
        field_share > 1.05 * self.field_share || (self.field_share == 0.0 && flashes > self.flashes)
    }
}

/// The figures of one kind of flashing.
#[derive(Default)]
pub struct Curves {
    /// It is drawn over the flashes that it counts, and not at the end of the second that holds those. So it is
    /// above the limit exactly during a failure.
    pub field_share: Timeline,
    pub frame_share: Timeline,
    pub flashes: Timeline,
}

#[derive(Default)]
pub struct Evidence {
    pub curves: [Curves; 2],
    /// By the index of the failure among those of its kind.
    worst: [BTreeMap<usize, Worst>; 2],
    /// After [`finish`](Self::finish): the moments, each with the indices of its failures in the verdict.
    pub failures: Vec<(Rc<Moment>, Vec<usize>)>,
    /// The moment that came nearest to failing, while none has failed.
    pub nearest: Option<Worst>,
    /// The last frame, with its time and its reading.
    before: Option<(Picture, f64, [Flashing; 2])>,
}

impl Evidence {
    /// Takes the picture that `audit` has just read.
    pub fn note(
        &mut self,
        audit: &Audit,
        time: f64,
        reading: Reading,
        picture: &Picture,
        variants: &Variants,
    ) -> Result<(), String> {
        let readings = [reading.luminance, reading.red];
        let (mut before, then, earlier) = self.before.take().unwrap_or_else(|| (picture.clone(), time, readings));
        for (index, (kind, flashing)) in KINDS.into_iter().zip(readings).enumerate() {
            let offences = audit.offences(kind);
            self.curves[index].note([then, time], [earlier[index], flashing], &offences);

            let mut taken: Option<(usize, Rc<Moment>)> = None;
            let mut worst = |variant: usize, field_share| -> Result<Worst, String> {
                let moment = match taken.take_if(|(taken, _)| *taken == variant) {
                    Some((_, moment)) => moment,
                    None => {
                        let offends = |x, y| audit.offends(kind, x, y);
                        let still = |picture| variants.show(picture, |frames| Still::of(&frames[variant], offends));
                        Rc::new(Moment { time, kind, stills: [still(&before)?, still(picture)?] })
                    }
                };
                taken = Some((variant, moment.clone()));
                Ok(Worst { moment, field_share, flashes: flashing.flashes })
            };
            let is_worse =
                |old: Option<&Worst>, share| old.is_none_or(|old| old.is_outdone_by(share, flashing.flashes));
            for &Offence { failure, variant, field_share, .. } in &offences {
                let Some(failure) = failure.filter(|&failure| failure < ILLUSTRATED) else { continue };
                if is_worse(self.worst[index].get(&failure), field_share) {
                    self.worst[index].insert(failure, worst(variant, field_share)?);
                }
            }
            let none_failed = self.worst.iter().all(BTreeMap::is_empty);
            if none_failed && flashing.flashes > 0.0 && is_worse(self.nearest.as_ref(), flashing.field_share) {
                let fullest = offences.iter().find(|offence| offence.field_share == flashing.field_share);
                self.nearest = Some(worst(fullest.map_or(0, |offence| offence.variant), flashing.field_share)?);
            }
        }
        (before.size, before.layout) = (picture.size, picture.layout);
        before.bytes.clone_from(&picture.bytes);
        self.before = Some((before, time, readings));
        Ok(())
    }

    /// Puts the moments in the order of the verdict's failures.
    pub fn finish(&mut self, audit: &Audit, verdict: &Verdict) {
        for (number, failure) in verdict.failures.iter().enumerate() {
            let (found, worst) = (audit.failures(failure.kind), &self.worst[failure.kind as usize]);
            let Some((_, Worst { moment, .. })) = worst.iter().find(|(index, _)| found[**index] == *failure) else {
                continue;
            };
            match self.failures.iter_mut().find(|(shared, _)| Rc::ptr_eq(shared, moment)) {
                Some((_, numbers)) => numbers.push(number),
                None => self.failures.push((moment.clone(), vec![number])),
            }
        }
    }
}

impl Curves {
    /// Takes the times and the readings of the last two frames.
    fn note(&mut self, times: [f64; 2], [before, now]: [Flashing; 2], offences: &[Offence]) {
        self.flashes.raise(times, before.flashes);
        self.flashes.raise([times[1]; 2], now.flashes);
        self.field_share.raise(times, 0.0);
        self.frame_share.raise(times, 100.0 * before.frame_share);
        self.frame_share.raise([times[1]; 2], 100.0 * now.frame_share);
        for offence in offences {
            self.field_share.raise([offence.start, offence.end], 100.0 * offence.field_share);
        }
    }
}
