//! Uses whose cost could run away. Each figure is the cost of one thing at ten times the size, or with the odd thing in
//! the scene, over its cost without: 1 is flat.

use fastrand::Rng;
use flak::{Ammo, Blast, Body, Environment, Fuze, Material, MaterialId, Part, Ray, Shape, Shot, Vec3, World};
use serde_json::json;

use crate::methods::{Flak, Method};
use crate::report::Report;
use crate::scenes::{self, DT, any_way, between};

use crate::trial::{Runner, Trial, median, seconds};

type Result<T = f64> = std::result::Result<T, flak::Error>;

fn empty() -> Result<(World, MaterialId)> {
    let mut world = World::new(0);
    world.set_environment(Environment::SPACE)?;
    let solid = world.add_material(Material::absorb())?;
    Ok((world, solid))
}

/// A place for one of `count` things, with 100 m² for each.
fn scattered(rng: &mut Rng, count: usize) -> Vec3 {
    let [x, z] = [(); 2].map(|()| between(rng, -5.0, 5.0) * (count as f64).sqrt());
    Vec3::new(x, 0.0, z)
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result {
    let (time, outcome) = seconds(work);
    outcome.map(|()| time)
}

fn ray_then_add(count: usize) -> Result {
    let ((mut world, solid), rng, prop) = (empty()?, &mut Rng::with_seed(1), Shape::cuboid([1.0; 3])?);
    world.add_body(Body::solid(Shape::plane(Vec3::Y)?, solid))?;
    let time = timed(|| {
        (0..count).try_for_each(|_| {
            let hit = world.cast_ray(Ray::new(scattered(rng, count) + Vec3::Y * 50.0, -Vec3::Y, 100.0))?;
            world.add_body(Body::solid(prop.clone(), solid).pose(hit.map_or(Vec3::ZERO, |hit| hit.position))).map(drop)
        })
    });
    Ok(time? / count as f64)
}

/// A step with 100 new shots, among `count` bodies that move.
fn rewound(count: usize, rewind: f64) -> Result {
    let ((mut world, solid), rng, ball) = (empty()?, &mut Rng::with_seed(2), Shape::sphere(0.5)?);
    world.keep_history(0.5)?;
    let ammo = world.add_ammo(Ammo::default().lifetime(0.2))?;
    for _ in 0..count {
        world.add_body(Body::solid(ball.clone(), solid).pose(scattered(rng, count)).velocity(any_way(rng) * 4.0))?;
    }
    let times = (0..150).map(|_| {
        timed(|| {
            (0..100).try_for_each(|_| {
                world.fire(Shot::new(ammo, scattered(rng, count), any_way(rng)).rewind(rewind)).map(drop)
            })?;
            world.step(DT)
        })
    });
    Ok(median(times.collect::<Result<Vec<_>>>()?.split_off(50)))
}

fn redirect_lodged(count: usize) -> Result {
    let (mut world, solid) = empty()?;
    world.add_body(Body::solid(Shape::plane(Vec3::Y)?, solid))?;
    let arrow = world.add_ammo(Ammo::default().sticks(true))?;
    let arrows = (0..count)
        .map(|nth| world.fire(Shot::new(arrow, [nth as f64, 1.0, 0.0], -Vec3::Y)))
        .collect::<Result<Vec<_>>>()?;
    world.step(DT)?;
    Ok(timed(|| arrows.iter().try_for_each(|&arrow| world.redirect_projectile(arrow, Vec3::Y * 10.0)))? / count as f64)
}

/// A step with 20 small blasts among 10,000 blocks.
fn blast_among_blocks(as_one_body: bool) -> Result {
    let ((mut world, solid), rng, block) = (empty()?, &mut Rng::with_seed(3), Shape::cuboid([1.0; 3])?);
    let parts = (0..10_000)
        .map(|nth| Part::new(block.clone(), solid).pose([f64::from(nth % 100) * 2.0, 0.0, f64::from(nth / 100) * 2.0]));
    let bodies = if as_one_body { vec![Body::new(parts)] } else { parts.map(|part| Body::new([part])).collect() };
    bodies.into_iter().try_for_each(|body| world.add_body(body).map(drop))?;
    let bomb = world.add_ammo(Ammo::default().fuze(Fuze::timed(0.0)).blast(Blast::new(2.0, 10.0, 10.0)))?;
    let times = (0..30).map(|_| {
        timed(|| {
            (0..20).try_for_each(|_| {
                world
                    .fire(Shot::new(bomb, [between(rng, 0.0, 200.0), 1.0, between(rng, 0.0, 200.0)], Vec3::Y))
                    .map(drop)
            })?;
            world.step(DT)
        })
    });
    Ok(median(times.collect::<Result<_>>()?))
}

/// The ground scene with something odd done to it first, over the same without.
fn ground_with(odd: impl FnOnce(&mut World) -> Result<()>) -> Result {
    let scene = scenes::ground();
    let mut sides = [(); 2].map(|()| Flak::new(&scene, 1));
    odd(&mut sides[0].world)?;
    let trials = Trial::in_turns(
        sides.iter_mut().map(|side| Runner::new(&scene, side as &mut dyn Method, 20_000)).collect(),
        120,
    );
    Ok(trials[0].milliseconds_at(0.5) / trials[1].milliseconds_at(0.5))
}

/// All the steps of one catalogue `frag_grenade`'s burst, a metre over the ground scene's terrain.
fn grenade() -> Result {
    let (mut world, catalogue) = (World::new(0), flak_scenario::Definitions::catalogue());
    let solid = world.add_material(Material::absorb())?;
    world.add_body(Body::solid(scenes::ground().things[0].parts[0].0.clone(), solid))?;
    let (_, ammo) = catalogue.all_ammo().find(|&(name, _)| name == "frag_grenade").expect("the catalogue has it");
    let ammo = world.add_ammo(ammo.clone())?;
    let times = (0..15).map(|nth| {
        let ground = world.cast_ray(Ray::new([f64::from(nth) * 20.0, 1000.0, 0.0], -Vec3::Y, 2000.0))?;
        world.fire(
            Shot::new(ammo, ground.map_or(Vec3::ZERO, |hit| hit.position) + Vec3::Y, Vec3::Y).speed(0.0).after(0.0),
        )?;
        timed(|| {
            world.step(DT)?;
            while world.projectile_count() > 0 {
                world.step(DT)?;
            }
            Ok(())
        })
    });
    Ok(median(times.collect::<Result<_>>()?))
}

/// A shot at a wall with 10,000 holes over one at a whole wall, and the bytes that a save takes for each hole.
fn holes() -> Result<[f64; 2]> {
    const HOLES: usize = 10_000;
    let volley = |world: &mut World, ammo, rng: &mut Rng, count: usize| {
        timed(|| {
            (0..count).try_for_each(|_| {
                world.fire(Shot::new(ammo, [0.0, between(rng, -2.0, 2.0), between(rng, -5.0, 5.0)], Vec3::X)).map(drop)
            })?;
            world.step(DT)
        })
    };
    let wall = |holes: usize| {
        let (mut world, board) = (empty()?.0, Material::newton(500.0));
        let (material, ammo) =
            (world.add_material(board.clone().hole(1.0))?, world.add_ammo(Ammo::default().lifetime(0.01))?);
        let part = world.add_body(Body::solid(Shape::cuboid([0.02, 4.0, 10.0])?, material).pose(Vec3::X))?.part(0);
        let rng = &mut Rng::with_seed(4);
        while world.holes(part)?.count() < holes {
            let lacking = holes - world.holes(part)?.count();
            volley(&mut world, ammo, rng, lacking)?;
        }
        world.update_material(material, board).map(|()| (world, ammo))
    };
    let (mut walls, rng) = ([wall(HOLES)?, wall(0)?], &mut Rng::with_seed(5));
    let [holed, whole] = walls.each_ref().map(|(world, _)| world.snapshot().to_bytes().len() as f64);
    let ratios = (0..101).map(|_| {
        let [holed, whole] = walls.each_mut().map(|(world, ammo)| volley(world, *ammo, rng, 1000));
        Ok(holed? / whole?)
    });
    Ok([median(ratios.collect::<Result<_>>()?), (holed - whole) / HOLES as f64])
}

/// A step with a crater of 4 m in it, over building that terrain of 1025 × 1025 samples.
fn crater() -> Result {
    let ((mut world, solid), rng) = (empty()?, &mut Rng::with_seed(6));
    let heights = Vec::from_iter((0..1025 * 1025).map(|_| between(rng, 0.0, 0.2)));
    let build = || seconds(|| Shape::heightfield(1025, heights.iter().copied(), [1024.0; 2]));
    world.add_body(Body::solid(build().1?, solid))?;
    let bomb = world.add_ammo(Ammo::default().blast(Blast::new(4.0, 0.0, 0.0).crater(4.0)))?;
    let times =
        (0..101).map(|_| timed(|| world.explode(scattered(rng, 10_000), bomb, None).and_then(|_| world.step(DT))));
    Ok(median(times.collect::<Result<_>>()?) / median((0..9).map(|_| build().0).collect()))
}

/// Reading 100,000 projectiles as `f32`, over a step of that scene.
fn drawing(scene: &scenes::Scene) -> f64 {
    let (mut flak, mut buffer) = (Flak::new(scene, 1), vec![flak::Tracer::default(); 100_000]);
    let step = Trial::run(scene, &mut flak, 100_000, 60).milliseconds_at(0.5);
    let read =
        |_| seconds(|| flak.world.tracers(Vec3::ZERO).enumerate().for_each(|(place, tracer)| buffer[place] = tracer)).0;
    1e3 * median((0..21).map(read).collect()) / step
}

pub fn run() -> Report {
    let over = |larger: &dyn Fn() -> Result, smaller: &dyn Fn() -> Result| {
        Ok::<_, flak::Error>(median((0..3).map(|_| Ok(larger()? / smaller()?)).collect::<Result<_>>()?))
    };
    let fields = || {
        let [holed_wall, bytes_a_hole] = holes()?;
        Ok::<_, flak::Error>(json!({
            "scene": "cliffs",
            "a_ray_then_add_body": over(&|| ray_then_add(20_000), &|| ray_then_add(2000))?,
            "rewound_among_10000_movers": over(&|| rewound(10_000, 0.1), &|| rewound(10_000, 0.0))?,
            "after_a_shot_of_20_m_radius": ground_with(|world| {
                let wide = world.add_ammo(Ammo::default().radius(20.0).lifetime(0.1))?;
                world.fire(Shot::new(wide, Vec3::Y * 500.0, Vec3::Y)).map(drop)
            })?,
            "a_planet_under_the_map": ground_with(|world| {
                let rock = world.add_material(Material::absorb())?;
                world.add_body(Body::solid(Shape::sphere(6.4e6)?, rock).pose(Vec3::Y * (-6.4e6 - 100.0))).map(drop)
            })?,
            "redirecting_lodged_arrows": over(&|| redirect_lodged(50_000), &|| redirect_lodged(5000))?,
            "a_blast_on_10000_parts": over(&|| blast_among_blocks(true), &|| blast_among_blocks(false))?,
            "a_wall_with_10000_holes": holed_wall,
            "bytes_a_hole": bytes_a_hole,
            "a_crater_over_building_the_terrain": crater()?,
            "a_frag_grenade_in_ms": 1e3 * grenade()?,
            "drawing_over_a_step": { "ground": drawing(&scenes::ground()), "space": drawing(&scenes::space()) },
        }))
    };
    Report { fields: fields().expect("the scenes are valid"), faults: Vec::new() }
}
