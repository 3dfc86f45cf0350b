use crate::rig::{Rig, near};
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::UnitStatus;

fn guard(rig: &mut Rig) -> (Entity, BodyId) {
    let unit = rig.spawn((FlakUnit::default(), Transform::from_xyz(0.0, 0.9, 0.0)));
    rig.frames(5);
    (unit, rig.body(unit).id)
}

fn kick(rig: &mut Rig, limb: flak::PartId, impulse: [f64; 3]) {
    let position = rig.flak().part(limb).unwrap().pose.position;
    rig.flak().knock_back(limb, position, impulse).unwrap();
}

/// The widest gap at a joint, the most that one is past its limits, and the lowest limb.
fn strain(rig: &Rig, body: BodyId) -> [f32; 3] {
    let limbs: Vec<_> = rig.world().resource::<Flak>().limbs(body).unwrap().collect();
    limbs.iter().fold([0.0, 0.0, f32::MAX], |[gap, past, lowest], limb| {
        let lowest = lowest.min(limb.pose.position.y as f32);
        let Some(joint) = limb.limb.joint else { return [gap, past, lowest] };
        let [a, b] = [limbs[joint.parent].pose * joint.in_parent, limb.pose * joint.in_limb].map(|it| it.to_bevy());
        let turn = a.rotation.inverse() * b.rotation;
        let (swing, twist) = ((turn * Vec3::X).angle_between(Vec3::X), 2.0 * turn.x.abs().atan2(turn.w.abs()));
        let over = (swing - joint.swing as f32).max(twist - joint.twist as f32);
        [gap.max(a.translation.distance(b.translation)), past.max(over), lowest]
    })
}

#[test]
fn a_kicked_unit_is_a_ragdoll_within_a_tick_and_stands_again_where_it_fell() {
    let mut rig = Rig::outdoors();
    let (unit, body) = guard(&mut rig);
    kick(&mut rig, body.part(1), [0.0, 150.0, -450.0]);
    rig.frames(1);
    assert_eq!(rig.count::<RigidBody>(), 2 + 11);
    while rig.flak().unit(body).unwrap().status == UnitStatus::Ragdoll {
        assert!(rig.entity(unit).contains::<ColliderDisabled>());
        let pelvis = rig.flak().part(body.part(0)).unwrap().pose.position.to_bevy();
        near(rig.get::<Transform>(unit).translation.distance(pelvis), 0.0, 1e-4);
        assert!(rig.flak().time() < 8.0, "it never settled");
        rig.frames(1);
    }
    assert_eq!((rig.count::<RigidBody>(), rig.count::<SphericalJoint>()), (2, 0));
    rig.frames(60);
    assert_eq!(*rig.get::<RigidBody>(unit), RigidBody::Dynamic);
    near(rig.get::<Position>(unit).y, 0.9, 0.02);
    assert!(rig.get::<Position>(unit).z < -2.0);
    near(rig.get::<ComputedMass>(unit).value(), 75.0, 1e-3);
}

#[test]
fn a_ragdoll_stays_in_one_piece_above_the_floor_and_lies_within_its_limits() {
    let mut at_rest = 0;
    for (limb, impulse) in
        [(2, [300.0, 0.0, 100.0]), (4, [0.0, -1e6, 0.0]), (6, [2e3, 300.0, 0.0]), (0, [-1e9, -1e9, 1e8])]
    {
        let mut rig = Rig::outdoors();
        let (_, body) = guard(&mut rig);
        kick(&mut rig, body.part(limb), impulse);
        rig.flak().defeat(body).unwrap();
        for frame in 0..240 {
            rig.frames(1);
            let [gap, _, lowest] = strain(&rig, body);
            assert!(gap < 0.1 && lowest > -0.05, "{impulse:?}, frame {frame}: a gap of {gap} m, a limb at {lowest} m");
        }
        let [gap, past, _] = strain(&rig, body);
        if rig.flak().limbs(body).unwrap().all(|limb| limb.velocity.length() < 0.2) {
            assert!(gap < 0.01 && past < 0.05, "{impulse:?}: a gap of {gap} m, and {past} rad past a limit");
            at_rest += 1;
        } else {
            assert!(impulse[0].abs() > 1e3, "{impulse:?} has not settled");
        }
    }
    assert!(at_rest >= 2);
}

