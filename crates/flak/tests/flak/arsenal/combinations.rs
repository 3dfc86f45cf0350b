//! Random combinations of every field: no panic, bounded work, and the same bits however the world is run.

use super::*;

impl Dice {
    fn maybe<T>(&mut self, chance: f64, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.chance(chance).then(|| make(self))
    }

    /// Evenly over the powers of ten between two numbers.
    fn magnitude(&mut self, low: f64, high: f64) -> f64 {
        libm::exp(self.between(libm::log(low), libm::log(high)))
    }

    fn kind(&mut self) -> &'static str {
        ["kinetic", "energy", "fire"][self.below(3)]
    }

    fn ammo(&mut self, earlier: &[AmmoId]) -> Ammo {
        let mut ammo = Ammo::new(self.magnitude(1e-3, 10.0), 0.02, self.magnitude(5.0, 2e3)).kind(self.kind());
        (ammo.lifetime, ammo.trail) = (self.between(0.05, 1.5), if self.chance(0.2) { 0.1 } else { 0.0 });
        ammo.falloff = self.maybe(0.3, |dice| Falloff::new(5.0, dice.between(5.0, 90.0), 0.3));
        ammo.burn = self.maybe(0.3, |dice| Burn::new(5.0, dice.between(0.01, 1.0)));
        ammo.hit_damage = self.maybe(0.3, |dice| dice.between(0.0, 30.0));
        ammo.drag = if self.chance(0.5) { Drag::G1(self.magnitude(0.01, 1.0)) } else { Drag::None };
        ammo.gravity = self.maybe(0.5, |dice| dice.between(-3.0, 3.0)).unwrap_or(1.0);
        ammo.motor = self.maybe(0.3, |dice| Motor::new(dice.magnitude(1.0, 5e4), dice.between(0.0, 0.5)).delay(0.05));
        ammo.homing = self.maybe(0.5, |dice| Homing::new(dice.magnitude(0.1, 1e3), dice.between(0.0, PI), 300.0));
        ammo.radius = self.maybe(0.4, |dice| dice.between(0.05, 1.5)).unwrap_or(0.0);
        ammo.integrity = self.maybe(0.7, |dice| dice.magnitude(0.1, 100.0)).filter(|_| ammo.radius > 0.0);
        ammo.signature = self.maybe(0.15, |dice| dice.between(1.0, 20.0));
        ammo.bounce = self.maybe(0.15, |_| Bounce::default());
        ammo.sticks = ammo.bounce.is_none() && self.chance(0.15);
        ammo.fuze = self.maybe(0.6, |dice| {
            let mut fuze = Fuze::proximity(dice.between(0.0, 3.0), 6.0).ignore_friends(dice.chance(0.5));
            fuze.or_contact = dice.maybe(0.5, |dice| [0.0, 0.02][dice.below(2)]);
            fuze.or_timed = dice.maybe(0.6, |dice| dice.between(0.0, 0.4));
            fuze.or_barometric = dice.maybe(0.3, |dice| dice.between(-20.0, 20.0));
            fuze
        });
        ammo.blast = self.maybe(0.3, |_| Blast::new(6.0, 5.0, 20.0));
        ammo.fragments = self.maybe(0.2, |_| Fragments::new(6, 0.002, 400.0).range(30.0));
        let payload = |dice: &mut Self| {
            Payload::new(earlier[dice.below(earlier.len())], 2).cone(dice.between(0.0, PI)).inherit(0.5)
        };
        ammo.payload = self.maybe(if earlier.is_empty() { 0.0 } else { 0.5 }, payload);
        ammo
    }

    fn field(&mut self) -> ForceField {
        let mut field = ForceField::new(self.magnitude(2.0, 300.0)).at(self.magnitude(0.5, 50.0));
        field.pull = self.maybe(0.6, |dice| dice.magnitude(1.0, 1e4) * [1.0, -1.0][dice.below(2)]).unwrap_or(0.0);
        field.wind = self.maybe(0.4, |dice| dice.vector(60.0)).unwrap_or(Vec3::ZERO);
        field.density = self.maybe(0.2, |dice| dice.magnitude(0.1, 2e4));
        field.time(self.maybe(0.2, |dice| dice.magnitude(1e-3, 1.0)).unwrap_or(1.0))
    }
}

