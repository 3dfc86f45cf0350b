//! A level that is one mesh of many shells, against the same boxes as bodies of their own.

use crate::rig::*;
use flak::*;

/// 500 boxes that often overlap, and a hall round one corner of them. In a `shuffled` mesh no shell's faces are in a row.
fn level(dice: &mut Dice, shuffled: bool) -> (Vec<(Vec3, Pose)>, Shape) {
    let mut boxes: Vec<_> = (0..500).map(|_| (dice.size(0.5, 5.0), dice.pose(20.0))).collect();
    boxes.push((v(16.0, 16.0, 16.0), v(15.0, 15.0, 15.0).into()));
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for &(size, pose) in &boxes {
        let (corners, faces) = box_mesh(Vec3::ZERO, size);
        triangles.extend(faces.iter().map(|face| face.map(|corner| corner + vertices.len() as u32)));
        vertices.extend(corners.iter().map(|&corner| pose * corner));
    }
    for place in (1..triangles.len()).filter(|_| shuffled) {
        triangles.swap(place, dice.below(place));
    }
    (boxes, Shape::mesh(vertices, triangles).unwrap())
}

/// The level as a mesh, and as boxes. Each has someone walking through it.
fn twins(seed: u64) -> [Rig; 2] {
    let (boxes, mesh) = level(&mut Dice::new(seed), seed % 2 == 1);
    let [mut one, mut many] = [(); 2].map(|()| Rig::with(Environment::default()));
    one.put(mesh, Material::absorb(), Vec3::ZERO);
    for (size, pose) in boxes {
        many.put(Shape::cuboid(size).unwrap(), Material::absorb(), pose);
    }
    [one, many].map(|mut rig| {
        rig.world.keep_history(0.2).unwrap();
        rig.add(Shape::sphere(4.0).unwrap(), Material::absorb(), |body| body.velocity([5.0, 0.0, 0.0]));
        rig.run(0.2, 60.0);
        rig
    })
}

#[test]
fn rays_one_by_one_or_together_meet_it_where_they_meet_the_boxes() {
    for seed in rounds(2) {
        let ([one, many], mut dice) = (twins(seed), Dice::new(seed + 100));
        let rays: Vec<_> =
            (0..1001).map(|_| Ray::new(dice.vector(24.0), dice.vector(1.0), dice.between(1.0, 60.0))).collect();
        let (mut hits, mut counts) = (vec![None; rays.len()], [0; 3]);
        one.world.cast_rays(&rays, &mut hits).unwrap();
        for (ray, hit) in rays.into_iter().zip(hits) {
            assert_eq!(hit, one.world.cast_ray(ray).unwrap());
            let expected = many.world.cast_ray(ray).unwrap().map(|hit| hit.distance);
            close(hit.map_or(-1.0, |hit| hit.distance), expected.unwrap_or(-1.0), 1e-6);
            counts[expected.map_or(0, |distance| 1 + usize::from(distance > 0.0))] += 1;
        }
        assert!(counts.iter().all(|&count| count > 50), "misses, starts inside and hits: {counts:?}");
    }
}

#[test]
fn plain_and_rewound_shots_stop_where_they_do_among_the_boxes() {
    for seed in rounds(2) {
        let [ours, expected] = twins(seed).map(|mut rig| {
            let (ammo, mut dice) = (rig.shot(ball()).ammo, Dice::new(seed + 200));
            for rewind in [0.0, 0.1, 0.037].repeat(200) {
                rig.world.fire(Shot::new(ammo, dice.vector(24.0), dice.vector(1.0)).rewind(rewind)).unwrap();
            }
            let mut stops = rig.run(0.3, 60.0).all("stop");
            stops.sort_by_key(|stop| stop.projectile.unwrap().id);
            stops
        });
        assert!(ours.len() == expected.len() && ours.len() > 300, "{} against {}", ours.len(), expected.len());
        ours.iter().zip(expected).for_each(|(stop, expected)| near(stop.position, expected.position, 1e-5));
    }
}

#[test]
fn shells_that_are_flush_or_overlap_are_one_solid() {
    for seed in rounds(20) {
        // On a grid of whole metres, many faces coincide.
        let mut dice = Dice::new(seed);
        let mut corners = || [(); 3].map(|()| (dice.below(6) as f64, 1.0 + dice.below(3) as f64));
        let boxes: Vec<[(f64, f64); 3]> = (0..12).map(|_| corners()).collect();
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for sides in &boxes {
            let (centre, size) = (sides.map(|(low, size)| low + 0.5 * size), sides.map(|(_, size)| size));
            let (corners, faces) = box_mesh(centre.into(), size.into());
            triangles.extend(faces.iter().map(|face| face.map(|corner| corner + vertices.len() as u32)));
            vertices.extend(corners);
        }
        let mut rig = Rig::space();
        rig.put(Shape::mesh(vertices, triangles).unwrap(), pine(), Vec3::ZERO);
        for _ in 0..50 {
            let way = dice.vector(1.0).unit().unwrap();
            let from = v(4.0, 4.0, 4.0) + dice.vector(3.0) - way * 20.0;
            let span = |sides: &[(f64, f64); 3]| {
                let slabs = (0..3).map(|axis| {
                    let ((low, size), start, rate) = (sides[axis], from.to_array()[axis], way.to_array()[axis]);
                    ((low - start) / rate, (low + size - start) / rate)
                });
                slabs.fold([0.0, f64::MAX], |[near, far], (a, b)| [a.min(b).max(near), a.max(b).min(far)])
            };
            let mut solid: Vec<[f64; 2]> = boxes.iter().map(span).filter(|[near, far]| near < far).collect();
            solid.sort_by(|a, b| a[0].total_cmp(&b[0]));
            solid.dedup_by(|next, kept| (next[0] <= kept[1] + 1e-9).then(|| kept[1] = kept[1].max(next[1])).is_some());
            let found = rig.world.ray_crossings(Ray::new(from, way, 50.0)).unwrap();
            assert_eq!(found.len(), solid.len(), "seed {seed}: {found:?} against {solid:?}");
            for (crossing, [near, far]) in found.iter().zip(solid) {
                close(crossing.entry.distance, near, 1e-6);
                close(crossing.exit.distance, far, 1e-6);
            }
        }
    }
}
