//! The `flak` crate, through its public API.

#![allow(clippy::disallowed_methods, reason = "expected values come from the standard library, not from flak's maths")]

mod arsenal;
mod bad_input;
mod battle;
mod beams;
mod bursts;
mod changes;
mod culling;
mod damage;
mod defence;
mod determinism;
mod field_reports;
mod firearms;
mod flight;
mod fuzes;
mod host;
mod large_meshes;
mod layers;
mod lodging;
mod meshes;
mod motion;
mod multiplayer;
mod penetration;
mod protection;
mod reference;
mod ricochet;
mod rig;
mod seams;
mod shapes;
mod skeletons;
mod updates;
