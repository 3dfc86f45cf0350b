//! Events as JSON lines.

use std::io::{self, Write};

use flak::{Change, Event, EventKind, Vec3};
use flak_scenario::Player;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::firer::{Firer, ammo_name};

/// Writes the events of the player's last tick.
pub fn write(writer: &mut impl Write, player: &Player) -> io::Result<()> {
    for event in player.events() {
        serde_json::to_writer(&mut *writer, &Line { event, player })?;
        writer.write_all(b"\n")?;
    }
    Ok(())
}

struct Line<'a> {
    event: &'a Event,
    player: &'a Player,
}

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { event, player } = *self;
        // Adding 0 turns −0, whose sign may differ between processors, into 0.
        let array = |vector: Vec3| vector.to_array().map(|x| x + 0.0);
        let shooter = player.shooter_of(event).map(|place| player.scenario().shooters()[place].name.as_str());
        let source = Firer::of(event, player).and_then(|firer| firer.name(player)).or(shooter);

        let mut line = serializer.serialize_map(None)?;
        line.serialize_entry("time", &event.time)?;
        line.serialize_entry("kind", event.kind.name())?;
        line.serialize_entry("projectile", &event.projectile.map(|origin| origin.id.to_bits()))?;
        if let Some(origin) = event.projectile {
            if let Some(parent) = origin.parent {
                line.serialize_entry("parent", &parent.to_bits())?;
            }
            line.serialize_entry("ammo", ammo_name(player, origin.ammo))?;
            if origin.user != 0 && shooter.is_none() {
                line.serialize_entry("user", &origin.user)?;
            }
        }
        line.serialize_entry("source", &source)?;
        shooter.map_or(Ok(()), |shooter| line.serialize_entry("shooter", shooter))?;
        if let Some(target) = event.kind.target() {
            line.serialize_entry("body", &player.body_name(target.part.body()))?;
            line.serialize_entry("part", &player.part_name(target.part))?;
        }
        line.serialize_entry("position", &array(event.position))?;
        match event.kind {
            EventKind::Fire { velocity, .. } => line.serialize_entry("velocity", &array(velocity))?,
            EventKind::Enter { contact, .. }
            | EventKind::Exit { contact, .. }
            | EventKind::Ricochet { contact, .. } => {
                line.serialize_entry("normal", &array(contact.normal))?;
                line.serialize_entry("velocity", &array(contact.velocity))?;
                if let EventKind::Ricochet { velocity_out, .. } = event.kind {
                    line.serialize_entry("velocity_out", &array(velocity_out))?;
                }
                line.serialize_entry("wound", &contact.wound)?;
            }
            EventKind::Damage { amount, momentum, energy, .. } => {
                line.serialize_entry("amount", &(amount + 0.0))?;
                line.serialize_entry("momentum", &array(momentum))?;
                line.serialize_entry("energy", &(energy + 0.0))?;
            }
            EventKind::Clamped { asked, allowed, .. } => {
                line.serialize_entry("asked", &asked)?;
                line.serialize_entry("allowed", &allowed)?;
            }
            EventKind::Hole { from, to, radius, .. } => {
                line.serialize_entry("from", &array(from))?;
                line.serialize_entry("to", &array(to))?;
                line.serialize_entry("radius", &radius)?;
            }
            EventKind::Ignite { amount, seconds, .. } => {
                line.serialize_entry("amount", &amount)?;
                line.serialize_entry("seconds", &seconds)?;
            }
            EventKind::ShotDown { killer, .. } => {
                line.serialize_entry("killer", &killer.and_then(|body| player.body_name(body)))?
            }
            EventKind::Destroy { killer, .. } => {
                line.serialize_entry("killer", &killer.and_then(|body| player.body_name(body)).or(source))?
            }
            EventKind::Overheat { seconds, .. } => line.serialize_entry("seconds", &seconds)?,
            EventKind::Crater { radius, .. } => line.serialize_entry("radius", &radius)?,
            EventKind::NearMiss { body, distance, velocity, .. } => {
                line.serialize_entry("body", &player.body_name(body))?;
                line.serialize_entry("distance", &distance)?;
                line.serialize_entry("velocity", &array(velocity))?;
            }
            EventKind::Detach { piece, .. } => line.serialize_entry("piece", &player.body_name(piece))?,
            EventKind::Arm { body, .. } => line.serialize_entry("body", &player.body_name(body))?,
            EventKind::Detonate { cause, body, velocity, .. } => {
                line.serialize_entry("cause", cause.name())?;
                line.serialize_entry("body", &body.and_then(|body| player.body_name(body)))?;
                line.serialize_entry("velocity", &array(velocity))?;
            }
            EventKind::OutOfAction { body, size, killer, .. } => {
                line.serialize_entry("body", &player.body_name(body))?;
                line.serialize_entry("killer", &killer.and_then(|body| player.body_name(body)).or(source))?;
                line.serialize_entry("size", &size)?;
            }
            EventKind::Cloud { velocity, radius, lifetime, .. } => {
                line.serialize_entry("body", &source)?;
                line.serialize_entry("velocity", &array(velocity))?;
                line.serialize_entry("radius", &radius)?;
                line.serialize_entry("lifetime", &lifetime)?;
            }
            EventKind::Bomblets { count, radius, .. } => {
                line.serialize_entry("body", &source)?;
                line.serialize_entry("count", &count)?;
                line.serialize_entry("radius", &radius)?;
            }
            EventKind::Launch { body, target, velocity, .. } => {
                line.serialize_entry("body", &player.body_name(body))?;
                line.serialize_entry("target", &target.and_then(|target| player.body_name(target)))?;
                line.serialize_entry("velocity", &array(velocity))?;
            }
            EventKind::Change { body, change, .. } => {
                line.serialize_entry("body", &player.body_name(body))?;
                match change {
                    Change::Split { logs, .. } => line.serialize_entry("logs", &logs)?,
                    Change::PickUp { carrier, .. } => line.serialize_entry("carrier", &player.body_name(carrier))?,
                    Change::GetUp { face_up, .. } => line.serialize_entry("face_up", &face_up)?,
                    _ => {}
                }
            }
            _ => {}
        }
        super::shooters::add_to_line(&mut line, event, player)?;
        line.end()
    }
}
