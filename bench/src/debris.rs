//! Logs and ragdolls on Rapier, and what mirroring costs.

use crate::report::Report;
use crate::scenes::DT;
use crate::trial::median;
use flak::{BodyId, Debris, Item, ItemStatus, Material, MaterialId, Unit, UnitStatus, World};
use flak_rapier::Mirror;
use rapier3d::prelude::*;
use serde_json::json;
use std::time::Instant;

const LOGS: usize = 5000;
const LOGS_A_TICK: usize = 10;
const UNITS: usize = 200;
/// Half the width of the field, in metres.
const FIELD: f32 = 50.0;

/// A Rapier world on flat ground, with or without flak.
struct Yard {
    physics: PhysicsWorld,
    flak: Option<(World, Mirror, MaterialId)>,
    units: Vec<(RigidBodyHandle, Vector)>,
    random: fastrand::Rng,
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

impl Yard {
    fn new(with_flak: bool) -> Self {
        let mut world = World::new(0);
        // No log is frozen early to keep a budget.
        world.set_debris(Debris::default().budget(LOGS));
        let material = world.add_material(Material::newton(500.0)).expect("the material is valid");
        let (flak, random) = (with_flak.then(|| (world, Mirror::new(), material)), fastrand::Rng::with_seed(5));
        let mut yard = Self { physics: PhysicsWorld::new(), flak, units: Vec::new(), random };
        // Cylinders go to sleep sooner on a plane than on a large box.
        yard.add(RigidBodyBuilder::fixed(), ColliderBuilder::new(SharedShape::halfspace(Vector::Y)));
        yard
    }

    fn add(&mut self, rigid: RigidBodyBuilder, collider: ColliderBuilder) -> Option<BodyId> {
        let (handle, _) = self.physics.insert(rigid, collider);
        let (world, mirror, material) = self.flak.as_mut()?;
        mirror.mark(world, &mut self.physics, handle, *material).ok()
    }

    fn spot(&mut self, y: f32) -> Vector {
        let [x, z] = [(); 2].map(|()| FIELD * (2.0 * self.random.f32() - 1.0));
        Vector::new(x, y, z)
    }

    fn add_units(&mut self, groups: InteractionGroups) -> Vec<BodyId> {
        let (unit, mut bodies) = (Unit::default(), Vec::new());
        for index in 0..UNITS {
            let at = Vector::new((index % 20) as f32 / 10.0 - 0.95, 0.0, (index / 20) as f32 / 5.0 - 0.9) * FIELD;
            let rigid = RigidBodyBuilder::dynamic().lock_rotations().translation(at + Vector::Y * 0.9);
            let (capsule, _) =
                self.physics.insert(rigid, ColliderBuilder::capsule_y(0.6, 0.3).mass(75.0).collision_groups(groups));
            let goal = self.spot(0.0);
            self.units.push((capsule, goal));
            if let Some((world, mirror, material)) = &mut self.flak {
                let body = world.add_body(unit.body(*material)).expect("the body is valid");
                world.add_unit(body, unit.clone()).expect("the unit is valid");
                mirror.link(world, &mut self.physics, body, capsule).expect("the capsule is there");
                bodies.push(body);
            }
        }
        bodies
    }

    fn drop_log(&mut self) {
        let (at, turn) =
            (self.spot(2.5), Rotation::from_rotation_y(6.3 * self.random.f32()) * Rotation::from_rotation_x(1.4));
        let rigid = RigidBodyBuilder::dynamic().pose(Pose::from_parts(at, turn)).angular_damping(4.0);
        let groups = InteractionGroups::all().with_memberships(Group::GROUP_2);
        let log = self.add(rigid, ColliderBuilder::cylinder(0.75, 0.2).density(500.0).collision_groups(groups));
        if let Some((log, (world, ..))) = log.zip(self.flak.as_mut()) {
            world.add_item(log, Item::default()).expect("the log is valid");
        }
    }

    /// Has each unit walk at 1.5 m/s toward a goal, and then toward another.
    fn walk(&mut self) {
        for index in 0..self.units.len() {
            let (capsule, goal) = self.units[index];
            let rigid = &mut self.physics.bodies[capsule];
            let way = (goal - rigid.translation()).with_y(0.0);
            rigid.set_linvel((way.normalize_or_zero() * 1.5).with_y(rigid.linvel().y), true);
            if way.length() < 1.0 {
                self.units[index].1 = self.spot(0.0);
            }
        }
    }

    /// The microseconds of Rapier's step, and of the mirror's with flak's.
    fn step(&mut self) -> [f64; 2] {
        let rapier = microseconds(|| self.physics.step());
        let flak = self.flak.as_mut().map_or(0.0, |(world, mirror, _)| {
            microseconds(|| mirror.step(world, &mut self.physics).expect("the tick is valid"))
        });
        [rapier, flak]
    }

