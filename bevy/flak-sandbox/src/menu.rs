//! The menu, with the photosensitivity warning. It is open at every launch, and the game waits while it is.

use crate::hud::{AMBER, PALE, words};
use crate::scene::{Load, Scene, Stage};
use crate::settings::Settings;
use bevy::prelude::*;
use bevy::ui::RelativeCursorPosition;
use bevy::window::{CursorGrabMode, CursorOptions, WindowFocused};

const DIM: Color = Color::srgb(0.13, 0.16, 0.21);
const LIT: Color = Color::srgb(0.22, 0.27, 0.35);
const SLIDERS: [(&str, fn(&mut Settings) -> &mut f32); 3] =
    [("Camera kick", |it| &mut it.kick), ("Distortion", |it| &mut it.distortion), ("Volume", |it| &mut it.volume)];

#[derive(Component)]
struct Menu;

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Button, RelativeCursorPosition, BackgroundColor(DIM))]
enum Control {
    ReduceFlashes,
    Slider(usize),
    Start(Scene),
    Play,
    Quit,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, lay_out).add_systems(Update, (operate, show).chain().after(Stage::Show));
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
}

fn button(control: Control, label: &str) -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        padding: UiRect::all(px(10)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(5)),
        ..default()
    };
    (control, node, children![words(label, 17.0, PALE)])
}

fn lay_out(mut commands: Commands) {
    let screen = Node {
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    let menu = commands.spawn((Menu, screen, GlobalZIndex(1), BackgroundColor(Color::srgb(0.02, 0.03, 0.05)))).id();
    let column = Node { width: px(680), flex_direction: FlexDirection::Column, row_gap: px(14), ..default() };
    let row = || Node { column_gap: px(10), align_items: AlignItems::Center, ..default() };
    commands.spawn((column, ChildOf(menu))).with_children(|menu| {
        menu.spawn(words("flak sandbox", 40.0, PALE));
        menu.spawn(words("Photosensitivity warning", 20.0, AMBER));
        menu.spawn(words(bevy_flak::flak_feel::WARNING, 16.0, PALE));
        menu.spawn((row(), children![button(Control::ReduceFlashes, "")]));
        for (index, (name, _)) in SLIDERS.into_iter().enumerate() {
            let label = (
                words(name, 17.0, PALE),
                Node { width: px(150), flex_shrink: 0.0, ..default() },
                TextLayout { linebreak: LineBreak::NoWrap, ..default() },
            );
            let bar = (Control::Slider(index), Node { flex_grow: 1.0, height: px(18), ..default() });
            menu.spawn((row(), children![label, (bar, children![(Node::default(), BackgroundColor(AMBER))])]));
        }
        menu.spawn(row()).with_children(|scenes| {
            let all = [
                (Scene::Guns, "F1 Guns"),
                (Scene::Fighter, "F2 Fighter"),
                (Scene::Range, "F3 Range"),
                (Scene::Camp, "F4 Camp"),
                (Scene::Arsenal, "F5 Arsenal"),
            ];
            for (scene, name) in all {
                scenes.spawn(button(Control::Start(scene), name));
            }
        });
        menu.spawn((row(), children![button(Control::Play, "Play (Enter)"), button(Control::Quit, "Quit")]));
        menu.spawn(words("Esc: this menu    Backspace: start again    Tab: debug gizmos", 14.0, PALE.darker(0.4)));
    });
}

fn operate(
    controls: Query<(&Control, Ref<Interaction>, &RelativeCursorPosition)>,
    (keys, mut mouse): (Res<ButtonInput<KeyCode>>, ResMut<ButtonInput<MouseButton>>),
    (mut settings, mut load, mut time): (ResMut<Settings>, ResMut<Load>, ResMut<Time<Virtual>>),
    (mut focus, mut exit): (MessageReader<WindowFocused>, MessageWriter<AppExit>),
) {
    let unfocused = focus.read().last().is_some_and(|change| !change.focused);
    if !time.is_paused() {
        if unfocused || keys.just_pressed(KeyCode::Escape) {
            time.pause();
        }
        return;
    }
    settings.reduce_flashes ^= keys.just_pressed(KeyCode::KeyF);
    let mut play = keys.any_just_pressed([KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Escape]);
    for (&control, interaction, cursor) in controls.iter().filter(|(_, it, _)| **it == Interaction::Pressed) {
        match (control, cursor.normalized) {
            (Control::Slider(index), Some(at)) => {
                *SLIDERS[index].1(&mut settings) = ((at.x + 0.5) * 20.0).round().clamp(0.0, 20.0) / 20.0
            }
            _ if !interaction.is_changed() => {}
            (Control::ReduceFlashes, _) => settings.reduce_flashes ^= true,
            (Control::Start(scene), _) => (load.0, play) = (Some(scene), true),
            (Control::Play, _) => play = true,
            (Control::Quit, _) => _ = exit.write(AppExit::Success),
            (Control::Slider(_), None) => {}
        }
    }
    if play {
        // The click that closes the menu fires no gun.
        mouse.release_all();
        time.unpause();
    }
}

fn show(
    (settings, scene, time): (Res<Settings>, Res<Scene>, Res<Time<Virtual>>),
    mut menu: Single<&mut Visibility, With<Menu>>,
    mut cursor: Single<&mut CursorOptions>,
    mut controls: Query<(&Control, &Interaction, &Children, &mut BackgroundColor)>,
    mut insides: Query<(&mut Node, Option<&mut Text>)>,
) {
    let open = time.is_paused();
    if cursor.visible != open {
        (cursor.visible, cursor.grab_mode) = (open, if open { CursorGrabMode::None } else { CursorGrabMode::Locked });
    }
    menu.set_if_neq(if open { Visibility::Visible } else { Visibility::Hidden });
    for (&control, &interaction, children, mut background) in controls.iter_mut().filter(|_| open) {
        background.0 = if interaction != Interaction::None || control == Control::Start(*scene) { LIT } else { DIM };
        match (control, insides.get_mut(children[0])) {
            (Control::Slider(index), Ok((mut fill, _))) => {
                fill.width = percent(100.0 * *SLIDERS[index].1(&mut { *settings }))
            }
            (Control::ReduceFlashes, Ok((_, Some(mut label)))) => {
                label.set_if_neq(Text(format!(
                    "Reduce flashes (F): {}",
                    if settings.reduce_flashes { "on" } else { "off" }
                )));
            }
            _ => {}
        }
    }
}
