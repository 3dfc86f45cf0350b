//! The table of ammunition.

use flak::{Ammo, Fuze, Payload, Travel, Trigger, World, limits};
use flak_scenario::Definitions;

use super::section::{Section, origin};
use crate::failure::Failure;
use crate::layout::{self, figure};

pub fn section(definitions: &Definitions) -> Result<Section, Failure> {
    // A payload names its ammunition by a handle, and only a world has those.
    let handles = definitions.add_to(&mut World::new(0))?;
    let handle = |name: &str| handles.ammo(name).ok();
    let mut rows = Vec::new();
    for (name, ammo) in definitions.all_ammo() {
        let mut text = describe_ammo(ammo);
        if let Some(payload) = definitions.bound_ammo(name, handle)?.payload {
            let thrown = definitions.all_ammo().find(|(other, _)| handle(other) == Some(payload.ammo));
            text += &describe_payload(&payload, thrown.map_or("", |(name, _)| name));
        }
        rows.push(vec![name.to_owned(), origin(Definitions::catalogue().ammo(name) == Ok(ammo)), text]);
    }
    Ok((&["ammo", "from", "what it is"], rows))
}

fn describe_ammo(ammo: &Ammo) -> String {
    let mut text = layout::ammo(ammo);
    if !matches!(ammo.travel, Travel::Beam(_)) {
        let inferred = if ammo.length.is_none() { " (inferred)" } else { "" };
        let (length, density) = (figure(ammo.length_or_default() * 1e3), figure(ammo.density));
        text += &format!("; length {length} mm{inferred}, density {density} kg/m³");
    }
    if ammo.travel != Travel::Instant {
        text += &format!("; lifetime {} s", figure(ammo.lifetime));
    }
    let traits = [(ammo.bounce.is_some(), "; bounces"), (ammo.sticks, "; sticks")];
    text.extend(traits.into_iter().filter_map(|(has, words)| has.then_some(words)));
    text.extend(ammo.pellets.map(|it| format!("; {} pellets, spread {}°", it.count, figure(it.spread.to_degrees()))));
    text.extend(
        ammo.expands.map(|it| format!("; expands to {} mm above {} m/s", figure(it.to * 1e3), figure(it.above))),
    );
    text.extend(ammo.hardness.map(|hardness| format!("; flattens past {} MPa", figure(hardness / 1e6))));
    text.extend(ammo.powder.map(|powder| format!("; {} g of powder", figure(powder * 1e3))));
    text.extend(describe_harm(ammo));
    if let Some(homing) = ammo.homing {
        let [turn, cone, range] = [homing.turn_rate.to_degrees(), homing.cone.to_degrees(), homing.range].map(figure);
        text += &format!("; homes at {turn}°/s, and sees within {cone}° and {range} m");
    }
    text.extend(ammo.integrity.map(|integrity| format!("; shot down by {} damage", figure(integrity))));
    text.extend(ammo.signature.map(|signature| format!("; a decoy of signature {}", figure(signature))));
    text.extend(ammo.fuze.as_ref().map(describe_fuze));
    if let Some(fragments) = &ammo.fragments {
        let [mass, speed, range] = [fragments.mass * 1e3, fragments.speed, fragments.range].map(figure);
        text += &format!("; fragments {} × {mass} g at {speed} m/s, to {range} m", fragments.count);
    }
    text.extend(ammo.blast.map(|blast| format!("; blast to {} m", figure(blast.radius))));
    text
}

fn describe_fuze(fuze: &Fuze) -> String {
    let mut text = match fuze.trigger {
        Trigger::Contact { delay, .. } => format!("; contact fuze, delay {} s", figure(delay)),
        Trigger::Timed { after, .. } if after < limits::TIME => format!("; timed fuze, after {} s", figure(after)),
        Trigger::Barometric { altitude, .. } if altitude < limits::COORDINATE => {
            format!("; barometric fuze, at {} m", figure(altitude))
        }
        Trigger::Proximity { detonate_at, arm_at, .. } => {
            format!("; proximity fuze, arms at {} m, bursts at {} m", figure(arm_at), figure(detonate_at))
        }
        _ => "; fuze set by each shot".to_owned(),
    };
    text.extend(fuze.or_contact.map(|delay| format!(", or on contact with a delay of {} s", figure(delay))));
    text.extend(fuze.or_timed.map(|after| format!(", or after {} s", figure(after))));
    text.extend(fuze.or_barometric.map(|altitude| format!(", or at a height of {} m", figure(altitude))));
    text.extend(fuze.ignore_friends.then_some(", ignores friends"));
    text.extend(fuze.window.map(|[opens, closes]| format!(", live from {} to {} s", figure(opens), figure(closes))));
    text.extend(fuze.self_destruct.map(|time| format!(", self-destructs at {} s", figure(time))));
    text
}

fn describe_harm(ammo: &Ammo) -> impl Iterator<Item = String> {
    let falloff = ammo.falloff.map(|it| [it.keep, it.start, it.end].map(figure));
    let words = [
        (ammo.kind != Ammo::default().kind).then(|| format!("; {} damage", ammo.kind)),
        ammo.hit_damage.map(|damage| format!("; {} damage a hit", figure(damage))),
        falloff.map(|[keep, start, end]| format!("; falls off to × {keep} from {start} to {end} m")),
        ammo.burn.map(|burn| format!("; burns {} a second for {} s", figure(burn.damage), figure(burn.duration))),
    ];
    words.into_iter().flatten()
}

fn describe_payload(payload: &Payload, thrown: &str) -> String {
    let mut text = format!("; throws {} × {thrown}", payload.count);
    text.extend((payload.cone > 0.0).then(|| format!(" within {}°", figure(payload.cone.to_degrees()))));
    text.extend(payload.speed.map(|speed| format!(" at {} m/s", figure(speed))));
    text.extend(
        (payload.inherit > 0.0).then(|| format!(", with {}% of its velocity", figure(payload.inherit * 100.0))),
    );
    text
}
