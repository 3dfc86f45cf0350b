//! The umbrella: point defence by clouds.
//!
//! Every time here is solved, and scans only list who might matter. So neither the tick rate nor the moment of a scan
//! changes when a round leaves, where it bursts or what its cloud does.

mod cloud;
mod exposure;
mod lead;
mod pool;
mod scan;
mod screen;

use std::sync::Arc;

use super::DefenceContext;
use crate::base::stored::bounds::{COUNT, TIME};
use crate::base::{AmmoId, BodyId, ProjectileId, Substep, TaskId, UmbrellaId, Vec3, digest_fields, prefetch_lines};
use crate::collision::Stage;
use crate::model::{Event, Orders, Origin, Projectile, Umbrella};
use pool::Pool;

pub use cloud::CloudView;

/// An umbrella as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct UmbrellaView {
    /// Its handle.
    pub id: UmbrellaId,
    /// The body that it guards.
    pub body: BodyId,
    /// The ammunition in the events of its rounds. All of a world's umbrellas share one kind.
    pub ammo: AmmoId,
    /// Its orders.
    pub orders: Orders,
    /// How many rounds it has fired.
    pub fired: u64,
    /// How many times it has scanned, counting once when it was added.
    pub scans: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct UmbrellaState {
    id: UmbrellaId,
    pub body: BodyId,
    /// Its body's, kept for clouds that outlast the body.
    pub team: u32,
    ammo: AmmoId,
    definition: Arc<Umbrella>,
    pub orders: Orders,
    pub task: TaskId,
    /// The nearest threats that may come within the scan's radius before the next scan, those that may meet the cloud
    /// of a round fired by then, and all hostile bodies that may be in a cloud by then. Each is in order of handle.
    listed: Vec<BodyId>,
    close: Vec<BodyId>,
    exposed: Vec<BodyId>,
    /// Until when the lists hold, on the world's clock.
    pub listed_until: f64,
    scans: u64,
    fired: u64,
    /// When it last fired, on the world's clock, and at whom.
    last_fired: Option<f64>,
    last_target: Option<BodyId>,
    /// Its rounds, before and after they burst.
    rounds: Pool,
}
digest_fields!(UmbrellaState: id, body, team, definition, orders, task, listed, close, exposed, listed_until,
    fired[COUNT], last_fired[TIME], last_target, rounds, ammo; scans[COUNT]
=> |it, reader| {
    it.rounds.tighten(&it.definition);
    it.definition.parts.iter().try_for_each(|&part| reader.needs_part(it.body.part(part)))
});

impl UmbrellaState {
    pub fn new(id: UmbrellaId, body: BodyId, team: u32, ammo: AmmoId, definition: Umbrella, task: TaskId) -> Self {
        Self {
            id,
            body,
            team,
            ammo,
            rounds: Pool::with_capacity((1.5 * definition.pool()).min(1024.0) as usize + 4),
            definition: Arc::new(definition),
            orders: Orders::default(),
            task,
            listed: Vec::with_capacity(32),
            close: Vec::with_capacity(32),
            exposed: Vec::with_capacity(32),
            listed_until: f64::NEG_INFINITY,
            scans: 0,
            fired: 0,
            last_fired: None,
            last_target: None,
        }
    }

    pub fn view(&self) -> UmbrellaView {
        let Self { id, body, ammo, orders, fired, scans, .. } = *self;
        UmbrellaView { id, body, ammo, orders, fired, scans: scans.max(1) }
    }

    fn origin(&self, id: ProjectileId) -> Origin {
        Origin { id, parent: None, ammo: self.ammo, source: Some(self.body), user: self.definition.user }
    }

    pub fn clouds(&self, now: f64) -> impl Iterator<Item = CloudView> {
        let clouds = self.rounds.iter().filter(move |round| round.is_cloud(&self.definition, now));
        clouds.map(move |round| round.cloud_view(self.origin(round.id), &self.definition, now))
    }

    pub fn flying(&self, now: f64, dt: f64) -> impl Iterator<Item = Projectile> {
        let flying = self.rounds.iter().filter(|round| round.is_flying());
        flying.map(move |round| round.projectile_view(self.origin(round.id), now, dt))
    }

    pub fn shift(&mut self, by: Vec3) {
        self.rounds.shift(by, &self.definition);
    }

    /// Whether its body is gone, and its last cloud.
    pub fn is_over(&self, field: &DefenceContext) -> bool {
        self.rounds.is_empty() && field.bodies.get(self.body).is_err()
    }

    /// Asks for what every tick of it reads.
    #[inline]
    pub fn prefetch(&self, field: &DefenceContext, stage: Stage) {
        match stage {
            Stage::First => {
                field.bodies.prefetch_whole(self.body.slot);
                prefetch_lines(&*self.definition, size_of::<Umbrella>().div_ceil(64));
                self.exposed.first().into_iter().for_each(|first| prefetch_lines(first, 2));
            }
            Stage::Second => self.exposed.iter().for_each(|body| field.broad_phase.prefetch_bounds(body.slot)),
            Stage::Third => self.rounds.iter().take(8).for_each(|round| prefetch_lines(round, 2)),
        }
    }

    /// Takes it through a tick.
    pub fn work(&mut self, field: &DefenceContext, tick: &Substep, arrivals: &[BodyId], events: &mut Vec<Event>) {
        if let Ok(ship) = field.bodies.get(self.body) {
            self.keep_lists(field, ship, tick, arrivals);
            self.throw_screen(field, ship, tick, events);
        } else {
            self.list_at_clouds(field, tick.end);
        }
        self.run_clouds(field, tick, events);
    }
}
