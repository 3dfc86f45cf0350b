//! Suggests the word that a misspelt one probably meant.

use crate::error::Error;

/// Words that people reach for, and the word of ours that each may stand for.
const OTHER_WORDS: &[(&str, &str)] = &[
    ("ammunition", "ammo"),
    ("bodies", "body"),
    ("caliber", "diameter"),
    ("calibre", "diameter"),
    ("cube", "box"),
    ("cuboid", "box"),
    ("direction", "toward"),
    ("hitscan", "instant"),
    ("hp", "health"),
    ("muzzle_velocity", "speed"),
    ("origin", "from"),
    ("pos", "at"),
    ("position", "at"),
    ("position", "from"),
    ("speed", "velocity"),
    ("target", "toward"),
    ("to", "toward"),
    ("velocity", "speed"),
    ("weight", "mass"),
    ("wood", "pine"),
];

/// The most choices that a hint lists.
const LISTED: usize = 24;

/// An error for a `word` that is none of the `known`, with the nearest of them or else the list.
pub(crate) fn unknown<'k>(what: &str, word: &str, known: impl IntoIterator<Item = &'k str>) -> Error {
    let mut seen = std::collections::BTreeSet::new();
    let known: Vec<&str> = known.into_iter().filter(|&name| seen.insert(name)).collect();
    let hint = match nearest(word, &known) {
        Some(near) => Some(format!("did you mean `{near}`?")),
        None if known.is_empty() => None,
        None => {
            let more = if known.len() > LISTED { ", …" } else { "" };
            Some(format!("expected one of: {}{more}", known[..known.len().min(LISTED)].join(", ")))
        }
    };
    Error::new(format!("unknown {what} `{word}`")).with_hint(hint)
}

pub(crate) fn nearest<'k>(word: &str, known: &[&'k str]) -> Option<&'k str> {
    // Long words are cut, since the distance takes time in the product of the lengths.
    let plain = |word: &str| word.chars().take(64).collect::<String>().to_lowercase().replace(['-', ' '], "_");
    let word = plain(word);
    let other_word = OTHER_WORDS.iter().find(|(theirs, ours)| *theirs == word && known.contains(ours));
    let misspelt = || {
        let distances = known.iter().map(|&known| (strsim::osa_distance(&word, &plain(known)), known));
        distances.min_by_key(|&(distance, _)| distance).filter(|&(distance, _)| distance <= word.len().div_ceil(4))
    };
    let shortened = || known.iter().copied().find(|known| word.len() >= 3 && plain(known).starts_with(&word));
    other_word.map(|&(_, ours)| ours).or_else(|| misspelt().map(|(_, known)| known)).or_else(shortened)
}
