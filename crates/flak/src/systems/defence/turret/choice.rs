//! Which threat a turret takes, and which point of it.

use super::super::DefenceContext;
use super::aim::{AimLine, Gunner};
use super::{TurretScratch, TurretState};
use crate::base::{TotalSort, Vec3, max, min};
use crate::collision::{BodyState, Face};
use crate::model::TurretStatus;
use crate::systems::defence::aim_point::AimPoint;
use crate::systems::defence::line_of_fire::{LineOfFire, Obstacle};
use crate::systems::defence::targets::Nearness;

/// It follows a threat from this many times its range, so as to be on it when that comes.
const WATCH: f64 = 1.5;
/// While there are projectiles to shoot down, it also watches as far as the fastest body goes in so many seconds.
const WARNING: f64 = 1.0;
/// Another threat must be this many times as pressing to draw it off its own.
const LOYALTY: f64 = 2.0;
/// Threats are ranked by the seconds they need to arrive, as if they closed at least this fast, in m/s.
const SLOWEST: f64 = 20.0;
/// A choice looks at so many of the nearest threats, and at as many farther ones, which change from choice to choice.
const PAGE: usize = 8;
/// A turret that is content with its target skips so many of its regular reviews in a row.
const SKIPPED_REVIEWS: u32 = 3;
/// It follows so many rounds to one threat, and so many in one choice.
const FORECASTS: (u32, u32) = (6, 24);

/// Out of range, doomed, turrets already on it, the bits of its seconds to arrive, its slot: the least is the best.
type Rank = (bool, bool, u32, u64, u32);

/// The result of looking for a shot at one threat. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Hit,
    /// The round would strike it where that does no harm, or would strike another enemy first.
    Harmless,
    Indirect,
    /// The line is clear, and ends in the air: the target is not on a layer that the round hits, or has no parts.
    Untouched,
    Waiting,
    NoClearance,
    Blocked,
    OutOfRange,
    OutOfArc,
    LifetimeTooShort,
    NoSolution,
}

impl Prospect {
    fn of(objection: TurretStatus) -> Self {
        match objection {
            TurretStatus::NoClearance => Self::NoClearance,
            TurretStatus::Blocked => Self::Blocked,
            TurretStatus::OutOfRange => Self::OutOfRange,
            TurretStatus::LifetimeTooShort => Self::LifetimeTooShort,
            _ => Self::NoSolution,
        }
    }
}

impl TurretState {
    /// Whether it has a clear shot while nothing is fast. No threat but the nearest can then be more pressing.
    fn is_content(&self, field: &DefenceContext, turret_scratch: &TurretScratch) -> bool {
        self.sight.is_some_and(|sight| sight.is_best)
            && 2.0 * field.traffic.fastest() <= SLOWEST
            && field.in_action(self.target).is_some_and(|target| !self.may_leave(field, &turret_scratch.ledger, target))
    }

    /// Whether it should choose now.
    pub(super) fn must_choose(&mut self, field: &DefenceContext, turret_scratch: &TurretScratch) -> bool {
        if std::mem::take(&mut self.is_due) {
            self.reviews_skipped += 1;
            self.undecided |= self.reviews_skipped > SKIPPED_REVIEWS || !self.is_content(field, turret_scratch);
        }
        self.undecided || (self.target.is_some() && field.in_action(self.target).is_none())
    }

