//! Fires one bullet through a fence.
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;

fn main() {
    App::new()
        .add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default(), FlakPlugins))
        .add_systems(Startup, shoot)
        .add_systems(Update, report)
        .run();
}

fn shoot(mut commands: Commands, mut flak: ResMut<Flak>) -> Result {
    let fence = (RigidBody::Static, Collider::cuboid(0.05, 2.0, 4.0), Transform::from_xyz(20.0, 0.0, 0.0));
    commands.spawn((fence, Hittable::of("pine")));
    let ball = flak.ammo_named("9mm")?;
    flak.fire(Shot::toward(ball, [0.0, 0.0, 0.0], [20.0, 0.0, 0.0]))?;
    Ok(())
}

fn report(mut events: MessageReader<FlakEvent>, mut exit: MessageWriter<AppExit>) {
    for event in events.read() {
        if let (EventKind::Exit { contact, .. }, Some(entity)) = (event.kind, event.entity) {
            println!("through {entity} at {:.0} m/s", contact.velocity.length());
            exit.write(AppExit::Success);
        }
    }
}
