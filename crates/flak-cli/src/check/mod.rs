//! `flak check`

mod ammo;
mod arms;
mod fields;
mod section;

use std::collections::BTreeSet;
use std::path::PathBuf;

use flak::{Geometry, Material, Part, Response, Shape, Takes};
use flak_scenario::{Definitions, NamedBody, NamedPart, Scenario};

use crate::failure::Failure;
use crate::layout::{self, columns, counted, figure};
use crate::{input, output};
use section::origin;

/// Validate a file, and say what was inferred and which meshes are open
#[derive(clap::Args)]
pub struct Args {
    /// A scenario or definitions file, a built-in scenario, or - for standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let scenario = input::scenario(&args.file)?;
    let (definitions, catalogue) = (scenario.definitions(), Definitions::catalogue());
    let materials = definitions.all_materials().map(|(name, material)| {
        vec![name.to_owned(), origin(catalogue.material(name) == Ok(material)), describe_material(material)]
    });
    let parts = scenario.bodies().iter().flat_map(|body| part_rows(body, definitions));

    let sections = [
        (&["material", "from", "what it does"][..], materials.collect::<Vec<_>>()),
        ammo::section(definitions)?,
        (&["body", "part", "shape", "material", "role", ">integrity", ">drains"], parts.collect()),
        fields::section(&scenario),
        (&["mesh", "of", ">triangles", "surface"], mesh_rows(&scenario)),
    ];
    let mut text = format!("{} is valid: {}\n", layout::printable(&args.file.to_string_lossy()), overview(&scenario));
    for (header, rows) in sections.into_iter().chain(arms::sections(&scenario)?).filter(|(_, rows)| !rows.is_empty()) {
        text += "\n";
        text += &columns(header, rows);
    }
    output::print(&text)
}

fn overview(scenario: &Scenario) -> String {
    let Some(duration) = scenario.duration else {
        return "it has no `duration`, so it can be included or loaded but not played".to_owned();
    };
    let bodies = counted(scenario.bodies().len() as u64, "body", "bodies");
    let shots = counted(scenario.shot_count(), "shot", "shots");
    let shooters = counted(scenario.shooters().len() as u64, "shooter", "shooters");
    let shots = match (scenario.shooters().len(), scenario.shot_count()) {
        (0, _) => shots,
        (_, 0) => shooters,
        _ => format!("{shots}, with {shooters}"),
    };
    let (rate, seed, environment) = (scenario.tick_rate, scenario.seed, layout::environment(&scenario.environment));
    format!("{bodies} and {shots}, for {duration} s at {rate} Hz with seed {seed}\n{environment}")
}

fn describe_material(material: &Material) -> String {
    let mut text = match material.response {
        Response::Thin { chance, keep, .. } => format!("thin, chance {}, keep {}", figure(chance), figure(keep)),
        Response::Newton { density, .. } => format!("newton, {} kg/m³", figure(density)),
        Response::Poncelet { density, strength, .. } => {
            format!("poncelet, {} kg/m³, {} MPa", figure(density), figure(strength / 1e6))
        }
        _ => "absorb".to_owned(),
    };
    if material.drag != 1.0 {
        text += &format!(", drag {}", figure(material.drag));
    }
    if material.liquid {
        text += "; liquid";
    }
    if let Some(ricochet) = material.ricochet {
        let angles = [ricochet.half_angle, ricochet.drop_off, ricochet.scatter];
        let ([half, drop_off, scatter], keep) = (angles.map(|angle| figure(angle.to_degrees())), figure(ricochet.keep));
        text += &format!("; ricochet at {half}°, drop-off {drop_off}°, scatter {scatter}°, keep {keep}");
    }
    if let Some(spall) = material.spall {
        text += &format!("; spall up to {} × {} g", spall.count, figure(spall.mass * 1e3));
    }
    text.extend(describe_takes(&material.takes).map(|takes| format!("; {takes}")));
    if let Some(reflects) = &material.reflects {
        let (kind, way) =
            (reflects.kind.as_deref().unwrap_or("all"), if reflects.back { "back" } else { "as a mirror" });
        text += &format!("; reflects {kind} {way}, keep {}", figure(reflects.keep));
    }
    text
}

