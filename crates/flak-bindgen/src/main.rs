//! Writes `flak.h` and the generated parts of the C# and JavaScript bindings. `scripts/bindings` runs it.

mod mirror;
mod model;
mod released;
mod rust;
mod rustdoc;
mod write;

use model::Api;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "usage: scripts/bindings [--check | --layout-test | --store]";
/// Each release has its list here, under its version.
const RELEASED: &str = "crates/flak-capi/released";

/// How the interface breaks its promises to any release.
fn broken_promises(root: &Path, api: &Api) -> Vec<String> {
    let mut faults = Vec::new();
    if !this_release(root).exists() {
        faults.push(format!("{RELEASED} has no list for this version: run scripts/bindings --store"));
    }
    for file in std::fs::read_dir(root.join(RELEASED)).into_iter().flatten().flatten() {
        let name = format!("{RELEASED}/{}", file.file_name().display());
        match std::fs::read_to_string(file.path()) {
            Ok(list) => faults
                .extend(released::broken(api, &list).iter().map(|line| format!("`{line}` of {name} no longer holds"))),
            Err(why) => faults.push(format!("{name}: {why}")),
        }
    }
    faults
}

fn this_release(root: &Path) -> PathBuf {
    root.join(RELEASED).join(concat!(env!("CARGO_PKG_VERSION"), ".txt"))
}

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut api = Api::read(&root.join("crates/flak-capi/src/api"));
    let mut faults = rustdoc::borrow(&mut api);
    let files = [
        ("crates/flak-capi/include/flak.h", write::c::header(&api)),
        ("bindings/csharp/Flak/Generated/Types.g.cs", write::csharp::types(&api)),
        ("bindings/csharp/Flak/Generated/Native.g.cs", write::csharp::imports(&api)),
        ("bindings/js/src/generated/api.js", write::typescript::code(&api)),
        ("bindings/js/src/generated/api.d.ts", write::typescript::declarations(&api)),
        ("bindings/js/src/generated/core.js", write::typescript::core(&api, false)),
        ("bindings/js/src/generated/core.d.ts", write::typescript::core(&api, true)),
        ("bindings/js/src/generated/core.symbols", write::typescript::symbols(&api, false)),
        ("bindings/js/src/generated/full.symbols", write::typescript::symbols(&api, true)),
    ];
    match std::env::args().nth(1).as_deref() {
        None => {
            for (path, text) in files {
                faults.extend(std::fs::write(root.join(path), text).err().map(|why| format!("{path}: {why}")));
            }
        }
        Some("--check") => {
            let stale = files
                .iter()
                .filter(|(path, text)| std::fs::read_to_string(root.join(path)).ok().as_ref() != Some(text));
            faults.extend(stale.map(|(path, _)| format!("{path} is out of date: run scripts/bindings")));
        }
        Some("--layout-test") => print!("{}", write::c::layout_test(&api)),
        Some("--store") => {
            let stored = std::fs::write(this_release(&root), released::list(&api));
            faults.extend(stored.err().map(|why| format!("{RELEASED}: {why}")));
        }
        Some(_) => faults = vec![USAGE.into()],
    }
    faults.extend(broken_promises(&root, &api));
    faults.iter().for_each(|fault| eprintln!("error: {fault}"));
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
