//! How each kind of ammunition and material looks and sounds.

use crate::simulation::Flak;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use flak::{AmmoId, MaterialId, PartId, Response, Travel};

/// Looks of your own. What has none here gets one that suits its definition.
#[derive(Resource, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Looks {
    /// For kinds of ammunition.
    pub ammo: HashMap<AmmoId, AmmoLook>,
    /// For materials.
    pub surfaces: HashMap<MaterialId, Surface>,
    /// For each name of a weapon's or an attachment's `flash`, its size as a share of the ammunition's.
    pub flashes: HashMap<String, f32>,
}

/// How a kind of ammunition is drawn. [`Looks::of_ammo`] gives one to start from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AmmoLook {
    /// The colour of its tracer, its beam and its flames, in linear RGB.
    pub colour: Vec3,
    /// The tracer's radius, in metres. With 0 it has none.
    pub radius: f32,
    /// How many seconds of its path glow.
    pub length: f32,
    /// The radius of its muzzle flash, in metres. With 0 it has none.
    pub muzzle: f32,
    /// The radius of the ball of flame that it flies as, in metres. With 0 it has none.
    pub flame: f32,
}

/// What a hit on a material throws up, leaves behind and sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// Sparks, a bright scar and a clang.
    Metal,
    /// Pale splinters.
    Wood,
    /// Grey dust and chips.
    Stone,
    /// A spurt of dirt.
    Earth,
    /// Glints, and a frosted star.
    Glass,
    /// A puff, and no mark: water, cloth, leaves, a unit.
    Soft,
}

impl Looks {
    /// Its look here, or else one from its calibre and speed. Arrows and grenades get no tracer and no flash.
    /// Rockets, homing shots and what is not kinetic get a tracer, and what is slow, wide and burns is a flame.
    pub fn of_ammo(&self, flak: &Flak, id: AmmoId) -> AmmoLook {
        let mut look =
            AmmoLook { colour: Vec3::new(1.0, 0.55, 0.16), radius: 0.0, length: 0.05, muzzle: 0.0, flame: 0.0 };
        let ammo = match (self.ammo.get(&id), flak.ammo(id)) {
            (Some(&own), _) => return own,
            (None, Ok(ammo)) => ammo,
            (None, Err(_)) => return look,
        };
        let calibre = ammo.diameter as f32;
        let gun = ammo.speed > 150.0 || ammo.travel != Travel::Ballistic;
        let glows = ammo.motor.is_some() || ammo.homing.is_some() || ammo.kind != "kinetic";
        if !gun && ammo.burn.is_some() && ammo.radius > 0.0 {
            look.flame = 2.0 * ammo.radius as f32;
        } else if gun || glows || ammo.trail > 0.0 {
            look.radius = (calibre * if calibre < 0.015 { 2.5 } else { 9.0 }).max(ammo.radius as f32);
        }
        if gun {
            look.muzzle = (calibre * if calibre < 0.015 { 26.0 } else { 45.0 }).min(8.0);
        }
        if ammo.trail > 0.0 {
            look.length = ammo.trail as f32;
        }
        look
    }

    /// The size of a weapon's flash, as a share of its ammunition's. Only a cartridge's first pellet has one.
    pub fn of_flash(&self, flak: &Flak, discharge: &flak::Discharge) -> f32 {
        if discharge.pellet > 0 {
            return 0.0;
        }
        let name = discharge.flash.and_then(|flash| flak.cue(flash).ok()).unwrap_or_default();
        self.flashes.get(name).copied().unwrap_or(match name {
            "suppressed" => 0.2,
            "hidden" => 0.4,
            "pistol" => 0.55,
            "brake" | "shotgun" => 1.3,
            _ => 1.0,
        })
    }

    /// Its surface here, or else one from its name and its response.
    pub fn of_material(&self, flak: &Flak, id: MaterialId) -> Surface {
        let guess = |material: &flak::Material| match (flak.material_name(id), material.response) {
            (Some("glass"), _) => Surface::Glass,
            (Some("sand" | "earth" | "soil" | "dirt"), _) => Surface::Earth,
            (Some("plasterboard"), _) => Surface::Stone,
            (_, Response::Thin { .. }) => Surface::Soft,
            (_, Response::Newton { density, .. } | Response::Poncelet { density, .. }) => match density {
                ..950.0 => Surface::Wood,
                ..1200.0 => Surface::Soft,
                ..2650.0 => Surface::Stone,
                _ => Surface::Metal,
            },
            _ if material.ricochet.is_some() => Surface::Metal,
            _ => Surface::Stone,
        };
        self.surfaces.get(&id).copied().unwrap_or_else(|| flak.material(id).map_or(Surface::Stone, guess))
    }

    /// The surface of a part, if that is still there. A projectile that can be shot down is metal.
    pub fn of_part(&self, flak: &Flak, part: PartId) -> Option<Surface> {
        let material = flak.part(part).ok()?.material;
        Some(if flak.is_hitbox(part.body()) { Surface::Metal } else { self.of_material(flak, material) })
    }
}
