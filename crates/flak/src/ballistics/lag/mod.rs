//! Lag compensation and prediction.
//!
//! A rewound projectile lives in an earlier step. The same solver flies it, among the bodies as they moved in that step.
//! So plain projectiles know nothing of all this, and pay nothing for it.

mod flight;
mod marks;
mod rewound;
mod rounds;
mod step;

use crate::base::{Vec3, digest_fields, flaw};
use crate::collision::History;

pub(crate) use flight::Queued;
pub(crate) use marks::{Mark, Marks};
pub(crate) use rewound::{Phase, Rewound};
pub(crate) use rounds::{LagScratch, Thrown};

#[derive(Clone, Debug, Default)]
pub(crate) struct Lag {
    pub history: History,
    pub marks: Marks,
    pub rewound: Vec<Rewound>,
}
digest_fields!(Lag: history, marks, rewound => |lag, _| {
    let is_sound = lag.rewound.iter().all(|rewound| rewound.tick <= lag.history.numbers().end);
    if is_sound { Ok(()) } else { Err(flaw("a rewound shot is in a tick that has yet to come")) }
});

impl Lag {
    /// Whether a step has nothing to do for it.
    #[inline]
    pub fn is_idle(&self) -> bool {
        !self.history.is_kept() && self.marks.is_empty() && self.rewound.is_empty()
    }

    pub fn shift(&mut self, by: Vec3) {
        self.history.shift(by);
        self.rewound.iter_mut().for_each(|rewound| rewound.shift(by));
    }
}
