//! Skeletons from bones, and what items and units refuse. `flak-rapier`'s tests play them on an engine.

use flak::{Body, Bone, Felling, Item, Material, Shape, Skeleton, Unit, Vec3, World};

/// A person in a T-pose, from the names of the hips, three bones of the back, the neck, the head, and then a
/// shoulder, an arm, a forearm, a hand, a thigh, a shin and a foot, where `#` stands for the side.
fn person(names: &str, sides: [&str; 2], helpers: &[&str]) -> Vec<Bone> {
    let names: Vec<_> = names.split(',').collect();
    let mut bones = vec![Bone::new("Armature", Vec3::ZERO)];
    for (name, y) in names.iter().zip([1.0, 1.1, 1.2, 1.35, 1.5, 1.6]) {
        bones.push(Bone::new(*name, [0.0, y, 0.0]).parent(bones.len() - 1));
    }
    for (side, sign) in sides.into_iter().zip([1.0, -1.0]) {
        let places = [[0.05, 1.45], [0.2, 1.45], [0.48, 1.45], [0.75, 1.45], [0.1, 0.95], [0.1, 0.5], [0.1, 0.08]];
        for (index, (name, [x, y])) in names[6..].iter().zip(places).enumerate() {
            let parent =
                [(0, 4), (4, 1)].iter().find(|first| first.0 == index).map_or(bones.len() - 1, |first| first.1);
            bones.push(Bone::new(name.replace('#', side), [x * sign, y, 0.0]).parent(parent));
        }
        bones.extend(helpers.iter().map(|name| Bone::new(name.replace('#', side), [sign, 0.5, 2.0]).parent(0)));
    }
    bones
}

#[test]
fn the_usual_rigs_give_a_person_of_eleven_limbs_whose_knees_and_elbows_bend_one_way() {
    let rigs = [
        person(
            "x:Hips,x:Spine,x:Spine1,x:Spine2,x:Neck,x:Head,x:#Shoulder,x:#Arm,x:#ForeArm,x:#Hand,x:#UpLeg,x:#Leg,x:#Foot",
            ["Left", "Right"],
            &[],
        ),
        person(
            "pelvis,spine_01,spine_02,spine_03,neck_01,head,clavicle_#,upperarm_#,lowerarm_#,hand_#,thigh_#,calf_#,foot_#",
            ["l", "r"],
            &["ik_foot_#", "ik_hand_#"],
        ),
        person(
            "Bip01 Pelvis,Bip01 Spine,Bip01 Spine1,Bip01 Spine2,Bip01 Neck,Bip01 Head,Bip01 # Clavicle,Bip01 # UpperArm,Bip01 # Forearm,Bip01 # Hand,Bip01 # Thigh,Bip01 # Calf,Bip01 # Foot",
            ["L", "R"],
            &[],
        ),
        person(
            "hips,spine,spine.001,chest,neck,head,shoulder.#,upper_arm.#,forearm.#,hand.#,thigh.#,shin.#,foot.#",
            ["L", "R"],
            &["legIK.#", "arm_pole.#", "CTRL-head.#"],
        ),
    ];
    for bones in rigs {
        let skeleton = Skeleton::from_bones(&bones, 80.0).unwrap();
        let limbs = skeleton.limbs();
        let joints: Vec<_> =
            limbs.iter().map(|limb| bones[limb.source].pose.position).map(|at| [at.x.abs(), at.y]).collect();
        let side = [[0.2, 1.45], [0.48, 1.45], [0.1, 0.95], [0.1, 0.5]];
        assert_eq!(joints, [&[[0.0, 1.0], [0.0, 1.2], [0.0, 1.6]][..], &side, &side].concat(), "{}", bones[1].name);
        assert!((limbs.iter().map(|limb| limb.mass).sum::<f64>() - 80.0).abs() < 1e-9);
        for (index, forward) in [(4, true), (8, true), (6, false), (10, false)] {
            // In the middle of its range it points well forward or back, and at one end it is straight.
            let (limb, joint) = (&limbs[index], limbs[index].joint.unwrap());
            let middle = limbs[joint.parent].pose * joint.in_parent * joint.in_limb.inverse();
            let way = (middle.position - bones[limb.source].pose.position).unit().unwrap();
            assert!(joint.swing == 0.0 && (way.z - joint.twist.sin() * if forward { 1.0 } else { -1.0 }).abs() < 1e-9);
        }
    }
}

