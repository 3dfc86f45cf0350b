//! A server and a client that predicts, 100 ms apart each way. The client joins late and shoots at a runner.

mod client;
mod messages;
mod server;

use client::Client;
use flak::Vec3;
use flak_examples::{Network, Result};
use messages::Effect;
use server::Server;
use std::collections::BTreeMap;

/// How what the client predicted compares with what the server decided.
#[derive(Debug, Default)]
struct Tally {
    shots: usize,
    ricochets: usize,
    hits: usize,
    /// Shots that went another way on the client.
    mispredicted: usize,
    /// The farthest that a ricochet off a wall was from the server's, in metres.
    worst_ricochet: f64,
    played_twice: usize,
}

fn by_shot(effects: &[Effect]) -> BTreeMap<u64, Vec<&Effect>> {
    let mut shots = BTreeMap::<_, Vec<_>>::new();
    effects.iter().for_each(|effect| shots.entry(effect.shot).or_default().push(effect));
    shots
}

fn distance(a: &Effect, b: &Effect) -> f64 {
    (Vec3::from(a.position) - Vec3::from(b.position)).length()
}

fn play(ticks: u32, seed: u64) -> Result<Tally> {
    let network = Network { delay: 5..=7, loss: 0.05, clock: Default::default() };
    let [near, far] = network.connect(seed)?;
    let (mut server, mut client) = (Server::new(near, seed)?, Client::new(far, seed));
    // The last two seconds let all that is on its way arrive.
    for tick in 1..=ticks.saturating_add(120) {
        network.clock.set(tick);
        server.tick(tick)?;
        client.tick(tick, tick <= ticks)?;
    }
    let [theirs, ours] = [&server.world, &client.world].map(|world| world.shooter(server.gun));
    if theirs.map(|gun| (gun.fired, gun.magazine, gun.reserve))?
        != ours.map(|gun| (gun.fired, gun.magazine, gun.reserve))?
    {
        return Err("the client's gun is not the server's".into());
    }

    let (real, predicted, mut tally) = (by_shot(&server.effects), by_shot(&client.predicted), Tally::default());
    tally.mispredicted = predicted.keys().filter(|shot| !real.contains_key(shot)).count();
    for (shot, real) in &real {
        let predicted = predicted.get(shot).map_or(&[][..], Vec::as_slice);
        let pairs = || real.iter().zip(predicted);
        let is_same = real.len() == predicted.len() && pairs().all(|(a, b)| a.id == b.id && distance(a, b) < 0.05);
        let ricochets =
            pairs().filter(|(a, b)| a.kind == "ricochet" && b.kind == "ricochet").map(|(a, b)| distance(a, b));
        tally.shots += 1;
        tally.ricochets += ricochets.clone().count();
        tally.hits += usize::from(real.iter().any(|effect| effect.on_runner));
        tally.mispredicted += usize::from(!is_same);
        tally.worst_ricochet = ricochets.fold(tally.worst_ricochet, f64::max);
    }
    for effects in by_shot(&client.played).values() {
        let repeats = |&index: &usize| {
            effects[..index].iter().any(|it| it.kind == effects[index].kind && distance(it, effects[index]) < 0.05)
        };
        tally.played_twice += (0..effects.len()).filter(repeats).count();
    }
    Ok(tally)
}

fn main() -> Result {
    let (ticks, seed) = flak_examples::arguments(3600)?;
    let Tally { shots, ricochets, hits, mispredicted, worst_ricochet, played_twice } = play(ticks, seed)?;
    println!("{shots} shots: {hits} hit the runner, and the client saw {mispredicted} go another way");
    println!("{ricochets} ricochets: each within {:.3} mm of the server's", 1e3 * worst_ricochet);
    println!("{played_twice} effects played twice");
    Ok(())
}

#[test]
fn at_100_ms_the_clients_spread_and_ricochets_are_the_servers_and_no_effect_plays_twice() {
    let tally = play(3600, 1).unwrap();
    assert!(tally.shots > 150 && tally.ricochets > 80 && tally.hits > 50, "{tally:?}");
    assert!(tally.mispredicted == 0 && tally.worst_ricochet < 0.001 && tally.played_twice == 0, "{tally:?}");
}
