//! The quick tests that clear most paths never clear one that hits.

use crate::rig::*;
use flak::*;

/// A step is a parabola, so its middle is (v₁ − v₀)·h/8 from the middle of its chord. A bead there, far smaller than
/// that, is hit. The beacon puts the middle of the world far away, where `f32` is coarse.
#[test]
fn a_bead_on_the_curve_is_hit_in_any_wind_however_large_the_world() {
    const STEP: f64 = 1.0 / 30.0;
    let mut off_the_chord = 0;
    for seed in rounds(150) {
        let mut dice = Dice::new(seed);
        let environment = Environment::default().gravity(dice.vector(100.0)).wind(dice.vector(400.0));
        let ammo = Ammo::new(dice.between(0.004, 0.02), 0.009, dice.between(1.0, 60.0)).drag(Drag::Constant(0.3));
        let (from, direction) = (dice.vector(100.0), dice.vector(1.0));

        let mut empty = Rig::with(environment);
        empty.fire_along(ammo.clone(), from, direction);
        empty.world.step(STEP).unwrap();
        let end = empty.world.projectiles().next().unwrap();
        let bend = (end.velocity - direction * (ammo.speed / direction.length())) * (STEP / 8.0);
        let chord = end.position - from;
        off_the_chord += u32::from(bend.cross(chord).length() / chord.length() > 0.01);

        let (mut rig, beacon) = (Rig::with(environment), dice.vector(10f64.powi(3 + seed as i32 % 9)));
        let bead = rig.put(Shape::sphere(0.002).unwrap(), Material::absorb(), from + chord * 0.5 - bend);
        rig.put(cuboid(1.0, 1.0, 1.0), Material::absorb(), beacon);
        rig.fire_along(ammo, from, direction);
        assert_eq!(body_of(&rig.run(STEP, 30.0).only("stop")), bead, "seed {seed}");
    }
    assert!(off_the_chord > 50, "only {off_the_chord} curves left their chords");
}
