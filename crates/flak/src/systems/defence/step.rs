//! What turrets, umbrellas, missiles and pilots do at each stage of a step.

use std::num::NonZeroU64;

use super::super::{Context, Scratch, System};
use super::helm::Steering;
use super::missile::MissileState;
use super::pilot::PilotState;
use super::sorted_map::SortedMap;
use super::traffic::Traffic;
use super::turret::{TurretScratch, TurretState};
use super::{Defence, DefenceContext};
use crate::ballistics::{Forces, Simulation};
use crate::base::{ALLOWANCE, BodyId, PartId, ProjectileId, Result, Substep, TotalSort, Vec3};
use crate::collision::{Bodies, BodyState, Face};
use crate::model::{Event, EventId, EventKind, Helm, Missile, Travel, insert_event};
use crate::systems::{Firing, TaskKind};

/// Scratch buffers, reused to avoid allocation.
#[derive(Default)]
pub(crate) struct DefenceScratch {
    /// The turrets' beams that are on.
    shining: Vec<(ProjectileId, PartId)>,
    pub traffic: Traffic,
    turret_scratch: TurretScratch,
    faces: Vec<Face>,
    steering: Vec<(BodyId, Steering)>,
}

/// Borrows a [`DefenceContext`] from the simulation's fields, which leaves its other fields free.
macro_rules! context {
    ($sim:expr, $tracks:expr, $traffic:expr) => {
        DefenceContext {
            bodies: &$sim.state.bodies,
            library: &$sim.state.library,
            medium: &$sim.state.medium,
            forces: Forces { medium: &$sim.state.medium, fields: &$sim.fields, courses: &$sim.state.courses },
            hostility: &$sim.state.hostility,
            tracks: $tracks,
            now: $sim.state.clock.now(),
            seed: $sim.state.seed,
            has_hitboxes: !$sim.state.hitboxes.is_empty(),
            broad_phase: &$sim.broad_phase,
            traffic: $traffic,
            level: $sim.level,
        }
    };
}

/// The speed of the rounds of a body's first turret, which its pilot leads for.
fn gun_speed(turrets: &SortedMap<PartId, TurretState>, field: &DefenceContext, ship: &BodyState) -> Option<f64> {
    let gun = turrets.first_from(ship.id.part(0)).filter(|turret| turret.part.body == ship.id)?;
    Some(gun.speed(field)).filter(|&speed| speed > 0.0 && gun.version(field).ammo.travel == Travel::Ballistic)
}

impl Defence {
    /// Brings up to date the lists in which enemies are looked for, if anything looks. `at_launch` is between steps.
    fn list_teams(&self, sim: &mut Simulation, at_launch: bool) {
        if at_launch || !self.is_idle() {
            sim.broad_phase.update_teams(&sim.state.bodies, sim.state.hostility.threatens_scenery(), at_launch);
        }
    }

    /// Starts to guide a body that has been added, and reports the launch.
    pub fn launch(
        &mut self,
        sim: &mut Simulation,
        scratch: &DefenceScratch,
        body: BodyId,
        missile: Missile,
        warhead: Option<ProjectileId>,
    ) -> Result {
        if missile.target.is_none() {
            self.list_teams(sim, true);
        }
        let state = sim.state.bodies.get(body)?;
        let missile = MissileState::new(&context!(sim, &self.tracks, &scratch.traffic), state, missile, warhead);
        let (&Missile { source, target, .. }, position) = (&missile.definition, state.motion.start.position);
        let kind = EventKind::Launch { body, body_user: state.user, source, target, velocity: state.velocity };
        self.missiles.insert(body, missile);
        sim.state.report(position, kind);
        Ok(())
    }

    /// Follows the bodies that move, so that they can be led and kept clear of.
    fn observe(&mut self, sim: &mut Simulation, moving: &mut Vec<u32>, tick: &Substep) {
        sim.jumped.iter().for_each(|&body| self.notice(body));
        if self.is_idle() {
            return self.tracks.clear();
        }
        // A projectile may land before a turret's next review.
        if !sim.state.hitboxes.is_empty() && sim.jumped.iter().any(|&body| sim.state.shot_of(body).is_some()) {
            self.turrets.iter_mut().for_each(TurretState::alert);
        }
        sim.state.bodies.each_active(|body| {
            self.tracks.observe(body, sim.jumped.binary_search(&body.id).is_ok(), tick.clock.1, tick.end);
            moving.extend(body.motion.moves().then_some(body.id.slot));
            true
        });
        self.tracks.settle(&sim.state.bodies, tick.clock.1, |body| {
            if !body.motion.moves() {
                sim.broad_phase.keep_moving(body.id.slot);
                moving.push(body.id.slot);
            }
        });
    }

