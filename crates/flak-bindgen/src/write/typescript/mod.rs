//! The JavaScript binding and its TypeScript declarations. `bindings/js/src/runtime` has what they are made of.

mod code;
mod declarations;
mod rules;

pub use code::code;
pub use declarations::declarations;

use super::{WIDTH, put, wrap};
use crate::model::{Api, Declaration, Function, Kind, LIBRARY, Member, Param, Pass, Receiver, SEAL, Ty};
use heck::{ToLowerCamelCase, ToSnakeCase};

const TOP: &str = "// Generated from crates/flak-capi/src/api by scripts/bindings.\n";

/// The core module leaves out whatever reads or writes a file. That is these crates, types and functions, and any
/// function that takes or gives bytes. The runtime works out layouts itself, so the table of them goes too.
const FULL_ONLY: &[&str] = &[
    "flak-audit",
    "flak-scenario",
    "Divergence",
    "Replay",
    "flak_layout",
    "flak_snapshot_difference",
    "flak_world_play_tick",
    "flak_world_start_recording",
];

/// The functions that the runtime calls itself.
const RUNTIME: &[&str] = &["flak_allocate", "flak_release", "flak_bytes_free", "flak_last_error", "flak_report_panics"];

/// The `u64`s that count something, and so fit a JavaScript number. So do the game's own `user` numbers. Any other
/// is a `bigint`.
const COUNTS: &[&str] = &[
    "ejected",
    "fired",
    "frames",
    "projectile_ticks",
    "recording_size",
    "reserve",
    "rounds",
    "runs",
    "scans",
    "tick",
    "ticks",
];

fn fits_a_number(name: &str) -> bool {
    name.ends_with("user") || COUNTS.contains(&name)
}

/// A parameter's name, clear of JavaScript's reserved words.
fn local(name: &str) -> String {
    const RESERVED: &str = "arguments case catch class debugger default delete eval export extends finally function \
        import instanceof interface into new null package private protected public rt switch this throw var void with";
    name.to_lower_camel_case() + if RESERVED.split(' ').any(|word| word == name) { "_" } else { "" }
}

/// The fields that a game sees.
fn fields(it: &Declaration) -> impl Iterator<Item = (&Member, &Ty)> {
    it.fields().filter(|(field, _)| field.name != SEAL)
}

/// Whether it is a few numbers of one type that are all needed, as in a vector.
fn is_tuple(it: &Declaration) -> bool {
    let all_are = |name| it.fields().all(|(_, ty)| ty.is(name));
    (it.core.is_none() || it.name == "Vec3")
        && (2..=4).contains(&it.members.len())
        && (all_are("f64") || all_are("u32"))
}

fn is_constructor(api: &Api, function: &Function) -> bool {
    function.name() == "new" && api.find(&function.owner).is_some_and(|owner| owner.kind == Kind::Object)
}

fn out_param(function: &Function) -> Option<&Param> {
    function.params.iter().find(|param| param.pass == Pass::Out)
}

impl Api {
    fn declared(&self, ty: &Ty) -> Option<&Declaration> {
        match ty {
            Ty::Named(name) | Ty::Object(name) => self.find(name),
            Ty::Maybe(_) | Ty::List(_) => None,
        }
    }

