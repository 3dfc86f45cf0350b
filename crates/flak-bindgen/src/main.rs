//! Writes `flak.h` and the generated part of the C# binding. `scripts/bindings` runs it.

mod model;
mod rustdoc;
mod write;

use model::Api;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: scripts/bindings [--check | --layout-test]";

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut api = Api::read(&root.join("crates/flak-capi/src/api"));
    let mut faults = rustdoc::borrow(&root.join("crates"), &mut api);
    let files = [
        ("crates/flak-capi/include/flak.h", write::c::header(&api)),
        ("bindings/csharp/Flak/Generated/Types.g.cs", write::csharp::types(&api)),
        ("bindings/csharp/Flak/Generated/Native.g.cs", write::csharp::imports(&api)),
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
        Some(_) => faults = vec![USAGE.into()],
    }
    faults.iter().for_each(|fault| eprintln!("error: {fault}"));
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
