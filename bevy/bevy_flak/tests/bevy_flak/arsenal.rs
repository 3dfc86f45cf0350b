use crate::rig::{Rig, named, near};
use avian3d::prelude::*;
use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use bevy_flak::flak_scenario::{Definitions, Error, FileSystem};
use bevy_flak::prelude::*;
use flak::{ForceField, Harm, Homing, Takes};

fn ball(radius: f64, at: [f32; 3]) -> (HitShape, Transform) {
    (flak::Shape::sphere(radius).unwrap().into(), Transform::from_translation(at.into()))
}

fn define(rig: &mut Rig, file: &str, text: &str) -> Result<(), Error> {
    rig.flak().define(file, Definitions::from_bytes(file, text.as_bytes(), FileSystem).unwrap())
}

fn slug(name: &str) -> String {
    format!("[ammo.{name}]\nbase = '9mm'\n")
}

fn shell(name: &str, thrown: &str) -> String {
    format!("{}fuze = {{ kind = 'timed', after = 1 }}\npayload = {{ ammo = '{thrown}' }}\n", slug(name))
}

#[track_caller]
fn assert_throws(rig: &mut Rig, shell: &str, thrown: Option<&str>) {
    let flak = rig.flak();
    let payload = flak.ammo(flak.ammo_named(shell).unwrap()).unwrap().payload;
    assert_eq!(payload.map(|payload| payload.ammo), thrown.map(|name| flak.ammo_named(name).unwrap()));
}

#[test]
fn payloads_are_bound_in_any_order_and_again_after_a_reset() {
    let mut rig = Rig::new();
    define(&mut rig, "f", &[shell("a", "b"), shell("b", "c"), slug("c")].concat()).unwrap();
    assert_throws(&mut rig, "a", Some("b"));
    assert_throws(&mut rig, "b", Some("c"));

    // The chain is turned round, so a mix of the old and the new would be a loop.
    for (first, last) in [("c", "a"), ("a", "c")] {
        define(&mut rig, "f", &[shell(first, "b"), shell("b", last), slug(last)].concat()).unwrap();
        for _ in 0..2 {
            assert_throws(&mut rig, first, Some("b"));
            assert_throws(&mut rig, "b", Some(last));
            assert_throws(&mut rig, last, None);
            rig.flak().reset(0);
        }
    }
}

#[test]
fn an_unchanged_file_with_payloads_changes_nothing() {
    let mut rig = Rig::new();
    let text = shell("a", "b") + &slug("b");
    define(&mut rig, "f", &text).unwrap();
    let before = rig.flak().state_hash();
    define(&mut rig, "f", &text).unwrap();
    assert_eq!(rig.flak().state_hash(), before);
    define(&mut rig, "f", &(text + "speed = 5")).unwrap();
    assert_ne!(rig.flak().state_hash(), before);
}

#[test]
fn a_file_that_makes_another_files_payload_a_beam_is_refused() {
    let mut rig = Rig::new();
    define(&mut rig, "first", &(shell("a", "b") + &slug("b"))).unwrap();
    let error = define(&mut rig, "second", "[ammo.b]\nbeam = 5").unwrap_err();
    assert!(error.to_string().contains("beam"), "{error}");
    assert_throws(&mut rig, "a", Some("b"));
    let flak = rig.flak();
    assert_eq!(flak.ammo(flak.ammo_named("b").unwrap()).unwrap().travel, flak::Travel::Ballistic);
}

#[test]
fn a_field_needs_no_shape_follows_its_entity_and_is_off_while_that_is_disabled() {
    let mut rig = Rig::new();
    let bubble = rig.spawn(Hittable::default().field(ForceField::new(50.0).time(0.1)));
    // How far a slug at 100 m/s gets in a tenth of a second.
    let reach = |rig: &mut Rig, height: f64| {
        rig.frames(2);
        let shot = rig.slug([0.0, height, 0.0], [1.0, 0.0, 0.0]);
        let id = rig.flak().fire(shot).unwrap();
        rig.frames(6);
        rig.flak().projectiles().find(|it| it.id == id).unwrap().position.x
    };
    near(reach(&mut rig, 0.0), 1.0, 0.01);
    rig.entity(bubble).insert((Transform::from_xyz(0.0, 200.0, 0.0), Teleported));
    near(reach(&mut rig, 0.0), 10.0, 0.01);
    near(reach(&mut rig, 200.0), 1.0, 0.01);
    rig.entity(bubble).insert(Disabled);
    near(reach(&mut rig, 200.0), 10.0, 0.01);
    rig.entity(bubble).remove::<Disabled>();
    near(reach(&mut rig, 200.0), 1.0, 0.01);
    rig.entity(bubble).get_mut::<Hittable>().unwrap().field = Some(ForceField::new(50.0).time(0.5));
    near(reach(&mut rig, 200.0), 5.0, 0.01);
}