/// A world with volleys that leave over its first half second, and the most projectiles that those can become.
fn battle(seed: u64) -> (World, usize) {
    let mut dice = Dice::new(seed);
    let mut rig = Rig::with(if dice.chance(0.5) { Environment::SPACE } else { Environment::default() });
    rig.world.keep_history(0.1).unwrap();
    rig.put(Shape::plane(Vec3::Y).unwrap(), Material::absorb(), [0.0, -45.0, 0.0]);
    let mut kinds = Vec::new();
    for _ in 0..4 {
        kinds.push(rig.world.add_ammo(dice.ammo(&kinds)).unwrap());
    }
    kinds.push(rig.world.add_ammo(ball().travel(Travel::Beam(9.0)).lifetime(0.2).burn(Burn::new(1.0, 0.2))).unwrap());

    let bodies: Vec<_> = (0..12)
        .map(|nth| {
            let mut material =
                [Material::absorb(), pine()][dice.below(2)].clone().takes([Takes::new(dice.kind(), 0.5)]);
            material.reflects = dice.maybe(0.3, |dice| Reflection::default().back(dice.chance(0.5)).keep(0.8));
            let hull = rig.part(Shape::sphere(dice.between(1.0, 5.0)).unwrap(), material.clone());
            let shield =
                rig.part(Shape::sphere(7.0).unwrap(), material).integrity(40.0).recharge(Recharge::new(20.0, 0.1));
            let mut body =
                Body::new([hull].into_iter().chain(dice.chance(0.3).then_some(shield))).team(nth % 3).health(200.0);
            (body.field, body.signature) =
                (dice.maybe(0.1 * (seed % 7) as f64, Dice::field), [0.3, 1.0, 1.0, 5.0][dice.below(4)]);
            rig.world.add_body(body.pose(dice.vector(40.0)).velocity(dice.vector(20.0))).unwrap()
        })
        .collect();
    rig.world.add_turret(bodies[1].part(0), Turret::new(kinds[dice.below(4)], 8.0).slew(9.0)).unwrap();

    let shots = 400;
    for _ in 0..shots {
        let (ammo, source) = (kinds[if dice.chance(0.02) { 4 } else { dice.below(4) }], bodies[dice.below(12)]);
        let mut shot =
            Shot::new(ammo, dice.vector(40.0), dice.vector(1.0)).source(source).delay(dice.between(0.0, 0.5));
        shot.rewind = dice.maybe(0.1, |_| 0.05).unwrap_or(0.0);
        if rig.world.ammo(ammo).unwrap().homing.is_some() {
            shot.target = dice.maybe(0.3, |dice| bodies[dice.below(12)]);
            shot.steer_to = dice.maybe(0.1, |dice| dice.vector(60.0));
        }
        rig.world.fire(shot.scale(dice.between(0.0, 2.0))).unwrap();
    }
    // A shot has at most 15 projectiles in its family, each of 6 fragments.
    (rig.world, (shots + 20) * 15 * 7)
}

#[test]
fn any_combination_gives_the_same_bits_under_rollback_a_save_threads_and_lanes() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in rounds(10) {
        let dt = 1.0 / RATES[seed as usize % 3];
        let ((mut plain, most), (mut other, _)) = (battle(seed), battle(seed));
        other.set_threads(3).and(other.set_lanes(Lanes::Scalar)).unwrap();
        for tick in 0..(1.2 / dt) as u32 {
            if tick % 5 == 2 {
                let saved = other.snapshot();
                other.step(dt).and(other.step(2.0 * dt)).unwrap();
                other.restore(&saved);
            } else if tick % 7 == 4 {
                other.restore(&Snapshot::from_bytes(&other.snapshot().to_bytes()).unwrap());
            }
            plain.step(dt).and(other.step(dt)).unwrap();
            assert!(plain.events() == other.events(), "events of seed {seed}, tick {tick}");
            assert_eq!(plain.state_hash(), other.state_hash(), "seed {seed}, tick {tick}");
            assert!(plain.events().is_sorted_by(|a, b| (a.time, a.id) < (b.time, b.id)), "seed {seed}, tick {tick}");
            assert!(plain.projectile_count() <= most);
            assert!(plain.projectiles().all(|it| (it.position.length() + it.velocity.length()).is_finite()));
            seen.extend(plain.events().iter().map(|event| event.kind.name()));
        }
    }
    assert!(["ignite", "shot_down", "detonate", "ricochet", "out_of_action"].iter().all(|kind| seen.contains(kind)));
}
