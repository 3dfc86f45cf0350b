//! Two armies mingled at one density, from 400 to 40,000 units: what each turret, umbrella, pilot and missile costs.
//!
//! A figure is the time of all the steps, the first included, for each unit and tick. Nobody dies, so the work is the
//! same from start to end.

use crate::report::Report;
use crate::scenes::DT;
use crate::trial::median;
use fastrand::Rng;
use flak::{
    Ammo, Body, Cloud, Drag, Helm, Material, MaterialId, Missile, Part, Pilot, Pose, Scan, Shape, Turret, Umbrella,
    Vec3, World,
};
use serde_json::{Map, Value, json};
use std::time::Instant;

type Result<T> = std::result::Result<T, flak::Error>;

const SIZES: [u32; 3] = [400, 4_000, 40_000];
const PROPS: u32 = 10_000;
/// Each unit has a square of this side to itself, in metres.
const SPACING: f64 = 30.0;
/// The largest army's run is cut into so many turns, with a whole run of each other after each. So all of them meet the
/// same load on the machine.
const TURNS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Arm {
    /// A soldier who fires two rounds a second. One in four walks.
    Turret,
    Umbrella,
    Pilot,
    /// It is launched with no target, and the launch is timed too.
    Missile,
    /// A turret with a slow shell that feels drag, which fires flat, fires high, or cannot reach any enemy.
    Flat,
    HighArc,
    NoSolution,
}

struct Army {
    world: World,
    material: MaterialId,
    /// A soldier's trunk and gun, an aircraft and a missile.
    shapes: [Shape; 4],
    rng: Rng,
    /// The side of the square that it stands on.
    side: f64,
}

impl Army {
    fn new(units: u32, props: u32) -> Result<Self> {
        let mut world = World::new(0);
        let material = world.add_material(Material::absorb())?;
        world.add_body(Body::solid(Shape::plane([0.0, 1.0, 0.0])?, material))?;
        let shapes =
            [Shape::capsule(0.3, 1.8)?, Shape::sphere(0.1)?, Shape::cuboid([6.0, 1.0, 5.0])?, Shape::sphere(0.2)?];
        let mut army =
            Self { world, material, shapes, rng: Rng::with_seed(1), side: f64::from(units).sqrt() * SPACING };
        let cover = Shape::cuboid([4.0, 3.0, 4.0])?;
        for _ in 0..units / 4 {
            let place = army.place(1.5);
            army.world.add_body(Body::solid(cover.clone(), material).pose(place))?;
        }
        // The props are litter among the units, too low for any line of fire between them.
        let prop = Shape::cuboid([0.4, 0.2, 0.4])?;
        for _ in 0..props {
            let place = army.place(0.1);
            army.world.add_body(Body::solid(prop.clone(), material).pose(place))?;
        }
        Ok(army)
    }

    fn place(&mut self, height: f64) -> Vec3 {
        Vec3::new(self.rng.f64() * self.side, height, self.rng.f64() * self.side)
    }

    /// A soldier with his origin at his feet. His second part is where his gun is.
    fn soldier(&mut self, team: u32) -> Body {
        let trunk = Part::new(self.shapes[0].clone(), self.material).pose([0.0, 0.9, 0.0]);
        let gun = Part::new(self.shapes[1].clone(), self.material).pose([0.0, 1.9, 0.0]);
        Body::new([trunk, gun]).pose(self.place(0.0)).team(team).health(1e12)
    }

    fn aircraft(&mut self, team: u32) -> Body {
        let hull = Part::new(self.shapes[2].clone(), self.material).thrust([40e3, 30e3, 30e3]);
        let height = 300.0 + 100.0 * self.rng.f64();
        Body::new([hull]).pose(self.place(height)).velocity([60.0, 0.0, 0.0]).team(team).health(1e12)
    }

