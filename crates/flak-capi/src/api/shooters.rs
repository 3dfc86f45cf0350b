//! Weapons in hands.

use super::*;

#[handle(flak::ShooterId)]
pub struct ShooterId;

#[definition(flak::Aim)]
#[literal]
pub struct Aim;

#[definition(flak::Shooter = flak::Shooter::new(any!(WeaponId), flak::Aim::default()))]
pub struct Shooter {
    #[unset]
    weapon: WeaponId,
}

#[choice(flak::Input)]
#[by_hand]
pub enum InputKind {}

#[view(flak::Input)]
#[by_hand]
pub struct Input {
    /// Which, and so which of the other fields count.
    kind: InputKind,
    /// The kind of round, for `InsertMagazine`, `LoadRound` and `SetReserve`. 0 is the kind that was last loaded.
    ammo: OrNone<AmmoId>,
    /// How many an inserted magazine holds. By default as many as fit.
    rounds: Maybe<u32>,
    /// How many there are to spare, for `SetReserve`.
    reserve: u32,
    /// For `Mode`.
    mode: FireMode,
}

#[choice(flak::Refit)]
#[by_hand]
pub enum RefitKind {}

#[view(flak::Refit)]
#[by_hand]
pub struct Refit {
    /// Which, and so which of the other fields count.
    kind: RefitKind,
    /// For `Attach`, `AttachAt` and `Detach`.
    attachment: AttachmentId,
    /// The mount's place among the gun's `mounts`, for `AttachAt` and `Clear`.
    mount: Count,
    /// The contact point's place among the gun's `grips`, for `Grip`.
    grip: Count,
    held: Bool,
    /// The range for `Zero`, or the share for `Compensation`.
    figure: Maybe<f64>,
}

variants! {
    Input, InputKind => flak::Input {
        Pull {} Release {} Cock {} Reload {} RemoveMagazine {} InsertMagazine { ammo, rounds } LoadRound(ammo)
        Cancel {} Mode(mode) SetReserve { ammo, rounds: reserve }
    }
    Refit, RefitKind => flak::Refit {
        Attach(attachment) AttachAt { attachment, mount } Detach(attachment) Clear(mount) Grip { grip, held }
        Zero(figure) Compensation(figure)
    }
}

#[view(flak::ShooterView)]
#[by_hand]
pub struct ShooterView {
    id: ShooterId,
    weapon: WeaponId,
    aim: Pose,
    pitch: f64,
    yaw: f64,
    pose: Pose,
    muzzle: Vec3,
    mode: FireMode,
    firing: Bool,
    loaded: Bool,
    /// The cocking or loading that is under way.
    busy: Maybe<InputKind>,
    /// When that ends, on the world's clock.
    busy_until: f64,
    ammo: AmmoId,
    magazine: Maybe<u32>,
    chambered: u32,
    spent: u32,
    reserve: Maybe<u64>,
    fired: u64,
    ejected: u64,
    assembly: Assembly,
    source: OrNone<BodyId>,
    key: u64,
    user: u64,
    heat: f64,
    overheated: Bool,
    charge: f64,
    spin: f64,
}

impl Give for ShooterView {
    type Core<'a> = flak::ShooterView;

    fn give(core: &flak::ShooterView) -> Self {
        let (busy, until) = core.busy.map(|busy| (Input::give(&busy.input).kind, busy.until)).unzip();
        fields!(core: id, weapon, aim, pitch, yaw, pose, muzzle, mode, firing, loaded, ammo, magazine, chambered, spent,
            reserve, fired, ejected, assembly, source, key, user, heat, overheated, charge, spin;
            busy: busy.into(), busy_until: until.unwrap_or(0.0))
    }
}

#[view(flak::Assembly)]
pub struct Assembly;

#[view(flak::MountView<'a>)]
pub struct MountView;

#[view(flak::GripView)]
pub struct GripView;

#[export]
impl Aim {
    fn new(from: Vec3, direction: Vec3) -> Aim {
        Self { from, direction, ..Self::default() }
    }
}

#[export]
impl Input {
    /// An input that needs no other field, or takes its default.
    fn new(kind: InputKind) -> Input {
        Self { kind, ..Self::default() }
    }
}

#[export]
impl World {
    fn add_shooter(&mut self, shooter: &Shooter) -> Result<ShooterId>;
    fn remove_shooter(&mut self, shooter: ShooterId) -> Result;
    fn operate(&mut self, shooter: ShooterId, input: &Input, delay: f64) -> Result;
    fn aim(&mut self, shooter: ShooterId, aim: &Aim, delay: f64) -> Result;
    fn refit(&mut self, shooter: ShooterId, refit: &Refit) -> Result;
    fn shooter(&self, shooter: ShooterId) -> Result<ShooterView>;
    fn shooters(&self, shooters: Out<ShooterView>);
    fn mounts(&self, shooter: ShooterId, mounts: Out<MountView>) -> Result;
    fn grips(&self, shooter: ShooterId, grips: Out<GripView>) -> Result;
}
