//! The npm package under Node, beside flak's native build and a ray each in Rapier's JavaScript package.

use crate::Options;
use crate::methods::{Flak, Method, Node};
use crate::race::counts_differ;
use crate::report::Report;
use crate::scenes::{self, Scene};
use crate::trial::{Runner, Trial};
use serde_json::json;

/// With and without vector instructions, and with heightfields and compounds or with meshes and single colliders.
const RAPIER_WAYS: [&str; 4] = ["rapier", "rapier-flat", "rapier-simd", "rapier-simd-flat"];

fn fastest_way(scene: &Scene, projectiles: u32) -> &'static str {
    let few = projectiles.min(5000);
    let mut tried = RAPIER_WAYS.map(|way| Node::new(scene, way, few));
    let heats = Trial::in_turns(tried.iter_mut().map(|way| Runner::new(scene, way, few)).collect(), 20);
    let times = RAPIER_WAYS.into_iter().zip(heats.iter().map(|heat| heat.milliseconds_at(0.5)));
    times.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there are ways").0
}

pub fn run(options: &Options) -> Report {
    let (projectiles, ticks) = (options.projectiles, options.ticks.unwrap_or(240));
    let (mut fields, mut faults) = (json!({ "scene": "web", "projectiles": projectiles, "ticks": ticks }), Vec::new());
    for scene in [scenes::ground(), scenes::space()] {
        let way = (!options.no_peers).then(|| fastest_way(&scene, projectiles));
        let mut methods: Vec<Box<dyn Method>> =
            vec![Box::new(Node::new(&scene, "flak", projectiles)), Box::new(Flak::new(&scene, 1))];
        methods.extend(way.map(|way| Box::new(Node::new(&scene, way, projectiles)) as _));
        let runners = methods.iter_mut().map(|method| Runner::new(&scene, &mut **method, projectiles));
        let trials = Trial::in_turns(runners.collect(), ticks);

        let (own, web, native) = (&mut fields[scene.name], &trials[0], &trials[1]);
        for (name, trial) in ["web", "native", "rapier"].into_iter().zip(&trials) {
            own["ns_per_projectile_tick"][name] = json!(trial.nanoseconds());
            own["median_tick_ms"][name] = json!(trial.milliseconds_at(0.5));
            own["hits"][name] = json!(trial.hits);
        }
        own["times_slower_than_native"] = json!(web.nanoseconds() / native.nanoseconds());
        if web.hits != native.hits {
            faults.push(format!("{}: {} hits under Node, but {} natively", scene.name, web.hits, native.hits));
        }
        if let Some(rapier) = trials.get(2) {
            own["rapier_way"] = json!(way);
            own["times_faster_than_rapier"] = json!(rapier.nanoseconds() / web.nanoseconds());
            if counts_differ(web.hits, rapier.hits) {
                faults.push(format!("{}: flak counted {} hits, but Rapier {}", scene.name, web.hits, rapier.hits));
            }
        }
    }
    Report { fields, faults }
}
