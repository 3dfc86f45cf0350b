//! Real game assets, which are not part of the project. `FLAK_TEST_DATA` names the folder that holds `meshes/`.

use std::path::{Path, PathBuf};

use flak::Vec3;
use flak_scenario::{FileSystem, Scenario};

use crate::fixtures::{SPACE, assert_near, of_kind, play, triangles};

fn folder() -> PathBuf {
    PathBuf::from(std::env::var("FLAK_TEST_DATA").expect("FLAK_TEST_DATA is set")).join("meshes")
}

fn load(folder: &Path, text: &str) -> Scenario {
    Scenario::from_bytes(folder.join("test.toml"), text.as_bytes(), FileSystem).unwrap()
}

/// The distances in `rays.csv` were read with trimesh.
#[test]
#[ignore = "needs third-party data in FLAK_TEST_DATA"]
fn every_shot_at_third_party_meshes_first_hits_within_a_millimetre_of_the_reference() {
    let folder = folder();
    let rays = std::fs::read_to_string(folder.join("rays.csv")).unwrap();
    let rays: Vec<Vec<&str>> = rays.lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert!(!rays.is_empty());
    for rays in rays.chunk_by(|a, b| a[0] == b[0]) {
        let shot = |ray: &Vec<&str>| {
            format!("[[shot]]\nammo = 'slug'\nfrom = [{}]\ntoward = [{}]\n", ray[1..4].join(","), ray[4..7].join(","))
        };
        let shots: String = rays.iter().map(shot).collect();
        let (_, events) = play(&load(&folder, &format!("{SPACE}[[body]]\nshape.mesh = '{}'\n{shots}", rays[0][0])));
        let (fired, entered) = (of_kind(&events, "fire"), of_kind(&events, "enter"));
        assert_eq!(fired.len(), rays.len());
        for (ray, fire) in rays.iter().zip(fired) {
            let hit = entered.iter().find(|enter| enter.projectile == fire.projectile);
            match (hit.map(|hit| (hit.position - fire.position).length()), ray[7].parse::<f64>().ok()) {
                (Some(distance), Some(expected)) => assert_near(distance, expected, 0.001),
                (distance, expected) => assert_eq!(distance, expected, "{ray:?}"),
            }
        }
    }
}

/// The bounds were read with trimesh.
#[test]
#[ignore = "needs third-party data in FLAK_TEST_DATA"]
fn third_party_knight_stands_in_its_rest_pose_with_a_part_for_each_node() {
    let folder = folder();
    let scenario = load(&folder, "[[body]]\nshape = { mesh = 'Knight.glb', split = true }");
    let knight = &scenario.bodies()[0];
    assert_eq!(knight.parts.len(), 15);
    let corners: Vec<Vec3> = knight.body.parts.iter().flat_map(|part| triangles(&part.shape)).flatten().collect();
    for (axis, (low, high)) in [(-1.30264, 1.38665), (-0.00003, 2.46655), (-0.57943, 1.99775)].into_iter().enumerate() {
        let along = || corners.iter().map(|corner| corner.to_array()[axis]);
        assert_near(along().fold(f64::MAX, f64::min), low, 1e-4);
        assert_near(along().fold(f64::MIN, f64::max), high, 1e-4);
    }
}
