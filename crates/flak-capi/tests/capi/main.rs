//! The C functions beside the Rust library. `scripts/test-engines` tries them from C and C#.

#![allow(unsafe_code, reason = "it calls the C API")]

use flak_capi::api::{self as c, Give, Status, Take};
use flak_scenario::{Player, Scenario};

fn events(world: c::Ref<c::World>, into: &mut [c::Event]) -> &[c::Event] {
    let mut count = 0;
    // SAFETY: The array is as long as is said.
    let status =
        unsafe { c::flak_world_events_raw(world, into.as_mut_ptr(), into.len(), &mut count, size_of::<c::Event>()) };
    assert_eq!(status, Status::Ok);
    &into[..count]
}

/// The names of the kinds of event, as the header has them.
fn kind_names() -> Vec<&'static str> {
    let function = include_str!("../../include/flak.h").split("flak_event_kind_name").nth(1).unwrap();
    function.split('}').next().unwrap().split('"').skip(1).step_by(2).collect()
}

#[test]
fn every_event_of_the_built_in_scenarios_crosses_with_its_kind_and_owners() {
    let (names, mut kinds) = (kind_names(), Vec::new());
    let handling = "duration = 1\nweapon.gun = { ammo = '9mm', needs_cocking = true }\n[[shooter]]\nweapon = 'gun'
        toward = [1, 0, 0]\ninput = [{ do = 'pull' }, { do = 'remove_magazine' }, { do = 'insert_magazine' }]";
    let handling = Scenario::from_bytes("handling.toml", handling.as_bytes(), flak_scenario::FileSystem).unwrap();
    for scenario in Scenario::BUILT_IN.iter().map(|name| Scenario::built_in(name).unwrap()).chain([handling]) {
        let Ok(mut player) = Player::new(&scenario) else { continue };
        while !player.done() {
            player.step().unwrap();
            for rust in player.events() {
                let event = c::Event::give(rust);
                assert_eq!(names[event.kind.0 as usize], rust.kind.name());
                assert_eq!((event.time, event.position.core()), (rust.time, rust.position));
                assert_eq!(event.projectile.id.take().ok(), rust.projectile.map(|origin| origin.id));
                assert!(rust.kind.target().is_none_or(|target| event.target.part.take().unwrap() == target.part));
                kinds.extend((!kinds.contains(&event.kind)).then_some(event.kind));
            }
        }
    }
    assert!(kinds.len() >= 20, "{kinds:?}");
}

#[test]
fn frames_through_c_give_rusts_hash_and_allocate_nothing_once_warm() {
    let mut world = flak::World::new(3);
    let pine = world.add_material(flak::Material::newton(500.0)).unwrap();
    let ammo = world.add_ammo(flak::Ammo::default().lifetime(0.1)).unwrap();
    let body = world.add_body(flak::Body::solid(flak::Shape::cuboid([0.02, 9.0, 9.0]).unwrap(), pine)).unwrap();
    let mut twin = flak::World::new(0);
    twin.restore(&world.snapshot());
    let (twin, mut buffer) = (c::Ref::<c::World>::wrap(twin), vec![c::Event::default(); 100]);

    for tick in 0..100 {
        let pose = flak::Pose::new([9.0, 0.0, 0.0], flak::Rotation::from_angles([0.01 * f64::from(tick), 0.0, 0.0]));
        let shot = flak::Shot::new(ammo, [0.0; 3], [1.0, 0.0, 0.0]).spread(0.02).speed(400.0).user(7);
        world.move_body(body, flak::Move::to(pose).velocity([0.0, 1.0, 0.0]).grounded(true)).unwrap();
        world.fire(shot).unwrap();
        world.step(0.02).unwrap();

        let (pose, velocity) = (Give::give(&pose), Some(c::Vec3 { x: 0.0, y: 1.0, z: 0.0 }).into());
        let to = c::Move { body: Give::give(&body), pose, velocity, grounded: true.into(), ..c::Move::default() };
        let (shot, mut hash) = (c::Shot::give(&shot), 0);
        // SAFETY: Each pointer is to one value.
        let memory = allocation_counter::measure(|| unsafe {
            assert_eq!(c::flak_world_move_bodies_raw(twin, &to, 1, size_of_val(&to)), Status::Ok);
            assert_eq!(c::flak_world_fire_raw(twin, &shot, size_of_val(&shot), std::ptr::null_mut()), Status::Ok);
            assert_eq!(c::flak_world_step(twin, 0.02), Status::Ok);
            assert_eq!(events(twin, &mut buffer).len(), world.events().len());
        });
        // SAFETY: As above.
        assert_eq!((unsafe { c::flak_world_state_hash(twin, &mut hash) }, hash), (Status::Ok, world.state_hash()));
        assert!(tick < 50 || memory.count_total == 0, "{memory:?}");
    }
}
