//! What moved, and what jumped, in one step.

use std::ops::Range;

use crate::base::stored::bounds::{TIME, VELOCITY};
use crate::base::{
    BodyId, Digest, Hasher, Motion, PartId, Pose, Read, Stored, Value, Vec3, Writer, digest_variants, flaw, layout,
    limits, max,
};
use crate::collision::BodyState;

/// How a body or a part was.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PastPose {
    /// It had yet to be added, or to be revived.
    Absent(BodyId),
    /// With the velocity and spin that its shots inherit.
    Body {
        body: BodyId,
        motion: Motion,
        velocity: Vec3,
        spin: Vec3,
    },
    Part {
        part: PartId,
        motion: Motion,
    },
}

digest_variants!(PastPose: Absent(body), Body { body, motion, velocity[VELOCITY], spin[VELOCITY] }, Part { part, motion });

impl PastPose {
    pub fn of(body: &BodyState) -> Self {
        Self::Body { body: body.id, motion: body.motion, velocity: body.velocity, spin: body.spin }
    }

    pub fn of_parts(body: &BodyState) -> impl Iterator<Item = Self> {
        (0..)
            .zip(body.parts.poses())
            .map(|(index, &pose)| Self::Part { part: body.id.part(index), motion: Motion::still(pose) })
    }

    /// Standing where it starts.
    pub fn still(self) -> Self {
        match self {
            Self::Absent(_) => self,
            Self::Body { body, motion, .. } => {
                Self::Body { body, motion: Motion::still(motion.start), velocity: Vec3::ZERO, spin: Vec3::ZERO }
            }
            Self::Part { part, motion } => Self::Part { part, motion: Motion::still(motion.start) },
        }
    }

    /// Whose it is, and which of that body's.
    pub fn key(&self) -> (BodyId, u32) {
        match *self {
            Self::Absent(body) => (body, 0),
            Self::Body { body, .. } => (body, 1),
            Self::Part { part, .. } => (part.body, part.index.saturating_add(2)),
        }
    }
}

/// A body's motion over a step, with the velocity and spin that its shots inherit.
#[derive(Clone, Debug)]
pub(crate) struct Moved {
    pub body: BodyId,
    pub motion: Motion,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Its share of [`PastTick::parts`], which is empty unless its parts moved.
    pub parts: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PastTick {
    /// On the world's clock.
    pub start: f64,
    pub dt: f64,
    /// How things were before they jumped or appeared since the step before, in order of [`PastPose::key`].
    pub jumps: Vec<PastPose>,
    /// In order of body.
    pub moves: Vec<Moved>,
    /// Where the parts were as it began. They swept from there to where the history next has them.
    pub parts: Vec<Pose>,
    /// The greatest square of a speed among the moves.
    pub fastest: f64,
}

impl PastTick {
    /// Adds a body's motion. The poses of its parts follow through [`Self::add_parts`].
    #[inline]
    pub fn add(&mut self, body: BodyId, motion: Motion, velocity: Vec3, spin: Vec3) {
        self.fastest = max(self.fastest, motion.velocity.dot(motion.velocity));
        self.moves.push(Moved { body, motion, velocity, spin, parts: self.parts.len()..self.parts.len() });
    }

    #[inline]
    pub fn add_parts(&mut self, poses: impl IntoIterator<Item = Pose>) {
        self.parts.extend(poses);
        self.moves.last_mut().into_iter().for_each(|moved| moved.parts.end = self.parts.len());
    }

    pub fn moved(&self, body: BodyId) -> Option<&Moved> {
        self.moves.binary_search_by_key(&body, |moved| moved.body).ok().map(|place| &self.moves[place])
    }

    pub fn jumps_of(&self, body: BodyId) -> &[PastPose] {
        let rest = &self.jumps[self.jumps.partition_point(|past| past.key().0 < body)..];
        &rest[..rest.partition_point(|past| past.key().0 == body)]
    }

    /// The slot of every body that it has anything of.
    pub fn slots(&self) -> impl Iterator<Item = u32> {
        self.moves.iter().map(|moved| moved.body.slot).chain(self.jumps.iter().map(|past| past.key().0.slot))
    }

    /// The moves as a file has them.
    fn listed(&self) -> impl Iterator<Item = PastPose> {
        self.moves.iter().flat_map(|&Moved { body, motion, velocity, spin, ref parts }| {
            let parts = self.parts[parts.clone()].iter().enumerate();
            let parts =
                parts.map(move |(index, &pose)| PastPose::Part { part: body.part(index), motion: Motion::still(pose) });
            [PastPose::Body { body, motion, velocity, spin }].into_iter().chain(parts)
        })
    }

    /// Where a body's parts began this step, if they were swept in it.
    pub fn swept_parts(&self, body: BodyId) -> &[Pose] {
        self.moved(body).map_or(&[], |moved| &self.parts[moved.parts.clone()])
    }

    /// Where a body's parts were as the step before ended, if they have jumped since or are swept in this one.
    pub fn parts_before(&self, body: BodyId) -> Option<impl Iterator<Item = Pose>> {
        let pose = |past: &PastPose| if let PastPose::Part { motion, .. } = past { Some(motion.start) } else { None };
        let jumped = self.jumps_of(body).iter().filter_map(pose);
        let has_jumped = jumped.clone().next().is_some();
        let swept = if has_jumped { &[] } else { self.swept_parts(body) };
        (has_jumped || !swept.is_empty()).then(|| jumped.chain(swept.iter().copied()))
    }
}

impl Digest for PastTick {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.add(&self.start).add(&self.dt).add(&self.jumps).add(&(self.moves.len() + self.parts.len()));
        self.listed().for_each(|past| past.digest(hasher));
    }
}

impl Stored for PastTick {
    fn write(&self, out: &mut Writer) {
        out.record(layout!(Tick: start dt jumps moves), |out| {
            out.add(&self.start).add(&self.dt).add(&self.jumps);
            out.list(|out| self.listed().for_each(|past| past.write(out)));
        });
    }

    fn read(value: Value) -> Read<Self> {
        let mut record = value.record()?;
        let mut tick =
            Self { start: record.get("start")?, dt: record.get("dt")?, jumps: record.get("jumps")?, ..Self::default() };
        record.hold("start", &tick.start, TIME)?;
        record.hold("dt", &tick.dt, 0.0..=limits::TIME)?;
        for past in record.get::<Vec<PastPose>>("moves")? {
            match past {
                PastPose::Body { body, motion, velocity, spin } => tick.add(body, motion, velocity, spin),
                PastPose::Part { motion, .. } => tick.add_parts([motion.start]),
                PastPose::Absent(_) => return Err(flaw("a body that is absent moves")),
            }
        }
        Ok(tick)
    }
}
