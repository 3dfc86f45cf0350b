//! A projectile or a beam that meets the bodies as they were.

use crate::ballistics::{BeamState, Flying, Inside, Lodged, Passage, Round, Watch};
use crate::base::stored::bounds::COUNT;
use crate::base::{Point, Vec3, digest_fields, digest_variants, limits};

#[derive(Clone, Debug)]
pub(crate) enum Phase {
    Flying(Flying),
    Passing(Passage),
    /// Only until the end of the step. From then on it moves with its part as that is now.
    Lodged(Lodged),
    Beam(Box<BeamState>),
}
digest_variants!(Phase: Flying(flying), Passing(passage), Lodged(lodged), Beam(beam));

#[derive(Clone, Debug)]
pub(crate) struct Rewound {
    pub stage: Phase,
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
    pub fn new(stage: Phase, lag: f64, (tick, at): (u64, f64)) -> Self {
        Self { stage, lag, tick, at, insides: Vec::new(), watches: Vec::new() }
    }

    pub fn round(&self) -> &Round {
        match &self.stage {
            Phase::Flying(Flying { round, .. })
            | Phase::Passing(Passage { round, .. })
            | Phase::Lodged(Lodged { round, .. }) => round,
            Phase::Beam(beam) => &beam.round,
        }
    }

    pub fn round_mut(&mut self) -> &mut Round {
        match &mut self.stage {
            Phase::Flying(Flying { round, .. })
            | Phase::Passing(Passage { round, .. })
            | Phase::Lodged(Lodged { round, .. }) => round,
            Phase::Beam(beam) => &mut beam.round,
        }
    }

    /// Where it is, and where it was when the step began, unless it is a beam.
    pub fn place(&self) -> Option<(Point, Vec3)> {
        match self.stage {
            Phase::Flying(Flying { point, last, .. })
            | Phase::Passing(Passage { point, last, .. })
            | Phase::Lodged(Lodged { point, last, .. }) => Some((point, last)),
            Phase::Beam(_) => None,
        }
    }

    fn change_place(&mut self, change: impl FnOnce(&mut Vec3, &mut Vec3)) {
        if let Phase::Flying(Flying { point, last, .. })
        | Phase::Passing(Passage { point, last, .. })
        | Phase::Lodged(Lodged { point, last, .. }) = &mut self.stage
        {
            change(&mut point.position, last);
        }
    }

    pub fn beam(&self) -> Option<&BeamState> {
        if let Phase::Beam(beam) = &self.stage { Some(beam) } else { None }
    }

    /// Whether the plain path takes it over: it has caught up with the present, or has come to rest.
    pub fn is_handed_back(&self) -> bool {
        match self.stage {
            Phase::Flying(_) | Phase::Beam(_) => self.lag == 0.0,
            Phase::Passing(_) => false,
            Phase::Lodged(_) => true,
        }
    }

    pub fn begin_step(&mut self) {
        self.change_place(|position, last| *last = *position);
    }

    /// Goes from where it is in its tick to the start of another.
    pub fn move_to(&mut self, tick: u64) {
        if let Phase::Passing(passage) = &mut self.stage {
            passage.next_tick(self.at);
        }
        (self.tick, self.at) = (tick, 0.0);
    }

    pub fn shift(&mut self, by: Vec3) {
        self.change_place(|position, last| (*position, *last) = (*position + by, *last + by));
        if let Phase::Beam(beam) = &mut self.stage {
            beam.shift(by);
        }
    }
}