    /// Takes the best threat that it can fire at, or failing that one to follow.
    pub(super) fn choose(&mut self, field: &DefenceContext, ship: &BodyState, turret_scratch: &mut TurretScratch) {
        turret_scratch.ledger.switch(self.target, None);
        self.reviews_skipped = 0;
        let (mut searched, mut chosen) = (None, None);
        if self.ability(ship) > 0.0 && self.orders.aim.is_none() {
            let gunner = self.gunner(field, ship, 0.0);
            let mut ranks = [(true, true, u32::MAX, 0, u32::MAX); 2 * PAGE + 1];
            match field.in_action(self.orders.target) {
                Some(target) => ranks[0] = gunner.rank(target, turret_scratch),
                None => searched = gunner.rank_threats(turret_scratch, &mut ranks),
            }
            chosen = gunner
                .best(&ranks, &mut turret_scratch.faces)
                .map(|(prospect, target, sight)| (prospect, target.id, sight));
        }
        let target = chosen.map(|(_, target, _)| target);
        turret_scratch.ledger.switch(None, target);
        self.obstacle = self.obstacle.filter(|_| target == self.target);
        (self.track, self.target) = (self.track.filter(|_| target == self.target), target);
        (self.sight, self.searched, self.undecided) = (chosen.map(|(.., sight)| sight), searched, false);
        let stumped = match chosen {
            Some((Prospect::NoSolution, ..)) => Some(TurretStatus::NoSolution),
            Some((Prospect::LifetimeTooShort, ..)) => Some(TurretStatus::LifetimeTooShort),
            _ => None,
        };
        (self.stumped, self.status) = (stumped.is_some(), stumped.unwrap_or(self.status));
        if chosen.is_none_or(|(prospect, ..)| prospect <= Prospect::Untouched) {
            self.held_until = 0.0;
        }
    }
}

impl<'a> Gunner<'a> {
    fn rank(&self, threat: &BodyState, turret_scratch: &TurretScratch) -> Rank {
        let (distance, gap) = (threat.box_distance(self.pose.position), threat.origin_at(0.0) - self.pose.position);
        let velocity = self.ship.velocity - self.field.estimate(threat, 0.0).velocity;
        let loyalty = if self.turret.target == Some(threat.id) { LOYALTY } else { 1.0 };
        let seconds = distance / max(gap.unit().map_or(0.0, |way| way.dot(velocity)), SLOWEST) / loyalty;
        let ledger = &turret_scratch.ledger;
        (
            distance > self.range(),
            self.turret.may_leave(self.field, ledger, threat),
            ledger.turrets_on(threat),
            seconds.to_bits(),
            threat.id.slot,
        )
    }

    /// Sorts into `ranks` its own target, the nearest threats and the next page of farther ones. Returns where that
    /// page ends, unless it is the last.
    fn rank_threats(&self, turret_scratch: &TurretScratch, ranks: &mut [Rank]) -> Option<Nearness> {
        let (field, turret) = (self.field, self.turret);
        let within = WATCH * self.range() + if field.has_hitboxes { WARNING * field.traffic.fastest() } else { 0.0 };
        let page = |after| field.nearest_threats::<PAGE>(self.ship, &turret.orders, self.pose.position, after, within);
        let nearest = page(None);
        let farther = nearest.cut_off().filter(|_| !turret.is_content(field, turret_scratch));
        let farther = farther.map(|end| page(Some(turret.searched.filter(|&last| last > end).unwrap_or(end))));
        let found = nearest.found().iter().chain(farther.iter().flat_map(|page| page.found()));
        let found =
            found.filter_map(|&(_, slot)| field.bodies.at(slot)).filter(|threat| Some(threat.id) != turret.target);
        let own = field.in_action(turret.target).filter(|target| {
            field.is_threat(self.ship, &turret.orders, target) && target.box_distance(self.pose.position) <= within
        });
        ranks.iter_mut().zip(found.chain(own)).for_each(|(rank, threat)| *rank = self.rank(threat, turret_scratch));
        ranks.sort_total();
        farther.and_then(|page| page.cut_off())
    }

