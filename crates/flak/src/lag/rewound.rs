//! A projectile or a beam that meets the bodies as they were.

use crate::digest::{digest_fields, digest_variants};
use crate::flight::{Flying, Round};
use crate::fuze::Watch;
use crate::impact::{BeamState, Inside, Lodged, Passage};
use crate::math::Point;
use crate::stored::bounds::COUNT;
use crate::{Vec3, limits};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Flying(Flying),
    Passing(Passage),
    /// Only until the end of the step. From then on it moves with its part as that is now.
    Lodged(Lodged),
    Beam(BeamState),
}
digest_variants!(Stage: Flying(flying), Passing(passage), Lodged(lodged), Beam(beam));

#[derive(Clone, Debug)]
pub(crate) struct Rewound {
    pub stage: Stage,
    /// How far the bodies that it meets are behind its own time, in seconds.
    pub lag: f64,
    /// The tick of the history that it has come to, and the seconds into that.
    pub tick: u64,
    pub at: f64,
    /// The parts that it is in, and the bodies that its fuze has noticed.
    pub insides: Vec<Inside>,
    pub watches: Vec<Watch>,
}
digest_fields!(Rewound: stage, lag[0.0..=limits::HISTORY], tick[COUNT], at[0.0..=limits::TIME], insides, watches);

impl Rewound {
    pub fn new(stage: Stage, lag: f64, (tick, at): (u64, f64)) -> Self {
        Self { stage, lag, tick, at, insides: Vec::new(), watches: Vec::new() }
    }

    pub fn round(&self) -> &Round {
        let (Stage::Flying(Flying { round, .. })
        | Stage::Passing(Passage { round, .. })
        | Stage::Lodged(Lodged { round, .. })
        | Stage::Beam(BeamState { round, .. })) = &self.stage;
        round
    }

    pub fn round_mut(&mut self) -> &mut Round {
        let (Stage::Flying(Flying { round, .. })
        | Stage::Passing(Passage { round, .. })
        | Stage::Lodged(Lodged { round, .. })
        | Stage::Beam(BeamState { round, .. })) = &mut self.stage;
        round
    }

    /// Where it is, and where it was when the step began, unless it is a beam.
    pub fn place(&self) -> Option<(Point, Vec3)> {
        match self.stage {
            Stage::Flying(Flying { point, last, .. })
            | Stage::Passing(Passage { point, last, .. })
            | Stage::Lodged(Lodged { point, last, .. }) => Some((point, last)),
            Stage::Beam(_) => None,
        }
    }

    fn change_place(&mut self, change: impl FnOnce(&mut Vec3, &mut Vec3)) {
        if let Stage::Flying(Flying { point, last, .. })
        | Stage::Passing(Passage { point, last, .. })
        | Stage::Lodged(Lodged { point, last, .. }) = &mut self.stage
        {
            change(&mut point.position, last);
        }
    }

    pub fn beam(&self) -> Option<&BeamState> {
        if let Stage::Beam(beam) = &self.stage { Some(beam) } else { None }
    }

    pub fn begin_step(&mut self) {
        self.change_place(|position, last| *last = *position);
    }

    /// Goes from where it is in its tick to the start of another.
    pub fn move_to(&mut self, tick: u64) {
        if let Stage::Passing(passage) = &mut self.stage {
            passage.next_tick(self.at);
        }
        (self.tick, self.at) = (tick, 0.0);
    }

    pub fn shift(&mut self, by: Vec3) {
        self.change_place(|position, last| (*position, *last) = (*position + by, *last + by));
        if let Stage::Beam(beam) = &mut self.stage {
            beam.shift(by);
        }
    }
}
