//! The stored form of handles and poses.

use super::Stored;
use super::envelope::File;
use super::macros::{digest_fields, digest_handles};
use super::read::{Needs, Read, Reader, flaw};
use super::write::Writer;
use crate::base::stored::bounds::{POSITION, VELOCITY};
use crate::base::{
    AmmoId, AttachmentId, BodyId, CueId, MaterialId, Motion, PartId, Point, Pose, ProjectileId, ShooterId, TaskId,
    UmbrellaId, WeaponId,
};

fn need(count: &mut usize, index: usize) -> Read {
    *count = index.saturating_add(1).max(*count);
    Ok(())
}

impl Reader<'_> {
    /// Notes that the library must have this version of ammunition.
    pub fn needs_version(&self, version: u16) -> Read {
        need(&mut self.needs.borrow_mut().versions, version.into())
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
    AmmoId => |ammo, reader| need(&mut reader.needs.borrow_mut().ammo, ammo.0 as usize),
    MaterialId => |material, reader| need(&mut reader.needs.borrow_mut().materials, material.0 as usize),
}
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

/// What the handles in a value take for granted.
pub(crate) fn needs_of<T: Stored>(value: &T) -> Needs {
    let mut out = Writer::default();
    out.add(value);
    let file = File::of(&out);
    let reader = Reader::new(&file);
    // A value that is in memory has been checked, and so is read to its end.
    _ = reader.next(&mut &out.bytes[..]).and_then(T::read);
    reader.needs.take()
}
