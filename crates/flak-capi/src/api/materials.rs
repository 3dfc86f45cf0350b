//! What parts are made of.

use super::*;

#[handle(flak::MaterialId)]
pub struct MaterialId;

#[definition(flak::Material = flak::Material::absorb())]
pub struct Material;

#[choice(flak::Response)]
#[by_hand]
pub enum ResponseKind {}

#[view(flak::Response)]
#[by_hand]
pub struct Response {
    /// Which, and so which of the other fields count.
    kind: ResponseKind,
    chance: f64,
    keep: f64,
    density: f64,
    strength: f64,
}

variants! {
    Response, ResponseKind => flak::Response {
        Absorb {}
        Thin { chance, keep } = flak::Material::thin(chance, keep).response;
        Newton { density } = flak::Material::newton(density).response;
        Poncelet { density, strength } = flak::Material::poncelet(density, strength).response;
    }
}

#[definition(flak::Ricochet)]
#[literal]
pub struct Ricochet;

#[definition(flak::Spall)]
#[literal]
pub struct Spall;

#[definition(flak::Takes = flak::Takes::new("", 1.0))]
#[literal]
pub struct Takes;

#[definition(flak::Reflection)]
#[literal]
pub struct Reflection;

#[export]
impl Material {
    /// Foliage or cloth, which a projectile passes with this chance, keeping this share of its speed.
    fn thin(chance: f64, keep: f64) -> Material {
        Self::give(&flak::Material::thin(chance, keep))
    }

    /// A solid of this density in kg/m³, into which a projectile goes as deep at any speed.
    fn newton(density: f64) -> Material {
        Self::give(&flak::Material::newton(density))
    }

    /// A solid of this density in kg/m³ and strength in Pa, into which a faster projectile goes deeper.
    fn poncelet(density: f64, strength: f64) -> Material {
        Self::give(&flak::Material::poncelet(density, strength))
    }
}

#[export]
impl World {
    fn add_material(&mut self, material: &Material) -> Result<MaterialId>;
    fn update_material(&mut self, id: MaterialId, material: &Material) -> Result;
    fn material(&self, id: MaterialId) -> Result<Material>;
}
