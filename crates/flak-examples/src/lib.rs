//! What the two multiplayer examples share: a bad network, and a yard to fight in.
//!
//! ```text
//! cargo run --release --example ggrs_peers [TICKS] [SEED]
//! cargo run --release --example client_server [TICKS] [SEED]
//! ```

mod link;

pub use link::{Link, Network};

use flak::{Action, Ammo, AmmoId, Body, Drag, Material, MaterialId, Ricochet, Shape, Weapon, World};

/// Seconds in a tick.
pub const DT: f64 = 1.0 / 60.0;

/// What the examples return.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The number of ticks and the seed, from the command line.
pub fn arguments(ticks: u32) -> Result<(u32, u64)> {
    let mut words = std::env::args().skip(1);
    let mut number = |default| words.next().map_or(Ok(default), |word| word.parse().map_err(|_| "give [TICKS] [SEED]"));
    Ok((number(ticks)?, number(1)?.into()))
}

/// A level: a yard along X, between two brick walls that bullets glance off.
pub struct Yard {
    /// Its world.
    pub world: World,
    /// What people are made of.
    pub flesh: MaterialId,
    /// What they shoot.
    pub ball: AmmoId,
}

impl Yard {
    /// Builds it.
    pub fn new(seed: u64) -> Result<Self> {
        let mut world = World::new(seed);
        let brick = world.add_material(Material::absorb().ricochet(Ricochet::new(0.4).scatter(0.05)))?;
        for z in [-5.0, 5.0] {
            world.add_body(Body::solid(Shape::cuboid([120.0, 12.0, 0.3])?, brick).pose([30.0, 0.0, z]))?;
        }
        let flesh = world.add_material(Material::absorb())?;
        let ball = world.add_ammo(Ammo::default().drag(Drag::G1(0.15)).lifetime(0.5))?;
        Ok(Self { world, flesh, ball })
    }

    /// A gun that fires its bullets, with a spread.
    pub fn gun(&self, action: Action) -> Weapon {
        Weapon::new(self.ball, action, 12.0).magazine(20).reload_time(0.5).accuracy(0.004)
    }
}

/// Runs the examples in the manual, which a published crate could not reach from its package.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
#[doc = include_str!("../../../docs/events.md")]
#[doc = include_str!("../../../docs/multiplayer.md")]
#[doc = include_str!("../../../docs/firearms.md")]
#[doc = include_str!("../../../docs/defence.md")]
#[doc = include_str!("../../../docs/bodies.md")]
#[doc = include_str!("../../../docs/feel.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
struct Tutorial;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/changing.md")]
struct Changing;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/arsenal.md")]
struct Arsenal;