    /// Runs the periodic work that the scheduler has found due, and cancels that whose owner has gone.
    fn run_due(&mut self, cx: &mut Context) {
        self.list_teams(cx.sim, false);
        let Scratch { defence, due, cancelled, .. } = cx.scratch;
        let field = context!(cx.sim, &self.tracks, &defence.traffic);
        for (task, kind) in due.drain(..) {
            let done = match kind {
                TaskKind::Host => Some(()),
                TaskKind::Scan(id) => (self.umbrellas.get_mut(id))
                    .and_then(|it| field.bodies.get(it.body).ok().map(|ship| it.scan(&field, ship, cx.tick.end))),
                // It chooses in the next tick, when the bodies' motion in that is known.
                TaskKind::Turret(part) => self.turrets.get_mut(part).map(|turret| turret.is_due = true),
                TaskKind::Pilot(body) => (self.pilots.get_mut(body).zip(field.bodies.get(body).ok()))
                    .map(|(pilot, ship)| pilot.review(&field, ship)),
            };
            cancelled.extend(done.is_none().then_some(task));
        }
    }

    fn list_attackers(&self, by_slot: &mut Vec<bool>) {
        by_slot.clear();
        for slot in self.pilots.iter().filter(|pilot| pilot.orders.aim.is_none()).map(|pilot| pilot.body.index()) {
            by_slot.resize(by_slot.len().max(slot + 1), false);
            by_slot[slot] = true;
        }
    }

    /// Visits what each pilot and missile does in the next `dt`: those that the host moves, or those that flak does.
    fn steer(
        &mut self,
        sim: &Simulation,
        traffic: &Traffic,
        hosted: bool,
        dt: f64,
        mut visit: impl FnMut(BodyId, Helm, Steering),
    ) {
        if dt < ALLOWANCE {
            return;
        }
        let field = &context!(sim, &self.tracks, traffic);
        let reads = |helm: &Helm, bodies| if helm.hosted == hosted { bodies } else { [None; 2] };
        self.pilots.each_reading(
            field.bodies,
            |pilot| reads(&pilot.definition.helm, pilot.bodies()),
            |pilot| {
                let helm = pilot.definition.helm;
                if let Some(ship) = (helm.hosted == hosted).then(|| field.bodies.get(pilot.body).ok()).flatten() {
                    visit(ship.id, helm, pilot.steer(field, ship, gun_speed(&self.turrets, field, ship), dt));
                }
            },
        );
        self.missiles.each_reading(
            field.bodies,
            |missile| reads(&missile.definition.helm, missile.bodies()),
            |missile| {
                let helm = missile.definition.helm;
                if let Some(body) = field.in_action(Some(missile.body).filter(|_| helm.hosted == hosted)) {
                    visit(body.id, helm, missile.steer(field, body, dt));
                }
            },
        );
    }

    /// Has the parts that ride on each turret follow its traverse.
    fn turn_riders(&self, bodies: &mut Bodies) {
        for turret in self.turrets.iter() {
            let Ok((body, part)) = bodies.part(turret.part) else { continue };
            if body.parts.riders.is_empty() {
                continue;
            }
            let aim = (body.pose_of(part)).rotation.inverse() * turret.view(body, 0.0).aim;
            let traverse = libm::atan2(-aim.z, aim.x);
            if (traverse - part.traverse).abs() > 1e-9
                && let Ok(body) = bodies.wake(turret.part.body)
            {
                body.posed = true;
                body.parts_mut().list[turret.part.index()].traverse = traverse;
            }
        }
    }
}

impl System for Defence {
    /// Clears away the missiles that ended in the last step, and sets the velocities of the bodies that flak moves.
    fn before_motion(&mut self, cx: &mut Context) {
        let (Simulation { state, broad_phase, .. }, dt) = (&mut *cx.sim, cx.tick.end);
        self.last_step = dt;
        if state.bodies.has_riders {
            self.turn_riders(&mut state.bodies);
        }
        self.pilots.retain(|pilot| state.bodies.get(pilot.body).is_ok());
        self.missiles.retain(|missile| {
            let Ok(body) = state.bodies.get(missile.body) else { return false };
            missile.last = body.motion.start.position;
            let spent = body.out_of_action && state.bodies.remove(missile.body).is_ok();
            if spent {
                cx.scratch.removed.push(missile.body);
                broad_phase.touch(missile.body.slot);
            }
            !spent
        });
        self.list_teams(cx.sim, false);
        let DefenceScratch { traffic, steering, .. } = &mut cx.scratch.defence;
        self.list_attackers(&mut traffic.attackers);
        self.steer(cx.sim, traffic, false, dt, |body, _, wanted| steering.push((body, wanted)));
        for (body, wanted) in steering.drain(..) {
            if let Ok(body) = cx.sim.state.bodies.wake(body) {
                wanted.apply(body, dt);
            }
        }
    }

