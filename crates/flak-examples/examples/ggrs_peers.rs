//! Two peers duel under GGRS. Each guesses the other's input, and rolls its world back when the guess was wrong.

use flak::{
    Action, Aim, Body, BodyId, Event, EventId, EventKind, Input, Netplay, Shape, Shooter, ShooterId, Snapshot, Vec3,
};
use flak_examples::{DT, Link, Network, Result, Yard};
use ggrs::{GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Pad {
    stride: i8,
    aim: i8,
    trigger: bool,
    shield: bool,
}

struct Duel;

impl ggrs::Config for Duel {
    type Input = Pad;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The game's own state is rolled back with the world's.
    type State = (Snapshot, [Player; 2]);
    type Address = ();
}

#[derive(Clone, Copy)]
struct Player {
    body: BodyId,
    gun: ShooterId,
    shield: Option<BodyId>,
    last: Pad,
}

struct Game {
    yard: Yard,
    players: [Player; 2],
    board: Shape,
}

impl Game {
    fn new(seed: u64) -> Result<Self> {
        let mut yard = Yard::new(seed)?;
        let weapon = yard.world.add_weapon(yard.gun(Action::Automatic))?;
        let mut player = |number: u64, x: f64| -> Result<Player> {
            let body = Body::solid(Shape::capsule(0.4, 1.8)?, yard.flesh).pose([x, 0.0, 0.0]).health(1e9);
            let body = yard.world.add_body(body)?;
            let shooter = Shooter::new(weapon, Aim::new(Vec3::ZERO, Vec3::X)).source(body).rides(true).user(number);
            let gun = yard.world.add_shooter(shooter)?;
            // Its shots then keep their ids when a rollback finds that the other player fired too.
            yard.world.set_netplay(gun, Netplay::default())?;
            Ok(Player { body, gun, shield: None, last: Pad::default() })
        };
        let players = [player(0, 0.0)?, player(1, 40.0)?];
        Ok(Self { yard, players, board: Shape::cuboid([0.05, 2.0, 1.5])? })
    }

    fn advance(&mut self, pads: impl Iterator<Item = Pad>) -> Result {
        let world = &mut self.yard.world;
        for ((player, pad), facing) in self.players.iter_mut().zip(pads).zip([1.0, -1.0]) {
            let at = world.body(player.body)?.pose.position;
            world.move_body(player.body, [at.x, 0.0, (at.z + f64::from(pad.stride) * DT).clamp(-4.0, 4.0)])?;
            world.aim(player.gun, Aim::new(Vec3::ZERO, [facing, 0.0, f64::from(pad.aim) / 400.0]), 0.0)?;
            if pad.trigger != player.last.trigger {
                let is_empty = !world.shooter(player.gun)?.loaded;
                let pull = if is_empty { Input::Reload } else { Input::Pull };
                world.operate(player.gun, if pad.trigger { pull } else { Input::Release }, 0.0)?;
            }
            if pad.shield && player.shield.is_none() {
                let board = Body::solid(self.board.clone(), self.yard.flesh).pose(at + Vec3::X * (3.0 * facing));
                player.shield = Some(world.add_body(board)?);
            } else if let Some(shield) = player.shield.take_if(|_| !pad.shield) {
                world.remove_body(shield)?;
            }
            player.last = pad;
        }
        Ok(world.step(DT)?)
    }
}

struct Peer {
    number: usize,
    session: P2PSession<Duel>,
    game: Game,
    dice: fastrand::Rng,
    pad: Pad,
    /// The effects that it has played. A real game forgets them once their tick is confirmed.
    played: BTreeSet<EventId>,
    /// For the checks: each frame's hash, and how often it played the sound of its own shot of each time.
    hashes: BTreeMap<i32, u64>,
    bangs: BTreeMap<u64, u32>,
    rollbacks: u32,
}

impl Peer {
    fn new(number: usize, link: Link, seed: u64) -> Result<Self> {
        let session = SessionBuilder::<Duel>::new()
            .with_max_prediction_window(12)
            .with_disconnect_timeout(Duration::from_secs(60))
            .add_player(PlayerType::Local, number)?
            .add_player(PlayerType::Remote(()), 1 - number)?
            .start_p2p_session(link)?;
        let (game, dice) = (Game::new(seed)?, fastrand::Rng::with_seed(2 * seed + number as u64));
        let (played, hashes, bangs) = Default::default();
        Ok(Self { number, session, game, dice, pad: Pad::default(), played, hashes, bangs, rollbacks: 0 })
    }

    fn tick(&mut self) -> Result {
        self.session.poll_remote_clients();
        if self.session.events().any(|event| matches!(event, ggrs::GgrsEvent::Disconnected { .. })) {
            return Err("the other peer has gone".into());
        } else if self.session.current_state() != SessionState::Running {
            return Ok(());
        }
        if self.dice.u8(..15) == 0 {
            let dice = &mut self.dice;
            self.pad =
                Pad { stride: dice.i8(-5..=5), aim: dice.i8(..), trigger: dice.bool(), shield: dice.u8(..4) == 0 };
        }
        self.session.add_local_input(self.number, self.pad)?;
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let world = &self.game.yard.world;
                    let hash = world.state_hash();
                    cell.save(frame, Some((world.snapshot(), self.game.players)), Some(hash.into()));
                    self.hashes.insert(frame, hash);
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    let saved = cell.data().ok_or("GGRS loads only what was saved")?;
                    self.game.yard.world.restore(&saved.0);
                    (self.game.players, self.rollbacks) = (saved.1, self.rollbacks + 1);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.game.advance(inputs.into_iter().map(|(pad, _)| pad))?;
                    self.play_effects();
                }
            }
        }
        Ok(())
    }

    fn play_effects(&mut self) {
        for event in self.game.yard.world.events().iter().filter(|event| self.played.insert(event.id)) {
            if let Event { kind: EventKind::Fire { .. }, projectile: Some(origin), .. } = event
                && origin.user == self.number as u64
            {
                *self.bangs.entry(event.time.to_bits()).or_default() += 1;
            }
        }
    }
}

