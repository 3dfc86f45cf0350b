//! Lag compensation and prediction.

use super::*;

#[definition(flak::Netplay)]
pub struct Netplay;

#[object(flak::SavedWeapon)]
pub struct SavedWeapon(flak::SavedWeapon);

#[export]
impl SavedWeapon {
    /// Reads the bytes of one, from this version of flak or an earlier one.
    fn from_bytes(bytes: Many<u8>) -> Result<Ref<SavedWeapon>> {
        Ok(Ref::wrap(flak::SavedWeapon::from_bytes(bytes.bytes())?))
    }

    fn to_bytes(&self) -> Bytes {
        self.0.to_bytes().into()
    }

    fn time(&self) -> f64;
}

#[export]
impl World {
    fn keep_history(&mut self, seconds: f64) -> Result;
    fn history(&self) -> f64;
    fn set_netplay(&mut self, shooter: ShooterId, netplay: &Netplay) -> Result;
    fn save_weapon(&self, shooter: ShooterId) -> Result<Ref<SavedWeapon>>;
    fn restore_weapon(&mut self, shooter: ShooterId, saved: Ref<SavedWeapon>) -> Result;
}
