use crate::rig::{Rig, named, near};
use bevy::prelude::*;
use bevy_flak::prelude::*;

fn alone() -> Rig {
    Rig::with(|app| app.add_plugins(SimulationPlugin::default()))
}

fn ball(radius: f64, at: [f32; 3]) -> (HitShape, Transform) {
    (flak::Shape::sphere(radius).unwrap().into(), Transform::from_translation(at.into()))
}

#[test]
fn a_message_names_the_body_the_part_and_the_shooter() {
    let mut rig = alone();
    let guard = rig.spawn((Hittable::default().health(10.0), ball(0.3, [10.0, 0.0, 0.0])));
    let head = rig.spawn((ChildOf(guard), HitPart::default().damage(4.0), ball(0.2, [0.0, 1.0, 0.0])));
    let player = rig.spawn((Hittable::default(), ball(2.0, [0.0; 3])));
    rig.frames(1);
    let shot = rig.slug([0.0, 1.0, 0.0], [1.0, 0.0, 0.0]).source(rig.body(player).id);
    rig.flak().fire(shot).unwrap();
    let events = rig.frames(10);
    let hit = named(&events, "enter")[0];
    assert_eq!([hit.entity, hit.part, hit.source], [guard, head, player].map(Some));
    near(hit.position.x, 9.8, 1e-6);
    near(rig.body(guard).health.unwrap(), 10.0 - 4.0, 1e-9);
}

#[test]
fn a_shot_flies_on_when_its_shooter_and_its_target_are_despawned() {
    let mut rig = alone();
    let [player, target, wall] = [0.0, 30.0, 60.0].map(|x| rig.spawn((Hittable::default(), ball(1.0, [x, 0.0, 0.0]))));
    rig.frames(1);
    let shot = rig.slug([0.0; 3], [1.0, 0.0, 0.0]).source(rig.body(player).id);
    rig.flak().fire(shot).unwrap();
    rig.frames(5);
    rig.entity(player).despawn();
    rig.entity(target).despawn();
    // These take the same slots, and must not get the blame.
    rig.spawn((Hittable::default(), ball(1.0, [0.0, 9.0, 0.0])));
    rig.spawn((Hittable::default(), ball(1.0, [0.0, 19.0, 0.0])));
    let events = rig.frames(60);
    let stops: Vec<_> = named(&events, "stop").iter().map(|stop| (stop.entity, stop.source)).collect();
    assert_eq!(stops, [(Some(wall), None)]);
    assert_eq!(rig.flak().bodies().count(), 3);
}

#[test]
fn a_moved_entity_sweeps_through_a_shot_unless_it_is_teleported() {
    for teleported in [false, true] {
        let mut rig = alone();
        let target = rig.spawn((Hittable::default(), ball(1.0, [0.8, -50.0, 0.0])));
        rig.frames(2);
        rig.fire([0.0; 3], [1.0, 0.0, 0.0]);
        rig.entity(target).insert(Transform::from_xyz(0.8, 50.0, 0.0));
        if teleported {
            rig.entity(target).insert(Teleported);
        }
        assert_eq!(named(&rig.frames(1), "enter").is_empty(), teleported);
        assert!(!rig.entity(target).contains::<Teleported>());
        near(rig.body(target).pose.position.y, 50.0, 0.0);
    }
}

#[test]
fn parts_follow_their_entities_through_a_scaled_and_turned_hierarchy() {
    let mut rig = alone();
    let level = rig.spawn(Transform::from_xyz(5.0, 0.0, 0.0).with_scale(Vec3::splat(2.0)));
    let unit = rig.spawn((ChildOf(level), Hittable::default(), Transform::from_rotation(Quat::from_rotation_y(0.7))));
    let hand = rig.spawn((ChildOf(unit), ball(0.1, [1.0, 0.0, 0.0])));
    for (entity, to) in [(hand, [0.0, 2.0, 1.0]), (level, [3.0, 4.0, 5.0])] {
        rig.frames(1);
        rig.entity(entity).get_mut::<Transform>().unwrap().translation = to.into();
        rig.frames(1);
        let part = rig.body(unit).id.part(0);
        let position = rig.flak().part(part).unwrap().pose.position.to_bevy();
        near(position.distance(rig.get::<GlobalTransform>(hand).translation()), 0.0, 1e-5);
    }
}

