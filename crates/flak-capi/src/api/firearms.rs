//! Kinds of weapon and attachment.

use super::*;

#[handle(flak::WeaponId)]
pub struct WeaponId;

#[handle(flak::AttachmentId)]
pub struct AttachmentId;

#[handle(flak::CueId)]
pub struct CueId;

#[choice(flak::Action)]
pub enum GunAction {
    Manual,
    Semi,
    Automatic,
}

#[choice(flak::FireMode)]
#[by_hand]
pub enum FireModeKind {
    Single,
    Burst,
    Automatic,
}

#[view(flak::FireMode)]
#[by_hand]
pub struct FireMode {
    /// Which.
    kind: FireModeKind,
    /// How many make a burst.
    rounds: u32,
}

variants! {
    FireMode, FireModeKind => flak::FireMode { Single {} Burst(rounds) Automatic {} }
}

#[definition(flak::Weapon = flak::Weapon::new(any!(AmmoId), flak::Action::Semi, 10.0))]
pub struct Weapon {
    #[unset]
    ammo: AmmoId,
    action: GunAction,
    rate: f64,
    modes: List<FireMode>,
    magazine: u32,
    chambers: u32,
    needs_cocking: Bool,
    cock_time: f64,
    reload_time: f64,
    load_time: f64,
    tube: Bool,
    cases: Bool,
    accuracy: f64,
    impulse: Maybe<f64>,
    mass: f64,
    length: f64,
    centre: Vec3,
    barrel: f64,
    hand: Grip,
    grips: List<Grip>,
    recoil: f64,
    compensation: f64,
    sight: Maybe<Sight>,
    mounts: List<Mount>,
    attachments: List<AttachmentId>,
    flash: MaybeText,
    sound: MaybeText,
    loudness: f64,
}

#[definition(flak::Attachment = flak::Attachment::new("", ""))]
pub struct Attachment {
    name: Text,
    fits: Text,
    mounts: List<Mount>,
    mass: f64,
    at: Vec3,
    accuracy: f64,
    impulse: f64,
    recoil: f64,
    loudness: f64,
    barrel: f64,
    magazine: Maybe<u32>,
    flash: MaybeText,
    sound: MaybeText,
    sight: Maybe<Sight>,
    grip: Maybe<Grip>,
}

#[definition(flak::Mount = flak::Mount::new("", flak::Vec3::ZERO))]
pub struct Mount {
    kind: Text,
    at: Vec3,
}

#[definition(flak::Grip = flak::Grip::new(flak::Vec3::ZERO))]
pub struct Grip {
    at: Vec3,
    weight: f64,
    kp: Maybe<f64>,
    ki: Maybe<f64>,
    kd: Maybe<f64>,
    randomness: f64,
    held: Bool,
}

#[definition(flak::Sight = flak::Sight::new(0.0))]
pub struct Sight {
    height: f64,
    zero: Maybe<f64>,
    zoom: f64,
}

#[export]
impl Weapon {
    fn new(ammo: AmmoId, action: GunAction, rate: f64) -> Weapon {
        Self { ammo, action, rate, ..Self::default() }
    }
}

#[export]
impl World {
    fn add_weapon(&mut self, weapon: &Weapon) -> Result<WeaponId>;
    fn update_weapon(&mut self, id: WeaponId, weapon: &Weapon) -> Result;
    fn weapon(&self, id: WeaponId) -> Result<Weapon>;
    fn add_attachment(&mut self, attachment: &Attachment) -> Result<AttachmentId>;
    fn update_attachment(&mut self, id: AttachmentId, attachment: &Attachment) -> Result;
    fn attachment(&self, id: AttachmentId) -> Result<Attachment>;
    fn cue(&self, id: CueId) -> Result<Text>;
}
