//! What a game turns off, slows down or filters in Avian.

use crate::rig::{Rig, named, near};
use avian3d::prelude::*;
use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use std::time::Duration;

fn first_hit(rig: &mut Rig, from: [f64; 3]) -> Option<Entity> {
    rig.fire(from, [1.0, 0.0, 0.0]);
    named(&rig.frames(10), "enter").first().map(|hit| hit.part.unwrap())
}

#[test]
fn a_disabled_collider_or_entity_stops_no_shot_and_its_body_keeps_its_id() {
    let mut rig = Rig::new();
    let level = rig.spawn((RigidBody::Static, Hittable::default()));
    let wall = |x| (ChildOf(level), Collider::cuboid(1.0, 1.0, 1.0), Transform::from_xyz(x, 0.0, 0.0));
    let [door, back] = [rig.spawn((wall(2.0), ColliderDisabled)), rig.spawn(wall(8.0))];
    assert_eq!(first_hit(&mut rig, [0.0; 3]), Some(back));
    let id = rig.body(level).id;
    rig.entity(door).remove::<ColliderDisabled>();
    assert_eq!(first_hit(&mut rig, [0.0; 3]), Some(door));
    rig.entity(door).insert(ColliderDisabled);
    assert_eq!(first_hit(&mut rig, [0.0; 3]), Some(back));
    rig.entity(back).insert(Disabled);
    assert_eq!(first_hit(&mut rig, [0.0; 3]), None);
    rig.entity(back).remove::<Disabled>();
    assert_eq!(first_hit(&mut rig, [0.0; 3]), Some(back));
    rig.entity(level).insert_recursive::<Children>(Disabled);
    assert_eq!(first_hit(&mut rig, [0.0; 3]), None);
    rig.entity(level).remove_recursive::<Children, Disabled>();
    assert_eq!(first_hit(&mut rig, [0.0; 3]), Some(back));
    assert_eq!(rig.body(level).id, id);

    // The door stays open when the body gains a part.
    rig.spawn(wall(12.0));
    assert_eq!(first_hit(&mut rig, [0.0; 3]), Some(back));
}

#[test]
fn a_dropped_item_stops_shots_again_unless_the_game_has_disabled_it() {
    for is_disabled in [false, true] {
        let mut rig = Rig::outdoors();
        let carrier = rig.spawn((Hittable::default(), Transform::from_xyz(5.0, 2.0, 0.0)));
        let physics = (RigidBody::Dynamic, Collider::cuboid(0.5, 2.0, 0.5), Transform::from_xyz(5.0, 1.0, 0.0));
        let shield = rig.spawn((physics, Hittable::default(), Loose::default()));
        rig.frames(3);
        let [item, carrier] = [shield, carrier].map(|entity| rig.body(entity).id);
        rig.flak().pick_up(item, carrier, [0.0; 3]).unwrap();
        rig.frames(3);
        if is_disabled {
            rig.entity(shield).insert(ColliderDisabled);
        }
        rig.flak().drop_item(item, [0.0; 3]).unwrap();
        rig.frames(3);
        assert_eq!(rig.entity(shield).contains::<ColliderDisabled>(), is_disabled);
        assert_eq!(first_hit(&mut rig, [0.0, 2.0, 0.0]), (!is_disabled).then_some(shield));
    }
}

#[test]
fn a_shot_keeps_pace_with_a_rigid_body_however_the_physics_clock_is_set() {
    let mut rig = Rig::new();
    let pacer = rig.spawn((RigidBody::Kinematic, LinearVelocity(Vec3::X * 100.0), Transform::from_xyz(0.0, 9.0, 0.0)));
    rig.fire([0.0; 3], [1.0, 0.0, 0.0]);
    let flown = |rig: &mut Rig| rig.flak().projectiles().next().unwrap().position.x;
    let clock = |rig: &mut Rig, change: fn(&mut Time<Physics>)| change(&mut rig.world_mut().resource_mut());
    rig.frames(6);
    clock(&mut rig, |time| time.set_relative_speed(0.25));
    rig.frames(12);
    near(flown(&mut rig), 100.0 * (6.0 + 3.0) / 60.0, 1e-4);
    near(rig.get::<Position>(pacer).x, flown(&mut rig), 1e-3);

    clock(&mut rig, |time| time.pause());
    let (hash, time) = (rig.flak().state_hash(), rig.flak().time());
    rig.frame_rate(47.0);
    assert!(rig.frames(9).is_empty());
    let drawn = rig.world().resource::<Flak>().drawn_time(rig.world().resource());
    assert_eq!((rig.flak().state_hash(), drawn), (hash, time));

    clock(&mut rig, |time| time.advance_by(Duration::from_millis(10)));
    rig.frames(3);
    near(flown(&mut rig), 16.0, 1e-4);
    clock(&mut rig, |time| time.unpause());
    rig.frames(3);
    assert!(flown(&mut rig) > 17.0);
}

#[test]
fn what_is_moved_during_a_pause_sweeps_nothing() {
    let mut rig = Rig::new();
    let wall = (RigidBody::Static, Collider::cuboid(9.0, 1.0, 9.0), Transform::from_xyz(0.0, 5.0, 0.0));
    let wall = rig.spawn((wall, Hittable::default()));
    rig.fire([-3.0, 0.0, 0.0], [1.0, 0.0, 0.0]);
    rig.frames(1);
    rig.world_mut().resource_mut::<Time<Physics>>().pause();
    rig.frames(2);
    rig.entity(wall).get_mut::<Transform>().unwrap().translation.y = -5.0;
    rig.frames(2);
    rig.world_mut().resource_mut::<Time<Physics>>().unpause();
    assert!(named(&rig.frames(5), "enter").is_empty());
    near(rig.body(wall).pose.position.y, -5.0, 0.0);
}

