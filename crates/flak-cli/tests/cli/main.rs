//! The `flak` program, driven as its users drive it.

mod arsenal;
mod audit;
mod bad_input;
mod changes;
mod check;
mod damage;
mod debris;
mod defence;
mod firearms;
mod folder;
mod kills;
mod new;
mod replay;
mod report;
mod run;
mod shells;
mod sweep;
mod table;
