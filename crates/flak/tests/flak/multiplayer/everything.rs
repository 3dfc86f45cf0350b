//! A small world with one of everything in it, made by every call that there is.

use super::*;

pub struct Everything {
    pub world: World,
    pub shooter: ShooterId,
}

struct Kit {
    world: World,
    wood: MaterialId,
    ball: AmmoId,
}

impl Kit {
    fn put(&mut self, shape: Shape, position: [f64; 3]) -> BodyId {
        self.world.add_body(Body::solid(shape, self.wood).pose(position)).unwrap()
    }

    fn scenery(&mut self) -> Result<(), Error> {
        let world = &mut self.world;
        let brick = world.add_material(Material::absorb())?;
        world.update_material(brick, Material::poncelet(1900.0, 2e7).ricochet(Ricochet::new(0.3)))?;
        world.add_material(Material::poncelet(1000.0, 1e5).drag(0.6).liquid(true))?;
        let cloth = world.add_material(Material::thin(0.8, 0.9))?;
        world.add_material(Material::absorb())?;
        let (corners, triangles) = box_mesh(Vec3::ZERO, v(1.0, 2.0, 2.0));
        let shapes = [
            (Shape::plane(Vec3::Y)?, [0.0, -3.0, 0.0]),
            (Shape::heightfield(2, [0.0, 0.1, 0.0, 0.2], [90.0, 90.0])?, [0.0, -2.5, 0.0]),
            (Shape::hull(corners.clone())?, [30.0, 0.0, 3.0]),
            (Shape::mesh(corners.clone(), triangles.clone())?, [30.0, 0.0, 0.0]),
            (Shape::hollow_mesh(corners, triangles, 0.01)?, [30.0, 0.0, -3.0]),
        ];
        for (shape, position) in shapes {
            world.add_body(Body::solid(shape, brick).pose(position))?;
        }
        let curtain = Part::new(cuboid(0.01, 4.0, 4.0), cloth).one_way(OneWay::Along(-Vec3::X));
        world.add_body(Body::new([curtain]).pose([3.0, 0.0, 0.0]).triggers_fuzes(false))?;
        let gone = self.put(cuboid(1.0, 1.0, 1.0), [0.0, 50.0, 0.0]);
        self.world.remove_body(gone)
    }

    /// Returns the fighter.
    fn defence(&mut self, shell: AmmoId, weapon: WeaponId) -> Result<BodyId, Error> {
        let (world, wood) = (&mut self.world, self.wood);
        let part =
            |x: f64, role| Part::new(Shape::sphere(0.5).unwrap(), wood).pose([x, 0.0, 0.0]).role(role).integrity(50.0);
        let shield = part(0.0, Role::Custom(1)).recharge(Recharge::new(1.0, 0.1)).one_way(OneWay::Outward);
        let parts = [part(2.0, Role::Weapon), part(4.0, Role::Sensor), part(-2.0, Role::Power), shield];
        let ship = world.add_body(Body::new(parts).team(1).pose([0.0, 200.0, 0.0]).health(1e5))?;
        let parts = [
            part(0.0, Role::Armour).drains(0.5),
            part(-2.0, Role::Propulsion).thrust([1e4, 0.0, 0.0]),
            part(2.0, Role::Steering).thrust([0.0, 0.0, 1e3]),
        ];
        let fighter = world.add_body(Body::new(parts).team(2).pose([150.0, 210.0, 0.0]).spin([0.0, 0.2, 0.0]))?;
        let (pilot, orders) = (Pilot::new(Helm::new(900.0), 20.0).missiles(Rack::new(1)), Orders::default());
        let cloud = Cloud::default().lifetime(0.2);
        let umbrella = Umbrella::default().perimeter(20.0).rate(12.0).cloud(cloud).parts([1]);
        let spare = world.add_umbrella(ship, umbrella.clone())?;
        world.add_turret(ship.part(2), Turret::new(shell, 1.0))?;
        world.add_pilot(fighter, pilot.clone())?;
        world.remove_umbrella(spare).and(world.remove_turret(ship.part(2))).and(world.remove_pilot(fighter))?;

        let umbrella = world.add_umbrella(ship, umbrella)?;
        world.order_umbrella(umbrella, orders.target(fighter))?;
        world.add_turret(ship.part(0), Turret::new(shell, 6.0).slew(9.0))?;
        world.add_turret(ship.part(1), Turret::new(self.ball, 6.0).weapon(weapon))?;
        world.order_turret(ship.part(1), orders.aim([1.0, 1.0, 0.0]))?;
        let guns = [part(0.0, Role::Weapon), part(2.0, Role::Weapon)];
        let post = world.add_body(Body::new(guns).team(4).pose([0.0, 600.0, 0.0]))?;
        let laser = world.add_ammo(ball().travel(Travel::Beam(1.0)).lifetime(0.6))?;
        let mark = world.add_body(Body::new([part(0.0, Role::Armour)]).team(3).pose([0.0, 900.0, 0.0]).health(1e5))?;
        for (gun, ammo) in [laser, world.add_ammo(ball())?].into_iter().enumerate() {
            world.add_turret(post.part(gun), Turret::new(ammo, 3.0).slew(20.0))?;
            world.order_turret(post.part(gun), orders.target(mark))?;
        }
        world.add_pilot(fighter, pilot.evade(0.5).break_off(500.0).turn_back(900.0))?;
        world.order_pilot(fighter, orders.target(ship))?;
        let airframe = Body::new([part(0.0, Role::Armour)]).team(2).pose([400.0, 300.0, 0.0]);
        let missile = world.launch_missile(airframe, Missile::new(100.0).warhead(shell).source(fighter))?;
        world.retarget_missile(missile, Some(ship))?;
        world.set_hostile(1, 3, false);
        world.set_hostile(0, 3, true);
        world.set_neutral(0, true);
        world.damage_part(ship.part(3), 20.0).and(world.repair_part(ship.part(3), 1.0))?;
        world.defeat(ship).and(world.revive(ship)).and(world.set_health(ship, 9e4))?;
        let task = world.add_task(Task::once(1.0, 2.0))?;
        world.add_task(Task::every(0.1, 0.3))?;
        world.remove_task(task).map(|()| fighter)
    }

