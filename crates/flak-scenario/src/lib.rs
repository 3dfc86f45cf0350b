//! Reads [`flak`]'s definitions and scenarios from TOML, with units, includes and meshes, and plays them.
//!
//! A game loads [`Definitions`] into its own world. A tool or a test loads a whole [`Scenario`] and steps a
//! [`Player`]. Files come through a [`Resolver`], so they can lie on disk, in an archive or in memory.
//!
//! ```
//! use flak_scenario::{FileSystem, Player, Scenario};
//!
//! let file = r#"
//!     duration = 1
//!
//!     [[body]]
//!     name = "fence"
//!     at = [20, 0, 0]
//!     shape = { box = ["5 cm", 2, 4] }
//!     material = "pine"
//!
//!     [[shot]]
//!     ammo = "9mm"
//!     from = [0, 0, 0]
//!     toward = [20, 0, 0]
//! "#;
//! let scenario = Scenario::from_bytes("fence.toml", file.as_bytes(), FileSystem)?;
//! let mut player = Player::new(&scenario)?;
//! let mut story = Vec::new();
//! while !player.done() {
//!     player.step()?;
//!     story.extend(player.events().iter().map(|event| event.kind.name()));
//! }
//! assert!(story.starts_with(&["fire", "enter"]) && story.contains(&"exit"));
//! # Ok::<(), flak_scenario::Error>(())
//! ```

mod arms;
mod balance;
mod built_in;
mod define;
mod definitions;
mod error;
mod firearms;
mod grammar;
mod limits;
mod mesh;
mod physics;
mod player;
mod read;
mod resolver;
mod scenario;

pub mod units;

pub use balance::{Balance, Expectation, Measure};
pub use definitions::{Definitions, Handles};
pub use error::Error;
pub use firearms::{NamedShooter, NamedWeapon};
pub use mesh::load_bones;
pub use physics::{Engine, Rigid};
pub use player::{Difference, Player, RollbackCheck, Snapshot};
pub use resolver::{BuiltIn, FileSystem, Resolver};
pub use scenario::{NamedBody, NamedPart, Scenario};
