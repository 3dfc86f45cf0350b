//! Seeded knockbacks, judged on Rapier's own bodies: as its step leaves them, and once flak has had its say.

use crate::game::*;
use flak::{BodyId, Request, Skeleton, Unit, UnitStatus, Vec3};
use rapier3d::prelude::*;

#[derive(Debug, Default)]
struct Worst {
    /// The widest that a joint opened, in metres, and the farthest that one went past its limit, in degrees.
    gap: f32,
    strain: f32,
    /// The lowest that a limb's middle came.
    lowest: f32,
}

impl Worst {
    fn look(&mut self, game: &Game, unit: BodyId) -> f32 {
        let bodies: Vec<_> = game.mirror.limbs(unit).iter().map(|&limb| &game.physics.bodies[limb]).collect();
        let mut strain = 0f32;
        for (body, limb) in bodies.iter().zip(game.world.unit(unit).unwrap().unit.skeleton.limbs()) {
            assert!(
                body.is_enabled()
                    && body.position().is_finite()
                    && body.linvel().is_finite()
                    && body.angvel().is_finite()
            );
            self.lowest = self.lowest.min(body.translation().y);
            let Some(joint) = limb.joint else { continue };
            let [parent, own] =
                [(bodies[joint.parent], joint.in_parent), (body, joint.in_limb)].map(|(body, frame)| {
                    body.position()
                        * Pose::from_parts(rapier(frame.position), Rotation::from_array(frame.rotation.into()))
                });
            self.gap = self.gap.max(parent.translation.distance(own.translation));
            let turn = parent.rotation.inverse() * own.rotation;
            let (swing, twist) = ((turn * Vector::X).angle_between(Vector::X), 2.0 * turn.x.abs().atan2(turn.w.abs()));
            strain = strain.max((swing - joint.swing as f32).max(twist - joint.twist as f32).to_degrees());
        }
        self.strain = self.strain.max(strain);
        strain
    }
}

/// In a walled yard whose floor is a slab, a plane or two triangles. Impulses go from 10 to 10¹² N·s, any way, on any
/// limb, and half the units are struck twice.
fn knock_about(skeleton: &Skeleton, seeds: std::ops::Range<u64>) {
    let [mut raw, mut worst] = [(); 2].map(|()| Worst { lowest: f32::MAX, ..Worst::default() });
    let (count, mut mended, mut bent) = (seeds.end - seeds.start, 0, 0);
    for seed in seeds {
        let (mut game, mut random) = (Game::empty(), fastrand::Rng::with_seed(seed));
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)].map(|(x, z)| v(x, 0.0, z) * 20.0);
        match seed % 3 {
            0 => game.block([-20.0, -0.1, -20.0], [20.0, 0.0, 20.0]),
            1 => game.scenery(ColliderBuilder::new(SharedShape::halfspace(Vector::Y))),
            _ => game.scenery(ColliderBuilder::trimesh(corners.into(), vec![[0, 1, 2], [0, 2, 3]]).unwrap()),
        };
        for (low, high) in [(-8.2, -8.0), (8.0, 8.2)] {
            game.block([low, 0.0, -9.0], [high, 9.0, 9.0]);
            game.block([-9.0, 0.0, low], [9.0, 9.0, high]);
        }
        game.block([-9.0, 8.0, -9.0], [9.0, 8.2, 9.0]);
        let unit = game.unit(Unit::new(skeleton.clone()), [0.0; 3]);
        let (again, mut strain) = (if random.bool() { random.u32(1..40) } else { 0 }, 0.0);
        for tick in 0.. {
            let is_kicked = tick == 0 || tick == again;
            if is_kicked {
                let way = Vec3::from([(); 3].map(|()| random.f64() - 0.5)).unit().unwrap();
                let size = 10f64.powf(1.0 + random.f64() * if seed % 2 == 0 { 3.0 } else { 11.0 });
                game.kick(unit, random.usize(..skeleton.limbs().len()), way * size);
            }
            game.physics.step();
            strain = if tick > 0 { raw.look(&game, unit) } else { strain };
            game.after_physics();
            worst.look(&game, unit);
            let asked = game.world.requests().iter().any(|request| matches!(request, Request::Ragdoll { .. }));
            mended += u64::from(asked && !is_kicked);
            if game.status(unit) != UnitStatus::Ragdoll && tick >= again {
                break;
            }
            assert!(tick < 15 * 60, "seed {seed} does not get up");
        }
        bent += u64::from(strain > 10.0);
        let at = game.rigid(unit).translation();
        assert!(
            game.clearance(unit) > 0.0 && at.x.abs().max(at.z.abs()) < 8.0 && (0.0..1.5).contains(&at.y),
            "seed {seed}: {at}"
        );
    }
    println!("Rapier's {raw:?}, then {worst:?}, with {mended} mended and {bent} at rest past a limit");
    assert!(worst.gap < 0.05 && worst.lowest > 0.0);
    // Before any mending, which is the exception, Rapier's own step may dip a limb's middle into the floor for a tick.
    assert!(raw.gap < 0.05 && raw.lowest > -0.01 && mended <= count / 20 && bent == 0);
}

#[test]
fn a_thousand_knockbacks_tear_no_joint_and_pass_no_floor() {
    knock_about(&Skeleton::default(), 0..soak(1000));
}

#[test]
fn a_limb_that_is_whipped_round_stays_over_the_floor() {
    for seed in [4399, 4468, 4922, 6927] {
        knock_about(&Skeleton::default(), seed..seed + 1);
    }
}

#[test]
#[ignore = "needs third-party data in FLAK_TEST_DATA"]
fn a_third_party_knight_is_a_ragdoll_of_eleven_limbs_without_its_helper_bones() {
    let data = std::env::var("FLAK_TEST_DATA").expect("FLAK_TEST_DATA is set");
    let bones =
        flak_scenario::load_bones(std::path::Path::new(&data).join("meshes/Knight.glb"), flak_scenario::FileSystem);
    let (bones, mut names) = (bones.unwrap(), Vec::new());
    let skeleton = Skeleton::from_bones(&bones, 90.0).unwrap();
    for limb in skeleton.limbs() {
        names.push(limb.name.as_str());
        assert!(((limb.pose * limb.bone).position - bones[limb.source].pose.position).length() < 1e-9);
        let is_hinge = limb.joint.is_some_and(|joint| joint.swing == 0.0);
        assert_eq!(is_hinge, limb.name.starts_with("lower"));
    }
    names.sort_unstable();
    let pairs = ["lowerarm", "lowerleg", "upperarm", "upperleg"].map(|name| [format!("{name}.l"), format!("{name}.r")]);
    assert_eq!(
        names.join(" "),
        format!("head hips {} spine {}", pairs[..2].concat().join(" "), pairs[2..].concat().join(" "))
    );
    // Its head's mesh ends at 2.31 m.
    assert!(bones.len() == 41 && (skeleton.height() - 2.31).abs() < 0.1, "{}", skeleton.height());
    knock_about(&skeleton, 0..soak(100));
    // This one comes to rest on its forearm.
    knock_about(&skeleton, 137..138);
}
