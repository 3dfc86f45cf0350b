//! Which sound each event makes.

use super::{Bus, Clip, PlaySound, Sounds};
use crate::feel::{FlakCamera, Looks, News, Surface};
use crate::{Flak, FlakEvent, ToBevy};
use bevy::prelude::*;
use flak::{Change, EventKind};

/// The most shots and hits that start in one frame: the loudest.
const NEW_SOUNDS: usize = 8;

fn sound_of(event: &FlakEvent, news: &News, flak: &Flak, looks: &Looks, sounds: &Sounds) -> Option<PlaySound> {
    let sound = |clip: &Clip, volume, reach| PlaySound::new(clip.clone(), Bus::Effects).volume(volume).reach(reach);
    let fragment = news.payloads.is_fragment(event);
    Some(match event.kind {
        EventKind::Fire { discharge, .. } if discharge.is_none_or(|it| it.pellet == 0) => {
            let (id, loudness) = (event.projectile?.ammo, discharge.map_or(1.0, |it| it.loudness as f32));
            let own = discharge.and_then(|it| sounds.named.get(flak.cue(it.sound?).ok()?));
            let calibre = flak.ammo(id).ok()?.diameter as f32;
            match (own, calibre) {
                (Some(own), _) => sound(own, 0.5, 30.0 * loudness),
                _ if looks.of_ammo(flak, id).muzzle == 0.0 || loudness < 0.4 => sound(&sounds.quiet_shot, 0.3, 6.0),
                (_, ..0.015) => {
                    sound(&sounds.shot, 0.5 * loudness.sqrt(), 30.0).pitch((0.007 / calibre).powf(0.4).clamp(0.7, 1.3))
                }
                _ => sound(&sounds.cannon, 0.35, 1500.0 * calibre).pitch((0.035 / calibre).powf(0.4).clamp(0.5, 1.3)),
            }
        }
        EventKind::Cock { .. } | EventKind::Reload { .. } => sound(&sounds.click, 0.3, 4.0),
        EventKind::Begin { .. } | EventKind::Unload { .. } => sound(&sounds.click, 0.2, 4.0).pitch(0.7),
        EventKind::Overheat { .. } => sound(&sounds.click, 0.4, 4.0).pitch(0.45),
        EventKind::DryFire { .. } => sound(&sounds.click, 0.15, 4.0).pitch(1.8),
        EventKind::Change { change: Change::Split { .. }, .. } => sound(&sounds.thud, 0.9, 25.0).pitch(0.35),
        EventKind::Change { change: Change::Ragdoll, .. } => sound(&sounds.thud, 0.6, 8.0).pitch(0.6),
        EventKind::Enter { contact, .. } => {
            let force = (contact.velocity.length() as f32 / 300.0).min(1.0) * if fragment { 0.3 } else { 1.0 };
            let reach = 1500.0 * (contact.wound as f32).clamp(0.004, 0.03);
            match looks.of_part(flak, contact.target.part)? {
                Surface::Metal => sound(&sounds.clang, 0.5 * force, 1.5 * reach),
                Surface::Glass => sound(&sounds.clang, 0.3 * force, reach).pitch(2.6),
                _ => sound(&sounds.thud, 0.4 * force, reach),
            }
        }
        EventKind::Ricochet { contact, .. } if contact.velocity.length() < 60.0 => sound(&sounds.thud, 0.15, 5.0),
        EventKind::Ricochet { .. } if !fragment => sound(&sounds.whine, 0.3, 15.0),
        EventKind::Detonate { .. } if news.payloads.is_opening(event) => sound(&sounds.quiet_shot, 0.3, 15.0),
        EventKind::ShotDown { .. } => sound(&sounds.burst, 0.3, 25.0).pitch(1.7),
        EventKind::Detonate { .. } => sound(&sounds.burst, 0.6, 50.0),
        EventKind::Cloud { .. } => sound(&sounds.burst, 0.35, 50.0).pitch(1.25),
        EventKind::Bomblets { .. } => sound(&sounds.crackle, 0.2, 40.0),
        EventKind::Launch { .. } => sound(&sounds.launch, 0.4, 50.0),
        _ => return None,
    })
}

pub(super) fn sound_off(
    (news, flak, looks, sounds): (Res<News>, Res<Flak>, Res<Looks>, Res<Sounds>),
    cameras: Query<&FlakCamera>,
    mut play: MessageWriter<PlaySound>,
    mut new: Local<Vec<PlaySound>>,
) {
    let Some(frame) = cameras.iter().next().map(|camera| camera.frame()) else { return };
    // No two are quite alike.
    let detune = |time: f64| 0.93 + 0.14 * fastrand::Rng::with_seed(time.to_bits()).f32();
    play.write_batch(frame.cues.iter().map(|cue| {
        let scale = cue.size.cbrt() as f32;
        let blast = PlaySound::new(sounds.blast.clone(), Bus::Blasts).position(cue.position.to_bevy());
        let pitch = scale.powf(-0.4).clamp(0.55, 1.6) * detune(cue.time);
        blast.volume(if cue.trailing { 0.4 } else { 0.9 }).reach(120.0 * scale).pitch(pitch)
    }));

    new.extend(news.events.iter().filter_map(|event| {
        let sound = sound_of(event, &news, &flak, &looks, &sounds)?;
        let (pitch, delay) = (sound.pitch * detune(event.time), (event.time - news.now).max(0.0) as f32);
        Some(sound.position(event.position.to_bevy()).pitch(pitch).delay(delay))
    }));
    // Shots that leave together make one bang.
    new.dedup_by(|a, b| a.position == b.position && a.delay == b.delay);
    let ears = frame.view.pose.position.to_bevy();
    let loudness = |it: &PlaySound| it.volume * it.reach / (it.reach + it.position.map_or(0.0, |at| at.distance(ears)));
    new.sort_by(|a, b| loudness(b).total_cmp(&loudness(a)));
    play.write_batch(new.drain(..).take(NEW_SOUNDS).filter(|sound| loudness(sound) > 0.003));
}
