//! Kinds of weapon and attachment.

use super::*;

#[handle(flak::WeaponId)]
pub struct WeaponId;

#[handle(flak::AttachmentId)]
pub struct AttachmentId;

#[handle(flak::CueId)]
pub struct CueId;

#[choice(flak::Action)]
pub enum GunAction {}

#[choice(flak::FireMode)]
#[by_hand]
pub enum FireModeKind {}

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
}

#[definition(flak::Attachment = flak::Attachment::new("", ""))]
pub struct Attachment;

#[definition(flak::Mount = flak::Mount::new("", flak::Vec3::ZERO))]
#[literal]
pub struct Mount;

#[definition(flak::Grip = flak::Grip::new(flak::Vec3::ZERO))]
#[literal]
pub struct Grip;

#[definition(flak::Sight = flak::Sight::new(0.0))]
#[literal]
pub struct Sight;

#[definition(flak::Heat = flak::Heat::new(0.0, 1.0, 0.0))]
#[literal]
pub struct Heat;

#[definition(flak::Charging = flak::Charging::new(1.0))]
#[literal]
pub struct Charging;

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
