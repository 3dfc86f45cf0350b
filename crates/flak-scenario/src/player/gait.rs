//! How a scenario's units move: a plain walk, and a step out of a projectile's way.

use flak::{Pose, Rotation, Unit, UnitView, Vec3, World};

use crate::physics::Dodge;

/// The pose of each limb's bone at a time. Limbs that end in a hinge swing, each side against the other, and the arms
/// against the legs.
pub(super) fn stride(unit: &Unit, speed: f64, time: f64) -> Vec<Pose> {
    let limbs = unit.skeleton.limbs();
    let swing = (0.3 * speed).min(0.6) * libm::sin(7.0 * time);
    let mut turns = vec![Pose::IDENTITY; limbs.len()];
    for (index, limb) in limbs.iter().enumerate() {
        let Some(upper) = limb.joint.filter(|joint| joint.swing == 0.0).map(|joint| joint.parent) else { continue };
        let joint = (limbs[upper].pose * limbs[upper].bone).position;
        let is_leg = limbs[upper].joint.is_some_and(|joint| joint.parent == 0);
        let turn = Rotation::from_scaled_axis(Vec3::X * if is_leg == (joint.x > 0.0) { swing } else { -swing });
        turns[upper] = Pose::new(joint - turn * joint, turn);
        turns[index] = turns[upper];
    }
    limbs.iter().zip(turns).map(|(limb, turn)| turn * limb.pose * limb.bone).collect()
}

/// The velocity that takes a unit out of the way of the first projectile that would pass too near it.
pub(super) fn sidestep(world: &World, unit: &UnitView, dodge: Dodge) -> Option<Vec3> {
    let (gravity, level) = (world.environment().gravity, |v: Vec3| Vec3 { y: 0.0, ..v });
    let threats = world.projectiles().filter_map(|projectile| {
        let (apart, way) = (unit.pose.position - projectile.position, level(projectile.velocity));
        let time = apart.dot(way) / way.dot(way);
        let miss = apart - projectile.velocity * time - gravity * (0.5 * time * time);
        let is_near = level(miss).length() < unit.unit.radius + 0.3 && miss.y.abs() < 0.5 * unit.unit.height + 0.3;
        let aside = Vec3::Y.cross(way).unit().filter(|_| is_near && time > 0.0 && time < dodge.notice)?;
        Some((time, aside * if aside.dot(miss) < 0.0 { -dodge.speed } else { dodge.speed }))
    });
    threats.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, velocity)| velocity)
}
