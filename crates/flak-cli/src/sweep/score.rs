//! One run, and what is counted in it.

use flak::{Body, BodyId, EventKind, Role};
use flak_scenario::{NamedBody, Player, Scenario};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::firer::Firer;
use crate::output;
use crate::run::{FriendlyFire, Tally};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub run: u64,
    pub seed: u64,
    /// One for each group of targets.
    pub scores: Vec<Score>,
    pub friendly_fire: f64,
    /// All the damage that bodies did to each other.
    pub all_fire: f64,
    pub friendly_kills: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The time of each kill.
    pub kills: Vec<f64>,
    /// Those fired against the targets until the last of them died.
    pub rounds: u64,
    /// To each target, up to and with the blow that killed it.
    pub damage: f64,
}

/// Targets, as places among a scenario's bodies.
pub struct Group(Vec<usize>);

impl Group {
    pub fn new(scenario: &Scenario, names: &[String]) -> Result<Self, Failure> {
        let places: std::collections::BTreeMap<_, _> =
            scenario.bodies().iter().map(|body| &body.name).zip(0..).collect();
        let place = |name| {
            let gone = || Failure::Input(format!("the target `{name}` is not there with every value"));
            places.get(name).copied().ok_or_else(gone)
        };
        names.iter().map(place).collect::<Result<_, _>>().map(Self)
    }
}

/// Whether shots can put it out of action.
fn is_mortal(body: &Body) -> bool {
    let vital = |role: &Role| {
        let mut parts = body.parts.iter().filter(|part| part.role == Some(*role)).peekable();
        parts.peek().is_some() && parts.all(|part| part.integrity.is_some())
    };
    body.health.is_some() || body.vital.iter().any(vital)
}

fn is_breakable(body: &Body) -> bool {
    body.parts.iter().any(|part| part.integrity.is_some())
}

/// Says so if no shot can kill one of these targets.
pub fn warn_of_the_deathless(scenario: &Scenario, names: &[String]) {
    let can_die = |body: &Body| !body.parts.is_empty() && (is_mortal(body) || is_breakable(body));
    let mut deathless = scenario.bodies().iter().filter(|named| !can_die(&named.body) && names.contains(&named.name));
    if let Some(NamedBody { name, body, .. }) = deathless.next() {
        let lack = if body.parts.is_empty() { "no shape" } else { "no `health`, and no part with `integrity`" };
        let others =
            Some(deathless.count()).filter(|&count| count > 0).map(|count| format!(". Nor can {count} more be killed"));
        output::warn(&format!("no shot can kill the target `{name}`: it has {lack}{}", others.unwrap_or_default()));
    } else if names.is_empty() {
        output::warn("there is no target, since the scenario has no `[[body]]`");
    }
}

/// Whether either team would attack the other, as a turret with no team does any body that has one.
fn are_opposed(player: &Player, a: u32, b: u32) -> bool {
    player.world().is_hostile(a, b) || player.world().is_hostile(b, a)
}

/// The names of the targets. They are those of `named` that can die. With none named, they are the first shooter's
/// enemies that can, or else the scenery that can, or else all that can. Where none can die, those that can be broken
/// stand in, and then any.
pub fn targets(player: &Player, named: &[usize]) -> Vec<String> {
    let bodies = player.scenario().bodies();
    let all: Vec<_> =
        if named.is_empty() { bodies.iter().collect() } else { named.iter().map(|&n| &bodies[n]).collect() };
    let side = player.scenario().balance.side.filter(|_| named.is_empty());
    let enemy = |body: &Body| side.is_none_or(|side| player.world().is_hostile(side, body.team));
    let stranger = |body: &Body| side.is_none_or(|side| are_opposed(player, side, body.team));
    let choices: [&dyn Fn(&Body) -> bool; 7] = [
        &|body| is_mortal(body) && enemy(body),
        &|body| is_mortal(body) && stranger(body),
        &is_mortal,
        &|body| is_breakable(body) && enemy(body),
        &|body| is_breakable(body) && stranger(body),
        &is_breakable,
        &|_| true,
    ];
    let chosen =
        choices.map(|wanted| all.iter().filter(|named| wanted(&named.body)).map(|named| named.name.clone()).collect());
    chosen.into_iter().find(|names: &Vec<_>| !names.is_empty()).unwrap_or_default()
}

