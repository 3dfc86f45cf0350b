//! One path's query: from the broad phase's candidates, through their bodies, to the parts that it hits.

use super::ccd::{HALVINGS, Sweep, TimeOfImpact};
use super::path::{LocalPath, Path, Piece, Turning, overlap};
use super::scene::{Hit, QueryFilter, Scene, Shields};
use crate::base::{Frame, Motion, PartId, Point, Vec3, travel};
use crate::collision::{BodyState, CandidateMask, CastResult, Segment, Side};

pub(super) enum Wanted<'s, 'a> {
    /// The earliest. Ties go to the lower handle, whichever was found first.
    First(&'s mut Option<Hit<'a>>),
    /// Each visit returns the latest time still wanted.
    Each(&'s mut dyn FnMut(Hit<'a>) -> f64),
}

pub(super) struct NarrowPhase<'s, 'a> {
    scene: &'s Scene<'a>,
    path: &'s Path<'s>,
    probe: &'s QueryFilter<'s>,
    skip: &'s dyn Fn(PartId) -> bool,
    wanted: Wanted<'s, 'a>,
    /// All of the path, in the world.
    whole: Piece,
    /// See [`Sweep::overlap`].
    overlap: f64,
    /// Impacts later than this are of no use.
    latest: f64,
}

impl<'s, 'a> NarrowPhase<'s, 'a> {
    #[inline(always)]
    pub fn new(
        scene: &'s Scene<'a>,
        path: &'s Path<'s>,
        probe: &'s QueryFilter<'s>,
        skip: &'s dyn Fn(PartId) -> bool,
        wanted: Wanted<'s, 'a>,
    ) -> Self {
        let whole = path.piece();
        let overlap = overlap(whole.from.position, probe.touch);
        Self { scene, path, probe, skip, wanted, whole, overlap, latest: path.end }
    }

    /// `known` is what the kernel's culling left of a column of the grid.
    pub fn run(&mut self, known: Option<(usize, CandidateMask)>) {
        let scene = self.scene;
        match known.and_then(|(cell, marks)| scene.broad_phase.shortlisted(cell, marks)) {
            Some(slots) => slots.for_each(|slot| self.try_body(slot)),
            None => scene.near(&self.segment(&self.whole, self.path.turning()), |slot| {
                self.try_body(slot);
                self.share()
            }),
        }
    }

    #[inline(always)]
    fn segment(&self, piece: &Piece, turning: Turning) -> Segment {
        let pad = piece.stray(turning) + self.probe.radius + Scene::MARGIN + self.overlap;
        Segment { from: piece.from.position, along: piece.chord(), end: 1.0, pad }
    }

    /// How much of the path is still of use.
    #[inline(always)]
    fn share(&self) -> f64 {
        let Piece { start, end, .. } = self.whole;
        if self.latest < end { (self.latest - start) / (end - start) } else { 1.0 }
    }

    #[inline]
    pub fn try_body(&mut self, slot: u32) {
        // Nearly every shot starts in its shooter's box, whose past form is not worth making.
        if self.scene.is_in_slot(self.probe.immune, slot) {
            return;
        }
        match self.scene.bodies.at(slot).filter(|body| self.scene.may_hit(self.probe, body)) {
            Some(body) if body.parts.list.len() == 1 => self.try_only_part(body),
            Some(body) => self.try_parts(body),
            None => {}
        }
    }

    /// The piece of the path that passes through the ball round a body that moves. All that is bent by the body's
    /// turning is then short, and nearly straight.
    #[inline(always)]
    fn near(&self, body: &BodyState) -> Option<Piece> {
        let Piece { start, end, .. } = self.whole;
        if self.probe.frozen.is_some() || !(body.posed || body.motion.turns()) {
            return Some(self.whole);
        }
        let shares =
            body.parts.ball().clip(&body.motion, [start, end], &self.segment(&self.whole, self.path.turning()))?;
        let [first, last] = shares.map(|share| if share < 1.0 { start + (end - start) * share } else { end });
        (first <= self.latest).then(|| Path { start: first, end: last, ..*self.path }.piece())
    }

    #[inline(always)]
    fn try_only_part(&mut self, body: &'a BodyState) {
        if let Some(piece) = self.near(body) {
            self.try_part(body, 0, &piece, None);
        }
    }

