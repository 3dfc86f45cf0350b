//! flak-scenario as a game or a tool uses it. Every file is in memory, except the optimised and the game meshes.

mod arsenal;
mod cases;
mod catalogue;
mod changes;
mod damage;
mod defence;
mod firearms;
mod fixtures;
mod game_meshes;
mod gltf;
mod golden;
mod gunnery;
mod includes;
mod keys;
mod limits;
mod obj;
#[cfg(all(feature = "draco", feature = "meshopt"))]
mod optimised;
mod player;
mod range;
mod refusals;
mod released;
mod units;
