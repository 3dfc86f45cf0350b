//! What each release has offered to programs, and the check that those still compile.
//!
//! A release's list has a line for each type, number, field and function.

use crate::model::{Api, Declaration, Kind, Ty};
use crate::write::c;

/// The list of the interface as it is now.
pub fn list(api: &Api) -> String {
    let mut lines = Vec::new();
    for it @ Declaration { kind, name, members, .. } in &api.declarations {
        match kind {
            Kind::Handle => lines.push(format!("handle {name}")),
            Kind::Object => lines.push(format!("object {name}")),
            Kind::Choice => {
                lines.extend(
                    members.iter().zip(0..).map(|(member, number)| format!("number {name}.{} {number}", member.name)),
                );
            }
            Kind::Definition | Kind::View => {
                lines.push(format!("struct {name}"));
                lines.extend((*kind == Kind::Definition).then(|| format!("defaults {name}")));
                lines.extend(it.fields().map(|(field, ty)| field_line(name, &field.name, ty)));
            }
        }
    }
    lines.extend(api.functions.iter().map(|function| format!("function {}", c::signature(function))));
    lines.join("\n") + "\n"
}

pub fn field_line(owner: &str, field: &str, ty: &Ty) -> String {
    format!("field {owner} {}", c::declare(ty, field))
}

/// The lines of a release's list that no longer hold.
pub fn broken<'a>(api: &Api, released: &'a str) -> Vec<&'a str> {
    let now = list(api);
    released.lines().filter(|&line| !now.lines().any(|own| own == line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASED: &str = "
        #[choice] enum Tone { Low, High }
        #[view] struct Inner { a: u32 }
        #[definition] struct Outer { inner: Inner, b: Maybe<f64>, c: Bool }
        #[export] impl World { fn play(&self, outer: &Outer, tone: Tone); }";

    fn api(text: &str) -> Api {
        let mut api = Api::default();
        api.add(&syn::parse_file(text).unwrap().items);
        api
    }

    fn broken_by(from: &str, to: &str) -> String {
        assert!(RELEASED.contains(from));
        broken(&api(&RELEASED.replace(from, to)), &list(&api(RELEASED))).join("; ")
    }

    #[test]
    fn an_interface_may_grow_at_its_ends() {
        assert_eq!(broken_by("High }", "High, Higher }"), "");
        assert_eq!(broken_by("a: u32", "a: u32, b: u32"), "");
        assert_eq!(broken_by("c: Bool", "c: Bool, d: f64, e: Bool"), "");
        assert_eq!(broken_by("Tone); }", "Tone); fn stop(&self); }"), "");
    }

    #[test]
    fn what_would_break_a_program_is_named() {
        assert_eq!(broken_by("Low, High", "Low, Middle, High"), "number Tone.High 1");
        assert_eq!(broken_by("c: Bool", "c: u8"), "field Outer bool c");
        assert!(broken_by(", tone: Tone", "").starts_with("function flak_world_play_raw("));
    }
}