    fn firearms(&mut self) -> Result<(WeaponId, ShooterId), Error> {
        let world = &mut self.world;
        let buck = world.add_ammo(ball().lifetime(0.1).pellets(Pellets::new(2, 0.01)))?;
        let modes = [FireMode::Automatic, FireMode::Burst(2), FireMode::Single];
        let weapon =
            Weapon::new(buck, Action::Automatic, 10.0).modes(modes).magazine(9).reload_time(1.0).accuracy(0.01);
        let weapon = weapon.mounts([Mount::new("rail", [0.2, 0.0, 0.0])]).grips([Grip::new([-0.2, 0.0, 0.0])]);
        let id = world.add_weapon(Weapon::new(buck, Action::Semi, 1.0))?;
        world.update_weapon(id, weapon)?;
        world.add_weapon(Weapon::new(buck, Action::Manual, 1.0))?;
        let sight = world.add_attachment(Attachment::new("scope", "rail"))?;
        let scope = Attachment::new("scope", "rail").sight(Sight::new(0.05).zero(20.0)).grip(Grip::new(Vec3::ZERO));
        world.update_attachment(sight, scope.sound("bang").flash("star"))?;
        let kind = Shooter::new(id, Aim::new([0.0, 0.0, 1.0], Vec3::X)).reserve(20);
        let [shooter, loader, spare] = [1, 2, 3].map(|key| world.add_shooter(kind.clone().key(key)).unwrap());
        world.remove_shooter(spare)?;
        world.refit(shooter, Refit::Attach(sight))?;
        world.set_netplay(shooter, Netplay::default().rewind(0.02))?;
        world.operate(shooter, Input::Pull, 0.1).and(world.operate(shooter, Input::Mode(FireMode::Single), 9.0))?;
        world.aim(shooter, Aim::new([0.0, 0.0, 1.0], [1.0, 0.0, 0.1]), 5.0)?;
        for input in [Input::Cock, Input::Reload, Input::LoadRound(Some(self.ball))] {
            world.operate(loader, input, 0.0)?;
        }
        world.restore_weapon(loader, world.save_weapon(loader)?).map(|()| (id, shooter))
    }

