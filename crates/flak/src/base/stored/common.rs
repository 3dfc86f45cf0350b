//! The stored form of handles and poses.

use super::Stored;
use super::macros::{digest_fields, digest_handles};
use super::read::{Needs, Read, Reader, Value, flaw};
use super::write::Writer;
use crate::base::digest::digest_as;
use crate::base::stored::bounds::{POSITION, VELOCITY};
use crate::base::{
    AmmoId, AttachmentId, BodyId, CueId, MaterialId, Motion, PartId, Point, Pose, ProjectileId, ShooterId, TaskId,
    UmbrellaId, WeaponId,
};

fn need(count: &mut usize, index: usize) {
    *count = index.saturating_add(1).max(*count);
}

impl Reader<'_> {
    /// Notes that the library must have this version of ammunition.
    pub fn needs_version(&self, version: u16) -> Read {
        need(&mut self.needs.borrow_mut().versions, version.into());
        Ok(())
    }

    /// Notes that this part's body, unless it is gone, must have it.
    pub fn needs_part(&self, part: PartId) -> Read {
        self.needs.borrow_mut().parts.push(part);
        Ok(())
    }
}

digest_handles! {
    ProjectileId,
    WeaponId,
    AttachmentId,
    CueId,
    TaskId,
    UmbrellaId,
}

/// The same for handles into the library, which are counted in a field of [`Needs`] as they are written or read.
macro_rules! library_handles {
    ($($type:ident => $count:ident),*) => {$(
        digest_as! { $type: |handle| handle.0; }

        impl Stored for $type {
            fn write(&self, out: &mut Writer) {
                need(&mut out.needs.$count, self.0 as usize);
                out.add(&self.0);
            }

            fn read(value: Value) -> Read<Self> {
                let handle = $type(value.read()?);
                if !value.reader.lax.get() {
                    need(&mut value.reader.needs.borrow_mut().$count, handle.0 as usize);
                }
                Ok(handle)
            }
        }
    )*};
}
library_handles!(AmmoId => ammo, MaterialId => materials);

digest_fields!(BodyId: slot, generation);
digest_fields!(ShooterId: slot, generation);
digest_fields!(PartId: body, index => |part, reader| reader.needs_part(*part));

digest_fields!(Point: position[POSITION], velocity[VELOCITY]);
digest_fields!(Pose: position, rotation => |pose, _| Ok(pose.validated(*POSITION.end()).map(drop)?));
digest_fields!(Motion: start, velocity[VELOCITY], spin[-1e12..=1e12] => |motion, _| motion.start.check_unit());

impl Pose {
    /// For a pose that a world has taken in, as against one that a host gave it.
    pub(crate) fn check_unit(&self) -> Read {
        let squared: f64 = self.rotation.to_array().iter().map(|number| number * number).sum();
        if (squared - 1.0).abs() < 1e-6 { Ok(()) } else { Err(flaw("a rotation is not a unit quaternion")) }
    }
}

/// How many kinds of ammunition and materials the handles in a value take for granted.
pub(crate) fn needs_of(value: &impl Stored) -> Needs {
    let mut out = Writer::default();
    out.add(value);
    out.needs
}
