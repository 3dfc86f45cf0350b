//! A small game for the tests to play.

use flak::{Ammo, BodyId, Change, EventKind, Item, Material, MaterialId, Shot, Unit, UnitStatus, Vec3, World};
use flak_rapier::Mirror;
use rapier3d::prelude::*;

pub const DT: f64 = 1.0 / 60.0;

pub fn v(x: f32, y: f32, z: f32) -> Vector {
    Vector::new(x, y, z)
}

pub fn rapier(v: Vec3) -> Vector {
    Vector::from_array(v.into())
}

pub fn soak(count: u64) -> u64 {
    count * std::env::var("FLAK_SOAK").map_or(1, |times| times.parse().unwrap())
}

pub struct Game {
    pub physics: PhysicsWorld,
    pub world: World,
    pub mirror: Mirror,
    pub solid: MaterialId,
    /// Every change so far.
    pub story: Vec<(f64, BodyId, Change)>,
}

impl Game {
    pub fn empty() -> Self {
        let mut world = World::new(1);
        let solid = world.add_material(Material::absorb()).unwrap();
        Self { physics: PhysicsWorld::new(), world, mirror: Mirror::new(), solid, story: Vec::new() }
    }

    /// With a floor at y = 0.
    pub fn new() -> Self {
        let mut game = Self::empty();
        game.block([-60.0, -1.0, -60.0], [60.0, 0.0, 60.0]);
        game
    }

    pub fn scenery(&mut self, collider: ColliderBuilder) -> BodyId {
        let handle = self.physics.insert_collider(collider, None);
        self.mirror.mark(&mut self.world, &mut self.physics, handle, self.solid).unwrap()
    }

    pub fn block(&mut self, low: [f32; 3], high: [f32; 3]) -> BodyId {
        let [low, high] = [low, high].map(Vector::from_array);
        let half = (high - low) * 0.5;
        self.scenery(ColliderBuilder::cuboid(half.x, half.y, half.z).translation(low + half))
    }

    pub fn add(&mut self, rigid: RigidBodyBuilder, collider: ColliderBuilder) -> BodyId {
        let (handle, _) = self.physics.insert(rigid, collider);
        self.mirror.mark(&mut self.world, &mut self.physics, handle, self.solid).unwrap()
    }

    pub fn item(&mut self, rigid: RigidBodyBuilder, collider: ColliderBuilder, item: Item) -> BodyId {
        let body = self.add(rigid, collider);
        self.world.add_item(body, item).unwrap();
        body
    }

    /// A box 0.4 m wide, of 10 kg.
    pub fn chest(&mut self, at: Vector, item: Item) -> BodyId {
        self.item(RigidBodyBuilder::dynamic().translation(at), ColliderBuilder::cuboid(0.2, 0.2, 0.2).mass(10.0), item)
    }

    pub fn unit(&mut self, unit: Unit, feet: [f64; 3]) -> BodyId {
        let body = unit.body(self.solid).pose(Vec3::from(feet) + Vec3::Y * (0.5 * unit.height));
        let (body, capsule) = (self.world.add_body(body).unwrap(), ColliderBuilder::default().mass(75.0));
        self.world.add_unit(body, unit).unwrap();
        let upright = RigidBodyBuilder::dynamic().lock_rotations();
        self.mirror.insert(&self.world, &mut self.physics, body, upright, capsule).unwrap();
        body
    }

    pub fn kick(&mut self, unit: BodyId, limb: usize, impulse: impl Into<Vec3>) {
        let at = self.world.part(unit.part(limb)).unwrap().pose.position;
        self.world.knock_back(unit.part(limb), at, impulse).unwrap();
    }

    pub fn shoot(&mut self, ammo: Ammo, from: impl Into<Vec3>, at: impl Into<Vec3>) {
        let ammo = self.world.add_ammo(ammo).unwrap();
        self.world.fire(Shot::toward(ammo, from, at)).unwrap();
    }

    pub fn rigid(&self, body: BodyId) -> &RigidBody {
        &self.physics.bodies[self.mirror.rigid_body(body).unwrap()]
    }

    pub fn rigid_mut(&mut self, body: BodyId) -> &mut RigidBody {
        &mut self.physics.bodies[self.mirror.rigid_body(body).unwrap()]
    }

    pub fn is_simulated(&self, body: BodyId) -> bool {
        self.rigid(body).is_dynamic() && self.rigid(body).is_enabled()
    }

    pub fn status(&self, unit: BodyId) -> UnitStatus {
        self.world.unit(unit).unwrap().status
    }

    pub fn tick(&mut self) {
        self.physics.step();
        self.after_physics();
    }

    pub fn after_physics(&mut self) {
        self.mirror.step(&mut self.world, &mut self.physics).unwrap();
        assert!(self.world.events().is_sorted_by_key(|event| event.time));
        self.story.extend(self.world.events().iter().filter_map(|event| match event.kind {
            EventKind::Change { body, change, .. } => Some((event.time, body, change)),
            _ => None,
        }));
    }

    pub fn play(&mut self, seconds: f64) {
        (0..(seconds / DT).round() as u32).for_each(|_| self.tick());
    }

    /// Plays until the end of the tick in which a body next has this change, and returns its time.
    pub fn until(&mut self, body: BodyId, name: &str, most: f64) -> f64 {
        let (known, end) = (self.times(body, name).len(), self.world.time() + most);
        while self.times(body, name).len() == known {
            assert!(self.world.time() < end, "no `{name}` in {most} s: {:?}", self.names(body));
            self.tick();
        }
        self.times(body, name)[known]
    }

    pub fn times(&self, body: BodyId, name: &str) -> Vec<f64> {
        self.story.iter().filter(|told| told.1 == body && told.2.name() == name).map(|told| told.0).collect()
    }

    pub fn names(&self, body: BodyId) -> Vec<&'static str> {
        self.story.iter().filter(|told| told.1 == body).map(|told| told.2.name()).collect()
    }

    /// Parry's distance from a body's collider to the nearest other that is enabled. It is negative if they overlap.
    pub fn clearance(&self, body: BodyId) -> f32 {
        let (rigid, handle) = (self.rigid(body), self.rigid(body).colliders()[0]);
        let own = &self.physics.colliders[handle];
        let pose = rigid.position() * own.position_wrt_parent().unwrap();
        let others = self.physics.colliders.iter_enabled().filter(|(other, _)| *other != handle);
        if let Some(capsule) = own.shape().as_capsule() {
            // Parry's distance from a point is exact where that between two shapes is not.
            let axis = (0..=200).map(|i| pose * capsule.segment.a.lerp(capsule.segment.b, i as f32 / 200.0));
            let from = |other: &Collider| {
                axis.clone()
                    .map(|point| other.shape().distance_to_point(other.position(), point, true))
                    .fold(10.0, f32::min)
            };
            return others.map(|(_, other)| from(other) - capsule.radius).fold(10.0, f32::min);
        }
        let contact = |other: &Collider| {
            rapier3d::parry::query::contact(other.position(), other.shape(), &pose, own.shape(), 10.0)
        };
        others.filter_map(|(_, other)| contact(other).unwrap()).map(|contact| contact.dist).fold(10.0, f32::min)
    }
}
