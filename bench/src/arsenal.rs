//! Projectiles that home, or that fly in a field. Each figure is their cost over that of plain ones in the same scene.
//! It is of the mean tick, since seekers look for targets in only one tick in six.

use flak::{Body, ForceField, Homing, Motor, Vec3};
use serde_json::json;

use crate::methods::{Flak, Method};
use crate::report::Report;
use crate::trial::{Runner, Trial};
use crate::{Options, scenes};

type Change = fn(&mut Flak) -> Result<(), flak::Error>;

/// They turn slowly enough that about as many hit as plain ones do, since hits would otherwise be most of the cost.
fn homing(flak: &mut Flak) -> Result<(), flak::Error> {
    let homing = Homing::default().turn_rate(1f64.to_radians());
    flak.world.update_ammo(flak.ammo, flak.world.ammo(flak.ammo)?.clone().homing(homing))
}

/// The last 200 bodies are the ships, or some of the walkers.
fn targets(flak: &Flak) -> Vec<flak::BodyId> {
    flak.bodies[flak.bodies.len() - 200..].to_vec()
}

fn field(flak: &mut Flak, field: ForceField) -> Result<(), flak::Error> {
    flak.world.add_body(Body::default().pose(Vec3::Y * -5000.0).field(field)).map(drop)
}

const CASES: [(&str, Change); 7] = [
    ("homing_on_a_given_target", |flak| {
        flak.targets = targets(flak);
        homing(flak)
    }),
    ("homing_on_what_it_finds", |flak| {
        targets(flak).into_iter().try_for_each(|body| flak.world.set_team(body, 2))?;
        homing(flak)
    }),
    ("in_a_pull", |flak| field(flak, ForceField::new(2e4).pull(2.0).at(5000.0))),
    ("in_a_wind", |flak| field(flak, ForceField::new(2e4).wind([5.0, 0.0, 0.0]))),
    ("in_a_dense_medium", |flak| field(flak, ForceField::new(2e4).density(1.3))),
    ("in_slowed_time", |flak| field(flak, ForceField::new(2e4).time(0.99))),
    ("under_a_motor", |flak| {
        flak.world.update_ammo(flak.ammo, flak.world.ammo(flak.ammo)?.clone().motor(Motor::new(1.0, 9.0)))
    }),
];

pub fn run(options: &Options) -> Report {
    let mut fields = json!({ "scene": "arsenal", "projectiles": options.projectiles });
    for scene in [scenes::space(), scenes::ground()] {
        for (name, change) in CASES {
            let mut sides = [(); 2].map(|()| Flak::new(&scene, options.threads));
            change(&mut sides[0]).expect("the change is valid");
            let runners =
                sides.iter_mut().map(|side| Runner::new(&scene, side as &mut dyn Method, options.projectiles));
            let trials = Trial::in_turns(runners.collect(), options.ticks.unwrap_or(120));
            fields[scene.name][name] = json!(trials[0].nanoseconds() / trials[1].nanoseconds());
        }
    }
    Report { fields, faults: Vec::new() }
}