    /// The first of the ranked threats that it can hit, or else the one with the best prospect.
    fn best(&self, ranks: &[Rank], faces: &mut Vec<Face>) -> Option<(Prospect, &'a BodyState, AimLine)> {
        let (mut best, mut forecasts) = (None::<(Prospect, &BodyState, AimLine)>, FORECASTS.1);
        // A threat that stands still is taken to be out of reach if a nearer one was, that was no higher.
        // On a high arc it is the nearer that takes longer to reach.
        let too_far = if self.turret.definition.high_arc { Prospect::NoSolution } else { Prospect::LifetimeTooShort };
        let mut out_of_reach = None::<Vec3>;
        for &(is_far, is_doomed, .., slot) in ranks {
            let Some(threat) = self.field.bodies.at(slot) else { break };
            let own =
                self.turret.sight.filter(|sight| self.turret.target == Some(threat.id) && sight.point.is_solid(threat));
            let gap = threat.origin_at(0.0) - self.pose.position;
            let is_still = self.field.estimate(threat, 0.0).velocity.length() < 0.02 * self.speed;
            let is_beyond = |nearer: Vec3| {
                gap.length() - threat.reach() >= nearer.length() && gap.y >= nearer.y - 0.01 * gap.length()
            };
            if (is_far && best.is_some_and(|best| best.0 <= Prospect::OutOfRange))
                || (is_still && out_of_reach.is_some_and(is_beyond))
            {
                continue;
            }
            let (prospect, sight) = match own {
                // Each round that it fires looks along that line again.
                Some(sight) if sight.is_best && !is_doomed && !is_far => (Prospect::Hit, sight),
                _ if is_doomed => (Prospect::Waiting, own.unwrap_or_else(|| self.first_sight(threat))),
                _ => self.search(threat, own, &mut forecasts, faces),
            };
            if prospect <= Prospect::Harmless {
                return Some((prospect, threat, sight));
            } else if prospect >= too_far && is_still {
                out_of_reach = out_of_reach.filter(|nearer| nearer.length() < gap.length()).or(Some(gap));
            }
            best = best.filter(|best| best.0 <= prospect).or(Some((prospect, threat, sight)));
            if forecasts == 0 {
                break;
            }
        }
        best
    }

    /// A sight on a threat's best point that is yet to be solved.
    fn first_sight(&self, threat: &BodyState) -> AimLine {
        let point = self.field.aim_points(threat, self.pose.position).next().unwrap_or_default();
        AimLine { point, solved: -1.0, depth: self.depth(threat, point), ..AimLine::default() }
    }

    /// How much farther a point of a threat is than its nearest surface.
    fn depth(&self, threat: &BodyState, point: AimPoint) -> f64 {
        (point.at(threat, 0.0) - self.pose.position).length() - threat.surface_distance(self.pose.position, 0.0)
    }

    /// Tries the points of a threat until a round would hit one. `own` is the sight that it has on that threat.
    fn search(
        &self,
        threat: &'a BodyState,
        own: Option<AimLine>,
        forecasts: &mut u32,
        faces: &mut Vec<Face>,
    ) -> (Prospect, AimLine) {
        let from = self.pose.position;
        let mut points = self.field.aim_points(threat, from);
        let first = points.next().unwrap_or_default();
        let fresh = AimLine { solved: -1.0, ..AimLine::default() };
        let mut last =
            AimLine { point: first, is_best: false, depth: self.depth(threat, first), ..own.unwrap_or(fresh) };
        let mut search = TargetSearch { gunner: self, threat, obstacle: None, left: FORECASTS.0.min(*forecasts) };
        let allowed = search.left;
        let mut best = (search.try_sight(&mut last, faces), last);
        best.1.is_best = best.0 <= Prospect::Harmless && (best.0 == Prospect::Hit || threat.parts.list.len() == 1);

        // Where the middle is beyond reach, only a nearer point can help.
        let is_beyond = best.0 >= Prospect::LifetimeTooShort;
        let nearest = (is_beyond && last.depth > 0.02 * (first.at(threat, 0.0) - from).length()).then_some(from);
        let in_arc = (best.0 == Prospect::OutOfArc).then(|| {
            let (lay, gap) = (self.follow(threat, &last), first.at(threat, 0.0) - from);
            from + gap + (self.pose.rotation * lay.bearing.direction() - lay.direction) * (1.2 * gap.length())
        });
        let special = nearest.or(in_arc).and_then(|point| AimPoint::nearest(threat, point, 0.0));
        let others = own.map(|sight| sight.point).filter(|&point| point != first).into_iter().chain(points);
        for point in special.into_iter().chain(others.filter(|_| !is_beyond)) {
            if best.1.is_best || best.0 == Prospect::Hit || search.left == 0 {
                break;
            }
            let mut sight = AimLine { point, depth: self.depth(threat, point), ..last };
            if search.is_promising(&sight) {
                let prospect = search.try_sight(&mut sight, faces);
                best = if prospect < best.0 { (prospect, sight) } else { best };
            }
        }
        *forecasts -= allowed - search.left;
        best
    }
}

