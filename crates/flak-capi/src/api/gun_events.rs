//! The details of the events that are about guns, which would double the size of every other event.

use super::*;

/// A shot from a weapon, or a gun being cocked, loaded or fired dry. The fields that its kind does not have are 0.
#[view(flak::Discharge)]
#[by_hand]
pub struct GunEvent {
    /// `Fire`, `Begin`, `Cock`, `Eject`, `DryFire`, `Reload` or `Unload`.
    kind: EventKind,
    /// When, on the world's clock.
    time: f64,
    /// That of the same event among all the others.
    id: EventId,
    /// The breech, in world space.
    position: Vec3,
    /// Who has the gun, or 0 if a turret does.
    shooter: ShooterId,
    /// The turret that has it, or else its `body` is 0.
    turret: PartId,
    /// Its kind.
    weapon: WeaponId,
    /// The host's own number for the shooter or the turret.
    user: u64,
    /// The kind of round that is fired, ejected or loaded, or that an input which has begun names.
    ammo: AmmoId,
    /// How many are loaded or unloaded.
    rounds: u32,
    /// The ejected round was not fired.
    live: Bool,
    /// What has begun.
    input: InputKind,
    /// How long that takes, or how long an overheated gun must wait.
    seconds: f64,
    /// What is fired.
    projectile: ProjectileId,
    pellet: u32,
    muzzle: Vec3,
    flash: OrNone<CueId>,
    sound: OrNone<CueId>,
    loudness: f64,
    kick: f64,
    pitch: f64,
    yaw: f64,
}

impl GunEvent {
    fn of(core: &flak::Event) -> Option<Self> {
        use flak::EventKind as Kind;
        let (holder, weapon, user) = match (core.kind, core.kind.firearm()) {
            (Kind::Fire { discharge: Some(shot), .. }, _) => (shot.holder, shot.weapon, core.projectile?.user),
            (_, gun) => gun.map(|gun| (gun.holder, gun.weapon, gun.user))?,
        };
        let mut event = fields!(core: time, id, position; kind: EventKind::of(&core.kind), ..Self::default());
        set!(event: weapon, user);
        match holder {
            flak::Holder::Shooter(shooter) => set!(event: shooter),
            flak::Holder::Turret(turret) => set!(event: turret),
            #[allow(unreachable_patterns)]
            _ => {}
        }
        match core.kind {
            Kind::Fire { discharge, .. } => {
                let flak::Discharge { pellet, muzzle, flash, sound, loudness, kick, pitch, yaw, .. } = discharge?;
                let flak::Origin { id, ammo, .. } = core.projectile?;
                set!(event: projectile = id, ammo, pellet, muzzle, flash, sound, loudness, kick, pitch, yaw);
            }
            Kind::Begin { input, seconds, .. } => {
                let Input { kind, ammo, .. } = Input::give(&input);
                (event.input, event.ammo, event.seconds) = (kind, ammo.0, seconds);
            }
            Kind::Overheat { seconds, .. } => set!(event: seconds),
            Kind::Eject { ammo, live, .. } => set!(event: ammo, live),
            Kind::Reload { ammo, rounds, .. } => set!(event: ammo, rounds),
            Kind::Unload { rounds, .. } => set!(event: rounds),
            _ => {}
        }
        Some(event)
    }
}

#[export]
impl World {
    /// What guns did in the last step, in order: what to animate, and which flashes and sounds to play.
    fn gun_events(&self, events: Out<GunEvent>) -> Result {
        events.fill_with(self.core_events().iter().filter_map(GunEvent::of), |event| event)
    }
}
