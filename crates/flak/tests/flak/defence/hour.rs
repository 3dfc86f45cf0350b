//! An hour of battle, in which the heap must stay as it was once warm.

use super::*;
use std::collections::VecDeque;

const RATE: u32 = 60;
const KINDS: [&str; 8] = ["fire", "detonate", "cloud", "launch", "out_of_action", "reload", "damage", "freeze"];

/// A ship under attack. Whatever is lost or has served its time is replaced, a little farther on.
struct War {
    rig: Rig,
    dice: Dice,
    hull: MaterialId,
    shell: AmmoId,
    bullet: AmmoId,
    rifle: WeaponId,
    /// Each with the time at which it is relieved.
    ship: Option<(BodyId, ShooterId, f64)>,
    fighters: Vec<(BodyId, f64)>,
    crates: VecDeque<BodyId>,
}

impl War {
    fn new() -> Result<Self, Error> {
        let mut rig = Rig::with(Environment::default().air(Air::Vacuum));
        let world = &mut rig.world;
        world.keep_history(0.25)?;
        let hull = world.add_material(pine().spall(Spall::new(2, 0.0003)).ricochet(Ricochet::new(0.2)))?;
        let shell = slug().lifetime(1.5).fuze(Fuze::proximity(4.0, 20.0).window([0.1, 3.0]));
        let shell = world.add_ammo(shell.fragments(Fragments::new(100, 0.003, 1200.0).range(40.0)))?;
        let bullet = world.add_ammo(ball().lifetime(2.0).trail(0.1).sticks(true))?;
        let rifle = world.add_weapon(Weapon::new(bullet, Action::Automatic, 10.0).magazine(30).reload_time(1.0))?;
        Ok(Self {
            rig,
            dice: Dice::new(1),
            hull,
            shell,
            bullet,
            rifle,
            ship: None,
            fighters: Vec::new(),
            crates: VecDeque::new(),
        })
    }

    fn add_ship(&mut self, at: Vec3) -> Result<(BodyId, ShooterId, f64), Error> {
        let world = &mut self.rig.world;
        let gun = |x| Part::new(cuboid(1.0, 1.0, 1.0), self.hull).pose([x, 3.0, 0.0]).role(Role::Weapon);
        let reactor = Part::new(cuboid(16.0, 3.0, 4.0), self.hull).role(Role::Power).integrity(2000.0);
        let parts = [gun(-6.0), gun(-2.0), gun(2.0), gun(6.0), reactor.burst(self.shell)];
        let ship = world.add_body(Body::new(parts).team(OURS).pose(at).velocity([10.0, 0.0, 0.0]))?;
        let turret = Turret::new(self.shell, 5.0).slew(10.0).spread(0.01);
        (0..4).try_for_each(|part| world.add_turret(ship.part(part), turret.clone()))?;
        world.add_umbrella(ship, Umbrella::default().parts([0, 1]))?;
        let mut marine = Shooter::new(self.rifle, Aim::new(at, Vec3::Y)).key(world.time() as u64 + 1);
        marine.source = Some(ship);
        let marine = world.add_shooter(marine)?;
        world.set_netplay(marine, Netplay::default().rewind(0.1))?;
        Ok((ship, marine, world.time() + 90.0))
    }

    fn add_fighter(&mut self, near: Vec3) -> Result<(BodyId, f64), Error> {
        let (world, pose) = (&mut self.rig.world, self.dice.pose(600.0));
        let part = |at: Vec3, role| Part::new(cuboid(1.0, 1.0, 1.0), self.hull).pose(at).role(role).integrity(20.0);
        let mut parts =
            vec![part(Vec3::ZERO, Role::Power), part(v(-3.0, 0.0, 0.0), Role::Propulsion).thrust([4e5, 0.0, 0.0])];
        for (place, push) in [(Vec3::X, Vec3::Z), (Vec3::X, Vec3::Y), (Vec3::Z, Vec3::Y)] {
            parts.extend([-3e5, 3e5].map(|way| part(place * 3.0, Role::Steering).thrust(push * way).falls_off(true)));
        }
        let pose = Pose::new(near + pose.position, pose.rotation);
        let fighter = world.add_body(Body::new(parts).team(THEIRS).health(60.0).pose(pose))?;
        let pilot = Pilot::new(Helm::new(3000.0), 200.0).evade(0.5).break_off(60.0).turn_back(300.0).turn_rate(3.0);
        world.add_pilot(fighter, pilot.missiles(Rack::new(2).interval(0.5)))?;
        world.add_turret(fighter.part(0), Turret::new(self.bullet, 4.0).barrel(4.0))?;
        Ok((fighter, world.time() + 40.0))
    }

