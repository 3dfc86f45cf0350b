use crate::game::*;
use flak::{Felling, Item, Replay, Snapshot, Unit, World};
use rapier3d::prelude::*;

/// A tree falls, a stack is robbed and two units go down, with `check` after each tick.
fn play(game: &mut Game, mut check: impl FnMut(&mut Game)) {
    let tree = game.add(RigidBodyBuilder::fixed().translation(v(0.0, 2.0, 5.0)), ColliderBuilder::cylinder(2.0, 0.2));
    let stack = [0.2, 0.6].map(|y| game.chest(v(3.0, y, 0.0), Item::default()));
    let units = [-3.0, -6.0].map(|x| game.unit(Unit::default().limp(2.0), [x, 0.0, 0.0]));
    game.world.fell(tree, Felling::toward([1.0, 0.0, 0.0])).unwrap();
    for tick in 0..360 {
        match tick {
            10 => game.kick(units[0], 1, [0.0, 100.0, 300.0]),
            20 => game.world.defeat(units[1]).unwrap(),
            90 => game.world.pick_up(stack[0], units[0], [0.0, 1.0, 0.0]).unwrap(),
            300 => game.world.drop_item(stack[0], [1.0, 0.0, 0.0]).unwrap(),
            _ => {}
        }
        check(game);
    }
    let names: std::collections::BTreeSet<_> = game.story.iter().map(|told| told.2.name()).collect();
    assert_eq!(names.len(), 8, "{names:?}");
}

#[test]
fn a_world_that_is_saved_in_any_tick_goes_on_alike() {
    play(&mut Game::new(), |game| {
        game.physics.step();
        game.mirror.follow(&mut game.world, &mut game.physics);
        let mut cold = World::new(0);
        cold.restore(&Snapshot::from_bytes(&game.world.snapshot().to_bytes()).unwrap());
        cold.step(DT).unwrap();
        game.after_physics();
        assert_eq!((cold.events(), cold.requests()), (game.world.events(), game.world.requests()));
        assert_eq!(cold.state_hash(), game.world.state_hash());
    });
}

#[test]
fn a_recording_plays_again_with_no_engine() {
    let mut game = Game::new();
    game.world.start_recording();
    play(&mut game, Game::tick);
    let mut playback = Replay::from_bytes(game.world.stop_recording().unwrap()).unwrap().play();
    while playback.step() {}
    assert!(playback.divergence().is_none());
    assert_eq!(playback.world().state_hash(), game.world.state_hash());
}
