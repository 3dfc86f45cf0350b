//! The docs of the Rust crates, for the declarations that have none, and the check that nothing is left out.

use crate::model::{Api, Declaration, Kind};
use crate::rust::{self, Sort};

/// What C has under another name, or has no use for.
const ELSEWHERE: &str = "
    Discharge.holder Limb.shape Frame.view Frame.cues Frame.waves Frame.glows Feel.frame Shape.hollow_mesh
    Audit.failures Audit.offences Audit.push_variants
    World.move_body World.pose_part World.move_limb World.set_executor World.label World.overlaps Shape.height
    Replay.version Replay.start Replay.label Replay.labels
    Definitions.from_bytes Definitions.all_materials Definitions.all_ammo Definitions.all_weapons
    Definitions.all_attachments Definitions.bound_ammo Handles.body Handles.weapon_from
";

/// Fills in the docs. Returns what has none, and what the Rust crates have that C does not.
pub fn borrow(api: &mut Api) -> Vec<String> {
    let mut faults = Vec::new();
    for Declaration { kind, name, doc, core, members, by_hand } in &mut api.declarations {
        let (library, theirs) = core.clone().unwrap_or_default();
        let item = core.as_ref().map(|_| rust::find(&library, &theirs)).unwrap_or_default();
        let mut fill = |doc: &mut String, member: &str, borrowed: String| {
            if doc.is_empty() {
                faults.extend(borrowed.is_empty().then(|| format!("`{name}{member}` needs a doc comment")));
                *doc = borrowed;
            }
        };
        fill(doc, "", item.doc.clone());
        let mut have = Vec::new();
        for member in members {
            fill(&mut member.doc, &format!(".{}", member.name), item.doc_of(&member.name, false));
            have.push(member.name.clone());
        }
        for function in api.functions.iter_mut().filter(|function| function.owner == *name) {
            let own = function.name();
            fill(&mut function.doc, &format!(".{own}"), item.doc_of(&own, true));
            have.push(own);
        }
        // Fields and variants come by themselves, unless they are converted by hand. Most of a scenario is for tools.
        let wanted = match kind {
            Kind::Object if theirs != "Scenario" => Sort::Method,
            Kind::View | Kind::Definition if *by_hand => Sort::Field,
            _ => continue,
        };
        let missing = item.members.iter().filter(|it| it.sort == wanted && !have.contains(&it.name));
        let missing = missing.map(|it| format!("{theirs}.{}", it.name));
        let missing = missing.filter(|path| !ELSEWHERE.split_whitespace().any(|known| known == path));
        faults.extend(missing.map(|path| format!("`{path}` of {library} is missing from crates/flak-capi/src/api")));
    }
    faults
}
