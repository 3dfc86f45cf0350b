use crate::rig::{Rig, named, near};
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;

#[test]
fn every_kind_of_collider_is_hit_where_avian_says() {
    let corners = vec![Vec3::X, Vec3::Y * 1.3, Vec3::Z, Vec3::splat(-0.6)];
    let hills = (0..5).map(|x| (0..5).map(|z| (x * x + 3 * z) as f32 * 0.04).collect()).collect();
    let tilted = (Vec3::X * 0.6, Quat::from_rotation_z(0.5), Collider::cuboid(1.0, 0.4, 1.0));
    let cells = [IVec3::ZERO, IVec3::NEG_X, IVec3::NEG_Y, IVec3::NEG_ONE];
    // With how nearly flak's shape follows it.
    let colliders = [
        (Collider::sphere(0.8), 1e-3),
        (Collider::cuboid(1.0, 2.0, 0.5), 1e-3),
        (Collider::capsule_endpoints(0.4, Vec3::new(-0.5, 0.1, 0.0), Vec3::new(0.6, 0.5, 0.3)), 1e-2),
        (Collider::cylinder(0.6, 1.5), 1e-2),
        (Collider::cone(0.9, 1.5), 0.05),
        (Collider::round_cuboid(1.0, 1.0, 1.0, 0.1), 0.05),
        (Collider::convex_hull(corners.clone()).unwrap(), 1e-3),
        (Collider::trimesh(corners, vec![[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0]]), 1e-3),
        (Collider::heightfield(hills, Vec3::new(9.0, 0.7, 12.0)), 1e-3),
        (Collider::half_space(Vec3::Y), 1e-3),
        (Collider::voxels(Vec3::splat(0.5), &cells), 1e-3),
        (Collider::compound(vec![tilted, (Vec3::NEG_X * 0.3, Quat::IDENTITY, Collider::sphere(0.5))]), 1e-3),
    ];
    let pose =
        Transform::from_xyz(3.0, 1.0, -2.0).with_rotation(Quat::from_rotation_y(0.4)).with_scale(Vec3::splat(1.5));
    let mut rig = Rig::new();
    let mut rng = fastrand::Rng::with_seed(1);
    for (collider, tolerance) in colliders {
        let entity = rig.spawn((RigidBody::Static, collider, pose, Hittable::default()));
        rig.frames(2);
        let collider = rig.get::<Collider>(entity).clone();
        let mut hits = 0;
        for _ in 0..40 {
            let mut about = |reach: f32| pose.translation + Vec3::from([(); 3].map(|()| reach * (rng.f32() - 0.5)));
            let from = about(5.0) + Vec3::Y * 8.0;
            let way = (about(0.5) - from).normalize();
            let theirs = collider.cast_ray(pose.translation, pose.rotation, from, way, 50.0, true);
            let ours = rig.flak().cast_ray(flak::Ray::new(from.to_flak(), way.to_flak(), 50.0)).unwrap();
            if let Some((distance, _)) = theirs.filter(|(_, normal)| normal.dot(way) < -0.3) {
                let ours = ours.unwrap_or_else(|| panic!("{collider:?} was missed"));
                assert!((ours.distance as f32 - distance).abs() < tolerance, "{collider:?}: {ours:?} for {distance}");
                hits += 1;
            }
        }
        assert!(hits >= 10, "{collider:?} had only {hits} hits");
        rig.entity(entity).despawn();
    }
}

#[test]
fn a_hit_gives_a_rigid_body_the_momentum_that_the_shot_lost() {
    let mut rig = Rig::new();
    let at = Transform::from_xyz(5.0, 0.0, 0.0);
    // 2 kg, with an inertia of m·a²/6.
    let cube = (Collider::cuboid(1.0, 1.0, 1.0), ColliderDensity(2.0));
    let box_ = rig.spawn((RigidBody::Dynamic, Hittable::default(), at, children![cube]));
    rig.frames(90);
    assert!(rig.entity(box_).contains::<Sleeping>());
    rig.fire([0.0, 0.25, 0.0], [1.0, 0.0, 0.0]);
    rig.frames(30);
    near(rig.get::<LinearVelocity>(box_).x, 0.5, 1e-4);
    near(rig.get::<AngularVelocity>(box_).z, -0.25 / (2.0 / 6.0), 1e-3);
    let x = rig.get::<Position>(box_).x;
    assert!(x > 5.2);
    near(rig.body(box_).pose.position.x, x.into(), 1e-6);
}

#[test]
fn colliders_count_from_when_they_come_until_they_go_and_sensors_never_do() {
    let mut rig = Rig::new();
    let level = rig.spawn((RigidBody::Static, Transform::default()));
    let wall = |x| (ChildOf(level), Collider::cuboid(1.0, 1.0, 1.0), Transform::from_xyz(x, 0.0, 0.0));
    rig.spawn((wall(2.0), Sensor));
    let far = rig.spawn(wall(8.0));
    let first_hit = |rig: &mut Rig| {
        rig.fire([0.0; 3], [1.0, 0.0, 0.0]);
        named(&rig.frames(10), "enter").first().map(|hit| (hit.part.unwrap(), (hit.position.x * 10.0).round()))
    };
    assert_eq!(first_hit(&mut rig), None);
    rig.entity(level).insert(Hittable::default());
    assert_eq!(first_hit(&mut rig), Some((far, 75.0)));
    let close = rig.spawn(wall(5.0));
    assert_eq!(first_hit(&mut rig), Some((close, 45.0)));
    rig.entity(close).get_mut::<Transform>().unwrap().scale = Vec3::splat(2.0);
    assert_eq!(first_hit(&mut rig), Some((close, 40.0)));
    rig.entity(close).remove::<Collider>();
    assert_eq!(first_hit(&mut rig), Some((far, 75.0)));
    rig.entity(far).despawn();
    assert_eq!(first_hit(&mut rig), None);
}

#[test]
fn a_body_that_only_moves_is_not_built_again() {
    let mut rig = Rig::new();
    let limb = (Collider::sphere(0.5), Transform::from_xyz(1.0, 0.0, 0.0));
    let tumbling = (RigidBody::Dynamic, LinearVelocity(Vec3::X), AngularVelocity(Vec3::ONE));
    let entity = rig.spawn((tumbling, Collider::sphere(0.5), Hittable::default(), children![limb]));
    rig.frames(3);
    let id = rig.body(entity).id;
    rig.frames(30);
    assert_eq!(rig.body(entity).id, id);
}
