use crate::rig::{Rig, named, near};
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;

fn block(rig: &mut Rig, at: [f32; 3]) -> Entity {
    let physics = (RigidBody::Dynamic, Collider::cuboid(0.5, 0.5, 0.5), ColliderDensity(8.0), TransformInterpolation);
    rig.spawn((physics, Hittable::default(), Loose::default(), Transform::from_translation(at.into())))
}

#[test]
fn an_item_freezes_where_it_lands_and_a_hit_wakes_and_pushes_it() {
    let mut rig = Rig::outdoors();
    let item = block(&mut rig, [5.0, 1.0, 0.0]);
    assert_eq!(rig.until("freeze").entity, Some(item));
    assert!(rig.frames(30).is_empty());
    assert_eq!(*rig.get::<RigidBody>(item), RigidBody::Static);
    near(rig.get::<Transform>(item).translation.y, 0.25, 0.01);

    rig.fire([4.0, 0.25, 0.0], [1.0, 0.0, 0.0]);
    rig.until("wake");
    // 1 N·s on 1 kg.
    near(rig.get::<LinearVelocity>(item).x, 1.0, 0.01);
    rig.until("freeze");
    assert!(rig.get::<Position>(item).x > 5.05);
    near(rig.get::<Position>(item).y, 0.25, 0.01);
}

#[test]
fn a_stack_freezes_and_its_top_falls_when_its_foot_is_despawned() {
    let mut rig = Rig::outdoors();
    let stack = [0.25, 0.76, 1.27].map(|y| block(&mut rig, [0.0, y, 0.0]));
    rig.frames(120);
    assert!(stack.iter().all(|&item| *rig.get::<RigidBody>(item) == RigidBody::Static));
    near(rig.get::<Position>(stack[2]).y, 1.25, 0.02);
    rig.entity(stack[0]).despawn();
    rig.frames(180);
    near(rig.get::<Position>(stack[2]).y, 0.75, 0.03);
}

#[test]
fn units_walk_through_a_frozen_item_unless_it_blocks() {
    for blocks in [false, true] {
        let mut rig = Rig::outdoors();
        let item = block(&mut rig, [2.0, 0.25, 0.0]);
        rig.entity(item).insert(Loose(flak::Item::default().blocks(blocks)));
        let unit = rig.spawn((FlakUnit::default(), Transform::from_xyz(0.0, 0.9, 0.0)));
        rig.until("freeze");
        for _ in 0..120 {
            rig.entity(unit).get_mut::<LinearVelocity>().unwrap().x = 2.0;
            rig.frames(1);
        }
        assert_eq!(rig.get::<Position>(unit).x < 2.0, blocks);
    }
}

#[test]
fn a_felled_tree_becomes_logs_that_can_be_carried_and_dropped() {
    let mut rig = Rig::outdoors();
    let crown =
        (HitShape::from(flak::Shape::sphere(1.0).unwrap()), HitPart::of("foliage"), Transform::from_xyz(0.0, 2.0, 0.0));
    let trunk = (RigidBody::Static, Collider::cylinder(0.2, 6.5), Transform::from_xyz(0.0, 3.25, 0.0));
    let tree = rig.spawn((trunk, Hittable::of("pine"), children![crown]));
    let porter = rig.spawn((Hittable::default(), Transform::from_xyz(-5.0, 1.0, 0.0)));
    rig.frames(2);
    let body = rig.body(tree).id;
    rig.flak().fell(body, flak::Felling::toward([1.0, 0.0, 0.0]).log_length(2.0)).unwrap();
    assert_eq!(rig.until("split").entity, Some(tree));
    assert!(rig.world().get_entity(tree).is_err());
    assert_eq!(named(&rig.frames(660), "freeze").len(), 3);
    let logs: Vec<_> = rig.world_mut().query_filtered::<Entity, With<Log>>().iter(rig.world()).collect();
    assert_eq!(logs.len(), 3);
    for &log in &logs {
        near(rig.get::<Position>(log).y, 0.2, 0.02);
        assert!(rig.get::<Position>(log).x > 0.3);
    }

    let [log, carrier] = [logs[0], porter].map(|entity| rig.body(entity).id);
    rig.flak().pick_up(log, carrier, [0.0, 1.0, 0.0]).unwrap();
    rig.entity(porter).insert(Transform::from_xyz(-9.0, 1.0, 0.0));
    rig.frames(5);
    near(rig.get::<Transform>(logs[0]).translation.distance(Vec3::new(-9.0, 2.0, 0.0)), 0.0, 1e-4);
    rig.flak().drop_item(log, [0.0, 0.0, 3.0]).unwrap();
    rig.frames(3);
    // π·r²·l of pine, or a little less for the gaps between logs.
    near(rig.get::<ComputedMass>(logs[0]).value(), 600.0 * std::f64::consts::PI * 0.04 * 2.08, 12.0);
    rig.until("freeze");
    assert!(rig.get::<Position>(logs[0]).z > 1.0 && rig.get::<Position>(logs[0]).y < 1.1);
}