#[test]
fn a_body_that_gains_or_loses_a_part_keeps_its_damage_and_dies_only_once() {
    let mut rig = alone();
    let unit =
        rig.spawn((Hittable::default().health(1.5), HitPart::default().integrity(8.0), ball(1.0, [5.0, 0.0, 0.0])));
    rig.fire([0.0; 3], [1.0, 0.0, 0.0]);
    rig.frames(5);
    let shield = rig.spawn((ChildOf(unit), ball(0.5, [0.0, 3.0, 0.0])));
    rig.frames(1);
    let body = rig.body(unit);
    assert_eq!((body.parts, rig.flak().bodies().count()), (2, 1));
    near(body.health.unwrap(), 0.5, 1e-9);
    near(rig.flak().part(body.id.part(0)).unwrap().integrity.unwrap(), 7.0, 1e-9);

    rig.fire([0.0; 3], [1.0, 0.0, 0.0]);
    assert_eq!(named(&rig.frames(5), "out_of_action").len(), 1);
    rig.entity(shield).remove::<ChildOf>();
    assert!(rig.frames(2).is_empty());
    assert_eq!((rig.body(unit).id, rig.body(unit).out_of_action), (body.id, true));
    assert!(rig.flak().part(body.id.part(0)).is_ok() && rig.flak().part(body.id.part(1)).is_err());
    rig.entity(unit).remove::<Hittable>();
    rig.frames(1);
    assert_eq!(rig.flak().bodies().count(), 0);
}

#[test]
fn a_body_keeps_its_id_and_its_turret_through_every_change() {
    let mut rig = alone();
    let unit = rig.spawn((Hittable::default().team(1), ball(1.0, [5.0, 0.0, 0.0])));
    rig.frames(1);
    let (id, ammo) = (rig.body(unit).id, rig.flak().add_ammo(flak::Ammo::new(0.01, 0.01, 100.0)).unwrap());
    rig.flak().add_turret(id.part(0), flak::Turret::new(ammo, 1.0)).unwrap();
    rig.entity(unit).insert((Hittable::default().team(2).health(3.0), ball(2.0, [5.0, 0.0, 0.0])));
    rig.spawn((ChildOf(unit), ball(0.5, [0.0, 3.0, 0.0])));
    rig.frames(2);
    let body = rig.body(unit);
    assert_eq!((body.id, body.team, body.health, body.parts), (id, 2, Some(3.0), 2));
    assert!(rig.flak().turret(id.part(0)).is_ok());
    near(rig.flak().cast_ray(flak::Ray::new([0.0; 3], [1.0, 0.0, 0.0], 9.0)).unwrap().unwrap().distance, 3.0, 1e-6);
}

#[test]
fn what_flak_moves_is_drawn_smoothly_between_ticks() {
    let mut rig = alone();
    rig.frame_rate(144.0);
    let body = rig.flak().add_body(flak::Body::default().velocity([144.0, 0.0, 0.0])).unwrap();
    let ship = rig.spawn((FlakBody(body), MovedByFlak));
    rig.fire([0.0; 3], [0.0, 1.0, 0.0]);
    rig.frames(5);
    for frame in 6..40 {
        rig.frames(1);
        let drawn = f64::from(frame) / 144.0 - 1.0 / 60.0;
        near(rig.get::<Transform>(ship).translation.x, 144.0 * drawn, 1e-3);
        let (flak, fixed) = (rig.world().resource::<Flak>(), rig.world().resource());
        near(flak.drawn_time(fixed), drawn, 1e-6);
        near(flak.drawn_projectiles(fixed).next().unwrap().1.y, 100.0 * drawn, 1e-3);
    }
    rig.flak().remove_body(body).unwrap();
    rig.frames(3);
    assert!(rig.world().get_entity(ship).is_err());
}

#[test]
fn a_reset_gives_each_hittable_a_new_body() {
    let mut rig = alone();
    let walls = [1.0, 2.0, 3.0].map(|x| rig.spawn((Hittable::of("pine"), ball(0.2, [x, 0.0, 0.0]))));
    rig.frames(2);
    rig.flak().reset(1);
    rig.entity(walls[0]).despawn();
    rig.frames(1);
    assert_eq!(rig.flak().bodies().count(), 2);
    near(rig.body(walls[1]).pose.position.x, 2.0, 0.0);
    near(rig.body(walls[2]).pose.position.x, 3.0, 0.0);
}

#[test]
fn a_transform_that_is_not_finite_is_refused_and_the_body_stays() {
    let mut rig = alone();
    let unit = rig.spawn((Hittable::default(), ball(1.0, [5.0, 0.0, 0.0])));
    rig.frames(1);
    rig.entity(unit).insert(Transform::from_xyz(f32::NAN, 0.0, 0.0));
    rig.frames(2);
    near(rig.body(unit).pose.position.x, 5.0, 0.0);
}