    #[inline(never)]
    fn try_parts(&mut self, body: &'a BodyState) {
        let Some(piece) = self.near(body) else { return };
        let frame = Frame::new(&body.motion, Motion::STILL, self.probe.frozen);
        let in_body = piece.seen(|time, point| match frame {
            Frame::Moving { body, .. } => body.to_local(time, point),
            Frame::Still(_) => frame.to_local(time, point),
        });
        let segment = self.segment(&in_body, self.path.turning().with(Turning::of(&frame)));
        let span = self.probe.frozen.map_or([piece.start, piece.end], |time| [time; 2]);
        body.parts.walk(self.scene.level, &segment, &mut |index| {
            let part = &body.parts.list[index as usize];
            if body.parts.passes_ball(part, span, &segment) {
                self.try_part(body, index, &piece, Some(&in_body));
            }
            if self.latest < piece.end { (self.latest - piece.start) / (piece.end - piece.start) } else { 1.0 }
        });
    }

    /// `in_body` is that `piece` of the path as the body sees it, if that has been worked out.
    #[inline(never)]
    fn try_part(&mut self, body: &'a BodyState, index: u32, piece: &Piece, in_body: Option<&Piece>) {
        let part = &body.parts.list[index as usize];
        if !self.probe.meets(part) || (self.skip)(PartId { body: body.id, index }) {
            return;
        }
        let (frame, Piece { start, end, from, .. }) = (body.frame(part, self.probe.frozen), *piece);
        let plain = self.path.carrier.is_none()
            && self.probe.radius == 0.0
            && part.definition.one_way.is_none()
            && part.holes.is_none();
        let Some((pose, velocity)) = frame.steady(start).filter(|_| plain) else {
            return self.sweep(body, index, &frame, piece, in_body);
        };
        let seen = LocalPath::new(&from, &self.path.acceleration, end - start, &pose, velocity);
        let known = self.probe.precast.and_then(|precast| precast.answer(body.id.slot, &seen.curve, self.overlap));
        match known.unwrap_or_else(|| part.definition.shape.meet(&seen.curve, self.overlap, self.scene.level)) {
            CastResult::Clear => {}
            CastResult::Meets(landing) => {
                let toi = seen.toi(start, &landing);
                let arrival = travel(from, self.path.acceleration, (end - start) * landing.share);
                self.found(body, index, &frame, &toi, || (arrival, pose.rotation * toi.normal));
            }
            CastResult::Unsure => self.sweep(body, index, &frame, piece, in_body),
        }
    }

    #[inline(never)]
    fn sweep(&mut self, body: &'a BodyState, index: u32, frame: &Frame<'a>, piece: &Piece, in_body: Option<&Piece>) {
        let (path, part) = (self.path, &body.parts.list[index as usize]);
        let piece = match (frame, in_body) {
            (Frame::Moving { part, .. }, Some(in_body)) => in_body.seen(|time, point| part.to_local(time, point)),
            _ => piece.seen(|time, point| frame.to_local(time, point)),
        };
        let mut sweep = Sweep {
            path,
            frame: *frame,
            part,
            turning: path.turning().with(Turning::of(frame)),
            line: self.scene.line(part, self.probe.radius, path.carrier.is_some()),
            overlap: self.overlap,
            latest: self.latest,
            halvings: HALVINGS,
        };
        let is_behind =
            |side| side == Side::Inside && self.probe.shields == Shields::Ahead && part.definition.is_shield();
        if let Some(toi @ TimeOfImpact { time, point, normal, side }) = sweep.first(&piece, 0)
            && !is_behind(side)
        {
            self.found(body, index, frame, &toi, || (frame.to_world(time, point), frame.pose(time).rotation * normal));
        }
    }

    #[inline(always)]
    fn found(
        &mut self,
        body: &'a BodyState,
        index: u32,
        frame: &Frame<'a>,
        toi: &TimeOfImpact,
        in_world: impl FnOnce() -> (Point, Vec3),
    ) {
        if let Wanted::First(Some(first)) = &self.wanted
            && (first.toi.time, first.body.id.slot, first.index) <= (toi.time, body.id.slot, index)
        {
            return;
        }
        let (arrival, normal) = in_world();
        let hit = || Hit { body, index, frame: *frame, toi: *toi, arrival, normal };
        self.latest = match &mut self.wanted {
            Wanted::First(first) => first.insert(hit()).toi.time,
            Wanted::Each(visit) => visit(hit()),
        };
    }
}