#[test]
fn the_built_in_person_is_as_tall_as_asked_and_its_joints_are_closed_and_in_range() {
    let skeleton = Skeleton::humanoid(1.5, 50.0).unwrap();
    assert!((skeleton.height() - 1.5).abs() < 1e-12);
    for (limb, joint) in skeleton.limbs().iter().filter_map(|limb| Some((limb, limb.joint?))) {
        let (parent, own) = (skeleton.limbs()[joint.parent].pose * joint.in_parent, limb.pose * joint.in_limb);
        assert!((parent.position - own.position).length() < 1e-12);
        assert!((parent.rotation * Vec3::X).dot(own.rotation * Vec3::X) >= joint.swing.cos() - 1e-12, "{}", limb.name);
    }
}

#[test]
fn a_creature_keeps_its_largest_bones_up_to_the_limit() {
    let spoke = |i: usize| {
        let way = Vec3::new((i as f64).cos(), 0.0, (i as f64).sin());
        Bone::new(format!("tentacle {i}"), way).parent(0).skin([way, way * (2.0 + i as f64 / 50.0)])
    };
    let body = Bone::new("root", Vec3::ZERO).skin([Vec3::new(-1.0, -1.0, -1.0), Vec3::new(1.0, 1.0, 1.0)]);
    let bones: Vec<_> = [body].into_iter().chain((1..=50).map(spoke)).collect();
    let sources: Vec<_> = Skeleton::from_bones(&bones, 30.0).unwrap().limbs().iter().map(|limb| limb.source).collect();
    assert_eq!(sources, [0].into_iter().chain(20..=50).collect::<Vec<_>>());
}

#[test]
fn bones_that_make_no_skeleton_are_refused_by_name() {
    let helpers = [Bone::new("handIK", Vec3::X), Bone::new("pole_target", Vec3::Y).parent(0)];
    let (point, looped) =
        ([Bone::new("a", Vec3::X), Bone::new("b", Vec3::X).parent(0)], [Bone::new("a", Vec3::X).parent(0)]);
    let (endless, many) = ([Bone::new("a", [f64::NAN; 3])], vec![Bone::default(); 2001]);
    let cases = [
        (&[][..], "bones"),
        (&helpers, "bones"),
        (&point, "bones"),
        (&looped, "parent"),
        (&endless, "position"),
        (&many, "bones"),
    ];
    for (bones, field) in cases {
        assert_eq!(Skeleton::from_bones(bones, 70.0).unwrap_err().field(), Some(field));
    }
    assert_eq!(Skeleton::humanoid(1.8, 0.0).unwrap_err().field(), Some("mass"));
}

#[test]
fn a_refused_call_about_an_item_or_a_unit_changes_nothing() {
    let mut world = World::new(0);
    let wood = world.add_material(Material::absorb()).unwrap();
    let [ground, tree] = [Shape::plane(Vec3::Y), Shape::cylinder(0.2, 9.0)]
        .map(|shape| world.add_body(Body::solid(shape.unwrap(), wood)).unwrap());
    let unit = world.add_body(Unit::default().body(wood)).unwrap();
    world.add_unit(unit, Unit::default()).unwrap();
    let before = world.state_hash();
    let refused = [
        (world.add_item(ground, Item::default()), Some("body")),
        (world.add_item(unit, Item::default()), Some("body")),
        (world.add_item(tree, Item::default().awake(f64::NAN)), Some("awake")),
        (world.fell(ground, Felling::default()), Some("body")),
        (world.fell(tree, Felling::default().log_length(0.001)), Some("log_length")),
        (world.fell(tree, Felling::default().trunk(1)), Some("trunk")),
        (world.pick_up(tree, unit, Vec3::ZERO), None),
        (world.add_unit(tree, Unit::default()), Some("body")),
        (world.add_unit(unit, Unit::default()), Some("body")),
        (world.animate(unit, [Vec3::ZERO; 3]), Some("bones")),
        (world.animate(unit, std::iter::repeat(Vec3::ZERO)), Some("bones")),
        (world.knock_back(unit.part(11), Vec3::ZERO, Vec3::X), None),
        (world.knock_back(tree.part(0), Vec3::ZERO, Vec3::X), None),
        (world.knock_back(unit.part(0), Vec3::ZERO, [f64::INFINITY; 3]), Some("impulse")),
        (world.move_limb(unit.part(11), Vec3::ZERO), None),
    ];
    for (index, (result, field)) in refused.into_iter().enumerate() {
        assert_eq!(result.unwrap_err().field(), field, "call {index}");
    }
    assert_eq!(world.state_hash(), before);
}
