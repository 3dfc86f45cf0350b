//! The tables of weapons, attachments, shooters, turrets, umbrellas and pilots.

use flak::{Action, Aim, Assembly, Attachment, FireMode, Mount, Shooter, Sight, Weapon, World};
use flak_scenario::{Definitions, Scenario};

use super::section::{Section, origin};
use crate::failure::Failure;
use crate::layout::{self, counted, figure};

pub fn sections(scenario: &Scenario) -> Result<Vec<Section>, Failure> {
    let (definitions, catalogue) = (scenario.definitions(), Definitions::catalogue());
    let mut world = World::new(0);
    world.set_environment(scenario.environment)?;
    let (handles, mut weapons, mut shooters) = (definitions.add_to(&mut world)?, Vec::new(), Vec::new());
    for (name, named) in definitions.all_weapons() {
        let shooter = world.add_shooter(Shooter::new(handles.weapon(name)?, Aim::default()))?;
        // Its handles are those of the world that it was first tried in.
        let same = |known| handles.weapon_from(known).ok() == handles.weapon_from(named).ok();
        let mut lines = vec![format!("{}; {}", named.ammo, mechanism(&named.weapon))];
        lines.extend(throttle(&named.weapon));
        lines.extend(assembly(&world.shooter(shooter)?.assembly));
        let fitted = listed("with", named.attachments.iter().map(String::as_str));
        lines.extend(mounts(&named.weapon.mounts).into_iter().chain(fitted).reduce(|a, b| format!("{a}; {b}")));
        weapons.extend(headed([name, &origin(catalogue.weapon(name).is_ok_and(same))], lines));
    }
    if !scenario.shooters().is_empty() {
        let player = crate::engine::player(scenario)?;
        for (id, named) in player.shooters() {
            let (own, first) =
                (player.world().shooter(id)?.assembly, listed("with", named.attachments.iter().map(String::as_str)));
            shooters.extend(headed([&named.name, &named.weapon], first.into_iter().chain(assembly(&own)).collect()));
        }
    }
    let attachments = definitions.all_attachments().map(|(name, part)| {
        vec![name.to_owned(), origin(catalogue.attachment(name) == Ok(part)), part.fits.clone(), attachment(part)]
    });
    Ok(vec![
        (&["weapon", "from", "what it is"], weapons),
        (&["attachment", "from", "fits", "what it does"], attachments.collect()),
        (&["shooter", "weapon", "as it starts"], shooters),
        (&["turret", "fires", "how"], turrets(scenario)),
        (&["umbrella of", "what it does"], umbrellas(scenario)),
        (&["pilot of", "how it flies"], pilots(scenario)),
    ])
}

/// A row for each line, with the names in the first.
fn headed(names: [&str; 2], lines: Vec<String>) -> impl Iterator<Item = Vec<String>> + use<> {
    let names = std::iter::once(names.map(str::to_owned)).chain(std::iter::repeat_with(Default::default));
    names.zip(lines).map(|([name, kind], line)| vec![name, kind, line])
}

fn listed<'a>(heading: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let names = names.collect::<Vec<_>>().join(", ");
    (!names.is_empty()).then(|| format!("{heading} {names}"))
}

fn mounts(mounts: &[Mount]) -> Option<String> {
    listed("mounts:", mounts.iter().map(|mount| mount.kind.as_str()))
}

fn mechanism(weapon: &Weapon) -> String {
    let action = match weapon.action {
        Action::Manual => "manual",
        Action::Semi => "semi",
        _ => "automatic",
    };
    let mode = |mode: &FireMode| match mode {
        FireMode::Single => "single".to_owned(),
        FireMode::Burst(rounds) => format!("bursts of {rounds}"),
        _ => "automatic".to_owned(),
    };
    let modes: Vec<_> = weapon.modes.iter().map(mode).collect();
    let mut text = format!("{action}, {} a second", figure(weapon.rate));
    text.extend(listed("; modes:", modes.iter().map(String::as_str)));
    text += &format!("; {}", counted(weapon.chambers.into(), "chamber", "chambers"));
    text += if weapon.needs_cocking { ", needs cocking" } else { ", starts loaded" };
    let (reload, each) = if weapon.tube { (weapon.load_time, " a round") } else { (weapon.reload_time, "") };
    text + &format!("; cocks in {} s, reloads in {} s{each}", figure(weapon.cock_time), figure(reload))
}

/// What holds it back besides its rate, if anything does.
fn throttle(weapon: &Weapon) -> Option<String> {
    let heat = weapon.heat.map(|it| [it.per_shot, it.cooling, it.resume].map(figure));
    let charge = weapon.charge.map(|it| [it.time, it.damage, it.speed, it.least].map(figure));
    let words = [
        (weapon.spin_up > 0.0).then(|| format!("spins up in {} s", figure(weapon.spin_up))),
        heat.map(|[shot, cooling, resume]| {
            format!("heat {shot} a shot, cools {cooling} a second, resumes at {resume}")
        }),
        charge.map(|[time, damage, speed, least]| {
            format!("charges in {time} s to damage × {damage} and speed × {speed}, and fires from {least} of that")
        }),
    ];
    words.into_iter().flatten().reduce(|a, b| format!("{a}; {b}"))
}

