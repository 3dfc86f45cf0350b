//! Debug drawing: the shapes that flak really tests, fields, the paths of projectiles, and where they hit.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn toggle(mut store: ResMut<GizmoConfigStore>) {
//!     store.config_mut::<FlakGizmos>().0.enabled ^= true;
//! }
//! ```

use crate::ToBevy;
use crate::simulation::{self, Flak, FlakEvent};
use bevy::color::palettes::basic::{AQUA, BLUE, FUCHSIA, GRAY, LIME, RED, WHITE, YELLOW};
use bevy::prelude::*;
use flak::{EventKind, Geometry};
use std::collections::VecDeque;

/// Draws [`FlakGizmos`]. It is not among [`FlakPlugins`](crate::FlakPlugins), and needs Bevy's `GizmoPlugin`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct FlakGizmosPlugin;

/// What the gizmos show.
#[derive(Clone, Debug, Reflect, GizmoConfigGroup)]
#[non_exhaustive]
pub struct FlakGizmos {
    /// Each part, from green when whole to red when destroyed, or grey if it blocks nothing.
    pub parts: bool,
    /// Each field, as a blue ball, or a grey one once its body is out of action.
    pub fields: bool,
    /// Each projectile's last tick and its hitbox, each beam, each turret's aim and each cloud.
    pub paths: bool,
    /// For how many seconds an entry (red), an exit (blue) and a ricochet (yellow) show, with their normals.
    pub contacts: f32,
}

/// The most lines for one mesh, and the most projectiles and contacts.
const MOST: usize = 5000;

impl Default for FlakGizmos {
    fn default() -> Self {
        Self { parts: true, fields: true, paths: true, contacts: 3.0 }
    }
}

impl Plugin for FlakGizmosPlugin {
    fn build(&self, app: &mut App) {
        simulation::require(app);
        let enabled = |store: Res<GizmoConfigStore>| store.config::<FlakGizmos>().0.enabled;
        app.init_gizmo_group::<FlakGizmos>().add_systems(Update, (parts, fields, paths, contacts).run_if(enabled));
    }
}

fn parts(mut gizmos: Gizmos<FlakGizmos>, flak: Res<Flak>) {
    if !gizmos.config_ext.parts {
        return;
    }
    for part in flak.bodies().flat_map(|body| (0..body.parts).map(move |index| body.id.part(index))) {
        let Ok(part) = flak.part(part) else { continue };
        let colour = if part.blocks { RED.mix(&LIME, part.condition as f32) } else { GRAY };
        let pose = part.pose.to_bevy();
        let place = Isometry3d::new(pose.translation, pose.rotation);
        match part.shape.geometry() {
            Geometry::Sphere { radius, .. } => _ = gizmos.sphere(place, radius as f32, colour),
            Geometry::Cuboid { size, .. } => gizmos.cube(pose.with_scale(size.to_bevy()), colour),
            Geometry::Capsule { radius, height, .. } => {
                let capsule = Capsule3d::new(radius as f32, (height - 2.0 * radius).max(0.0) as f32);
                gizmos.primitive_3d(&capsule, place, colour);
            }
            Geometry::Cylinder { radius, height, .. } => {
                gizmos.primitive_3d(&Cylinder::new(radius as f32, height as f32), place, colour);
            }
            Geometry::Plane { normal, .. } => {
                let turn = pose.rotation * Quat::from_rotation_arc(Vec3::Z, normal.to_bevy());
                gizmos.grid(Isometry3d::new(pose.translation, turn), UVec2::splat(40), Vec2::splat(5.0), colour);
            }
            Geometry::Hull { vertices, triangles, .. } | Geometry::Mesh { vertices, triangles, .. } => {
                for &[a, b, c] in triangles.iter().step_by(1 + 3 * triangles.len() / MOST) {
                    gizmos.linestrip([a, b, c, a].map(|corner| pose * vertices[corner as usize].to_bevy()), colour);
                }
            }
            Geometry::Heightfield { columns, heights, size, .. } => {
                let rows = heights.len() / columns;
                let along = |index: usize, count: usize, size: f64| (index as f64 / (count - 1) as f64 - 0.5) * size;
                let point = |row: usize, column: usize| {
                    let (x, z) = (along(column, columns, size[0]), along(row, rows, size[1]));
                    pose * flak::Vec3::new(x, heights[row * columns + column], z).to_bevy()
                };
                let every = |count: usize| (0..count).step_by(1 + count / 50);
                every(rows).for_each(|row| gizmos.linestrip(every(columns).map(|column| point(row, column)), colour));
                every(columns).for_each(|column| gizmos.linestrip(every(rows).map(|row| point(row, column)), colour));
            }
            _ => {}
        }
    }
}

fn fields(mut gizmos: Gizmos<FlakGizmos>, flak: Res<Flak>) {
    if !gizmos.config_ext.fields {
        return;
    }
    for (body, field) in flak.bodies().filter_map(|body| Some((body, body.field?))) {
        gizmos.sphere(body.pose.position.to_bevy(), field.radius as f32, if body.out_of_action { GRAY } else { BLUE });
    }
}

fn paths(mut gizmos: Gizmos<FlakGizmos>, flak: Res<Flak>) {
    if !gizmos.config_ext.paths {
        return;
    }
    for projectile in flak.projectiles().chain(flak.umbrella_rounds()).take(MOST) {
        gizmos.line(projectile.last_position.to_bevy(), projectile.position.to_bevy(), WHITE);
        let hitbox = flak.hitbox(projectile.id).and_then(|body| flak.part(body.part(0)).ok());
        if let Some(Geometry::Sphere { radius, .. }) = hitbox.map(|part| part.shape.geometry()) {
            gizmos.sphere(projectile.position.to_bevy(), radius as f32, WHITE).resolution(12);
        }
    }
    for beam in flak.beams() {
        gizmos.line(beam.from.to_bevy(), beam.to.to_bevy(), WHITE);
    }
    for turret in flak.turrets() {
        gizmos.ray(turret.muzzle.to_bevy(), turret.aim.to_bevy() * 20.0, FUCHSIA);
    }
    for cloud in flak.clouds().take(MOST) {
        gizmos.sphere(cloud.position.to_bevy(), cloud.radius as f32, FUCHSIA).resolution(16);
    }
}

fn contacts(
    mut gizmos: Gizmos<FlakGizmos>,
    mut events: MessageReader<FlakEvent>,
    time: Res<Time>,
    mut recent: Local<VecDeque<(f64, Vec3, Vec3, Srgba)>>,
) {
    let now = time.elapsed_secs_f64();
    recent.extend(events.read().filter_map(|event| {
        let (contact, colour) = match event.kind {
            EventKind::Enter { contact, .. } => (contact, RED),
            EventKind::Exit { contact, .. } => (contact, AQUA),
            EventKind::Ricochet { contact, .. } => (contact, YELLOW),
            _ => return None,
        };
        Some((now, event.position.to_bevy(), contact.normal.to_bevy(), colour))
    }));
    let oldest = now - f64::from(gizmos.config_ext.contacts);
    while recent.len() > MOST || recent.front().is_some_and(|&(when, ..)| when <= oldest) {
        recent.pop_front();
    }
    for &(_, position, normal, colour) in recent.iter() {
        gizmos.cross(position, 0.04, colour);
        gizmos.ray(position, normal * 0.3, colour);
    }
}
