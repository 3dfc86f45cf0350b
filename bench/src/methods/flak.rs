//! flak as a game uses it. Giving it poses, firing, stepping and reading its events are all timed.

use super::Method;
use crate::scenes::{BC, DT, LIFE_TICKS, Launch, Scene};
use flak::{Ammo, AmmoId, Body, BodyId, Drag, EventKind, Material, Part, Pose, Shot, World};

pub struct Flak {
    pub world: World,
    pub bodies: Vec<BodyId>,
    pub ammo: AmmoId,
    /// Homing shots are given these in turn.
    pub targets: Vec<BodyId>,
    rewind: f64,
}

impl Flak {
    /// With the kind of shot that the options ask for.
    pub fn firing(mut self, options: &crate::Options) -> Self {
        if options.rewind {
            self.rewind = 0.1;
            self.world.keep_history(0.2).expect("it is valid");
        }
        if options.shells {
            let shell = self.world.ammo(self.ammo).expect("it was added").clone().fuze(flak::Fuze::proximity(1.0, 3.0));
            self.world.update_ammo(self.ammo, shell).expect("it is valid");
        }
        self
    }

    pub fn new(scene: &Scene, threads: u16) -> Self {
        let build = || {
            let mut world = World::new(0);
            world.set_threads(threads.into())?;
            world.set_environment(scene.environment)?;
            let stone = world.add_material(Material::absorb())?;
            let ammo = Ammo::new(0.0095, 0.0078, 800.0).drag(Drag::G7(BC)).lifetime(f64::from(LIFE_TICKS) * DT);
            let ammo = world.add_ammo(ammo)?;
            let bodies = scene.things.iter().map(|thing| {
                let parts = thing.parts.iter().map(|(shape, pose)| Part::new(shape.clone(), stone).pose(*pose));
                world.add_body(Body::new(parts).pose(thing.start))
            });
            let bodies = bodies.collect::<Result<_, _>>()?;
            Ok::<_, flak::Error>(Self { world, bodies, ammo, targets: Vec::new(), rewind: 0.0 })
        };
        build().expect("the scene is valid")
    }
}

impl Method for Flak {
    fn tick(&mut self, poses: &[(usize, Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64 {
        for &(thing, pose) in poses {
            self.world.move_body(self.bodies[thing], pose).expect("the pose is valid");
        }
        for shot in shots {
            let target = (!self.targets.is_empty()).then(|| self.targets[shot.slot as usize % self.targets.len()]);
            let mut shot = Shot::new(self.ammo, shot.from, shot.direction).speed(shot.speed).user(shot.slot.into());
            shot.target = target;
            let shot = if self.rewind > 0.0 { shot.rewind(self.rewind) } else { shot };
            self.world.fire(shot).expect("the shot is valid");
        }
        self.world.step(DT).expect("the tick is valid");
        let mut hits = 0;
        for event in self.world.events() {
            if let (EventKind::Stop { .. } | EventKind::Expire { .. } | EventKind::Detonate { .. }, Some(origin)) =
                (&event.kind, &event.projectile)
                && origin.ammo == self.ammo
            {
                hits += u64::from(matches!(event.kind, EventKind::Stop { .. }));
                ended.push(origin.user as u32);
            }
        }
        hits
    }
}