fn sight(sight: Sight) -> String {
    let zero = sight.zero.map(|zero| format!(", zeroed at {} m", figure(zero)));
    format!("sight {} mm over the bore{}", figure(sight.height * 1e3), zero.unwrap_or_default())
}

fn assembly(gun: &Assembly) -> Vec<String> {
    let moa = |angle: f64| figure(angle.to_degrees() * 60.0);
    let mut shot = format!("magazine {}, {} m/s, accuracy {} MOA", gun.magazine, figure(gun.speed), moa(gun.accuracy));
    shot.extend(gun.sight.map(|it| format!("; {} ({} MOA up)", sight(it), moa(gun.elevation))));
    let [mass, inertia, kp, ki, kd, asked, share] =
        [gun.mass, gun.inertia, gun.kp, gun.ki, gun.kd, gun.ki_asked, gun.compensation].map(figure);
    let [lever, randomness] = [-gun.pivot.y, gun.randomness].map(|length| figure(length * 1e3));
    let mut lines = vec![
        shot,
        format!("{mass} kg, inertia {inertia} kg·m², bore {lever} mm over the pivot, randomness {randomness} mm"),
        format!("Kp {kp}, Ki {ki}, Kd {kd}, compensation {share}"),
    ];
    if gun.ki < gun.ki_asked {
        lines.push(format!(
            "Ki is capped: it adds up to {asked}, which is past half the bound of stability, Kp·Kd/inertia"
        ));
    }
    lines
}

fn attachment(part: &Attachment) -> String {
    let factors =
        [("accuracy", part.accuracy), ("impulse", part.impulse), ("recoil", part.recoil), ("loudness", part.loudness)];
    let mut words = vec![format!("{} g", figure(part.mass * 1e3))];
    words.extend(factors.iter().filter(|(_, by)| *by != 1.0).map(|(what, by)| format!("{what} × {}", figure(*by))));
    words.extend(part.magazine.map(|rounds| format!("magazine {rounds}")));
    words.extend(part.flash.iter().map(|flash| format!("flash {flash}")));
    words.extend(part.sound.iter().map(|sound| format!("sound {sound}")));
    words.extend(part.sight.map(sight));
    words.extend(part.grip.map(|grip| format!("a contact point of weight {}", figure(grip.weight))));
    words.extend(mounts(&part.mounts));
    words.join("; ")
}

fn turrets(scenario: &Scenario) -> Vec<Vec<String>> {
    let degrees = |angle: f64| figure(angle.to_degrees());
    let arc = |arc: [f64; 2]| format!("{}° to {}°", degrees(arc[0]), degrees(arc[1]));
    let rows = scenario.turrets().map(|(body, part, fires, turret)| {
        let gun = match (turret.weapon, turret.reserve) {
            (None, _) => format!("{} a second, spread {}°", figure(turret.rate), degrees(turret.spread)),
            (Some(_), None) => "a weapon".to_owned(),
            (Some(_), Some(rounds)) => format!("a weapon, with {rounds} rounds to spare"),
        };
        let (range, slew, traverse, elevation) =
            (figure(turret.range), degrees(turret.slew), arc(turret.traverse), arc(turret.elevation));
        let how = format!("{gun}; to {range} m; {slew}°/s, traverse {traverse}, elevation {elevation}");
        vec![layout::part(&body.name, &part.name), fires.to_owned(), how]
    });
    rows.collect()
}

fn umbrellas(scenario: &Scenario) -> Vec<Vec<String>> {
    let rows = scenario.umbrellas().map(|(body, it)| {
        let [rate, speed, perimeter, radius, lifetime, scan] =
            [it.rate, it.speed, it.perimeter, it.cloud.radius, it.cloud.lifetime, it.scan.radius].map(figure);
        let rounds = format!("{rate} a second at {speed} m/s, to a perimeter of {perimeter} m");
        vec![body.name.clone(), format!("{rounds}; clouds of {radius} m for {lifetime} s; scans to {scan} m")]
    });
    rows.collect()
}

fn pilots(scenario: &Scenario) -> Vec<Vec<String>> {
    let rows = scenario.pilots().map(|(body, it)| {
        let [mass, speed, turn, near, far, evade] =
            [it.helm.mass, it.speed, it.turn_rate.to_degrees(), it.break_off, it.turn_back, it.evade].map(figure);
        let mut how = format!(
            "{mass} kg at {speed} m/s and {turn}°/s; breaks off at {near} m, turns back at {far} m; evade {evade}"
        );
        how.extend(it.missiles.map(|rack| format!("; {}", counted(rack.count.into(), "missile", "missiles"))));
        vec![body.name.clone(), how]
    });
    rows.collect()
}
