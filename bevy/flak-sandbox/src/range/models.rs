//! Guns and their attachments, from blocks and tubes, in the weapon's own frame.

use super::gun::Gun;
use crate::art::{Art, Model, Paint, Pattern, lying, mesh};
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use std::f32::consts::FRAC_PI_2;

const STEEL: Paint = Paint(Pattern::Metal, 0x4c5058);
const BLACK: Paint = Paint(Pattern::Metal, 0x2b2d32);
const TAN: Paint = Paint(Pattern::Plain, 0x8f7b58);
const WALNUT: Paint = Paint(Pattern::Plain, 0x6e4326);
const GLOVE: Paint = Paint(Pattern::Plain, 0x4d5240);

/// Pieces, each placed from `origin`.
struct Bench<'a, 'w> {
    art: &'a mut Art<'w>,
    origin: Vec3,
    pieces: Vec<(Model, Transform)>,
}

impl Bench<'_, '_> {
    fn add(&mut self, model: Model, place: Transform) {
        self.pieces.push((model, Transform::from_translation(self.origin) * place));
    }

    /// It leans forward by `rake`.
    fn raked(&mut self, size: [f32; 3], at: [f32; 3], rake: f32, paint: Paint) {
        let model = self.art.model(mesh::bevelled(size.into()), paint);
        self.add(model, Transform::from_translation(at.into()).with_rotation(Quat::from_rotation_z(-rake)));
    }

    fn block(&mut self, size: [f32; 3], at: [f32; 3], paint: Paint) {
        self.raked(size, at, 0.0, paint);
    }

    /// From one X to another.
    fn rod(&mut self, radius: f32, [from, to]: [f32; 2], [y, z]: [f32; 2], paint: Paint) {
        let model = self.art.rod(radius, to - from, paint);
        self.add(model, lying([0.5 * (from + to), y, z]));
    }

    fn tube(&mut self, radius: f32, [from, to]: [f32; 2], y: f32) {
        let ring = Extrusion::new(Annulus::new(radius, radius + 0.0025), to - from);
        let model = self.art.model(mesh::smooth(ring.mesh().resolution(40)), Paint(Pattern::Plain, 0x222224));
        self.add(model, Transform::from_xyz(0.5 * (from + to), y, 0.0).with_rotation(Quat::from_rotation_y(FRAC_PI_2)));
    }

    /// A glove, with its sleeve running back to the player.
    fn hand(&mut self, at: [f32; 3], elbow: [f32; 3]) {
        let (at, elbow) = (Vec3::from(at), Vec3::from(elbow));
        self.block([0.085, 0.06, 0.058], at.into(), BLACK);
        let sleeve = self.art.rod(0.031, elbow.length(), GLOVE);
        self.add(
            sleeve,
            Transform::from_translation(at + 0.54 * elbow)
                .with_rotation(Quat::from_rotation_arc(Vec3::Y, elbow.normalize())),
        );
    }

    /// `irons` is the height of its own sights, unless a better one is fitted.
    fn weapon(&mut self, name: &str, barrel: f32, irons: Option<f32>) {
        let [rear, front] = match name {
            "pistol" => {
                self.block([0.18, 0.026, 0.026], [0.03, -0.003, 0.0], STEEL);
                self.block([0.14, 0.018, 0.024], [0.03, -0.022, 0.0], TAN);
                self.raked([0.042, 0.1, 0.028], [-0.04, -0.07, 0.0], 0.25, TAN);
                self.hand([-0.04, -0.075, 0.0], [-0.3, -0.16, 0.1]);
                [-0.05, 0.11]
            }
            "lever_rifle" | "double_barrel" => {
                let barrels: &[_] =
                    if name == "double_barrel" { &[[0.0, -0.011], [0.0, 0.011]] } else { &[[0.0, 0.0], [-0.018, 0.0]] };
                barrels.iter().for_each(|&place| self.rod(0.0105, [0.0, barrel], place, BLACK));
                self.block([0.17, 0.05, 0.04], [-0.02, -0.015, 0.0], STEEL);
                self.block([0.25, 0.034, 0.046], [0.2, -0.022, 0.0], WALNUT);
                self.raked([0.34, 0.05, 0.034], [-0.26, -0.055, 0.0], -0.2, WALNUT);
                self.hand([0.22, -0.05, -0.008], [-0.25, -0.25, -0.2]);
                [0.06, barrel - 0.015]
            }
            _ => {
                let furniture = if name == "smg" { BLACK } else { TAN };
                self.rod(0.008, [0.0, barrel], [0.0; 2], BLACK);
                self.block([0.23, 0.044, 0.036], [-0.035, -0.001, 0.0], STEEL);
                self.block([0.17, 0.035, 0.032], [-0.02, -0.035, 0.0], BLACK);
                self.block([0.7 * barrel - 0.06, 0.044, 0.042], [0.35 * barrel + 0.05, -0.002, 0.0], furniture);
                for slot in 0..((0.7 * barrel - 0.08) / 0.035) as u8 {
                    self.block([0.022, 0.009, 0.043], [0.105 + 0.035 * f32::from(slot), 0.002, 0.0], BLACK);
                }
                self.raked([0.034, 0.1, 0.028], [-0.09, -0.09, 0.0], 0.35, furniture);
                self.raked([0.055, 0.14, 0.022], [0.04, -0.11, 0.0], -0.15, BLACK);
                self.hand([0.5 * barrel, -0.045, -0.008], [-0.25, -0.25, -0.2]);
                [-0.06, 0.7 * barrel]
            }
        };
        if let Some(height) = irons {
            self.block([0.006, height, 0.003], [front, 0.5 * height, 0.0], BLACK);
            self.block(
                [0.004, 0.003, 0.0032],
                [front - 0.002, height - 0.0015, 0.0],
                Paint(Pattern::Glowing, 0xd08020),
            );
            self.block([0.014, height - 0.005, 0.014], [rear, 0.5 * (height - 0.005), 0.0], BLACK);
            [-0.005, 0.005]
                .into_iter()
                .for_each(|z| self.block([0.005, 0.006, 0.004], [rear, height - 0.003, z], BLACK));
        }
    }

