//! The kills, as `--json` gives them.

use flak::EventKind;
use flak_scenario::Player;
use serde_json::{Value, json};

use crate::firer::ammo_name;
use crate::kills::{Kill, Link, Step};

pub fn describe(kill: &Kill, player: &Player) -> Value {
    json!({
        "body": player.body_name(kill.body),
        "time": kill.end.event.time,
        "reason": kill.reason.name(),
        "killer": kill.killer.and_then(|killer| killer.name(player)),
        "turret": kill.turret().and_then(|turret| player.part_name(turret)),
        "chain": Vec::from_iter(kill.chain.iter().map(|link| describe_link(link, player))),
    })
}

fn describe_link(link: &Link, player: &Player) -> Value {
    let event = link.shown_by.event;
    let mut object = match (link.step, link.projectile()) {
        (Step::Missile(body) | Step::Reflection(body), _) => json!({ "body": player.body_name(body) }),
        (Step::Skipped(count), _) => json!({ "count": count }),
        (Step::Part { part, damage, destroyed }, _) => json!({
            "body": player.body_name(part.body()), "part": player.part_name(part),
            "damage": damage + 0.0, "destroyed": destroyed,
        }),
        (_, origin) => json!({
            "projectile": origin.map(|origin| origin.id.to_bits()),
            "ammo": origin.map(|origin| ammo_name(player, origin.ammo)),
        }),
    };
    if let (Step::Burst, EventKind::Detonate { cause, .. }) = (link.step, event.kind) {
        object["cause"] = cause.name().into();
    }
    (object["kind"], object["time"]) = (link.step.name().into(), event.time.into());
    object
}