    fn awake(&self) -> usize {
        self.physics.islands.active_bodies().count()
    }
}

fn total(costs: &[[f64; 2]]) -> f64 {
    median(costs.iter().map(|[rapier, flak]| rapier + flak).collect())
}

fn of_flak(costs: &[[f64; 2]]) -> f64 {
    median(costs.iter().map(|cost| cost[1]).collect())
}

/// The third yard is plain Rapier with groups that keep units and logs apart, so that a sleeping log stays asleep.
pub fn logs(ticks: u32) -> Report {
    let apart = InteractionGroups::all().with_filter(!Group::GROUP_2);
    let mut yards = [(true, InteractionGroups::all()), (false, InteractionGroups::all()), (false, apart)].map(
        |(with_flak, groups)| {
            let mut yard = Yard::new(with_flak);
            yard.add_units(groups);
            yard
        },
    );
    let (dropping, mut costs) = (LOGS / LOGS_A_TICK, [(); 3].map(|()| Vec::new()));
    let down = dropping + (10.2 / DT) as usize;
    // They take turns of a second, so that each has warm caches and the same share of any noise.
    for second in (0..down + ticks as usize).collect::<Vec<_>>().chunks(60) {
        for (yard, costs) in yards.iter_mut().zip(&mut costs) {
            for &tick in second {
                (0..if tick < dropping { LOGS_A_TICK } else { 0 }).for_each(|_| yard.drop_log());
                yard.walk();
                costs.push(yard.step());
            }
        }
    }
    let named = |[flak, rapier, apart]: [f64; 3]| json!({ "flak": flak, "rapier": rapier, "rapier_apart": apart });
    let settled = costs.each_ref().map(|costs| total(&costs[down..]));
    let items = yards[0].flak.iter().flat_map(|(world, ..)| world.items());
    let frozen = items.filter(|item| item.status == ItemStatus::Frozen).count();
    let fields = json!({
        "scene": "logs",
        "logs": LOGS,
        "units": UNITS,
        "frozen": frozen,
        "awake_bodies": named(yards.each_ref().map(|yard| yard.awake() as f64)),
        "us_per_step_dropping": named(costs.each_ref().map(|costs| total(&costs[..dropping]))),
        "us_per_step_down": named(settled),
        "us_of_that_in_flak": of_flak(&costs[0][down..]),
        "times_cheaper": settled[1] / settled[0],
    });
    Report { fields, faults: Vec::new() }
}

/// The same 200 units as they walk, in the second after all are kicked, and when all are dead.
pub fn ragdolls(ticks: u32) -> Report {
    let mut yard = Yard::new(true);
    let units = yard.add_units(InteractionGroups::all());
    let walking: Vec<_> = (0..ticks).map(|_| (yard.walk(), yard.step()).1).collect();
    for &unit in &units {
        let impulse = (yard.spot(0.0).normalize() + Vector::Y) * 300.0;
        let (world, ..) = yard.flak.as_mut().expect("this yard has flak");
        let at = world.part(unit.part(1)).expect("a unit has a chest").pose.position;
        world.knock_back(unit.part(1), at, impulse.to_array()).and(world.defeat(unit)).expect("the unit is there");
    }
    let fallen: Vec<_> = (0..(5.5 / DT) as u32 + ticks).map(|_| yard.step()).collect();
    let phases = [&walking[..], &fallen[1..91], &fallen[fallen.len() - ticks as usize..]];
    let named =
        |[capsules, ragdolls, dead]: [f64; 3]| json!({ "capsules": capsules, "ragdolls": ragdolls, "dead": dead });
    let fields = json!({
        "scene": "ragdolls",
        "units": UNITS,
        "us_per_step": named(phases.map(total)),
        "us_of_that_in_flak": named(phases.map(of_flak)),
        "ragdolls_over_capsules": total(phases[1]) / total(phases[0]),
    });
    let is_dead =
        |&unit| yard.flak.iter().any(|(world, ..)| world.unit(unit).is_ok_and(|unit| unit.status == UnitStatus::Dead));
    let faults = (!units.iter().all(is_dead)).then(|| "a defeated unit is not dead".to_owned());
    Report { fields, faults: faults.into_iter().collect() }
}

/// The mirror's step and flak's among more and more colliders that are fixed or asleep, with 0 and 100 that move.
pub fn mirror(ticks: u32) -> Report {
    let cost = |still: usize, moving: usize| {
        let mut yard = Yard::new(true);
        for index in 0..still {
            let at = Vector::new((index % 400) as f32 * 2.0 - 400.0, 0.5, (index / 400) as f32 * 2.0 - 400.0);
            let rigid =
                if index % 2 == 0 { RigidBodyBuilder::fixed() } else { RigidBodyBuilder::dynamic().sleeping(true) };
            yard.add(rigid.translation(at + Vector::Y), ColliderBuilder::cuboid(0.5, 0.5, 0.5));
        }
        for _ in 0..moving {
            let rigid = RigidBodyBuilder::kinematic_velocity_based().translation(yard.spot(9.0)).linvel(Vector::X);
            yard.add(rigid, ColliderBuilder::ball(0.5));
        }
        of_flak(&(0..120 + ticks).map(|_| yard.step()).collect::<Vec<_>>()[120..])
    };
    let row =
        |moving| json!({ "100": cost(100, moving), "10000": cost(10_000, moving), "100000": cost(100_000, moving) });
    let fields = json!({ "scene": "mirror", "us_by_still_colliders": row(0), "us_with_100_that_move": row(100) });
    Report { fields, faults: Vec::new() }
}