    /// Adds the units, and gives the missiles that are yet to be launched.
    fn muster(&mut self, arm: Arm, units: u32) -> Result<Vec<Body>> {
        let speed = match arm {
            Arm::Flat | Arm::HighArc => 60.0,
            Arm::NoSolution => 2.0,
            _ => 800.0,
        };
        let ammo = self.world.add_ammo(Ammo::new(0.01, 0.008, speed).drag(Drag::G7(0.2)).lifetime(15.0))?;
        let mut missiles = Vec::new();
        for unit in 0..units {
            let team = 1 + unit % 2;
            let mut body = if arm == Arm::Pilot { self.aircraft(team) } else { self.soldier(team) };
            if arm == Arm::Turret && unit % 8 < 2 {
                body = body.velocity([1.5, 0.0, 0.0]);
            }
            let id = self.world.add_body(body)?;
            match arm {
                Arm::Turret => self.world.add_turret(id.part(1), Turret::new(ammo, 2.0))?,
                Arm::Flat | Arm::HighArc | Arm::NoSolution => {
                    self.world.add_turret(id.part(1), Turret::new(ammo, 0.5).high_arc(arm == Arm::HighArc))?;
                }
                Arm::Umbrella => {
                    let (cloud, scan) = (Cloud::default().radius(3.0), Scan::default().radius(100.0));
                    let umbrella = Umbrella::default().perimeter(15.0).rate(4.0).cloud(cloud).scan(scan);
                    self.world.add_umbrella(id, umbrella.parts(vec![1]))?;
                }
                Arm::Pilot => self.world.add_pilot(id, Pilot::new(Helm::new(1000.0), 60.0))?,
                Arm::Missile => {
                    let pose = Pose::from(self.place(400.0));
                    missiles.push(Body::solid(self.shapes[3].clone(), self.material).pose(pose).team(team).health(1.0));
                }
            }
        }
        Ok(missiles)
    }
}

/// Nanoseconds for each unit and tick. `pause` is called after each of the [`TURNS`], and is not timed.
fn cost(arm: Arm, units: u32, props: u32, ticks: u32, mut pause: impl FnMut()) -> f64 {
    let mut run = || -> Result<f64> {
        let mut army = Army::new(units, props)?;
        let missiles = army.muster(arm, units)?;
        let (mut start, mut seconds) = (Instant::now(), 0.0);
        for missile in missiles {
            army.world.launch_missile(missile, Missile::new(80.0))?;
        }
        for turn in 0..TURNS {
            (turn * ticks / TURNS..(turn + 1) * ticks / TURNS).try_for_each(|_| army.world.step(DT))?;
            seconds += start.elapsed().as_secs_f64();
            pause();
            start = Instant::now();
        }
        Ok(seconds * 1e9 / f64::from(units) / f64::from(ticks))
    };
    run().expect("the scene is valid")
}

/// The median of each column.
fn medians<const N: usize>(rows: &[[f64; N]]) -> [f64; N] {
    std::array::from_fn(|column| median(rows.iter().map(|row| row[column]).collect()))
}

fn scaling(arm: Arm, ticks: u32) -> Value {
    let (others, mut runs) = ([(SIZES[0], 0), (SIZES[0], PROPS), (SIZES[1], 0)], Vec::new());
    let large =
        cost(arm, SIZES[2], 0, ticks, || runs.push(others.map(|(units, props)| cost(arm, units, props, ticks, || ()))));
    let [small, with_props, middle] = medians(&runs);
    let costs = [small, middle, large];
    let mut fields: Map<_, _> =
        SIZES.iter().zip(costs).map(|(units, cost)| (format!("ns_at_{units}"), cost.into())).collect();
    let [least, most] = [f64::min, f64::max].map(|pick| costs.into_iter().reduce(pick).unwrap_or_default());
    fields.insert("most_over_least".into(), (most / least).into());
    fields.insert("times_with_props".into(), (with_props / small).into());
    fields.into()
}

pub fn run(ticks: u32) -> Report {
    let mortars = |_| [Arm::Flat, Arm::HighArc, Arm::NoSolution].map(|arm| cost(arm, SIZES[0], 0, ticks, || ()));
    let [flat, high, none] = medians(&Vec::from_iter((0..TURNS).map(mortars)));
    let fields = json!({
        "scene": "army",
        "turrets": scaling(Arm::Turret, ticks),
        "umbrellas": scaling(Arm::Umbrella, ticks),
        "pilots": scaling(Arm::Pilot, ticks),
        "missiles": scaling(Arm::Missile, ticks),
        "mortars": { "ns_flat": flat, "times_high_arc": high / flat, "times_no_solution": none / flat },
    });
    Report { fields, faults: Vec::new() }
}
