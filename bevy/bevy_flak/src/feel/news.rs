//! What is new to this frame, for all that is seen and heard.

use super::payloads::Payloads;
use crate::simulation::{Flak, FlakEvent};
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use flak::EventId;
use flak_feel::Stakes;
use std::collections::VecDeque;

/// How far back a rollback may go, in seconds, and not be shown or heard twice.
const ROLLBACK: f64 = 2.0;

/// Sets off an explosion that is only seen, heard and felt. A body that goes out of action makes its own.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Explode {
    /// Where, in world space.
    pub position: Vec3,
    /// 1 is a fighter's reactor, and the default. Lengths grow as its cube root.
    pub size: f64,
    /// Whether it slows time and turns the camera. By default it does neither.
    pub stakes: Stakes,
}

impl Explode {
    /// An explosion of size 1.
    pub fn at(position: Vec3) -> Self {
        Self { position, size: 1.0, stakes: Stakes::Ordinary }
    }

    setters! { size: f64, stakes: Stakes, }
}

#[derive(Resource, Default)]
pub(crate) struct News {
    /// In order of time. Some are up to a tick later than `now`.
    pub events: Vec<FlakEvent>,
    pub explosions: Vec<Explode>,
    pub payloads: Payloads,
    /// The moment that is drawn, on the world's clock.
    pub now: f64,
    /// The world has been reset since the last frame.
    pub reset: bool,
    resets: u32,
    seen: HashSet<EventId>,
    order: VecDeque<(f64, EventId)>,
}

pub(super) fn gather(
    mut news: ResMut<News>,
    flak: Res<Flak>,
    fixed: Res<Time<Fixed>>,
    mut events: MessageReader<FlakEvent>,
    mut explosions: MessageReader<Explode>,
) {
    let news = &mut *news;
    news.reset = news.resets != flak.resets();
    if news.reset {
        *news = News { reset: true, resets: flak.resets(), ..default() };
    }
    news.now = flak.drawn_time(&fixed);
    while let Some((_, id)) = news.order.pop_front_if(|(time, _)| *time < news.now - ROLLBACK) {
        news.seen.remove(&id);
    }
    news.events.clear();
    // One that is later than the world's clock is from before a reset.
    for event in events.read().filter(|event| event.time <= flak.time() + 1e-6) {
        if news.seen.insert(event.id) {
            news.order.push_back((event.time, event.id));
            news.events.push(*event);
        }
    }
    news.payloads.note(&news.events, &flak, news.now);
    news.explosions.clear();
    news.explosions.extend(explosions.read());
}
