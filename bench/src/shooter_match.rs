//! A shooter's match, in which both sides pay for their poses.

use fastrand::Rng;
use flak::{Ammo, AmmoId, Body, BodyId, EventKind, Material, Part, Pose, Ray, Shape, Shot, Vec3, World};
use rapier3d::prelude::{self as rapier, ColliderBuilder, ColliderHandle, PhysicsWorld, QueryFilter, SharedShape};
use serde_json::json;

use crate::methods::{pose, vector};
use crate::report::Report;
use crate::scenes::{DT, building, limb_shapes, nearly_level, on_a_floor, player};
use crate::trial::{median, seconds, turns};

const SPEED: f64 = 900.0;
const LIFE_TICKS: u32 = 30;

/// What the game hands to each side in a tick. Rapier's limbs are given in the world, at no cost to it.
struct Tick {
    players: Vec<(Pose, [Pose; 15])>,
    in_world: Vec<rapier::Pose>,
    /// Who fires, from where and which way.
    shots: Vec<(usize, Vec3, Vec3)>,
}

impl Tick {
    fn new(number: u32, players: usize, shots: usize) -> Self {
        let rng = &mut Rng::with_seed(Rng::with_seed(number.into()).u64(..));
        let players: Vec<_> = (0..players).map(|index| player(index, f64::from(number) * DT)).collect();
        let in_world = players.iter().flat_map(|&(body, limbs)| limbs.map(|limb| pose(body * limb))).collect();
        let shots = (0..shots).map(|_| {
            let who = rng.usize(..players.len());
            (who, players[who].0.position + Vec3::Y * 1.5, nearly_level(rng))
        });
        Self { shots: shots.collect(), players, in_world }
    }
}

trait Side {
    /// Returns how many shots hit a player, and how many hit the building.
    fn tick(&mut self, tick: &Tick) -> [u64; 2];
}

struct Flak {
    world: World,
    players: Vec<BodyId>,
    ammo: AmmoId,
    rewind: f64,
}

impl Flak {
    fn new(mesh: &Shape, players: usize, rewind: f64) -> Result<Self, flak::Error> {
        let (mut world, shapes) = (World::new(0), limb_shapes());
        world.keep_history(if rewind > 0.0 { 0.5 } else { 0.0 })?;
        let solid = world.add_material(Material::absorb())?;
        let ammo = world.add_ammo(Ammo::new(0.004, 0.0057, SPEED).lifetime(f64::from(LIFE_TICKS) * DT))?;
        world.add_body(Body::solid(mesh.clone(), solid))?;
        let players = (0..players).map(|index| {
            let (body, limbs) = player(index, 0.0);
            let parts = shapes.iter().zip(limbs).map(|(shape, limb)| Part::new(shape.clone(), solid).pose(limb));
            world.add_body(Body::new(parts).pose(body).user(1))
        });
        let players = players.collect::<Result<_, _>>()?;
        Ok(Self { world, players, ammo, rewind })
    }
}

impl Side for Flak {
    fn tick(&mut self, tick: &Tick) -> [u64; 2] {
        for (&id, (body, limbs)) in self.players.iter().zip(&tick.players) {
            self.world.move_body(id, *body).and_then(|()| self.world.pose_parts(id, limbs)).expect("poses are valid");
        }
        for &(who, from, way) in &tick.shots {
            self.world
                .fire(Shot::new(self.ammo, from, way).source(self.players[who]).rewind(self.rewind))
                .expect("the shot is valid");
        }
        self.world.step(DT).expect("the tick is valid");
        let mut hits = [0; 2];
        for event in self.world.events() {
            if let EventKind::Stop { target, .. } = event.kind {
                hits[usize::from(target.body_user == 0)] += 1;
            }
        }
        hits
    }
}

struct Rapier {
    world: PhysicsWorld,
    limbs: Vec<ColliderHandle>,
    /// It puts each box straight in the broad phase, and does not step.
    is_direct: bool,
    /// Each with its shooter, and the ticks that it has left.
    bullets: Vec<(rapier::Vector, rapier::Vector, u128, u32)>,
}