    fn is_full_only(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Maybe(inner) | Ty::List(inner) => self.is_full_only(inner),
            _ => self.declared(ty).is_some_and(|it| self.is_full_only_declaration(it)),
        }
    }

    fn is_full_only_declaration(&self, it: &Declaration) -> bool {
        it.core.as_ref().is_some_and(|(library, _)| FULL_ONLY.contains(&library.as_str()))
            || FULL_ONLY.contains(&it.name.as_str())
            || it.fields().any(|(_, ty)| self.is_full_only(ty))
    }

    fn is_full_only_function(&self, function: &Function) -> bool {
        FULL_ONLY.contains(&function.symbol().as_str())
            || self.is_full_only(&Ty::Named(function.owner.clone()))
            || function
                .params
                .iter()
                .any(|param| self.is_full_only(&param.ty) || param.pass == Pass::Many && param.ty.is("u8"))
            || function.result_ty().is_some_and(|ty| self.is_full_only(&ty) || ty.is("Bytes"))
    }

    /// Whether a list of it is one array of `f32`.
    fn is_packed(&self, ty: &Ty) -> bool {
        self.declared(ty).is_some_and(|it| it.is_struct() && it.fields().all(|(_, ty)| ty.is("f32")))
    }

    /// Whether a table may stand for it.
    fn has_table(&self, ty: &Ty) -> bool {
        self.declared(ty).is_some_and(|it| it.is_struct() && !is_tuple(it)) && !self.is_packed(ty)
    }

    /// The struct that a function gives, if the caller may pass a place for it.
    fn fills(&self, function: &Function) -> Option<Ty> {
        let list = out_param(function).map(|out| out.ty.clone());
        list.clone().filter(|ty| self.is_packed(ty)).or(list.or(function.result_ty()).filter(|ty| self.has_table(ty)))
    }

    /// The parameters that a game gives, each with what stands for it if it may be left out.
    fn inputs<'a>(&self, function: &'a Function) -> Vec<(&'a Param, Option<&'static str>)> {
        let mut is_trailing = true;
        let given = function.params.iter().filter(|param| param.pass != Pass::Out).rev().map(|param| {
            let is_definition = self
                .declared(&param.ty)
                .is_some_and(|it| it.kind == Kind::Definition && rules::required(it).is_empty());
            let default = match param.pass {
                Pass::Pointer if function.name().starts_with("update_") => "",
                // Only a definition whose defaults name no handle is whole as it stands.
                Pass::Pointer if is_definition && self.needs_no_handle(&param.ty) && function.params.len() > 1 => "{}",
                Pass::Pointer if is_definition && is_constructor(self, function) => "{}",
                Pass::Edit if param.ty.is_handle() => "rt.NONE",
                Pass::Value if ["user", "delay"].contains(&param.name.as_str()) => "0",
                _ => "",
            };
            is_trailing &= !default.is_empty();
            (param, is_trailing.then_some(default))
        });
        let mut given: Vec<_> = given.collect();
        given.reverse();
        given
    }

    fn needs_no_handle(&self, ty: &Ty) -> bool {
        self.declared(ty).is_some_and(|it| it.fields().all(|(_, ty)| !ty.is_handle() && !matches!(ty, Ty::Object(_))))
    }
}

fn default_symbol(it: &Declaration) -> String {
    format!("flak_{}_default_raw", it.name.to_snake_case())
}

fn destroy_symbol(it: &Declaration) -> String {
    format!("flak_{}_destroy", it.name.to_snake_case())
}

/// What a module exports, a symbol to a line. The linker drops whatever those do not reach.
pub fn symbols(api: &Api, full: bool) -> String {
    let of_types = api.declarations.iter().filter(|it| full || !api.is_full_only_declaration(it));
    let of_types = of_types.filter_map(|it| match it.kind {
        Kind::Definition => Some(default_symbol(it)),
        Kind::Object => Some(destroy_symbol(it)),
        _ => None,
    });
    let functions = api.functions.iter().filter(|it| full || !api.is_full_only_function(it)).map(Function::symbol);
    RUNTIME.iter().map(|&name| name.into()).chain(of_types).chain(functions).map(|name: String| name + "\n").collect()
}

/// What the core's entry point exports. Its declarations also have every type.
pub fn core(api: &Api, with_types: bool) -> String {
    let names = api.declarations.iter().filter(|it| !api.is_full_only_declaration(it)).map(|it| it.name.as_str());
    let names: Vec<_> = names.chain([LIBRARY]).map(|name| format!("{name},")).collect();
    let mut text = format!("{TOP}\nexport {{\n");
    wrap(names.iter().map(String::as_str), WIDTH - 2).iter().for_each(|line| put!(text, "  {line}"));
    put!(text, "}} from './api.js';");
    if with_types {
        put!(text, "export type * from './api.js';");
    }
    text
}