/// Such as "takes energy × 1.5, fire × 2".
fn describe_takes(takes: &[Takes]) -> Option<String> {
    let factors = takes.iter().map(|takes| format!("{} × {}", takes.kind, figure(takes.factor)));
    factors.reduce(|a, b| format!("{a}, {b}")).map(|factors| format!("takes {factors}"))
}

fn part_rows(body: &NamedBody, definitions: &Definitions) -> Vec<Vec<String>> {
    if body.parts.is_empty() {
        return vec![[body.name.as_str(), "none", "", "", "", "", ""].map(str::to_owned).into()];
    }
    let row = |(named, part): (&NamedPart, &Part)| {
        let mut material = named.material.as_deref().unwrap_or("none: absorbs").to_owned();
        material.extend(describe_takes(&part.takes).map(|takes| format!("; {takes}")));
        vec![
            body.name.clone(),
            named.name.clone(),
            describe_shape(&part.shape),
            material,
            part.role.and_then(|role| definitions.role_name(role)).unwrap_or("").to_owned(),
            part.integrity.map(figure).unwrap_or_default(),
            body.body.health.map(|_| figure(part.drains_or_default())).unwrap_or_default(),
        ]
    };
    body.parts.iter().zip(&body.body.parts).map(row).collect()
}

fn describe_shape(shape: &Shape) -> String {
    let sizes = |sizes: &[f64]| sizes.iter().map(|&size| figure(size)).collect::<Vec<_>>().join(" × ");
    match shape.geometry() {
        Geometry::Sphere { radius, .. } => format!("sphere, radius {} m", figure(radius)),
        Geometry::Cuboid { size, .. } => format!("box, {} m", sizes(&size.to_array())),
        Geometry::Capsule { radius, height, .. } => format!("capsule, {} m", sizes(&[2.0 * radius, height])),
        Geometry::Cylinder { radius, height, .. } => format!("cylinder, {} m", sizes(&[2.0 * radius, height])),
        Geometry::Hull { vertices, .. } => format!("hull, {} m", sizes(&extent(vertices))),
        Geometry::Plane { normal, .. } => format!("plane, facing {}", layout::vector(normal)),
        Geometry::Heightfield { size, .. } => format!("heightfield, {} m", sizes(&size)),
        Geometry::Mesh { vertices, .. } => format!("mesh, {} m", sizes(&extent(vertices))),
        _ => "other".to_owned(),
    }
}

fn extent(vertices: &[flak::Vec3]) -> [f64; 3] {
    [0, 1, 2].map(|axis| {
        let along = || vertices.iter().map(|vertex| vertex.to_array()[axis]);
        along().fold(f64::MIN, f64::max) - along().fold(f64::MAX, f64::min)
    })
}

/// A row for each mesh, under the first part that uses it.
fn mesh_rows(scenario: &Scenario) -> Vec<Vec<String>> {
    let (mut rows, mut seen) = (Vec::new(), BTreeSet::new());
    for body in scenario.bodies() {
        for (named, part) in body.parts.iter().zip(&body.body.parts) {
            let Geometry::Mesh { triangles, skin, .. } = part.shape.geometry() else { continue };
            if !seen.insert(triangles.as_ptr()) {
                continue;
            }
            let surface = match (part.shape.is_open(), skin) {
                (true, None) => "open: a face with no match is a plate 2 cm thick".to_owned(),
                (false, None) if part.shape.is_wound_inward() => {
                    "closed, wound inward: a hollow room whose walls are plates 2 cm thick".to_owned()
                }
                (false, None) => "closed: solid throughout".to_owned(),
                (open, Some(skin)) => {
                    format!(
                        "{}, hollow: every face is a plate {} mm thick",
                        if open { "open" } else { "closed" },
                        figure(skin * 1e3)
                    )
                }
            };
            let file = named.mesh.as_ref().map_or("inline".to_owned(), |path| path.display().to_string());
            rows.push(vec![file, layout::part(&body.name, &named.name), triangles.len().to_string(), surface]);
        }
    }
    rows
}
