//! Small files that ask for a great deal.

use flak::Geometry;
use serde_json::{Value, json};

use crate::fixtures::{assert_says, load, load_with, try_load, try_mesh};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

fn many(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(each).collect()
}

/// So many nodes of one mesh. Its accessors are a triangle, and then `count` zeros of each type.
fn gltf(nodes: usize, primitives: Vec<Value>, count: usize) -> Value {
    let accessors = [("VEC3", 3), ("VEC3", count), ("SCALAR", count), ("VEC4", count), ("MAT4", count)];
    let mut file = json!({
        "asset": { "version": "2.0" },
        "nodes": vec![json!({ "mesh": 0 }); nodes],
        "meshes": [{ "primitives": primitives }],
        "accessors": accessors.map(|(kind, count)| json!({ "type": kind, "componentType": 5121, "count": count })),
        "bufferViews": [{ "buffer": 0, "byteLength": 9 }],
        "buffers": [{ "uri": "data:;base64,AAAAAQAAAAEA", "byteLength": 9 }],
    });
    file["accessors"][0]["bufferView"] = json!(0);
    file
}

#[track_caller]
fn assert_refused(gltf: &Value, words: &str) {
    assert_says(&try_mesh(&[("a.gltf", gltf.to_string().as_bytes())]).unwrap_err(), words);
}