    /// Returns a falling tree, and a unit that has been knocked down.
    fn debris(&mut self) -> Result<[BodyId; 2], Error> {
        let tree = self.put(Shape::cylinder(0.2, 4.0)?, [-20.0, -0.4, 0.0]);
        let [lying, held] = [5.0, 9.0].map(|z| self.put(cuboid(0.4, 0.4, 0.4), [-20.0, -2.2, z]));
        let (world, unit) = (&mut self.world, Unit::default());
        world.set_debris(Debris::default());
        world.fell(tree, Felling::toward(-Vec3::X))?;
        world
            .add_item(lying, Item::default().awake(0.05).limit(0.1).rest(0.02))
            .and(world.add_item(held, Item::default()))?;
        world.move_body(lying, Move::to([-20.0, -2.2, 5.0]).grounded(true).resting(true))?;
        let guard = world.add_body(unit.body(self.wood).pose([-10.0, -1.5, 0.0]))?;
        let bones: Vec<Pose> = unit.skeleton.limbs().iter().map(|limb| limb.pose * limb.bone).collect();
        world.add_unit(guard, unit).and_then(|()| world.animate(guard, bones))?;
        world.pick_up(held, guard, Vec3::X).and(world.drop_item(held, Vec3::Y)).and(world.pick_up(
            held,
            guard,
            Vec3::X,
        ))?;
        world.knock_back(guard.part(1), [-10.0, -1.0, 0.0], [0.0, 100.0, -400.0]).map(|()| [tree, guard])
    }

    /// A pane and a hill that are shot at, and a body that changes.
    fn changes(&mut self) -> Result<(), Error> {
        let (world, wood) = (&mut self.world, self.wood);
        let glass = world.add_material(Material::newton(30.0).hole(2.0).wears(true))?;
        let pane = Part::new(cuboid(0.01, 4.0, 4.0), glass).blocks(Blocks::ALL.sight(false)).integrity(1e4).wears(true);
        world.add_body(Body::new([pane]).pose([2.0, -300.0, 0.0]))?;
        let hill = Body::solid(Shape::heightfield(4, [0.0; 16], [3.0, 3.0])?, wood).pose([9.0, -302.0, 0.0]);
        let hill = world.add_body(hill)?;
        world.edit_terrain(hill.part(0), [0, 0], 1, [0.1])?;
        let bomb = world.add_ammo(ball().blast(Blast::new(1.0, 1.0, 1.0).crater(1.0)))?;
        world.explode([9.0, -302.0, 0.0], bomb, None)?;
        world.fire(Shot::new(self.ball, [0.0, -300.0, 0.0], Vec3::X))?;

        let part = |z: f64| Part::new(cuboid(0.5, 0.5, 0.5), wood).pose([0.0, 0.0, z]);
        let body = world.add_body(Body::new([part(0.0), part(1.0).parent(0)]).pose([5.0, -299.0, 0.0]))?;
        world.update_body(body, world.body_definition(body)?.near_miss(2.0))?;
        world.set_team(body, 5)?;
        world.set_friendly_fire(FriendlyFire::Block);
        let [wing, aerial] = [world.add_part(body, part(2.0))?, world.add_part(body, part(3.0))?];
        world.update_part(wing, part(2.5))?;
        world.remove_part(aerial).and(world.detach_part(wing))?;
        let blade = |y: f64| [v(5.0, y, -1.0), v(5.0, y, 1.0)];
        world.melee(Melee::new(hill, blade(-297.0), blade(-299.0)).damage(1.0).impulse(1.0)).map(drop)
    }