#[test]
fn a_body_keeps_its_field_its_signature_and_what_it_takes_through_changes_and_a_reset() {
    let mut rig = Rig::new();
    let (field, takes) = (ForceField::new(3.0).pull(9.0), [Takes::new("fire", 2.0), Takes::new("acid", 3.0)]);
    let tank = rig.spawn((Hittable::default().field(field).signature(4.0).takes(takes), ball(1.0, [0.0; 3])));
    rig.spawn((ChildOf(tank), HitPart::default().takes([Takes::new("fire", 5.0)]), ball(0.5, [0.0, 2.0, 0.0])));
    let check = |rig: &mut Rig, factors: [f64; 4]| {
        rig.frames(2);
        let id = rig.body(tank).id;
        let body = rig.flak().body_definition(id).unwrap();
        assert_eq!((body.field, body.signature), (Some(field), 4.0));
        let harms = [(0, "fire"), (0, "acid"), (1, "fire"), (1, "acid")];
        let taken = harms.map(|(part, kind)| rig.flak().harm(Harm::new(id.part(part), 1.0).kind(kind)).unwrap());
        assert_eq!(taken, factors);
    };
    check(&mut rig, [2.0, 3.0, 5.0, 3.0]);
    rig.entity(tank).insert(ball(2.0, [0.0; 3]));
    check(&mut rig, [2.0, 3.0, 5.0, 3.0]);
    rig.entity(tank).get_mut::<Hittable>().unwrap().takes = vec![Takes::new("acid", 7.0)];
    check(&mut rig, [1.0, 7.0, 5.0, 7.0]);
    rig.flak().reset(0);
    check(&mut rig, [1.0, 7.0, 5.0, 7.0]);
}

#[test]
fn a_unit_has_its_field_its_signature_and_what_it_takes() {
    let mut rig = Rig::outdoors();
    let field = ForceField::new(2.0).time(0.5);
    let mage = FlakUnit::default().field(field).signature(0.0).takes([Takes::new("fire", 0.25)]);
    let mage = rig.spawn((mage, Transform::from_xyz(0.0, 0.9, 0.0)));
    rig.frames(2);
    let id = rig.body(mage).id;
    let body = rig.flak().body_definition(id).unwrap();
    assert_eq!((body.field, body.signature), (Some(field), 0.0));
    assert_eq!(rig.flak().harm(Harm::new(id.part(1), 8.0).kind("fire")).unwrap(), 2.0);
}

#[test]
fn a_homing_shot_goes_for_an_entity_however_new_it_is() {
    for frames_before in [0, 2] {
        let mut rig = Rig::new();
        let nearer = rig.spawn((Hittable::default().team(2), ball(1.0, [40.0, 0.0, 0.0])));
        let wanted = rig.spawn((Hittable::default().team(2), ball(1.0, [60.0, 30.0, 0.0])));
        rig.frames(frames_before);
        let seeker = rig.flak().add_ammo(Ammo::new(1.0, 0.05, 80.0).homing(Homing::default())).unwrap();
        let shot = Shot::new(seeker, [0.0; 3], [1.0, 0.0, 0.0]);
        rig.flak().fire_at(shot, wanted).unwrap();
        assert_eq!(rig.until("enter").entity, Some(wanted));

        rig.entity(wanted).despawn();
        assert_eq!(rig.flak().body_of(wanted), None);
        rig.flak().fire_at(shot, wanted).unwrap();
        assert_eq!(rig.until("enter").entity, Some(nearer));
    }
}

#[test]
fn a_rocket_that_is_shot_down_is_not_taken_for_the_entity_in_its_user() {
    let mut rig = Rig::new();
    let [launcher, gunner] = [1, 2].map(|team| rig.spawn(Hittable::default().team(team)));
    let loose = (RigidBody::Dynamic, Collider::sphere(0.5), Hittable::default());
    let [bystander, gone] = [50.0, 90.0].map(|y| rig.spawn((loose.clone(), Transform::from_xyz(0.0, y, 0.0))));
    rig.frames(2);
    // The hitbox takes its slot.
    rig.entity(gone).despawn();
    let rocket = rig.flak().add_ammo(Ammo::new(2.0, 0.08, 10.0).radius(0.3).integrity(0.5)).unwrap();
    let rocket = Shot::new(rocket, [20.0, 0.0, 0.0], [-1.0, 0.0, 0.0]).user(bystander.to_bits());
    let bullet = rig.slug([0.0; 3], [1.0, 0.0, 0.0]);
    for (shot, source) in [(rocket, launcher), (bullet, gunner)] {
        let source = rig.flak().body_of(source).unwrap();
        rig.flak().fire(shot.source(source)).unwrap();
    }
    let events = rig.frames(30);
    let (hit, downed) = (named(&events, "enter")[0], named(&events, "shot_down")[0]);
    assert_eq!((hit.kind.target().unwrap().body_user, hit.source), (bystander.to_bits(), Some(gunner)));
    assert_eq!((downed.source, downed.killer), (Some(launcher), Some(gunner)));
    assert!(events.iter().all(|event| event.entity.is_none() && event.part.is_none()));
    assert_eq!(rig.get::<LinearVelocity>(bystander).0, Vec3::ZERO);
}

#[test]
fn a_launch_and_the_games_own_harm_name_their_source() {
    let mut rig = Rig::new();
    let launcher = rig.spawn(Hittable::default().team(1));
    rig.frames(2);
    let source = rig.flak().body_of(launcher).unwrap();
    let material = rig.flak().add_material(flak::Material::absorb()).unwrap();
    let airframe = flak::Part::new(flak::Shape::sphere(0.2).unwrap(), material).integrity(1.0);
    let missile = flak::Missile::new(100.0).source(source);
    let missile = rig.flak().launch_missile(flak::Body::new([airframe]), missile).unwrap();
    rig.flak().harm(flak::Harm::new(missile.part(0), 1.0).source(source)).unwrap();
    let events = rig.frames(3);
    assert_eq!(["launch", "destroy"].map(|kind| named(&events, kind)[0].source), [Some(launcher); 2]);
}