#[test]
fn no_limb_is_left_when_a_unit_is_dead_or_is_despawned_as_it_lies() {
    let mut rig = Rig::outdoors();
    let (unit, body) = guard(&mut rig);
    kick(&mut rig, body.part(1), [300.0, 0.0, 0.0]);
    rig.frames(20);
    kick(&mut rig, body.part(2), [0.0, 300.0, 0.0]);
    rig.frames(20);
    assert_eq!(rig.count::<RigidBody>(), 2 + 11);
    rig.entity(unit).despawn();
    rig.frames(5);
    assert_eq!((rig.count::<RigidBody>(), rig.count::<RevoluteJoint>()), (1, 0));

    let (_, body) = guard(&mut rig);
    rig.flak().defeat(body).unwrap();
    let start = rig.flak().time();
    near(rig.until("dead").time - start, 5.0, 0.02);
    assert_eq!(rig.count::<RigidBody>(), 2);
}

/// Its skin must follow the limbs while it is down, and its animation when it is up again.
fn skinned_model_falls_and_walks_on(folder: &str, file: &'static str, animation: usize, height: f32) {
    use bevy::{
        animation::AnimationPlugin, gltf::GltfPlugin, mesh::MeshPlugin, world_serialization::WorldSerializationPlugin,
    };
    let assets = AssetPlugin { file_path: folder.into(), watch_for_changes_override: Some(false), ..default() };
    let models =
        (assets, ImagePlugin::default(), MeshPlugin, WorldSerializationPlugin, AnimationPlugin, GltfPlugin::default());
    let mut rig =
        Rig::with(|app| app.add_plugins((models, PhysicsPlugins::default(), DebrisPlugin::default()))).on_the_ground();
    let server = rig.world().resource::<AssetServer>().clone();
    let (gltf, start) = (server.load::<Gltf>(file), std::time::Instant::now());
    while !server.is_loaded_with_dependencies(&gltf) {
        assert!(start.elapsed().as_secs() < 300, "{file} never loaded");
        std::thread::sleep(std::time::Duration::from_millis(50));
        rig.frames(1);
    }
    let loaded = rig.world().resource::<Assets<Gltf>>().get(&gltf).unwrap();
    let model = (WorldAssetRoot(loaded.scenes[0].clone()), Transform::from_xyz(0.0, -0.5 * height, 0.0));
    let (graph, clip) = AnimationGraph::from_clip(loaded.animations[animation].clone());
    let capsule = (Collider::capsule(0.3, height - 0.6), Transform::from_xyz(0.0, 0.5 * height, 0.0));
    let unit = rig.spawn((FlakUnit::skinned(80.0), capsule, children![model]));
    rig.frames(5);
    let player = rig.world_mut().query_filtered::<Entity, With<AnimationPlayer>>().single(rig.world()).unwrap();
    rig.entity(player)
        .insert(AnimationGraphHandle(server.add(graph)))
        .get_mut::<AnimationPlayer>()
        .unwrap()
        .play(clip)
        .repeat();
    let body = rig.body(unit).id;
    let names: Vec<_> = rig.flak().limbs(body).unwrap().map(|limb| limb.limb.name.clone()).collect();
    assert!(names.len() == 11 && !names.iter().any(|name| name.contains("IK")), "{names:?}");

    let head = names.iter().position(|name| name == "head").unwrap();
    let drawn = |rig: &mut Rig| -> Vec<Vec3> {
        let mut bones = rig.world_mut().query::<(&Name, &GlobalTransform)>();
        let find =
            |name: &String| bones.iter(rig.world()).find(|bone| bone.0.as_str() == name).unwrap().1.translation();
        names.iter().map(find).collect()
    };
    let hit =
        |rig: &mut Rig| -> Vec<Vec3> { rig.flak().limbs(body).unwrap().map(|it| it.bone.position.to_bevy()).collect() };
    let apart = |a: &[Vec3], b: &[Vec3]| a.iter().zip(b).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max);
    let walks = |rig: &mut Rig| {
        rig.frames(10);
        let before = drawn(rig);
        rig.frames(1);
        near(apart(&hit(rig), &before), 0.0, 0.01);
        rig.frames(15);
        let after = drawn(rig);
        assert!(
            apart(&after, &before) > 0.03 && after[head].y > 0.45 * height,
            "it does not walk upright: {before:?} {after:?}"
        );
    };
    walks(&mut rig);
    kick(&mut rig, body.part(1), [0.0, 100.0, -500.0]);
    rig.frames(2);
    let mut lowest = f32::MAX;
    while rig.flak().unit(body).unwrap().status == UnitStatus::Ragdoll {
        // A frame shows the tick before its last.
        let limbs = hit(&mut rig);
        rig.frames(1);
        let bones = drawn(&mut rig);
        near(apart(&bones, &limbs), 0.0, 0.005);
        lowest = lowest.min(bones[head].y);
    }
    assert!(lowest < 0.35 * height);
    rig.frames(60);
    walks(&mut rig);
}

