//! The recipes, and which of them the player has chosen.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;

/// How the trigger works.
#[derive(Clone, Copy)]
pub enum Fires {
    /// Ammunition, with so many seconds between shots.
    Rounds(&'static str, f64),
    /// The same, from an aircraft, onto the point under the crosshair.
    Bombs(&'static str, f64),
    /// A beam, for as long as the trigger is held.
    Beam(&'static str),
    /// A weapon, which has a rate of its own.
    Weapon(&'static str),
}

/// It has only names from the scenario, and words for the player.
pub struct Recipe {
    pub title: &'static str,
    pub fires: Fires,
    /// One of the bodies of its lane.
    pub target: &'static str,
    /// How many metres down the range that stands.
    pub distance: f64,
    pub hint: &'static str,
}

#[rustfmt::skip]
pub const RECIPES: [Recipe; 20] = {
    use Fires::{Beam, Bombs, Rounds, Weapon};
    const fn recipe(title: &'static str, fires: Fires, target: &'static str, distance: f64, hint: &'static str) -> Recipe {
        Recipe { title, fires, target, distance, hint }
    }
    [
        recipe("Plasma", Rounds("plasma", 0.35), "shielded drone", 22.0, "The shield fears plasma, and shrugs off bullets."),
        recipe("Arcade rifle", Rounds("arcade", 0.2), "dummy", 18.0, "Each hit does 25, and less from far away."),
        recipe("Flamethrower", Rounds("flame", 0.03), "haystack", 10.0, "The hay burns on after the last flame."),
        recipe("Railgun", Weapon("railgun"), "steel plate", 18.0, "Hold to charge. A sniper hides behind the plate."),
        recipe("Minigun", Weapon("minigun"), "sandbags", 25.0, "Hold to spin it up, and mind the heat."),
        recipe("Rocket", Rounds("rocket", 1.0), "lorry", 55.0, "It leaves slowly, and then its motor lights."),
        recipe("Swarm rockets", Rounds("swarm", 1.5), "scout", 55.0, "Aim roughly. Each hornet finds the scout."),
        recipe("Wire-guided missile", Rounds("wire_guided", 2.0), "bunker", 90.0, "Fire high, and steer with the crosshair."),
        recipe("Heat seeker", Rounds("heat_seeker", 1.5), "helicopter", 95.0, "Fire again when its flares have burnt out."),
        recipe("Cluster bomb", Bombs("cluster_bomb", 3.0), "tent", 60.0, "It is dropped on what is under the crosshair."),
        recipe("Canister", Rounds("canister", 1.0), "infantryman", 30.0, "It opens into a cone of balls."),
        recipe("Shaped charge", Rounds("shaped_charge", 1.0), "plain tank", 30.0, "The skirt on the right defeats its jet."),
        recipe("Frangible bullet", Rounds("frangible", 0.4), "gel block", 4.0, "It breaks up inside the gel."),
        recipe("Smart shell", Rounds("smart_shell", 0.6), "bandit", 150.0, "It flies past the wingman, and bursts by the bandit."),
        recipe("Rocket grenade", Rounds("grenade_rocket", 1.0), "protected tank", 40.0, "The tank shoots it down."),
        recipe("Plasma, returned", Rounds("plasma", 0.6), "knight", 22.0, "The shield sends it back while it holds."),
        recipe("Laser", Beam("laser"), "mirror", 18.0, "Reach the lurker by way of the mirror."),
        recipe("Plasma, bent", Rounds("plasma", 0.35), "singularity", 45.0, "Fire past the gravity well."),
        recipe("Pistol, into water", Rounds("9mm", 0.25), "water globe", 14.0, "Bullets slow down in it, and sink."),
        recipe("Pistol, into stasis", Rounds("9mm", 0.2), "stasis bubble", 14.0, "Bullets crawl through, and leave at full speed."),
    ]
};

/// Places in [`RECIPES`]. Any weapon can be tried on any lane's targets.
#[derive(Resource, Clone, Copy, Default)]
pub struct Choice {
    pub weapon: usize,
    pub lane: usize,
    /// The lane's targets are standing.
    pub is_laid_out: bool,
}

impl Choice {
    /// A recipe's weapon with its own targets.
    pub fn of(place: usize) -> Self {
        Self { weapon: place, lane: place, is_laid_out: false }
    }

    pub fn titled(title: &str) -> Option<Self> {
        RECIPES.iter().position(|recipe| recipe.title == title).map(Self::of)
    }
}

pub fn choose(
    keys: Res<ButtonInput<KeyCode>>,
    scroll: Res<AccumulatedMouseScroll>,
    mut choice: ResMut<Choice>,
    mut notches: Local<f32>,
) {
    // A touchpad gives a few pixels at a time.
    *notches -= scroll.delta.y / if scroll.unit == MouseScrollUnit::Pixel { 100.0 } else { 1.0 };
    let wheel = notches.trunc();
    *notches -= wheel;
    let step = |back, on| isize::from(keys.just_pressed(on)) - isize::from(keys.just_pressed(back));
    let moved = |place: usize, by: isize| (place as isize + by).rem_euclid(RECIPES.len() as isize) as usize;
    match step(KeyCode::KeyQ, KeyCode::KeyE) + wheel as isize {
        0 => choice.weapon = moved(choice.weapon, step(KeyCode::KeyZ, KeyCode::KeyX)),
        by => *choice = Choice::of(moved(choice.lane, by)),
    }
    choice.is_laid_out &= !keys.just_pressed(KeyCode::KeyR);
}