    /// A rocket with all that bends and burns, which is still in flight at the end, and a gun that heats and charges.
    fn arsenal(&mut self) -> Result<(), Error> {
        let (world, at) = (&mut self.world, |x: f64, z: f64| v(x, -600.0, z));
        let takes = [Takes::new("fire", 2.0)];
        let mirror = world
            .add_material(Material::absorb().takes(takes.clone()).reflects(Reflection::default().kind("light")))?;
        let field = ForceField::new(3.0).pull(1.0).at(2.0).density(2.0).time(0.9);
        let drone = Body::new([Part::new(cuboid(1.0, 4.0, 4.0), mirror).takes(takes)]).team(6).health(1e4);
        let drone = world.add_body(drone.pose(at(6.0, 0.0)).field(field).signature(2.0))?;
        world.harm(Harm::new(drone.part(0), 1.0).source(drone)).and(world.extinguish(drone))?;

        let flame = ball().kind("fire").hit_damage(1.0).falloff(Falloff::new(1.0, 9.0, 0.5)).burn(Burn::new(1.0, 9.0));
        let flame = world.add_ammo(flame.sticks(true))?;
        let fuze = Fuze::proximity(0.0, 0.0).or_contact(1.0).or_timed(9.0).or_barometric(9.0).ignore_friends(true);
        let rocket = Ammo::new(1.0, 0.05, 1.0).gravity(0.0).motor(Motor::new(1.0, 9.0)).homing(Homing::default());
        let rocket =
            rocket.fuze(fuze).payload(Payload::new(flame, 2).speed(9.0)).radius(0.1).integrity(1.0).signature(2.0);
        let (rocket, light) =
            (world.add_ammo(rocket)?, world.add_ammo(ball().kind("light").travel(Travel::Beam(1.0)))?);
        let shot = |ammo, z: f64| Shot::new(ammo, at(0.0, z), Vec3::X);
        world.fire(shot(flame, 1.0).scale(2.0)).and(world.fire(shot(light, -1.0)))?;
        let [wired, chasing] =
            [world.fire(shot(rocket, 9.0).target(drone))?, world.fire(shot(rocket, 12.0).steer_to(Vec3::X))?];
        world.steer_projectile(wired, at(50.0, 9.0)).and(world.retarget_projectile(chasing, Some(drone)))?;
        world.fire(shot(rocket, 20.0))?;
        world.fire(Shot::new(flame, at(0.4, 20.0) + Vec3::Y * 4.0, -Vec3::Y).delay(0.39 - 4.0 / 360.0))?;

        let railgun =
            Weapon::new(self.ball, Action::Semi, 10.0).heat(Heat::new(1.0, 0.1, 0.0)).charge(Charging::new(0.1));
        let railgun = world.add_weapon(railgun)?;
        let shooter = world.add_shooter(Shooter::new(railgun, Aim::new(at(0.0, -30.0), Vec3::X)))?;
        [(Input::Pull, 0.0), (Input::Release, 0.1), (Input::Pull, 0.2)]
            .into_iter()
            .try_for_each(|(input, delay)| world.operate(shooter, input, delay))
    }

    /// A shot of each kind, at a thick block and the wall behind it.
    fn salvo(&mut self, kinds: &[AmmoId], key: Option<u64>) -> Result<(), Error> {
        for (index, &ammo) in (0u32..).zip(kinds) {
            let shot = Shot::toward(ammo, [6.0, 0.0, 0.0], [30.0, 0.1 * f64::from(index), 0.0]);
            self.world.fire(key.map_or(shot, |key| shot.key(key + u64::from(index)).rewind(0.03).for_show(true)))?;
        }
        Ok(())
    }
}

impl Everything {
    /// It has been recorded from its start.
    pub fn new() -> Self {
        Self::build().unwrap()
    }