impl Rapier {
    fn new(mesh: &SharedShape, players: usize, is_direct: bool) -> Self {
        let mut world = PhysicsWorld::new();
        world.insert_collider(ColliderBuilder::new(mesh.clone()), None);
        let shapes = limb_shapes().map(|shape| match shape.geometry() {
            flak::Geometry::Capsule { radius, height, .. } => {
                SharedShape::capsule_y((0.5 * height - radius) as f32, radius as f32)
            }
            _ => unreachable!("limbs are capsules"),
        });
        let limbs = Tick::new(0, players, 0).in_world.into_iter().enumerate().map(|(index, pose)| {
            let limb =
                ColliderBuilder::new(shapes[index % 15].clone()).position(pose).user_data(1 + index as u128 / 15);
            world.insert_collider(limb, None)
        });
        let limbs = limbs.collect();
        world.step();
        Self { world, limbs, is_direct, bullets: Vec::new() }
    }
}

impl Side for Rapier {
    fn tick(&mut self, tick: &Tick) -> [u64; 2] {
        let world = &mut self.world;
        for (&handle, &pose) in self.limbs.iter().zip(&tick.in_world) {
            let limb = &mut world.colliders[handle];
            limb.set_position(pose);
            if self.is_direct {
                world.broad_phase.set_aabb(&world.integration_parameters, handle, limb.compute_aabb());
            }
        }
        if !self.is_direct {
            world.step();
        }
        self.bullets.extend(
            tick.shots.iter().map(|&(who, from, way)| (vector(from), vector(way * SPEED), 1 + who as u128, LIFE_TICKS)),
        );
        let mut hits = [0; 2];
        self.bullets.retain_mut(|(position, velocity, shooter, left)| {
            let (gain, is_other) = (world.gravity * DT as f32, |_, limb: &rapier::Collider| limb.user_data != *shooter);
            let ray = rapier::Ray::new(*position, (*velocity + gain * 0.5) * DT as f32);
            let hit = world
                .query_pipeline_with_filter(QueryFilter::new().predicate(&is_other))
                .cast_ray_and_get_normal(&ray, 1.0, true);
            hit.iter().for_each(|&(handle, _)| hits[usize::from(world.colliders[handle].user_data == 0)] += 1);
            (*position, *velocity, *left) = (*position + ray.dir, *velocity + gain, *left - 1);
            hit.is_none() && *left > 0
        });
        hits
    }
}

/// Each side's median tick in seconds, and its hits.
fn play(sides: &mut [Box<dyn Side>], players: usize, shots: usize, ticks: u32) -> Vec<(f64, [u64; 2])> {
    let mut results = vec![(0, Vec::new(), [0; 2]); sides.len()];
    for turn in turns(ticks) {
        for (side, (number, times, hits)) in sides.iter_mut().zip(&mut results) {
            for (time, new) in turn.measure(|_| {
                *number += 1;
                let tick = Tick::new(*number, players, shots);
                seconds(|| side.tick(&tick))
            }) {
                times.push(time);
                *hits = [hits[0] + new[0], hits[1] + new[1]];
            }
        }
    }
    results.into_iter().map(|(_, times, hits)| (median(times), hits)).collect()
}

