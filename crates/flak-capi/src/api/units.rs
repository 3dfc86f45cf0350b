//! People and creatures, and their ragdolls.

use super::*;

#[object(flak::Skeleton)]
pub struct Skeleton(flak::Skeleton);

#[definition(flak::Bone)]
pub struct Bone;

#[view(flak::Limb)]
#[by_hand]
pub struct Limb {
    name: Text,
    source: Count,
    /// The radius of its capsule, which lies about its origin along Y.
    radius: f64,
    /// The capsule's height, from tip to tip.
    height: f64,
    pose: Pose,
    bone: Pose,
    mass: f64,
    inertia: f64,
    joint: Maybe<Joint>,
}

impl Give for Limb {
    type Core<'a> = flak::Limb;

    fn give(core: &flak::Limb) -> Self {
        let (radius, height) = match core.shape.geometry() {
            flak::Geometry::Capsule { radius, height, .. } => (radius, height),
            flak::Geometry::Sphere { radius, .. } => (radius, 2.0 * radius),
            _ => (0.0, 0.0),
        };
        fields!(core: source, pose, bone, mass, inertia, joint; name: Text::give(&core.name), radius, height)
    }
}

#[view(flak::Joint)]
pub struct Joint;

/// A person or a creature: one capsule to the host's engine while it stands, and a ragdoll when it is knocked down.
/// Its body's origin is the middle of the capsule, with Y up and its face toward +Z. The defaults fit a person, and a
/// skeleton's `unit` gives those that fit it.
#[definition(flak::Unit)]
#[without(skeleton)]
pub struct Unit;

impl Unit {
    fn with(&self, skeleton: flak::Skeleton) -> Result<flak::Unit> {
        let mut unit = self.take()?;
        unit.skeleton = skeleton;
        Ok(unit)
    }
}

#[choice(flak::UnitStatus)]
pub enum UnitStatus {}

#[view(flak::UnitView<'a>)]
#[without(unit)]
pub struct UnitView;

#[view(flak::LimbView<'a>)]
#[without(limb)]
pub struct LimbView;

#[export]
impl Skeleton {
    fn humanoid(height: f64, mass: f64) -> Result<Ref<Skeleton>>;

    fn from_bones(bones: Many<Bone>, mass: f64) -> Result<Ref<Skeleton>> {
        Ok(Ref::wrap(flak::Skeleton::from_bones(&bones.take().map_err(|error| error.under("bones"))?, mass)?))
    }

    fn limbs(&self, limbs: Out<Limb>);
    fn height(&self) -> f64;
    fn mass(&self) -> f64;

    /// A unit with a capsule to fit it.
    fn unit(&self) -> Unit {
        Give::give(&flak::Unit::new(self.0.clone()))
    }

    /// The part for one limb of a unit, to change before its body is added. You destroy its shape.
    fn part(&self, unit: &Unit, limb: Count, material: MaterialId) -> Result<Part> {
        nth("limb", &unit.with(self.0.clone())?.body(material.take()?).parts, limb).map(Give::give)
    }
}

#[export]
impl World {
    /// Makes a body a unit, which stands. Its first parts must be the skeleton's `part` for each limb. When it is out
    /// of action it goes limp, and is then dead. Revived, it gets up.
    fn add_unit(&mut self, body: BodyId, skeleton: Ref<Skeleton>, unit: &Unit) -> Result {
        Ok(self.core_mut()?.add_unit(body.take()?, unit.with(skeleton.take()?)?)?)
    }

    /// Adds a body with a part of this material for each limb, and makes it a unit.
    fn spawn_unit(
        &mut self,
        body: &Body,
        skeleton: Ref<Skeleton>,
        unit: &Unit,
        material: MaterialId,
    ) -> Result<BodyId> {
        let (world, unit, mut body) = (self.core_mut()?, unit.with(skeleton.take()?)?, body.take()?);
        // A unit that a world of its own refuses must not leave a body in this one.
        let mut trial = flak::World::new(0);
        let stuff = trial.add_material(flak::Material::absorb())?;
        trial.add_body(unit.body(stuff)).and_then(|id| trial.add_unit(id, unit.clone()))?;
        body.parts = unit.body(material.take()?).parts;
        let id = world.add_body(body)?;
        world.add_unit(id, unit)?;
        Ok(Give::give(&id))
    }

    fn animate(&mut self, unit: BodyId, bones: Many<Pose>) -> Result {
        Ok(self.core_mut()?.animate(unit.take()?, bones.iter().map(Pose::core))?)
    }

    fn knock_back(&mut self, limb: PartId, position: Vec3, impulse: Vec3) -> Result;

    /// Says where the host's engine has ragdolls' limbs at the end of the next step, in the world, with their velocities
    /// and spins. A move that is refused does not stop the others.
    fn move_limbs(&mut self, moves: Many<Move>) -> Result {
        let world = self.core_mut()?;
        moves.each(|_, to| Ok(world.move_limb(PartId { body: to.body, index: to.limb }.take()?, to.take()?)?))
    }

    fn unit(&self, body: BodyId) -> Result<UnitView>;
    /// A unit's definition.
    fn unit_definition(&self, unit: BodyId) -> Result<Unit> {
        Ok(Give::give(self.core().unit(unit.take()?)?.unit))
    }

    /// A unit's skeleton, which you destroy.
    fn unit_skeleton(&self, unit: BodyId) -> Result<Ref<Skeleton>> {
        Ok(Give::give(&self.core().unit(unit.take()?)?.unit.skeleton))
    }

    fn limbs(&self, unit: BodyId, limbs: Out<LimbView>) -> Result;
}