    /// Takes them all through the tick, now that every body's motion in it is known.
    fn act(&mut self, Context { sim, scratch, tick, .. }: &mut Context) {
        let Scratch { defence: DefenceScratch { traffic, turret_scratch, faces, .. }, volley, .. } = scratch;
        self.observe(sim, &mut traffic.moving, tick);
        volley.clear(self.turrets.iter().count());
        self.list_teams(sim, false);
        let Self { turrets, umbrellas, missiles, pilots, inbound, arrivals, tracks, .. } = self;
        let speed_of = |body: &BodyState| {
            let velocity = tracks.estimate(body, tick.clock.0, 0.0).velocity;
            velocity.length() + if body.motion.turns() { body.motion.spin.length() * body.reach() } else { 0.0 }
        };
        traffic.update(&sim.state.bodies, speed_of, tick.end, !(turrets.is_empty() && pilots.is_empty()));
        let (field, events) = (context!(sim, tracks, traffic), &mut sim.workers.first().events);

        arrivals.sort_total();
        arrivals.dedup();
        umbrellas.each_prefetched(|stage, it| it.prefetch(&field, stage), |it| it.work(&field, tick, arrivals, events));
        umbrellas.retain(|umbrella| !umbrella.is_over(&field));
        arrivals.clear();

        let fuzes = &mut sim.state.fuzes;
        fuzes.missiles.clear();
        fuzes.missiles.extend(missiles.iter().map(|missile| missile.body));
        fuzes.sides = sim.state.hostility.clone();
        missiles.each_prefetched(
            |stage, missile| missile.prefetch(&field, stage, tick.end),
            |missile| {
                if let Some(body) = field.in_action(Some(missile.body)) {
                    missile.choose_point(&field, body);
                    missile.collide(&field, body, fuzes, tick, faces);
                }
            },
        );
        pilots.each_reading(field.bodies, PilotState::bodies, |pilot| {
            if let Some(ship) = field.in_action(Some(pilot.body)).filter(|_| tick.end >= ALLOWANCE) {
                pilot.plan(&field, ship);
                pilot.look_ahead(&field, ship, || gun_speed(turrets, &field, ship), tick.end);
            }
        });
        let mut firing = Firing { library: field.library, seed: field.seed, tick, volley, events };
        turret_scratch.work(turrets, inbound, &field, &mut firing);
    }

    /// Has each beam that a turret lit follow that turret through a tick of `dt`, or puts it out.
    fn aim_beams(&mut self, Context { sim, scratch, tick, .. }: &mut Context, slice: &Substep) {
        let Scratch { defence: DefenceScratch { traffic, turret_scratch, shining, .. }, volley, .. } = scratch;
        let (Self { turrets, beams: lit, tracks, .. }, dt) = (self, tick.end);
        if !turret_scratch.beams.is_empty() {
            for (id, place) in volley.fired() {
                let found = turret_scratch.beams.binary_search_by_key(&place, |&(place, _)| place).ok();
                lit.extend(NonZeroU64::new(id).map(ProjectileId).zip(found.map(|found| turret_scratch.beams[found].1)));
            }
            lit.sort_total();
            turret_scratch.beams.clear();
        }
        if lit.is_empty() {
            return;
        }
        let field = context!(sim, tracks, traffic);
        shining.clear();
        for beam in &mut sim.state.beams {
            let Ok(found) = lit.binary_search_by_key(&beam.round.tag.id, |&(id, _)| id) else { continue };
            beam.follow(slice.clock.0, dt, || turrets.get(lit[found].1)?.beam(&field, turret_scratch, dt));
            shining.push(lit[found]);
        }
        // Every beam has come on by the last substep, so any that is missing has gone out.
        if slice.end == dt {
            shining.sort_total();
            lit.clone_from(shining);
        }
    }

    /// Puts out of action the missiles that ran out of time or into something in this tick. It comes after the tick's damage.
    fn react(&mut self, Context { sim, tick, .. }: &mut Context) {
        let state = &mut sim.state;
        for missile in self.missiles.iter() {
            if let Some(time) = tick.expiry(missile.expires)
                && let Ok(body) = state.bodies.get_mut(missile.body)
                && !std::mem::replace(&mut body.out_of_action, true)
            {
                let (id, position) = (EventId::new(0, state.causes), body.origin_at(time));
                let event =
                    Event { time: tick.on_clock(time), id, position, projectile: None, kind: body.defeat_event(None) };
                insert_event(&mut sim.events, event);
                state.causes += 1;
            }
        }
    }

    /// Runs the work that is due, and asks the host to steer the bodies that it moves and to launch missiles.
    fn after_step(&mut self, cx: &mut Context) {
        self.run_due(cx);
        let (mut requests, traffic) = (std::mem::take(&mut cx.sim.requests), &cx.scratch.defence.traffic);
        self.steer(cx.sim, traffic, true, cx.tick.end, |body, helm, wanted| {
            requests.extend(cx.sim.state.bodies.get(body).map(|body| helm.request(body, wanted)));
        });
        let field = context!(cx.sim, &self.tracks, traffic);
        for pilot in self.pilots.iter_mut() {
            requests.extend(field.bodies.get(pilot.body).ok().and_then(|ship| pilot.launch(&field, ship)));
        }
        cx.sim.requests = requests;
    }

    fn shift(&mut self, by: Vec3) {
        #[rustfmt::skip]
        let Self {
            tracks, umbrellas, missiles,
            turrets: _, pilots: _, inbound: _, beams: _, umbrella_count: _, umbrella_ammo: _, arrivals: _, last_step: _,
        } = self;
        tracks.shift(by);
        umbrellas.iter_mut().for_each(|umbrella| umbrella.shift(by));
        missiles.iter_mut().for_each(|missile| missile.last += by);
    }
}