#[test]
fn a_collider_of_no_thickness_is_a_plate_and_one_of_no_size_is_nothing() {
    let mut rig = Rig::new();
    let crossings = |rig: &mut Rig, side: f64| {
        rig.frames(2);
        rig.flak().ray_crossings(flak::Ray::new([0.1, side, 0.2], [0.0, -side, 0.0], 2.0)).unwrap()
    };
    for collider in [
        Collider::cuboid(2.0, 0.0, 2.0),
        Collider::cylinder(1.0, 0.0),
        Collider::compound(vec![(Vec3::ZERO, Quat::IDENTITY, Collider::cuboid(2.0, 0.0, 2.0))]),
    ] {
        let plate = rig.spawn((RigidBody::Static, collider.clone(), Hittable::default()));
        for side in [1.0, -1.0] {
            let [crossing] = &crossings(&mut rig, side)[..] else { panic!("{collider:?}") };
            near(crossing.entry.distance, 1.0, 1e-9);
            near(crossing.exit.distance, 1.02, 1e-9);
        }
        rig.entity(plate).despawn();
    }
    let hidden = rig.spawn((Collider::sphere(0.5), Hittable::default()));
    assert_eq!(crossings(&mut rig, 1.0).len(), 1);
    rig.entity(hidden).insert(Collider::sphere(0.0));
    assert!(crossings(&mut rig, 1.0).is_empty());
}

#[test]
fn noise_in_a_bone_s_scale_rebuilds_nothing_and_a_ball_stays_a_ball() {
    for size in [1.0, 0.01] {
        let mut rig = Rig::new();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut noisy = |size: f32| Vec3::from([(); 3].map(|()| size * (1.0 + 4e-6 * (rng.f32() - 0.5))));
        let root = rig.spawn((RigidBody::Kinematic, Hittable::default()));
        let bone = rig.spawn((ChildOf(root), Transform::from_scale(noisy(size))));
        rig.spawn((ChildOf(bone), Collider::sphere(0.5 / size), Transform::default()));
        rig.frames(3);
        let radius = |rig: &mut Rig| {
            let part = rig.body(root).id.part(0);
            let flak::Geometry::Sphere { radius, .. } = rig.flak().part(part).unwrap().shape.geometry() else {
                panic!()
            };
            radius
        };
        let id = rig.body(root).id;
        for _ in 0..30 {
            rig.entity(bone).get_mut::<Transform>().unwrap().scale = noisy(size);
            rig.frames(1);
        }
        assert_eq!(rig.body(root).id, id);
        near(radius(&mut rig), 0.5, 1e-5);
        // Growth counts, however slow it is.
        for step in 1..=200 {
            rig.entity(bone).get_mut::<Transform>().unwrap().scale = noisy(size * (1.0 + 1e-4 * step as f32));
            rig.frames(1);
        }
        near(radius(&mut rig), 0.51, 6e-4);
    }
}

#[test]
fn debris_takes_the_chosen_layers_and_meets_what_the_game_s_own_filters_let_it() {
    let [ground, guards, props, frozen, limbs] = [31, 30, 1, 4, 5].map(|bit| LayerMask(1 << bit));
    let debris = DebrisPlugin::default().frozen_layer(frozen).limb_layer(limbs);
    let mut rig = Rig::with(|app| app.add_plugins((PhysicsPlugins::default(), debris)));
    rig.flak().set_environment(default()).unwrap();
    let guard =
        rig.spawn((FlakUnit::default(), CollisionLayers::new(guards, ground), Transform::from_xyz(0.0, 0.9, 0.0)));
    let slab = (RigidBody::Static, Collider::cuboid(400.0, 10.0, 400.0), Transform::from_xyz(0.0, -5.0, 0.0));
    rig.spawn((slab, Hittable::default(), CollisionLayers::new(ground, guards | props)));
    let controller = CollisionLayers::new(LayerMask::DEFAULT, !(frozen | limbs));
    let player =
        rig.spawn((RigidBody::Kinematic, Collider::sphere(0.3), controller, Transform::from_xyz(0.0, 50.0, 0.0)));
    let chest = |y: f32| {
        let physics =
            (RigidBody::Dynamic, Collider::cuboid(0.5, 0.5, 0.5), CollisionLayers::new(props, ground | props));
        (physics, Hittable::default(), Loose::default(), Transform::from_xyz(-9.0, y, 0.0))
    };
    let lower = rig.spawn(chest(0.25));
    rig.until("freeze");
    assert_eq!(rig.get::<CollisionLayers>(lower).memberships, frozen);
    let upper = rig.spawn(chest(0.8));

    let body = rig.body(guard).id;
    rig.flak().knock_back(body.part(1), [0.0, 1.3, 0.0], [300.0, 0.0, 0.0]).unwrap();
    rig.flak().defeat(body).unwrap();
    rig.frames(120);
    let mut all = rig.world_mut().query::<&CollisionLayers>();
    assert_eq!(all.iter(rig.world()).filter(|layers| layers.memberships == limbs).count(), 11);
    assert!(rig.flak().limbs(body).unwrap().all(|limb| (0.0..0.6).contains(&limb.pose.position.y)));
    near(rig.get::<Position>(upper).y, 0.75, 0.02);
    assert_eq!(*rig.get::<CollisionLayers>(player), controller);
}
