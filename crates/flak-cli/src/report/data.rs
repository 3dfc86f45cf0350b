//! The recording as the page reads it. `page/replay/format.js` describes each field.

use std::collections::BTreeMap;

use flak::Vec3;
use serde::Serialize;

use super::limits;
use crate::groups::Figures;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub title: String,
    pub version: &'static str,
    pub seed: String,
    pub tick_rate: f64,
    pub start: f64,
    pub duration: f64,
    pub gravity: [f64; 3],
    pub counts: BTreeMap<&'static str, u64>,
    pub causes: BTreeMap<&'static str, u64>,
    pub fragment_hits: u64,
    pub notes: Vec<String>,
    pub materials: Vec<String>,
    pub ammo: Vec<Ammo>,
    pub shapes: Vec<Shape>,
    pub bodies: Vec<Body>,
    pub tracks: Vec<Track>,
    pub events: Vec<Event>,
    pub kills: Vec<Kill>,
    pub downings: Vec<Loss>,
    pub turrets: Vec<Turret>,
    pub shooters: Vec<Shooter>,
}

#[derive(Serialize)]
pub struct Ammo {
    pub name: String,
    pub trail: f64,
    pub radius: f64,
    pub diameter: f64,
    pub length: f64,
    pub sticks: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shape {
    Sphere { radius: f64 },
    Box { size: [f64; 3] },
    Capsule { radius: f64, height: f64 },
    Cylinder { radius: f64, height: f64 },
    Plane { normal: [f64; 3] },
    Mesh(Mesh),
    Terrain(Mesh),
}

#[derive(Default, Serialize)]
pub struct Mesh {
    pub vertices: Vec<f64>,
    pub triangles: Vec<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Body {
    pub name: String,
    pub motion: Vec<Motion>,
    pub parts: Vec<Part>,
    pub hits: u64,
    pub damage: f64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub harms: Vec<Harm>,
    pub health: Vec<Condition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out_of_action: Option<f64>,
    pub team: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team_name: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub armed: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dynamic: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Field>,
}

#[derive(Serialize)]
pub struct Harm {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ammo: Option<String>,
    pub damage: f64,
    pub since: f64,
}

#[derive(Serialize)]
pub struct Field {
    radius: f64,
    pull: f64,
    at: f64,
    wind: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    density: Option<f64>,
    time: f64,
}

#[derive(Serialize)]
pub struct Pose {
    at: [f64; 3],
    rotation: [f64; 4],
}

#[derive(Serialize)]
pub struct Motion {
    pub time: f64,
    #[serde(flatten)]
    pub pose: Pose,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub velocity: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spin: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub steered: bool,
}

#[derive(Serialize)]
pub struct Part {
    pub name: String,
    pub shape: usize,
    pub material: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pose: Option<Pose>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<Sample>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shield: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub integrity: Option<f64>,
    pub hits: u64,
    pub damage: f64,
    pub conditions: Vec<Condition>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fires: Vec<Alight>,
    /// Time, shape and material.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refits: Vec<(f64, usize, usize)>,
}

/// Time, and whether it burns from then on.
pub type Alight = (f64, bool);

/// Time, the share that is left, and whether it is there.
pub type Condition = (f64, f64, bool);

/// Time, position and rotation.
pub type Sample = [f64; 8];

/// Time, and a beam's start, its reflections and its end.
pub type Ray = (f64, Vec<[f64; 3]>);

#[derive(Serialize)]
#[serde(untagged)]
pub enum Quarry {
    Body(usize),
    Shot { ammo: String, id: u64 },
}

#[derive(Serialize)]
pub struct Track {
    pub id: u64,
    pub ammo: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub payload: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<(f64, Option<Quarry>)>,
    /// Time, place, velocity, and 1 inside a part.
    pub knots: Vec<(f64, [f64; 3], [f64; 3], u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rays: Option<Vec<Ray>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<f64>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    pub time: f64,
    pub kind: &'static str,
    pub at: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed_out: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drift: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub axis: Option<[[f64; 3]; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lifetime: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_flight: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untracked: Option<Untracked>,
}

#[derive(Serialize)]
pub struct Untracked {
    pub ammo: String,
    pub id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<u64>,
}

#[derive(Serialize)]
pub struct Kill {
    pub body: usize,
    pub reason: &'static str,
    #[serde(flatten)]
    pub loss: Loss,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Loss {
    pub event: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub killer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub killer_body: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turret: Option<usize>,
    pub chain: Vec<Link>,
}

#[derive(Default, Serialize)]
pub struct Link {
    pub kind: &'static str,
    pub event: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub destroyed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payload: Option<Untracked>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reflector: Option<usize>,
}

#[derive(Serialize)]
pub struct Turret {
    pub body: usize,
    pub part: usize,
    pub fired: u64,
    pub seconds: BTreeMap<&'static str, f64>,
    pub spells: Vec<Spell>,
}

#[derive(Serialize)]
pub struct Spell {
    pub start: f64,
    pub status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Quarry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
}

#[derive(Serialize)]
pub struct Line {
    pub time: f64,
    pub path: Vec<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
}

#[derive(Serialize)]
pub struct Obstacle {
    pub body: usize,
    pub part: usize,
    pub at: [f64; 3],
    pub after: usize,
}

#[derive(Clone, Default, Serialize)]
pub struct Marks {
    /// Time, and metres to the right and up.
    pub holes: Vec<[f64; 3]>,
    /// Time and pitch in degrees: as each shot left, and after ticks.
    pub shots: Vec<[f64; 2]>,
    pub pitch: Vec<[f64; 2]>,
}

#[derive(Serialize)]
pub struct Shooter {
    pub name: String,
    pub weapon: String,
    #[serde(flatten)]
    pub figures: Figures,
    #[serde(flatten)]
    pub marks: Marks,
}

impl From<flak::Pose> for Pose {
    fn from(pose: flak::Pose) -> Self {
        Self { at: vector(pose.position), rotation: pose.rotation.to_array().map(|x| rounded(x, 1e12)) }
    }
}

impl From<flak::ForceField> for Field {
    fn from(flak::ForceField { radius, pull, at, wind, density, time, .. }: flak::ForceField) -> Self {
        Self { radius, pull, at: at.unwrap_or(radius), wind: vector(wind), density, time }
    }
}

/// To the nearest 1/`per`, so that it prints short.
pub fn rounded(x: f64, per: f64) -> f64 {
    let scaled = (x * per).round();
    if scaled.is_finite() { scaled / per + 0.0 } else { x }
}

/// To the nanosecond.
pub fn seconds(time: f64) -> f64 {
    rounded(time, 1e9)
}

/// To 0.01 mm, or 0.01 mm/s.
pub fn vector(v: Vec3) -> [f64; 3] {
    v.to_array().map(|x| rounded(x, 1e5))
}

pub fn name(name: &str) -> String {
    match name.char_indices().nth(limits::NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// The index of a key in the order that keys were first seen.
pub fn index_of<K: Ord>(indices: &mut BTreeMap<K, usize>, key: K, first_seen: impl FnOnce()) -> usize {
    let next = indices.len();
    *indices.entry(key).or_insert_with(|| {
        first_seen();
        next
    })
}