#[test]
#[ignore = "needs third-party data in FLAK_TEST_DATA"]
fn a_third_party_knight_falls_as_a_ragdoll_and_walks_on() {
    let data = std::env::var("FLAK_TEST_DATA").expect("FLAK_TEST_DATA is set");
    skinned_model_falls_and_walks_on(&format!("{data}/meshes"), "Knight.glb", 72, 2.3);
}

/// The built-in person's bones, with an IK target, in centimetres under a scaled root. One thigh swings.
#[test]
fn a_skinned_and_animated_gltf_falls_as_a_ragdoll_and_walks_on() {
    use serde_json::json;
    let skeleton = flak::Skeleton::default();
    let limbs = skeleton.limbs();
    let joint = |index: usize| (limbs[index].pose * limbs[index].bone).position.to_bevy() * 100.0;
    let (mut nodes, mut positions, mut joints, mut inverses) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (index, limb) in limbs.iter().enumerate() {
        let children: Vec<_> = (0..11).filter(|&it| limbs[it].joint.is_some_and(|it| it.parent == index)).collect();
        let offset = joint(index) - limb.joint.map_or(Vec3::ZERO, |it| joint(it.parent));
        nodes.push(json!({ "name": limb.name, "translation": offset.to_array(), "children": children }));
        inverses.extend(Mat4::from_translation(-joint(index)).to_cols_array());
        let flak::Geometry::Capsule { radius, height, .. } = limb.shape.geometry() else { panic!() };
        for corner in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            positions.extend(
                (limb.pose.to_bevy() * (corner * Vec3::new(radius as f32, 0.5 * height as f32, radius as f32)) * 100.0)
                    .to_array(),
            );
            joints.extend([index as u8, 0, 0, 0]);
        }
    }
    inverses.extend(Mat4::IDENTITY.to_cols_array());
    nodes.extend([
        json!({ "name": "foot_IK" }),
        json!({ "name": "skin", "mesh": 0, "skin": 0 }),
        json!({ "name": "Armature", "scale": [0.01, 0.01, 0.01], "children": [0, 11, 12] }),
    ]);
    let swing = [-0.6, 0.6, -0.6].map(|angle| Quat::from_rotation_x(angle).to_array());
    let floats = [positions, [1.0, 0.0, 0.0, 0.0].repeat(66), inverses, vec![0.0, 1.5, 3.0], swing.concat()];
    let mut chunks: Vec<Vec<u8>> = floats.iter().map(|it| it.iter().flat_map(|x| x.to_le_bytes()).collect()).collect();
    chunks.push(joints);
    let views = (0..6)
        .map(|at| json!({ "buffer": 0, "byteOffset": chunks[..at].concat().len(), "byteLength": chunks[at].len() }));
    let kinds = [
        ("VEC3", 66, 5126),
        ("VEC4", 66, 5126),
        ("MAT4", 12, 5126),
        ("SCALAR", 3, 5126),
        ("VEC4", 3, 5126),
        ("VEC4", 66, 5121),
    ];
    let accessor = |(view, (kind, count, component))| json!({ "bufferView": view, "type": kind, "count": count, "componentType": component });
    let mut accessors: Vec<_> = (0..).zip(kinds).map(accessor).collect();
    (accessors[0]["min"], accessors[0]["max"]) = (json!([-50, 0, -50]), json!([50, 200, 50]));
    let model = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [13] }], "nodes": nodes, "accessors": accessors,
        "bufferViews": views.collect::<Vec<_>>(), "buffers": [{ "uri": "person.bin", "byteLength": chunks.concat().len() }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 5 } }] }],
        "skins": [{ "joints": (0..12).collect::<Vec<_>>(), "inverseBindMatrices": 2 }],
        "animations": [{
            "samplers": [{ "input": 3, "output": 4 }], "channels": [{ "sampler": 0, "target": { "node": 5, "path": "rotation" } }],
        }],
    });
    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/person.bin"), chunks.concat()).unwrap();
    std::fs::write(format!("{folder}/person.gltf"), model.to_string()).unwrap();
    skinned_model_falls_and_walks_on(folder, "person.gltf", 0, 1.8);
}