pub fn run(ticks: u32, with_peer: bool) -> Report {
    let (vertices, faces) = building();
    let ours = || Shape::mesh(vertices.iter().copied(), faces.iter().copied()).expect("the mesh is valid");
    let theirs = || {
        SharedShape::trimesh(vertices.iter().copied().map(vector).collect(), faces.clone()).expect("the mesh is valid")
    };
    let (mesh, trimesh) = (ours(), theirs());
    let (mut fields, mut faults) = (json!({ "scene": "match", "triangles": faces.len() }), Vec::new());
    let mut row = |name: &str, unit: &str, ours: f64, theirs: f64| {
        fields[name] =
            json!({ format!("flak_{unit}"): ours, format!("rapier_{unit}"): theirs, "times_faster": theirs / ours });
    };

    for (players, shots) in [(100, 10), (100, 1000), (1000, 100)] {
        let mut sides =
            Vec::from_iter([0.0, 0.1].map(|rewind| {
                Box::new(Flak::new(&mesh, players, rewind).expect("the scene is valid")) as Box<dyn Side>
            }));
        sides.extend(
            [true, false]
                .into_iter()
                .filter(|_| with_peer)
                .map(|is_direct| Box::new(Rapier::new(&trimesh, players, is_direct)) as Box<dyn Side>),
        );
        let results = play(&mut sides, players, shots, ticks);
        let peer = results[2..].iter().copied().min_by(|a, b| a.0.total_cmp(&b.0));
        for (&(time, hits), how) in results.iter().zip(["", "_rewound"]) {
            let (name, (peer_time, peer_hits)) =
                (format!("{players}_players_{shots}_shots{how}"), peer.unwrap_or((0.0, hits)));
            row(&name, "us", 1e6 * time, 1e6 * peer_time);
            // A ray sees a player at one moment, and never rewinds, so single shots differ. The counts must not.
            if hits.iter().zip(peer_hits).any(|(&here, there)| {
                here.abs_diff(there) as f64 > 0.01 * here as f64 + 4.0 * ((here + there) as f64 + 1.0).sqrt()
            }) {
                faults.push(format!("{name}: flak counted {hits:?} hits, but Rapier counted {peer_hits:?}"));
            }
        }
    }

    let (world, peer) = (
        Flak::new(&mesh, 0, 0.0).and_then(|mut it| it.world.step(DT).map(|()| it.world)).expect("the scene is valid"),
        Rapier::new(&trimesh, 0, true).world,
    );
    let (rng, queries) = (&mut Rng::with_seed(7), peer.query_pipeline());
    let rounds: Vec<_> = (0..9)
        .map(|_| {
            let rays: Vec<_> = (0..50_000).map(|_| (on_a_floor(rng) + Vec3::Y * 1.5, nearly_level(rng))).collect();
            let ours = seconds(|| {
                rays.iter()
                    .filter(|&&(from, way)| world.cast_ray(Ray::new(from, way, 200.0)).is_ok_and(|hit| hit.is_some()))
                    .count()
            });
            let theirs = seconds(|| {
                rays.iter()
                    .filter(|&&(from, way)| {
                        queries
                            .cast_ray_and_get_normal(&rapier::Ray::new(vector(from), vector(way)), 200.0, true)
                            .is_some()
                    })
                    .count()
            });
            faults.extend(
                (ours.1.abs_diff(theirs.1) > 50)
                    .then(|| format!("{} rays hit in flak, but {} in Rapier", ours.1, theirs.1)),
            );
            // Other rays, since those have left their part of the mesh in the cache.
            let others = Vec::from_iter(
                rays.iter().map(|_| Ray::new(on_a_floor(rng) + Vec3::Y * 1.5, nearly_level(rng), 200.0)),
            );
            let mut hits = vec![None; others.len()];
            let together = seconds(|| world.cast_rays(&others, &mut hits).expect("the rays are valid"));
            [ours.0, theirs.0, together.0].map(|time| 1e9 * time / rays.len() as f64)
        })
        .collect();
    let [here, there, together] = [0, 1, 2].map(|side| median(rounds.iter().map(|round| round[side]).collect()));
    row("cast_ray", "ns", here, there);
    row("cast_rays", "ns", together, there);

    let rounds: Vec<_> = (0..7).map(|_| [seconds(ours).0, seconds(theirs).0]).collect();
    let [here, there] = [0, 1].map(|side| 1e3 * median(rounds.iter().map(|round| round[side]).collect()));
    row("building_the_mesh", "ms", here, there);
    Report { fields, faults }
}