fn duel(ticks: u32, seed: u64) -> Result<String> {
    let network = Network { delay: 4..=8, loss: 0.05, clock: Default::default() };
    let [first, second] = network.connect(seed)?;
    let (mut peers, last) = ([Peer::new(0, first, seed)?, Peer::new(1, second, seed)?], i32::try_from(ticks)?);
    // A frame is final once the other's input for it has come, and any rollback for that has been made.
    while peers.iter().any(|peer| peer.session.current_frame() <= last.saturating_add(20)) {
        network.clock.set(network.clock.get() + 1);
        let frames = peers.each_ref().map(|peer| peer.session.current_frame());
        peers.iter_mut().try_for_each(Peer::tick)?;
        if frames == peers.each_ref().map(|peer| peer.session.current_frame()) {
            // GGRS sends again by the wall clock.
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    let [first, second] = &peers;
    if let Some(frame) = (0..=last).find(|frame| first.hashes[frame] != second.hashes[frame]) {
        return Err(format!("the peers differ at tick {frame}").into());
    } else if peers.iter().flat_map(|peer| peer.bangs.values()).any(|&times| times > 1) {
        return Err("a shot was heard twice".into());
    }
    let (rollbacks, shots) = (first.rollbacks + second.rollbacks, first.bangs.len() + second.bangs.len());
    let hash = first.hashes[&last];
    Ok(format!(
        "{rollbacks} rollbacks, {shots} shots, none heard twice. The peers agree on all {ticks} ticks: {hash:016x}"
    ))
}

fn main() -> Result {
    let (ticks, seed) = flak_examples::arguments(10_000)?;
    println!("{}", duel(ticks, seed)?);
    Ok(())
}

#[test]
fn the_peers_agree_after_10_000_ticks_and_no_shot_is_heard_twice() {
    let summary = duel(10_000, 1).unwrap();
    let counts: Vec<u32> = summary.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(counts[0] > 500 && counts[1] > 500, "{summary}");
}
