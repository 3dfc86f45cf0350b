//! The words and marks over the scene. A scene fills in [`Hud`], and this shows it.

use crate::scene::Stage;
use bevy::prelude::*;
use bevy_flak::prelude::*;

pub const AMBER: Color = Color::srgb(1.0, 0.72, 0.3);
pub const PALE: Color = Color::srgb(0.88, 0.92, 0.96);
/// The layout is made for a screen this high, and scaled to the real one.
const HEIGHT: f32 = 720.0;
/// A note stands for this many seconds before the next takes its place, or its plate would flicker with each shot.
const NOTE_REST: f32 = 0.5;
const MARKERS: usize = 32;

#[derive(Resource, Default)]
pub struct Hud {
    pub keys: &'static str,
    pub status: String,
    pub banner: String,
    /// A line that shows for a while, and how many more seconds it has.
    note: (String, f32),
    /// The note that is on the screen, and for how many seconds it has been.
    written: (String, f32),
    pub crosshair: bool,
    pub hidden: bool,
    /// For this frame alone.
    pub markers: Vec<Marker>,
}

/// A ring round a point of the world. One that is out of sight is a dot toward it.
pub struct Marker {
    pub position: Vec3,
    /// In pixels.
    pub size: f32,
    pub colour: Color,
}

impl Hud {
    pub fn note(&mut self, text: impl Into<String>) {
        self.note = (text.into(), 4.0);
    }
}

#[derive(Component, Clone, Copy)]
enum Piece {
    Root,
    Keys,
    Status,
    Banner,
    Note,
    Crosshair,
}

#[derive(Component)]
struct Ring;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hud>().add_systems(Startup, lay_out).add_systems(Update, (write, mark).after(Stage::Show));
}

pub fn words(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size), TextColor(colour))
}

/// A bar of text, for a share from 0 to 1.
pub fn bar(share: f64) -> String {
    format!("{:.<12}", "|".repeat((share * 12.0).ceil() as usize))
}

pub fn gauge(name: &str, share: f64) -> String {
    format!("{name:<10}{}", bar(share))
}

fn lay_out(mut commands: Commands) {
    let placed = || Node { position_type: PositionType::Absolute, ..default() };
    let plate = |node| {
        (
            Node { padding: UiRect::axes(px(12), px(8)), border_radius: BorderRadius::all(px(6)), ..node },
            BackgroundColor(Color::srgba(0.0, 0.01, 0.02, 0.93)),
        )
    };
    let screen = Node {
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..placed()
    };
    commands.spawn((Piece::Root, screen)).with_children(|hud| {
        hud.spawn((Piece::Keys, words("", 14.0, PALE), plate(Node { left: px(16), bottom: px(16), ..placed() })));
        hud.spawn((Piece::Status, words("", 16.0, AMBER), plate(Node { left: px(16), top: px(16), ..placed() })));
        hud.spawn((
            Piece::Note,
            words("", 16.0, PALE),
            plate(Node { top: px(16), right: px(16), max_width: percent(66), ..placed() }),
        ));
        let centred = TextLayout { justify: Justify::Center, ..default() };
        hud.spawn((Piece::Banner, words("", 26.0, AMBER), centred, plate(Node { top: percent(16), ..placed() })));
        hud.spawn((Piece::Crosshair, Node::default())).with_children(|crosshair| {
            for [left, top, width, height] in [[-13, -1, 8, 2], [5, -1, 8, 2], [-1, -13, 2, 8], [-1, 5, 2, 8]] {
                let tick = Node { left: px(left), top: px(top), width: px(width), height: px(height), ..placed() };
                let edge = Outline::new(px(1), px(0), Color::BLACK.with_alpha(0.5));
                crosshair.spawn((tick, edge, BackgroundColor(PALE.with_alpha(0.85))));
            }
        });
        for _ in 0..MARKERS {
            hud.spawn((
                Ring,
                Node { border: UiRect::all(px(1.5)), border_radius: BorderRadius::MAX, ..placed() },
                Visibility::Hidden,
            ));
        }
    });
}

fn write(mut hud: ResMut<Hud>, time: Res<Time>, mut pieces: Query<(&Piece, Option<&mut Text>, &mut Visibility)>) {
    hud.note.1 -= time.delta_secs();
    hud.written.1 += time.delta_secs();
    if hud.written.1 >= NOTE_REST && hud.written.0 != hud.note.0 {
        hud.written = (hud.note.0.clone(), 0.0);
    }
    for (piece, text, mut visibility) in &mut pieces {
        let (shown, words) = match piece {
            Piece::Root => (!hud.hidden, ""),
            Piece::Crosshair => (hud.crosshair, ""),
            Piece::Keys => (true, hud.keys),
            Piece::Status => (true, hud.status.as_str()),
            Piece::Banner => (true, hud.banner.as_str()),
            Piece::Note => (hud.note.1 > 0.0, hud.written.0.as_str()),
        };
        let shown = shown && (text.is_none() || !words.is_empty());
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(mut text) = text.filter(|text| text.0 != words) {
            words.clone_into(&mut text.0);
        }
    }
}

fn mark(
    mut hud: ResMut<Hud>,
    camera: Single<(&Camera, &Transform, &FlakCamera)>,
    mut rings: Query<(&mut Node, &mut BorderColor, &mut Visibility), With<Ring>>,
    mut scale: ResMut<UiScale>,
) {
    let (camera, transform, feel) = *camera;
    let mut markers = hud.markers.drain(..);
    let Some(pixels) = camera.logical_viewport_size().filter(|size| size.y > 0.0) else { return };
    if scale.0 != pixels.y / HEIGHT {
        scale.0 = pixels.y / HEIGHT;
    }
    let (half, frame) = (0.5 * pixels / scale.0, feel.frame());
    let back = (transform.rotation * frame.rotation.to_bevy()).inverse();
    for (mut node, mut border, mut visibility) in &mut rings {
        let Some(Marker { position, mut size, colour }) = markers.next() else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let seen = back * (position - transform.translation);
        let way = Vec2::new(seen.x, -seen.y);
        let mut at = way * frame.view.focal() as f32 * HEIGHT / -seen.z;
        if seen.z >= 0.0 || at.abs().cmpgt(half).any() {
            (at, size) = (way.normalize_or(Vec2::Y) * 0.42 * HEIGHT, 6.0);
        }
        let corner = half + at - 0.5 * size;
        (node.left, node.top, node.width, node.height) = (px(corner.x), px(corner.y), px(size), px(size));
        *border = BorderColor::all(colour);
        visibility.set_if_neq(Visibility::Inherited);
    }
}