/// A search over the points of one threat.
struct TargetSearch<'a, 'g> {
    gunner: &'g Gunner<'a>,
    threat: &'a BodyState,
    /// What was last in the way, with the line that met it and the point that this was aimed at.
    obstacle: Option<(Obstacle<'a>, LineOfFire<'a>, Vec3)>,
    /// How many more rounds it may follow.
    left: u32,
}

impl TargetSearch<'_, '_> {
    /// The cheap tests of a point whose sight has another point's lead: range, arcs, and the last obstacle.
    fn is_promising(&self, sight: &AimLine) -> bool {
        let (gunner, from) = (self.gunner, self.gunner.pose.position);
        let lay = gunner.follow(self.threat, sight);
        let is_hidden = |(obstacle, line, aimed): &(Obstacle, LineOfFire, Vec3)| {
            // Along the level, a high path is as far on as a flat one.
            let level =
                |vector: Vec3| if gunner.turret.definition.high_arc { Vec3 { y: 0.0, ..vector } } else { vector };
            let share = level(obstacle.position - from).length() / max(level(*aimed - from).length(), 1e-9);
            line.still_meets(obstacle, (sight.point.at(self.threat, 0.0) - *aimed) * min(share, 1.0))
        };
        lay.distance <= gunner.range()
            && gunner.is_on(lay.bearing, &lay)
            && !self.obstacle.as_ref().is_some_and(is_hidden)
    }

    fn try_sight(&mut self, sight: &mut AimLine, faces: &mut Vec<Face>) -> Prospect {
        let (gunner, threat) = (self.gunner, self.threat);
        for is_corrected in [false, true] {
            let solution = match gunner.solve(threat, sight) {
                Ok(solution) => solution,
                Err(objection) => return Prospect::of(objection),
            };
            let lay = gunner.follow(threat, sight);
            if !gunner.is_on(lay.bearing, &lay) {
                return Prospect::OutOfArc;
            } else if lay.distance > gunner.range() {
                return Prospect::OutOfRange;
            }
            let line = gunner.line(solution.direction, Some((threat, &solution)));
            let forecast = line.forecast(faces);
            self.left = self.left.saturating_sub(1);
            let hold_over = std::mem::replace(&mut sight.hold_over, forecast.hold_over);
            if !is_corrected && (forecast.hold_over - hold_over).length() > 0.02 {
                continue;
            } else if let Some(obstacle) = forecast.obstacle {
                self.obstacle = Some((obstacle, line, sight.point.at(threat, 0.0)));
            }
            return match (gunner.objection(&line, &forecast), forecast.strike) {
                (Some(objection), _) => Prospect::of(objection),
                (None, None) if gunner.can_hit(threat) => Prospect::Blocked,
                (None, None) => Prospect::Untouched,
                (None, Some(strike)) if strike.body.id != threat.id => Prospect::Indirect,
                (None, Some(_)) if gunner.is_effective(&forecast, threat) => Prospect::Hit,
                (None, Some(_)) => Prospect::Harmless,
            };
        }
        Prospect::Blocked
    }
}
