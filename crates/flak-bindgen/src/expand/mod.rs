//! What the attributes become. The code uses what `flak_capi::api` has in scope.

pub mod functions;
pub mod types;
