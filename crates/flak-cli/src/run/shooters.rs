//! What each shooter did: in the summary, and in the lines of its events.

use flak::{Event, EventKind, Holder};
use flak_scenario::Player;
use serde::Serialize;
use serde::ser::SerializeMap;

use super::rows::{ROWS, more};
use crate::firer::ammo_name;
use crate::groups::{Figures, Groups};
use crate::layout::{columns, figure};

#[derive(Serialize)]
pub struct ShooterState<'a> {
    name: &'a str,
    weapon: &'a str,
    fired: u64,
    ejected: u64,
    magazine: u32,
    chambered: u32,
    reserve: Option<u64>,
    #[serde(flatten)]
    group: Figures,
}

pub fn states<'a>(player: &'a Player, groups: &Groups) -> Result<Vec<ShooterState<'a>>, flak::Error> {
    let states = player.shooters().zip(&groups.each).filter(|((id, _), _)| player.world().shooter(*id).is_ok()).map(
        |((id, named), group)| {
            let flak::ShooterView { fired, ejected, magazine, chambered, reserve, .. } = player.world().shooter(id)?;
            let (name, weapon, magazine, group) = (&named.name, &named.weapon, magazine.unwrap_or(0), group.figures());
            Ok(ShooterState { name, weapon, fired, ejected, magazine, chambered, reserve, group })
        },
    );
    states.collect()
}

pub fn describe(shooters: &[ShooterState]) -> String {
    if shooters.is_empty() {
        return String::new();
    }
    let shown = |value: Option<f64>, scale: f64, unit: &str| {
        value.map_or("-".to_owned(), |value| format!("{}{unit}", figure((value * scale * 100.0).round() / 100.0)))
    };
    let rows = shooters.iter().take(ROWS).map(|shooter| {
        let Figures { hits, range, centre, radius, climb, peak } = shooter.group;
        vec![
            shooter.name.to_owned(),
            shooter.weapon.to_owned(),
            shooter.fired.to_string(),
            format!("{}+{}", shooter.magazine, shooter.chambered),
            hits.to_string(),
            shown(range, 1.0, " m"),
            shown(radius, 100.0, " cm"),
            shown(centre.map(|[_, up]| up), 100.0, " cm"),
            shown(climb, 1.0, "°"),
            shown(peak, 1.0, "°"),
        ]
    });
    let header =
        ["shooter", "weapon", ">fired", ">left", ">hits", ">range", ">group radius", ">high by", ">climb", ">peak"];
    format!("\nShooters\n{}{}", columns(&header, rows), more(shooters.len()))
}

/// Adds what an event says of a gun.
pub fn add_to_line<Line: SerializeMap>(line: &mut Line, event: &Event, player: &Player) -> Result<(), Line::Error> {
    let world = player.world();
    let gun = match event.kind {
        EventKind::Fire { discharge: Some(discharge), .. } => Some((discharge.holder, discharge.weapon)),
        kind => kind.firearm().map(|firearm| (firearm.holder, firearm.weapon)),
    };
    let Some((holder, weapon)) = gun else { return Ok(()) };
    line.serialize_entry("weapon", &player.weapon_name(weapon))?;
    if let Holder::Turret(part) = holder {
        line.serialize_entry("turret", &player.part_name(part))?;
    }
    match event.kind {
        EventKind::Fire { discharge: Some(discharge), .. } => {
            for (key, cue) in [("flash", discharge.flash), ("sound", discharge.sound)] {
                cue.and_then(|cue| world.cue(cue).ok()).map_or(Ok(()), |name| line.serialize_entry(key, name))?;
            }
            line.serialize_entry("loudness", &discharge.loudness)?;
            line.serialize_entry("muzzle", &discharge.muzzle.to_array().map(|x| x + 0.0))?;
            line.serialize_entry("pellet", &discharge.pellet)?;
            line.serialize_entry("recoil", &[discharge.pitch, discharge.yaw].map(|angle| angle.to_degrees() + 0.0))
        }
        EventKind::Begin { input, seconds, .. } => {
            line.serialize_entry("do", input.name())?;
            line.serialize_entry("seconds", &seconds)
        }
        EventKind::Eject { ammo, live, .. } => {
            line.serialize_entry("ammo", ammo_name(player, ammo))?;
            line.serialize_entry("live", &live)
        }
        EventKind::Reload { ammo, rounds, .. } => {
            line.serialize_entry("ammo", ammo_name(player, ammo))?;
            line.serialize_entry("rounds", &rounds)
        }
        EventKind::Unload { rounds, .. } => line.serialize_entry("rounds", &rounds),
        _ => Ok(()),
    }
}
