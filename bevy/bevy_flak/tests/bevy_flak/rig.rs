use avian3d::prelude::*;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_flak::prelude::*;
use std::time::Duration;

#[derive(Resource, Default)]
struct Heard(Vec<FlakEvent>);

/// An app in a vacuum with no gravity, with 60 ticks and by default 60 frames a second.
#[derive(Deref, DerefMut)]
pub struct Rig(App);

impl Rig {
    pub fn with(plugins: impl FnOnce(&mut App) -> &mut App) -> Self {
        let mut app = App::new();
        plugins(app.add_plugins((MinimalPlugins, TransformPlugin)));
        app.insert_resource(Time::<Fixed>::from_hz(60.0)).init_resource::<Heard>();
        app.add_systems(Update, |mut events: MessageReader<FlakEvent>, mut heard: ResMut<Heard>| {
            heard.0.extend(events.read())
        });
        app.finish();
        app.cleanup();
        let mut rig = Self(app);
        rig.frame_rate(60.0);
        rig.flak().set_environment(flak::Environment::SPACE).unwrap();
        rig.update();
        rig
    }

    pub fn new() -> Self {
        Self::with(|app| {
            app.add_plugins((PhysicsPlugins::default(), AvianPlugin::default())).insert_resource(Gravity::ZERO)
        })
    }

    /// With gravity, loose items and units, on level ground at y = 0.
    pub fn outdoors() -> Self {
        Self::with(|app| app.add_plugins((PhysicsPlugins::default(), DebrisPlugin::default()))).on_the_ground()
    }

    pub fn on_the_ground(mut self) -> Self {
        self.flak().set_environment(default()).unwrap();
        let slab = (RigidBody::Static, Collider::cuboid(400.0, 10.0, 400.0), Transform::from_xyz(0.0, -5.0, 0.0));
        self.spawn((slab, Hittable::default()));
        self
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.world_mut().query::<&C>().iter(self.world()).count()
    }

    /// Runs frames until there is an event of this name, and gives it.
    #[track_caller]
    pub fn until(&mut self, name: &str) -> FlakEvent {
        let found = (0..900).find_map(|_| self.frames(1).into_iter().find(|event| event.kind.name() == name));
        found.unwrap_or_else(|| panic!("there was no `{name}`"))
    }

    pub fn frame_rate(&mut self, hertz: f64) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / hertz)));
    }

    pub fn flak(&mut self) -> Mut<'_, Flak> {
        self.world_mut().resource_mut()
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world_mut().entity_mut(entity)
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).unwrap()
    }

    pub fn body(&self, entity: Entity) -> flak::BodyView {
        self.world().resource::<Flak>().body(self.get::<FlakBody>(entity).0).unwrap()
    }

    /// Runs some frames, and gives their events.
    pub fn frames(&mut self, count: usize) -> Vec<FlakEvent> {
        (0..count).for_each(|_| self.update());
        std::mem::take(&mut self.world_mut().resource_mut::<Heard>().0)
    }

    /// A slug of 10 g at 100 m/s, so of 1 N·s.
    pub fn slug(&mut self, from: [f64; 3], direction: [f64; 3]) -> Shot {
        Shot::new(self.flak().add_ammo(Ammo::new(0.01, 0.009, 100.0)).unwrap(), from, direction)
    }

    pub fn fire(&mut self, from: [f64; 3], direction: [f64; 3]) {
        let shot = self.slug(from, direction);
        self.flak().fire(shot).unwrap();
    }
}

pub fn named<'a>(events: &'a [FlakEvent], name: &str) -> Vec<&'a FlakEvent> {
    events.iter().filter(|event| event.kind.name() == name).collect()
}

#[track_caller]
pub fn near(got: impl Into<f64>, wanted: f64, tolerance: f64) {
    let got = got.into();
    assert!((got - wanted).abs() <= tolerance, "{got} is not within {tolerance} of {wanted}");
}
