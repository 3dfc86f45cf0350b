//! What JavaScript says or checks beyond C, since an object literal can leave out what a constructor would ask for.

use super::*;

/// The fields whose defaults are only placeholders, such as a shot from the origin along +X.
const REQUIRED: &[(&str, &[&str])] = &[
    ("Aim", &["from", "direction"]),
    ("Explosion", &["position"]),
    ("Harm", &["part", "amount"]),
    ("Intercept", &["ammo", "from", "target"]),
    ("Melee", &["source", "hilt_from", "tip_from", "hilt", "tip"]),
    ("Move", &["body", "pose"]),
    ("PartId", &["body", "index"]),
    ("PartPose", &["part", "pose"]),
    ("Ray", &["from", "direction"]),
    ("Shot", &["ammo", "from", "direction"]),
];

/// The fields of variants for which 0 is a true default. Any other is required, unless it may be null.
const OPTIONAL_IN_VARIANT: &[(&str, &str)] = &[("Input", "ammo"), ("Trigger", "delay")];

/// The enums with fields that are converted without `variants!`.
const VARIANTS_BY_HAND: &[(&str, &str, &[&str])] = &[
    ("Place", "Everywhere", &[]),
    ("Place", "World", &["position", "radius"]),
    ("Place", "Screen", &["position", "radius"]),
];

/// The kinds whose `target` is one part. That of any other kind is a whole body, or nothing.
const ABOUT_A_PART: &[(&str, &[&str])] = &[
    ("Event", &["Enter", "Exit", "Ricochet", "Stop", "Damage", "Destroy", "Hole", "Crater", "Detach", "Ignite"]),
    ("Request", &["Impulse", "Reshape"]),
];

fn listed(list: &[(&str, &'static [&'static str])], it: &Declaration) -> &'static [&'static str] {
    list.iter().find(|(name, _)| *name == it.name).map_or(&[], |(_, names)| names)
}

pub fn required(it: &Declaration) -> &'static [&'static str] {
    listed(REQUIRED, it)
}

pub fn kinds_about_a_part(it: &Declaration) -> &'static [&'static str] {
    listed(ABOUT_A_PART, it)
}

pub fn is_required_in_variant(it: &Declaration, field: &str, ty: &Ty) -> bool {
    !matches!(ty, Ty::Maybe(_)) && !OPTIONAL_IN_VARIANT.contains(&(it.name.as_str(), field))
}

/// A declaration's doc, where it differs from C's.
pub fn doc_of(it: &Declaration) -> &str {
    match it.name.as_str() {
        "Target" => {
            "The body or the part that something is about. In an event or a request that is not about one part, such \
             as `OutOfAction` or `Detonate`, `part.index` and `part_user` are -1."
        }
        _ => &it.doc,
    }
}

/// A variant's name, and its own fields.
pub type OwnFields<'a> = (&'a str, Vec<(&'a Member, &'a Ty)>);

impl Api {
    /// Those of a struct that stands for an enum with fields. Any other has none.
    pub(super) fn variants_of<'a>(&'a self, it: &'a Declaration) -> Vec<OwnFields<'a>> {
        let own = |has: &dyn Fn(&str) -> bool| fields(it).filter(|(field, _)| has(&field.name)).collect();
        let read = self.variants.iter().filter(|variant| variant.owner == it.name);
        let read = read.map(|variant| (variant.name.as_str(), own(&|name| variant.fields.iter().any(|it| it == name))));
        let by_hand = VARIANTS_BY_HAND.iter().filter(|(owner, ..)| *owner == it.name);
        read.chain(by_hand.map(|(_, name, names)| (*name, own(&|name| names.contains(&name))))).collect()
    }

    /// The definition that a function replaces whole, if it does.
    pub(super) fn replaced<'a>(&self, function: &'a Function) -> Option<&'a Param> {
        let name = function.name();
        let is_definition = |ty| self.declared(ty).is_some_and(|it| it.kind == Kind::Definition && it.core.is_some());
        let definition = function.params.iter().find(|param| param.pass == Pass::Pointer && is_definition(&param.ty));
        definition.filter(|_| name.starts_with("update_") || name.starts_with("set_"))
    }

    /// The sentences that warn of that, and show how to change one field.
    pub(super) fn replacement_doc(&self, function: &Function) -> String {
        let Some(definition) = self.replaced(function) else { return String::new() };
        let warning = " **It replaces, and does not merge:** a field that is left out goes back to its default.";
        let is_getter = |it: &&Function| {
            it.receiver == Receiver::Reads
                && it.result_ty().as_ref() == Some(&definition.ty)
                && it.params.len() + 1 == function.params.len()
        };
        let Some(getter) = self.functions_of(&function.owner).find(is_getter) else { return warning.into() };
        let id = if getter.params.is_empty() { String::new() } else { local(&function.params[0].name) };
        let (owner, getter) = (function.owner.to_lower_camel_case(), getter.name().to_lower_camel_case());
        format!("{warning} To change some fields, give `{{ ...{owner}.{getter}({id}), ...changes }}`.")
    }
}
