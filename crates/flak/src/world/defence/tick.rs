//! Their three places in a step: before the bodies move, before the projectiles fly, and at the end.

use super::Scratch;
use crate::clock::ALLOWANCE;
use crate::defence::{Defence, Field, Steering};
use crate::firearm::Firing;
use crate::impact::Slice;
use crate::sorted::insert_event;
use crate::{BodyId, Event, EventId, Helm, Travel, World};

impl Defence {
    /// Visits what each pilot and missile does in the next `dt`: those that the host moves, or those that flak does.
    fn steer(&mut self, field: &Field, hosted: bool, now: f64, dt: f64, mut visit: impl FnMut(BodyId, Helm, Steering)) {
        if dt < ALLOWANCE {
            return;
        }
        for pilot in self.pilots.iter_mut().filter(|pilot| pilot.definition.helm.hosted == hosted) {
            let Ok(ship) = field.bodies.get(pilot.body) else { continue };
            let gun = self.turrets.first_from(ship.id.part(0)).filter(|turret| turret.part.body == ship.id);
            let gun = gun.filter(|gun| gun.version(field).ammo.travel == Travel::Ballistic);
            let speed = gun.map(|gun| gun.speed(field)).filter(|&speed| speed > 0.0);
            visit(ship.id, pilot.definition.helm, pilot.steer(field, ship, speed, now, dt));
        }
        for missile in self.missiles.iter().filter(|missile| missile.definition.helm.hosted == hosted) {
            if let Some(body) = field.bodies.get(missile.body).ok().filter(|body| !body.out_of_action) {
                visit(body.id, missile.definition.helm, missile.steer(field, body, dt));
            }
        }
    }
}

impl World {
    /// Clears away the missiles that ended in the last step, and sets the velocities of the bodies that flak moves.
    pub(in crate::world) fn steer_bodies(&mut self, dt: f64) {
        let (now, state) = (self.time(), &mut self.state);
        state.defence.last_step = dt;
        state.defence.pilots.retain(|pilot| state.bodies.get(pilot.body).is_ok());
        state.defence.missiles.retain(|missile| {
            let Ok(body) = state.bodies.get(missile.body) else { return false };
            missile.last = body.motion.start.position;
            let spent = body.out_of_action && state.bodies.remove(missile.body).is_ok();
            if spent {
                state.debris.forget(missile.body);
                self.index.touch(missile.body.slot);
            }
            !spent
        });
        let ((field, defence), steering) = (state.field(self.level), &mut self.scratch.steering);
        defence.steer(&field, false, now, dt, |body, _, wanted| steering.push((body, wanted)));
        for (body, wanted) in steering.drain(..) {
            if let Ok(body) = state.bodies.wake(body) {
                wanted.apply(body, dt);
            }
        }
    }

    /// Takes turrets and umbrellas through the tick, now that every body's motion in it is known.
    pub(in crate::world) fn defend(&mut self, tick: &Slice) {
        let ((field, defence), Scratch { choice, muster, undecided, .. }) =
            (self.state.field(self.level), &mut self.scratch);
        let Defence { turrets, umbrellas, arrivals, .. } = defence;
        if !umbrellas.is_empty() {
            arrivals.sort_unstable();
            arrivals.dedup();
            let events = &mut self.crew.first().events;
            muster.dismiss();
            umbrellas.retain(|umbrella| umbrella.work(&field, muster, tick, arrivals, events));
        }
        arrivals.clear();

        turrets.retain(|turret| field.bodies.get(turret.part.body).is_ok());
        undecided.reserve(turrets.iter().count());
        undecided.extend(turrets.iter().filter(|turret| turret.must_choose(&field)).map(|turret| turret.part));
        undecided.drain(..).for_each(|part| choice.review(turrets, part, &field));
        let (volley, events) = (&mut self.volley, &mut self.crew.first().events);
        volley.clear(turrets.iter().count());
        let mut firing = Firing { library: field.library, seed: field.seed, tick, volley, events };
        for turret in turrets.iter_mut() {
            if let Ok(ship) = field.bodies.get(turret.part.body) {
                turret.work(&field, ship, &mut firing);
            }
        }
    }

    /// What is asked of the host for its next step. The world's clock is at the end of the tick.
    pub(in crate::world) fn ask_host(&mut self, dt: f64) {
        let (now, requests) = (self.time(), &mut self.requests);
        let (field, defence) = self.state.field(self.level);
        defence.steer(&field, true, now, dt, |body, helm, wanted| {
            requests.extend(field.bodies.get(body).map(|body| helm.request(body, wanted)));
        });
        for pilot in defence.pilots.iter_mut() {
            requests.extend(field.bodies.get(pilot.body).ok().and_then(|ship| pilot.launch(&field, ship, now)));
        }
    }

    /// Puts out of action the missiles whose time ran out in this tick. It comes after the tick's damage.
    pub(in crate::world) fn spend_missiles(&mut self, tick: &Slice) {
        let state = &mut self.state;
        for missile in state.defence.missiles.iter().filter(|missile| tick.expiry(missile.expires).is_some()) {
            if let Ok(body) = state.bodies.get_mut(missile.body)
                && !std::mem::replace(&mut body.out_of_action, true)
            {
                let (id, position) = (EventId::new(0, state.causes), body.origin_at(tick.end));
                let event = Event { time: tick.clock.1, id, position, projectile: None, kind: body.defeat_event() };
                insert_event(&mut self.events, event);
                state.causes += 1;
            }
        }
    }
}
