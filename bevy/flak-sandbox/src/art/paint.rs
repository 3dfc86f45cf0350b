//! What things are painted with.

use bevy::pbr::{ExtendedMaterial, MaterialExtension};
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;

pub type Painted = ExtendedMaterial<StandardMaterial, Patterned>;

/// As the cases in paint.wgsl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Plain,
    Plating,
    Planks,
    Bricks,
    Grass,
    Speckled,
    Bark,
    /// Unlit, in squares of half a metre.
    Chequered,
    Metal,
    Glowing,
    /// It adds to what is behind it.
    Flame,
    Glass,
    /// Fainter than glass, with no shine.
    Haze,
}

/// A pattern, and a colour as sRGB in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint(pub Pattern, pub u32);

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Patterned {
    #[uniform(100)]
    pattern: Vec4,
}

impl MaterialExtension for Patterned {
    fn fragment_shader() -> ShaderRef {
        "embedded://flak_sandbox/art/paint.wgsl".into()
    }
}

impl Paint {
    pub fn material(self) -> Painted {
        let Self(pattern, hex) = self;
        let [_, red, green, blue] = hex.to_be_bytes();
        let colour = Color::srgb_u8(red, green, blue);
        let mut base =
            StandardMaterial { base_color: colour, perceptual_roughness: 0.9, reflectance: 0.2, ..default() };
        match pattern {
            Pattern::Plating | Pattern::Metal => {
                (base.perceptual_roughness, base.metallic, base.reflectance) = (0.5, 0.3, 0.5)
            }
            Pattern::Glowing => (base.base_color, base.emissive) = (Color::BLACK, colour.to_linear() * 1.5),
            Pattern::Flame => {
                (base.base_color, base.emissive, base.reflectance) = (Color::BLACK, colour.to_linear(), 0.0);
                base.alpha_mode = AlphaMode::Add;
            }
            Pattern::Glass => {
                (base.base_color, base.alpha_mode) = (colour.with_alpha(0.3), AlphaMode::Blend);
                (base.perceptual_roughness, base.reflectance) = (0.1, 0.8);
            }
            Pattern::Haze => (base.base_color, base.alpha_mode) = (colour.with_alpha(0.18), AlphaMode::Blend),
            _ => {}
        }
        Painted { base, extension: Patterned { pattern: Vec4::new(f32::from(pattern as u8), 0.5, 0.0, 0.0) } }
    }
}
