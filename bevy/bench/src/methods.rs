//! The ways to fly the same bullets.

use crate::scene::{DIAMETER, DRAG, DT, Gunnery, LIFE_TICKS, MASS, Thing};
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_flak::prelude::*;
use std::time::Duration;

pub trait Method {
    fn tick(&mut self) -> Result;
    fn hits(&self) -> u64;
}

impl Method for App {
    fn tick(&mut self) -> Result {
        self.update();
        Ok(())
    }

    fn hits(&self) -> u64 {
        self.world().resource::<Gunnery>().hits
    }
}

/// A headless app in which Avian moves the walkers, with whatever `more` adds.
pub fn app(things: &[Thing], gunnery: &Gunnery, more: impl FnOnce(&mut App)) -> App {
    let mut app = App::new();
    let tick = Duration::from_secs_f64(DT);
    app.add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default()))
        .insert_resource(Time::<Fixed>::from_duration(tick))
        .insert_resource(TimeUpdateStrategy::ManualDuration(tick))
        .insert_resource(SubstepCount(1))
        .insert_resource(gunnery.clone());
    more(&mut app);
    app.finish();
    app.cleanup();
    for thing in things {
        let kind = if thing.velocity == Vec3::ZERO { RigidBody::Static } else { RigidBody::Kinematic };
        let no_contacts = CollisionLayers::new(LayerMask::DEFAULT, LayerMask::NONE);
        app.world_mut().spawn((
            kind,
            thing.collider.clone(),
            no_contacts,
            thing.pose,
            LinearVelocity(thing.velocity),
            Hittable::default(),
        ));
    }
    app.update();
    app
}

fn ammo(world: &mut flak::World) -> AmmoId {
    let ammo = Ammo::new(MASS, DIAMETER, 800.0).drag(flak::Drag::Constant(DRAG));
    world.add_ammo(ammo.lifetime(f64::from(LIFE_TICKS) * DT)).expect("it is valid")
}

fn fire(world: &mut flak::World, ammo: AmmoId, gunnery: &mut Gunnery) -> Result {
    for (slot, [from, velocity]) in gunnery.shots() {
        world.fire(
            Shot::new(ammo, from.to_flak(), velocity.to_flak()).speed(velocity.length().into()).user(slot.into()),
        )?;
    }
    Ok(())
}

fn read(event: &flak::Event, gunnery: &mut Gunnery) {
    if let (EventKind::Stop { .. } | EventKind::Expire { .. }, Some(origin)) = (&event.kind, &event.projectile) {
        gunnery.hits += u64::from(matches!(event.kind, EventKind::Stop { .. }));
        gunnery.due.push(origin.user as u32);
    }
}

/// `bevy_flak`: it mirrors the colliders, and the game reads its messages.
pub fn plugin(app: &mut App) {
    app.add_plugins(FlakPlugins);
    let ammo = ammo(&mut app.world_mut().resource_mut::<Flak>());
    app.add_systems(FixedUpdate, move |mut flak: ResMut<Flak>, mut gunnery: ResMut<Gunnery>| {
        fire(&mut flak, ammo, &mut gunnery)
    });
    app.add_systems(Update, |mut events: MessageReader<FlakEvent>, mut gunnery: ResMut<Gunnery>| {
        events.read().for_each(|event| read(event, &mut gunnery));
    });
}

/// flak with no engine.
pub struct Bare {
    world: flak::World,
    ammo: AmmoId,
    walkers: Vec<(BodyId, flak::Pose, flak::Vec3)>,
    gunnery: Gunnery,
}

impl Bare {
    pub fn new(things: &[Thing], gunnery: &Gunnery) -> Result<Self> {
        let (mut world, mut walkers) = (flak::World::new(0), Vec::new());
        let stone = world.add_material(flak::Material::absorb())?;
        for thing in things {
            let body = world.add_body(flak::Body::solid(thing.shape.clone(), stone).pose(thing.pose.to_flak()))?;
            walkers.extend((thing.velocity != Vec3::ZERO).then_some((
                body,
                thing.pose.to_flak(),
                thing.velocity.to_flak(),
            )));
        }
        Ok(Self { ammo: ammo(&mut world), world, walkers, gunnery: gunnery.clone() })
    }
}

impl Method for Bare {
    fn tick(&mut self) -> Result {
        for (body, pose, velocity) in &mut self.walkers {
            pose.position += *velocity * DT;
            self.world.move_body(*body, *pose)?;
        }
        fire(&mut self.world, self.ammo, &mut self.gunnery)?;
        self.world.step(DT)?;
        self.world.events().iter().for_each(|event| read(event, &mut self.gunnery));
        Ok(())
    }

    fn hits(&self) -> u64 {
        self.gunnery.hits
    }
}

/// The same in a game that has Avian, and calls flak from a system of its own. The two then share the caches, as they
/// do with the plugin, but flak's poses are still given to it for nothing.
pub fn by_hand(mut bare: Bare) -> impl FnOnce(&mut App) {
    |app| {
        app.add_systems(FixedUpdate, move |mut gunnery: ResMut<Gunnery>| {
            bare.tick().inspect(|()| gunnery.hits = bare.hits())
        });
    }
}

#[derive(Component)]
struct Bullet {
    slot: u32,
    position: Vec3,
    velocity: Vec3,
    ticks_left: u32,
}

/// An entity and a ray for each bullet, at its cheapest: entities are used again, and have no `Transform`.
pub fn rays(app: &mut App) {
    app.add_systems(FixedUpdate, load).add_systems(FixedLast, fly);
}

fn load(
    mut commands: Commands,
    mut gunnery: ResMut<Gunnery>,
    mut bullets: Query<&mut Bullet>,
    mut pool: Local<Vec<Entity>>,
) -> Result {
    for (slot, [position, velocity]) in gunnery.shots() {
        let bullet = Bullet { slot, position, velocity, ticks_left: LIFE_TICKS };
        match pool.get(slot as usize) {
            Some(&entity) => *bullets.get_mut(entity)? = bullet,
            None => pool.push(commands.spawn(bullet).id()),
        }
    }
    Ok(())
}

fn fly(mut bullets: Query<&mut Bullet>, space: SpatialQuery, mut gunnery: ResMut<Gunnery>) {
    let (dt, filter) = (DT as f32, SpatialQueryFilter::default());
    // a = g − ρ·Cd·A·|v|·v / 2m, at the middle of the tick.
    let drag = (1.225 * DRAG * std::f64::consts::PI * DIAMETER * DIAMETER / (8.0 * MASS)) as f32;
    let acceleration = |velocity: Vec3| Vec3::NEG_Y * 9.80665 - velocity * (drag * velocity.length());
    for mut bullet in &mut bullets {
        let middle = bullet.velocity + acceleration(bullet.velocity) * (0.5 * dt);
        let (way, speed) = Dir3::new_and_length(middle).unwrap_or((Dir3::X, 0.0));
        let hit = space.cast_ray(bullet.position, way, speed * dt, true, &filter).is_some();
        bullet.position += middle * dt;
        bullet.velocity += acceleration(middle) * dt;
        bullet.ticks_left -= 1;
        if hit || bullet.ticks_left == 0 {
            gunnery.hits += u64::from(hit);
            gunnery.due.push(bullet.slot);
        }
    }
}
