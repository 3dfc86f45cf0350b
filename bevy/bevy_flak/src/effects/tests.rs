//! The sprites that a camera is given, in an app with no renderer.

use super::sprites::{Batch, Kind, Sprite};
use super::{Effects, muzzles, particles};
use crate::prelude::*;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use flak::{Blast, Body, Burn, Fragments, Fuze, Payload, Reflection, Shape, Travel};

/// A vacuum with no gravity, and one tick in each frame.
struct Stage {
    app: App,
    camera: Entity,
}

impl Stage {
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin, FeelPlugin))
            .init_resource::<Effects>()
            .init_resource::<particles::Particles>()
            .insert_resource(Time::<Fixed>::from_hz(60.0))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Time::<Fixed>::from_hz(60.0).timestep()))
            .add_systems(PostUpdate, super::fill_batches().after(TransformSystems::Propagate));
        let view = Transform::from_xyz(10.0, 0.0, 20.0);
        let camera =
            app.world_mut().spawn((FlakCamera::default(), muzzles::Muzzles::default(), Batch::unbound(), view));
        let mut stage = Self { camera: camera.id(), app };
        stage.flak().set_environment(flak::Environment::SPACE).unwrap();
        stage.frames(2);
        stage
    }

    fn flak(&mut self) -> Mut<'_, Flak> {
        self.app.world_mut().resource_mut()
    }

    fn ammo(&mut self, ammo: Ammo) -> AmmoId {
        self.flak().add_ammo(ammo).unwrap()
    }

    /// From the origin, along X.
    fn fire(&mut self, ammo: Ammo) {
        let ammo = self.ammo(ammo);
        self.flak().fire(Shot::new(ammo, [0.0; 3], [1.0, 0.0, 0.0])).unwrap();
    }

    /// A wall across X.
    fn wall(&mut self, material: flak::Material, pose: Transform) -> BodyId {
        let material = self.flak().add_material(material).unwrap();
        let wall = Body::solid(Shape::cuboid([0.1, 4.0, 4.0]).unwrap(), material).health(1e6);
        self.flak().add_body(wall.pose(pose.to_flak())).unwrap()
    }

    fn frames(&mut self, count: usize) -> Vec<Vec<Sprite>> {
        let frame = |_| {
            self.app.update();
            std::mem::take(&mut self.app.world_mut().get_mut::<Batch>(self.camera).unwrap().sprites)
        };
        (0..count).map(frame).collect()
    }
}

fn of(sprites: &[Sprite], kind: Kind) -> Vec<Sprite> {
    sprites.iter().copied().filter(|sprite| sprite.kind == kind).collect()
}

#[test]
fn flames_come_up_slowly_hold_steady_under_more_hits_and_follow_their_body_until_it_is_put_out() {
    let mut stage = Stage::new();
    let wall = stage.wall(flak::Material::absorb(), Transform::from_xyz(2.0, 0.0, 0.0));
    let mut levels = Vec::<f32>::new();
    let mut watch = |stage: &mut Stage, frames| {
        let flames = stage.frames(frames).into_iter().map(|frame| of(&frame, Kind::Fire));
        flames.inspect(|flames| levels.push(flames.iter().map(|it| it.colour.w).sum())).last().unwrap()
    };
    for _ in 0..12 {
        stage.fire(Ammo::new(0.01, 0.01, 100.0).burn(Burn::new(1.0, 10.0)));
        watch(&mut stage, 10);
    }
    stage.flak().teleport(wall, [30.0, 0.0, 0.0]).unwrap();
    let flames = watch(&mut stage, 1);
    assert!(!flames.is_empty() && flames.iter().all(|flame| (flame.position.x - 30.0).abs() < 1.0));
    stage.flak().extinguish(wall).unwrap();
    assert!(watch(&mut stage, 40).is_empty());

    let peak = levels.iter().copied().fold(0.0, f32::max);
    assert!(levels.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.05 * peak), "{levels:?}");
    assert!(levels[40..120].iter().all(|&level| level > 0.97 * peak), "{levels:?}");
}

#[test]
fn a_payload_has_its_own_tracers_and_its_shell_flashes_only_if_it_explodes() {
    for explodes in [false, true] {
        let mut stage = Stage::new();
        let dart = stage.ammo(Ammo::new(0.01, 0.01, 200.0));
        let mut look = Looks::default().of_ammo(&stage.flak(), dart);
        (look.colour, look.length) = (Vec3::Y, 0.01);
        stage.app.world_mut().resource_mut::<Looks>().ammo.insert(dart, look);
        let mut shell = Ammo::new(1.0, 0.1, 100.0).fuze(Fuze::timed(0.11)).payload(Payload::new(dart, 7).cone(0.3));
        if explodes {
            shell = shell.blast(Blast::new(1.0, 1.0, 1.0)).fragments(Fragments::new(50, 0.002, 900.0));
        }
        stage.fire(shell);
        let frames = stage.frames(12);
        let tracers = of(&frames[11], Kind::Ribbon);
        assert_eq!(tracers.len(), 7);
        assert!(tracers.iter().all(|tracer| tracer.colour.truncate() == Vec3::Y && tracer.position.x > 15.0));
        assert_eq!(frames.iter().any(|frame| !of(frame, Kind::Star).is_empty()), explodes);
    }
}

#[test]
fn a_rocket_takes_no_mark_and_leaves_a_puff_where_it_is_shot_down() {
    let mut stage = Stage::new();
    let rocket = stage.ammo(Ammo::new(2.0, 0.08, 0.0).radius(0.3).integrity(1.5));
    stage.flak().fire(Shot::new(rocket, [10.0, 0.0, 0.0], [1.0, 0.0, 0.0])).unwrap();
    let is_puff = |sprite: &Sprite| sprite.kind == Kind::Smoke && sprite.radius > 0.3;
    for is_fatal in [false, true] {
        stage.fire(Ammo::new(0.01, 0.01, 100.0));
        let frames = stage.frames(30);
        assert_eq!(stage.flak().projectile_count(), usize::from(!is_fatal));
        assert!(frames.iter().all(|frame| of(frame, Kind::Hole).is_empty()));
        assert_eq!(frames[29].iter().any(|it| is_puff(it) && it.position.distance(Vec3::X * 10.0) < 1.0), is_fatal);
    }
}

#[test]
fn a_reflected_beam_is_drawn_to_the_mirror_and_on_from_it() {
    let mut stage = Stage::new();
    let slanted = Transform::from_xyz(10.0, 0.0, 0.0).with_rotation(Quat::from_rotation_y(45f32.to_radians()));
    stage.wall(flak::Material::absorb().reflects(Reflection::default()), slanted);
    stage.fire(Ammo::default().travel(Travel::Beam(1.0)).range(30.0));
    let [first, second] = of(&stage.frames(10)[9], Kind::Ribbon)[..] else { panic!("it is not two stretches") };
    assert_eq!((first.position, first.other.truncate()), (Vec3::ZERO, second.position));
    assert!(second.other.truncate().distance(Vec3::new(10.0, 0.0, 20.0)) < 0.2, "{second:?}");
}