    /// `sight` is how high the line of sight is over its mount.
    fn attachment(&mut self, name: &str, sight: f32) {
        match name {
            "rail" | "under_rail" => {
                self.block([0.13, 0.008, 0.018], [0.0; 3], BLACK);
                (-4..=4_i8)
                    .for_each(|nth| self.block([0.007, 0.014, 0.021], [0.014 * f32::from(nth), 0.0, 0.0], STEEL));
            }
            "red_dot" => {
                self.block([0.04, sight - 0.016, 0.02], [0.0, 0.5 * (sight - 0.016), 0.0], BLACK);
                self.tube(0.016, [-0.02, 0.02], sight);
                self.block([0.0009; 3], [0.0, sight, 0.0], Paint(Pattern::Glowing, 0xff3020));
            }
            "scope" => {
                self.tube(0.021, [-0.11, -0.05], sight);
                self.tube(0.023, [-0.05, 0.02], sight);
                self.tube(0.027, [0.02, 0.07], sight);
                self.block([0.05, sight - 0.023, 0.02], [-0.01, 0.5 * (sight - 0.023), 0.0], BLACK);
                self.block([0.0002, 0.046, 0.00016], [0.0, sight, 0.0], BLACK);
                self.block([0.0002, 0.00016, 0.046], [0.0, sight, 0.0], BLACK);
            }
            "stock" => {
                self.rod(0.014, [-0.2, 0.0], [0.0; 2], BLACK);
                self.block([0.13, 0.09, 0.034], [-0.2, -0.025, 0.0], TAN);
            }
            "foregrip" => self.block([0.028, 0.085, 0.028], [0.04, -0.04, 0.0], BLACK),
            "bipod" => {
                [-0.03, 0.03].into_iter().for_each(|z| self.raked([0.012, 0.18, 0.012], [0.08, -0.08, z], -0.35, STEEL))
            }
            "suppressor" => self.rod(0.019, [0.0, 0.18], [0.0; 2], STEEL),
            "muzzle_brake" => self.block([0.06, 0.022, 0.03], [0.03, 0.0, 0.0], STEEL),
            "long_barrel" => self.rod(0.009, [0.0, 0.15], [0.0; 2], BLACK),
            "drum_magazine" => {
                let drum = self.art.rod(0.065, 0.06, BLACK);
                self.add(drum, lying([0.01, -0.08, 0.0]));
            }
            _ => self.rod(0.011, [0.0, 0.02], [0.0; 2], STEEL),
        }
    }
}

pub fn rebuild(mut commands: Commands, flak: Res<Flak>, mut art: Art, gun: Single<(Entity, &mut Gun)>) -> Result {
    let (entity, mut gun) = gun.into_inner();
    let Some(shooter) = gun.shooter.filter(|_| gun.refitted) else { return Ok(()) };
    gun.refitted = false;
    let view = flak.shooter(shooter)?;
    let (weapon, sight) = (flak.weapon(view.weapon)?, view.assembly.sight.map_or(0.0, |sight| sight.height as f32));
    let mut bench = Bench { art: &mut art, origin: Vec3::ZERO, pieces: Vec::new() };
    let mut irons = Some(sight);
    for mount in flak.mounts(shooter)? {
        let Some(attachment) = mount.attachment.map(|id| flak.attachment(id)).transpose()? else { continue };
        irons = irons.filter(|_| attachment.sight.is_none());
        bench.origin = mount.at.to_bevy();
        bench.attachment(&attachment.name, sight - bench.origin.y);
    }
    bench.origin = Vec3::ZERO;
    bench.weapon(gun.name, weapon.barrel as f32, irons);
    let pieces = bench.pieces.into_iter().map(|piece| (piece, NotShadowCaster));
    commands.entity(entity).despawn_children().insert(Children::spawn(SpawnIter(pieces)));
    Ok(())
}