    /// Removes a body that is out of action or has served its time, and leaves a crate where it was.
    fn retire(&mut self, body: BodyId, relief: f64) -> Result<bool, Error> {
        let world = &mut self.rig.world;
        let view = world.body(body)?;
        if !view.out_of_action && world.time() < relief {
            return Ok(false);
        }
        world.remove_body(body)?;
        let item = world.add_body(Body::solid(cuboid(1.0, 1.0, 1.0), self.hull).pose(view.pose))?;
        world.add_item(item, Item::default())?;
        world.move_body(item, Move::to(view.pose).grounded(true).resting(true))?;
        self.crates.push_back(item);
        self.crates.drain(..self.crates.len().saturating_sub(50)).try_for_each(|old| world.remove_body(old))?;
        Ok(true)
    }

    fn tick(&mut self, tick: u32) -> Result<(), Error> {
        let front = Vec3::X * (10.0 * self.rig.world.time());
        if let Some((ship, marine, relief)) = self.ship
            && self.retire(ship, relief)?
        {
            self.rig.world.remove_shooter(marine)?;
            self.ship = None;
        }
        let (_, marine, _) = self.ship.map_or_else(|| self.add_ship(front), Ok).inspect(|&it| self.ship = Some(it))?;
        for place in 0..8 {
            let Some(&(fighter, relief)) = self.fighters.get(place) else {
                self.add_fighter(front).map(|fighter| self.fighters.push(fighter))?;
                continue;
            };
            if self.retire(fighter, relief)? {
                self.fighters[place] = self.add_fighter(front)?;
            }
        }
        let world = &mut self.rig.world;
        let from = front + Vec3::Y * 6.0;
        world.aim(marine, Aim::new(from, world.body(self.fighters[0].0)?.pose.position - from), 0.0)?;
        if tick.is_multiple_of(5 * RATE) {
            for (input, delay) in [(Input::Pull, 0.0), (Input::Release, 3.0), (Input::Reload, 3.1)] {
                world.operate(marine, input, delay)?;
            }
        }
        world.step(1.0 / f64::from(RATE))?;
        for request in world.requests().to_vec() {
            if let Request::Launch { body, target, .. } = request {
                let airframe = Body::solid(Shape::sphere(0.5)?, self.hull).team(THEIRS).health(10.0);
                let missile = Missile::new(400.0).warhead(self.shell).source(body).target(target);
                world.launch_missile(airframe.pose(world.body(body)?.pose), missile)?;
            }
        }
        Ok(())
    }
}

/// Lists keep the room of their busiest moment, and a later moment may be a little busier, so 2% is allowed for that.
/// Spare room could hide a slow leak, so the size of the saved state is watched too. Its mean may wander by 5%.
#[test]
#[ignore = "slow"]
fn an_hour_of_battle_ends_with_the_heap_that_it_had_once_warm() {
    let mut war = None;
    let mut live = allocation_counter::measure(|| war = Some(War::new().unwrap())).bytes_current;
    let mut war = war.unwrap();
    // For each ten minutes, the most bytes after any tick, and how many events there are of each kind.
    let (mut peaks, mut counts) = ([0; 6], [[0; KINDS.len()]; 6]);
    let mut saved = [0; 6];
    for tick in 0..3600 * RATE {
        let window = (tick / (600 * RATE)) as usize;
        live += allocation_counter::measure(|| war.tick(tick).unwrap()).bytes_current;
        peaks[window] = live.max(peaks[window]);
        if tick.is_multiple_of(RATE) {
            saved[window] += war.rig.world.snapshot().to_bytes().len();
        }
        for event in war.rig.world.events() {
            KINDS.iter().position(|&kind| kind == event.kind.name()).into_iter().for_each(|at| counts[window][at] += 1);
        }
    }
    println!("heap: {peaks:?}\nmean snapshot: {:?}\n{KINDS:?}: {counts:?}", saved.map(|sum| sum / 600));
    close(war.rig.world.time(), 3600.0, 1e-9);
    assert!(counts[1].iter().zip(counts[5]).all(|(&warm, last)| warm > 50 && last > warm / 2));
    assert!(peaks[5] <= peaks[1] + peaks[1] / 50);
    assert!(saved[5] <= saved[1] + saved[1] / 20);
}