    fn build() -> Result<Self, Error> {
        let mut world = World::new(9);
        world.start_recording();
        world.set_environment(Environment::default().wind([1.0, 0.0, 0.0])).and(world.keep_history(0.04))?;
        let (wood, plain) =
            (world.add_material(Material::newton(30.0).spall(Spall::new(1, 0.0003)))?, world.add_ammo(ball())?);
        world.update_ammo(plain, ball().drag(Drag::G1(0.15)).lifetime(0.5))?;
        let slow = |speed| Ammo::new(0.05, 0.02, speed).lifetime(0.6);
        let shell = |fuze| slow(300.0).fuze(fuze).fragments(Fragments::new(4, 0.002, 300.0).range(9.0));
        let kinds = [
            shell(Fuze::proximity(0.1, 30.0).window([0.0, 5.0])).blast(Blast::new(2.0, 1.0, 1.0)).drag(Drag::G7(0.3)),
            shell(Fuze::contact(0.3)).drag(Drag::Constant(0.3)),
            shell(Fuze::timed(0.05)),
            shell(Fuze::barometric(50.0).self_destruct(0.3)),
            slow(20.0).trail(0.05).drag(Drag::Table(vec![[0.1, 0.4], [1.11, 0.9]])),
            slow(200.0).sticks(true).length(0.001),
            slow(90.0).bounce(Bounce::default()).radius(0.05).fuze(Fuze::proximity(0.0, 1.0).window([0.5, 0.6])),
            ball()
                .travel(Travel::Instant)
                .range(50.0)
                .expands(Expansion::new(0.015, 100.0))
                .hardness(4e8)
                .powder(4e-4)
                .mask(3),
            ball().travel(Travel::Beam(1.0)).lifetime(0.6),
        ];
        let kinds = kinds.map(|ammo| world.add_ammo(ammo).unwrap());
        let mut kit = Kit { world, wood, ball: plain };
        kit.scenery().and(kit.changes()).and(kit.arsenal())?;
        let block = kit.put(cuboid(3.0, 3.0, 3.0), [9.0, 0.0, 0.0]);
        let (weapon, shooter) = kit.firearms()?;
        let (fighter, [tree, guard]) = (kit.defence(kinds[0], weapon)?, kit.debris()?);
        let magazine = Part::new(Shape::capsule(0.2, 1.0)?, wood).integrity(1.0).burst(kinds[2]);
        let cart = kit.world.add_body(Body::new([magazine.clone(), magazine]).pose([0.0, 0.0, 20.0]).health(9.0))?;
        kit.world.label(cart, "cart");
        kit.world.arm_warhead(cart, kinds[3], Some(fighter))?;
        kit.world.set_velocity(block, [0.0, 0.0, 0.1], Vec3::ZERO).and(kit.world.set_layers(cart, 3))?;
        for tick in 0..24u32 {
            if [2, 17].contains(&tick) {
                kit.salvo(&kinds, (tick > 2).then_some(100))?;
            }
            let (world, time) = (&mut kit.world, f64::from(tick) * TICK);
            world.pose_part(cart.part(1), [time, 0.0, 0.0]).and(world.move_body(tree, [-20.0 - time, -0.4, 0.0]))?;
            if tick == 1 {
                world.move_limb(guard.part(0), Move::to([-10.0, -1.5, 0.0]).velocity([0.0, 0.0, -1.0]))?;
                world.shift_origin([0.0, 0.0, 0.125])?;
            } else if tick == 22 {
                world.teleport(cart, [0.0, 0.0, 21.0]).and(world.set_part_enabled(cart.part(1), false))?;
                world.add_body(Body::default())?;
            } else if tick == 23 {
                world.set_integrity(cart.part(0), 0.0)?;
                // It ends the step armed for the ship.
                world.fire(Shot::new(kinds[0], [0.0, 172.0, 0.0], Vec3::Y))?;
            }
            if tick.is_multiple_of(2) { world.step(TICK) } else { world.step_with_load(TICK, 1.0) }?;
        }
        let (mut world, shot) = (kit.world, Shot::new(plain, Vec3::ZERO, Vec3::X));
        let (first, beam) = (world.fire(shot.delay(0.02))?, world.beams().next().unwrap().origin.id);
        world.redirect_projectile(first, [99.0, 0.0, 0.0]).and(world.aim_beam(beam, [6.0, 0.0, 0.0], Vec3::X))?;
        let second = world.fire(shot.catch_up(1.0))?;
        world.fire(shot.key(7).catch_up(0.02)).and(world.remove_projectile(second))?;
        world
            .move_body(block, Move::to([9.0, 0.0, 0.1]).velocity(Vec3::Z).spin(Vec3::ZERO))
            .and(world.teleport(cart, Vec3::Z * 22.0))?;
        world.knock_back(guard.part(2), [-10.0, -1.0, 0.0], Vec3::Y)?;
        Ok(Self { world, shooter })
    }
}

/// Asks a world all that a host might, and steps it.
pub fn exercise(world: &mut World) {
    for dt in [TICK, 0.0, 0.05] {
        let bodies: Vec<_> = world.bodies().collect();
        for body in &bodies {
            (0..body.parts).for_each(|part| _ = world.part(body.id.part(part)));
            _ = (world.ability(body.id, Role::Power), world.pilot(body.id), world.unit(body.id));
            _ = world.limbs(body.id).map(Iterator::count);
        }
        for shooter in world.shooters() {
            _ = (world.mounts(shooter.id), world.grips(shooter.id));
        }
        _ = [world.projectiles().count(), world.beams().count(), world.turrets().count(), world.items().count()];
        _ = [world.clouds().count(), world.umbrella_rounds().count(), world.missiles().count()];
        _ = world.cast_ray(Ray::new(Vec3::ZERO, Vec3::X, 100.0));
        world.step(dt).unwrap();
    }
    _ = (world.add_body(Body::default()), world.state_hash());
}
