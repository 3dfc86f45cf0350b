//! Which of the simulation's events are felt, and when.

use crate::glow::Light;
use crate::{Explosion, GlowKind, Settings, Stakes};
use flak::{BodyId, Event, EventId, EventKind};
use std::collections::{HashSet, VecDeque};

/// How far back a rollback may go, in seconds, and not be felt twice.
const ROLLBACK: f64 = 2.0;

/// Something that waits for the view's clock to reach it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Due {
    Explosion(Explosion),
    Trailing(Explosion),
    Light(Light),
}

impl Due {
    pub fn time(&self) -> f64 {
        match self {
            Self::Explosion(blast) | Self::Trailing(blast) => blast.time,
            Self::Light(light) => light.time,
        }
    }
}

/// Whose deaths matter, and which events have been felt already.
#[derive(Clone, Debug, Default)]
pub(crate) struct Witness {
    pub player: Option<BodyId>,
    pub last_enemy: Option<BodyId>,
    felt: HashSet<EventId>,
    order: VecDeque<(f64, EventId)>,
}

impl Witness {
    /// What there is to feel in an event.
    pub fn read(&self, event: &Event, settings: &Settings) -> Option<Due> {
        let light = |kind, settings| {
            let mut light = Light::new(kind, event.time, event.position, 1.0, settings);
            light.peak.projectile = event.projectile;
            light
        };
        let light = match event.kind {
            EventKind::OutOfAction { body, size, .. } => {
                let stakes = match Some(body) {
                    body if body == self.player => Stakes::Player,
                    body if body == self.last_enemy => Stakes::LastEnemy,
                    _ => Stakes::Ordinary,
                };
                let size = size.min(crate::limits::SIZE);
                return Some(Due::Explosion(Explosion::new(event.time, event.position).size(size).stakes(stakes)));
            }
            EventKind::Fire { discharge, .. } if settings.muzzle.enabled => {
                let mut light = light(GlowKind::Muzzle, &settings.muzzle);
                if let Some(shot) = discharge {
                    (light.peak.position, light.peak.flash) = (shot.muzzle, Some(shot.flash?));
                }
                light
            }
            EventKind::Detonate { .. } | EventKind::Cloud { .. } => light(GlowKind::Burst, &settings.burst),
            EventKind::Bomblets { radius, .. } => {
                let mut light = light(GlowKind::Bomblets, &settings.bomblets);
                light.peak.radius = radius;
                light
            }
            _ => return None,
        };
        (light.peak.brightness > 0.0).then_some(Due::Light(light))
    }

    /// Whether this is the first that has been heard of an event.
    pub fn is_news(&mut self, event: &Event) -> bool {
        while let Some((_, id)) = self.order.pop_front_if(|(time, _)| *time < event.time - ROLLBACK) {
            self.felt.remove(&id);
        }
        let news = self.felt.insert(event.id);
        if news {
            self.order.push_back((event.time, event.id));
        }
        news
    }
}