#[test]
fn a_gltf_s_instances_are_counted_before_any_is_read() {
    let points = json!({ "attributes": { "POSITION": 0 }, "indices": 2, "mode": 0 });
    let weighted = json!({ "attributes": { "POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 3 } });
    assert_refused(&gltf(2000, vec![json!({ "attributes": { "POSITION": 1 } })], 9000), "10000000 triangles or");
    assert_refused(&gltf(2000, vec![json!({ "attributes": {} }); 2000], 0), "1000000 primitives");
    assert_refused(&gltf(2000, vec![points], 30_000_000), "200000000 numbers");
    assert_refused(&gltf(2000, vec![weighted], 9_000_000), "200000000 numbers");
    let mut skinned = gltf(2000, vec![json!({ "attributes": { "POSITION": 0 } })], 9_000_000);
    skinned["nodes"] = vec![json!({ "mesh": 0, "skin": 0 }); 2000].into();
    for skin in [json!({ "joints": [0], "inverseBindMatrices": 4 }), json!({ "joints": vec![0; 9000] })] {
        skinned["skins"] = json!([skin]);
        assert_refused(&skinned, "200000000 numbers");
    }
}

#[test]
fn buffers_that_name_one_file_count_it_each_time() {
    let mut file = gltf(1, (0..3).map(|index| json!({ "attributes": { "POSITION": index } })).collect(), 0);
    let accessor = |view| json!({ "type": "VEC3", "componentType": 5121, "count": 3, "bufferView": view });
    file["accessors"] = (0..3).map(accessor).collect();
    file["bufferViews"] = (0..3).map(|buffer| json!({ "buffer": buffer, "byteLength": 9 })).collect();
    file["buffers"] = vec![json!({ "uri": "a.bin", "byteLength": 9 }); 3].into();
    let files = |path: &std::path::Path| {
        Ok(if path.ends_with("a.bin") { vec![0; 400 << 20] } else { file.to_string().into_bytes() })
    };
    assert_says(&flak_scenario::load_bones("a.gltf", files).unwrap_err(), "1073741824 bytes in its buffers");
}

#[test]
fn a_name_that_every_copy_would_hold_is_at_most_1000_bytes() {
    let (name, words) = ("n".repeat(1001), "limit of 1000 bytes");
    assert_eq!(load(&format!("body.name = '{}'", &name[1..])).bodies()[0].name.len(), 1000);
    for text in [format!("body.name = '{name}'"), format!("material.{name} = {{}}"), format!("body.team = '{name}'")] {
        assert_says(&try_load(&text, &[]).unwrap_err(), words);
    }
    for keyword in ["o", "g", "usemtl"] {
        assert_says(&try_mesh(&[("a.obj", format!("{keyword} {name}").as_bytes())]).unwrap_err(), words);
    }
    for list in ["nodes", "meshes", "materials"] {
        let mut file = gltf(1, vec![json!({ "attributes": { "POSITION": 0 }, "material": 0 })], 0);
        file["materials"] = json!([{}]);
        file[list][0]["name"] = json!(name);
        assert_refused(&file, words);
    }
}

#[test]
fn what_bodies_copy_from_a_base_counts_toward_the_limits() {
    let copies = "[[body]]\nbase = 'first'\n".repeat(1000);
    let umbrella = format!("shape.sphere = 1\numbrella = [{}]", "{},".repeat(1000));
    let parts = format!("part = [{}]", "{ shape.sphere = 1 },".repeat(1000));
    let vital = format!("vital = [{}]", "'power',".repeat(101));
    for (first, words) in [(umbrella, "1000000 turrets, umbrellas"), (parts, "1000000 parts"), (vital, "100 vital")] {
        assert_says(&try_load(&format!("[[body]]\nname = 'first'\n{first}\n{copies}"), &[]).unwrap_err(), words);
    }
    let expect = "[[expect]]\ndamage.min = 1\n".repeat(1001);
    assert_says(&try_load(&expect, &[]).unwrap_err(), "1000 expectations");
}

#[test]
#[ignore = "slow"]
fn each_scale_of_a_mesh_counts_toward_the_scenario_s_triangles() {
    let mut file = gltf(
        1,
        vec![json!({ "attributes": { "POSITION": 0 } }), json!({ "attributes": { "POSITION": 1 }, "indices": 2 })],
        4_000_000,
    );
    file["accessors"][2]["count"] = json!(3);
    let read = |scale: fn(usize) -> usize| {
        let text = many(8, |nth| format!("[[body]]\nshape = {{ mesh = 'a.gltf', scale = {} }}\n", scale(nth)));
        try_load(&text, &[("a.gltf", file.to_string().as_bytes())])
    };
    assert_eq!(read(|_| 1).unwrap().bodies().len(), 8);
    assert_says(&read(|nth| nth + 1).unwrap_err(), "30000000 triangles or vertices");
}

#[test]
fn an_obj_may_have_only_so_many_huge_concave_faces() {
    let teeth = many(9998, |x| format!("v {x} {} 0\n", 1 + x % 2)) + "v 9997 0 0\nv 0 0 0\n";
    let face = format!("f {}\n", many(10_000, |corner| format!("{} ", corner + 1)));
    let error = try_mesh(&[("a.obj", (teeth + &face.repeat(9)).as_bytes())]).unwrap_err();
    assert_says(&error, "line 10006: it has too many concave faces");
}

/// If a name were looked for one by one, this would take minutes.
#[test]
fn tens_of_thousands_of_names_find_each_other() {
    let count = 30_000;
    let obj = TRIANGLE.to_owned() + &many(count, |nth| format!("g n{nth}\nf 1 2 3\n"));
    let (nodes, parts) =
        (many(count, |nth| format!("'n{nth}',")), many(count, |nth| format!("{{ name = 'n{nth}', user = {nth} }},")));
    let text = format!("[[body]]\nshape = {{ mesh = 'a.obj', split = true, node = [{nodes}] }}\npart = [{parts}]");
    let scenario = load_with(&text, &[("a.obj", obj.as_bytes())]);
    assert!(scenario.bodies()[0].body.parts.iter().map(|part| part.user).eq(0..count as u64));

    let chain =
        many(count, |nth| format!("[[body]]\nname = 'n{}'\nbase = 'n{nth}'\npick_up.item = 'n{nth}'\n", nth + 1));
    let scenario =
        load(&format!("sweep.target = [{nodes}]\n[[body]]\nname = 'n0'\nshape.sphere = 1\nitem = true\n{chain}"));
    assert!(scenario.balance.targets.iter().copied().eq(0..count));
}

#[test]
fn deep_nesting_is_refused_and_a_deep_gltf_is_read() {
    let depth = 100_000;
    for text in ["a = ".to_owned() + &"[".repeat(depth), "a = {".repeat(depth), "a.".repeat(depth) + "a = 1"] {
        assert_says(&try_load(&text, &[]).unwrap_err(), "not valid TOML");
    }
    let mut file = gltf(1, vec![json!({ "attributes": { "POSITION": 0 } })], 0);
    file["nodes"] = (1..depth).map(|child| json!({ "children": [child] })).chain([json!({ "mesh": 0 })]).collect();
    let text = file.to_string().replacen('{', &format!("{{\"extras\":{}{},", "[".repeat(depth), "]".repeat(depth)), 1);
    let shape = try_mesh(&[("a.gltf", text.as_bytes())]).unwrap();
    assert!(matches!(shape.geometry(), Geometry::Mesh { vertices: [_, _, _], .. }));
}
