//! The bodies of a run.

use flak::BodyId;
use flak_scenario::{NamedBody, Player};

/// The scenario's bodies, then every missile, piece and log so far.
pub fn all_bodies(player: &Player) -> impl Iterator<Item = (BodyId, &NamedBody)> {
    player
        .bodies()
        .chain(player.missiles())
        .chain(player.pieces())
        .chain(player.logs().map(|(id, named, _)| (id, named)))
}

pub fn body_count(player: &Player) -> usize {
    player.bodies().len() + player.missiles().len() + player.pieces().len() + player.logs().len()
}