pub fn play(scenario: &mut Scenario, groups: &[Group], run: u64, seed: u64) -> Result<Run, Failure> {
    (scenario.seed, scenario.threads) = (seed, 1);
    let mut player = crate::engine::player(scenario)?;
    let mut tally = Tally::default();
    let mut watches: Vec<_> = groups.iter().map(|group| Watch::new(&player, group)).collect();
    while !player.done() {
        player.step()?;
        tally.add(&player);
        watches.iter_mut().for_each(|watch| watch.add(&player));
    }
    let friendly = FriendlyFire::new(&player, &tally);
    let (friendly_fire, friendly_kills) = (friendly.damage, friendly.out_of_action.len() as u64);
    let scores = watches.into_iter().map(|watch| watch.score).collect();
    Ok(Run { run, seed, scores, friendly_fire, all_fire: friendly.all, friendly_kills })
}

/// Follows one group through a run.
struct Watch {
    /// In the order of their ids.
    targets: Vec<Target>,
    /// The targets, and the bodies that have enemies but none among the targets. Their rounds are not counted.
    side: Vec<BodyId>,
    score: Score,
}

struct Target {
    id: BodyId,
    dead: bool,
    /// For one that cannot be put out of action, the parts that are still to be broken.
    unbroken: Vec<usize>,
}

impl Watch {
    fn new(player: &Player, group: &Group) -> Self {
        let bodies: Vec<_> = player.bodies().map(|(id, named)| (id, &named.body)).collect();
        let target = |&place: &usize| {
            let (id, body) = bodies[place];
            let mortal = is_mortal(body);
            let unbroken = (0..body.parts.len()).filter(|&part| !mortal && body.parts[part].integrity.is_some());
            Target { id, dead: false, unbroken: unbroken.collect() }
        };
        let mut targets: Vec<_> = group.0.iter().map(target).collect();
        targets.sort_by_key(|target| target.id);

        let teams: std::collections::BTreeSet<_> = group.0.iter().map(|&place| bodies[place].1.team).collect();
        let opposes = |body: &Body| teams.iter().any(|&team| are_opposed(player, body.team, team));
        let has_sides = bodies.iter().any(|(_, body)| opposes(body));
        let is_target = |id: &BodyId| targets.binary_search_by_key(id, |target| target.id).is_ok();
        let side = bodies.iter().filter(|(id, body)| is_target(id) || has_sides && !opposes(body)).map(|(id, _)| *id);
        Self { side: side.collect(), targets, score: Score::default() }
    }

    fn add(&mut self, player: &Player) {
        for event in player.events() {
            let body = match event.kind {
                EventKind::Fire { discharge: Some(shot), .. } if shot.pellet > 0 => continue,
                EventKind::Fire { .. } | EventKind::Launch { .. } => {
                    let source = Firer::of(event, player).and_then(Firer::body);
                    let theirs = source.is_some_and(|source| self.side.binary_search(&source).is_ok());
                    self.score.rounds += u64::from(!theirs && self.score.kills.len() < self.targets.len());
                    continue;
                }
                EventKind::OutOfAction { body, .. } => body,
                EventKind::Damage { target, .. } | EventKind::Destroy { target, .. } => target.part.body(),
                _ => continue,
            };
            let Ok(place) = self.targets.binary_search_by_key(&body, |target| target.id) else { continue };
            let target = &mut self.targets[place];
            let dies = match event.kind {
                EventKind::Damage { amount, .. } => {
                    self.score.damage += if target.dead { 0.0 } else { amount };
                    false
                }
                EventKind::Destroy { target: broken, .. } => {
                    let was_last = target.unbroken == [broken.part.index()];
                    target.unbroken.retain(|&part| part != broken.part.index());
                    was_last
                }
                _ => true,
            };
            if dies && !std::mem::replace(&mut target.dead, true) {
                self.score.kills.push(event.time);
            }
        }
    }
}
