//! What a bone is, from the words in its name.

/// Bones that steer others or hold things, and whose children do too.
const HELPERS: &[&str] = &[
    "ik", "fk", "pole", "target", "ctrl", "ctl", "control", "mch", "slot", "handslot", "socket", "attach", "weapon",
    "prop", "helper", "dummy", "camera", "end", "nub", "tip",
];
/// Bones that move some of the skin, but are no limbs.
const DETAILS: &[&str] = &[
    "twist", "roll", "finger", "thumb", "index", "pinky", "toe", "toes", "eye", "jaw", "tongue", "ear", "hair", "cape",
    "cloth", "skirt", "breast",
];

/// The words of a name in lower case: `mixamorig:LeftUpLeg2` has `mixamorig`, `left`, `up` and `leg`.
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let (letters, mut spaced) = (name.chars().collect::<Vec<_>>(), String::new());
        for (place, &letter) in letters.iter().enumerate() {
            let is_lower = |place: usize| letters.get(place).is_some_and(|letter| letter.is_lowercase());
            if !letter.is_alphabetic()
                || letter.is_uppercase() && (is_lower(place.wrapping_sub(1)) || is_lower(place + 1))
            {
                spaced.push(' ');
            }
            spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
        }
        Self(spaced.split_whitespace().map(str::to_owned).collect())
    }

    fn has(&self, words: &[&str]) -> bool {
        self.0.iter().any(|word| words.contains(&word.as_str()))
    }

    fn ends(&self, endings: &[&str]) -> bool {
        self.0.iter().any(|word| endings.iter().any(|ending| word.ends_with(ending)))
    }

    pub fn is_helper(&self) -> bool {
        self.has(HELPERS) || self.has(DETAILS) || self.has(&["root", "armature"]) && self.0.len() <= 2
    }

    pub fn is_arm(&self) -> bool {
        self.ends(&["arm"])
    }

    pub fn is_leg(&self) -> bool {
        self.ends(&["leg", "thigh"])
    }

    /// It is named as the lower half of an arm or a leg.
    pub fn is_lower(&self) -> bool {
        self.has(&["lower", "low", "lo", "fore"])
            || self.ends(&["lowerarm", "forearm", "lowerleg", "calf", "shin", "knee", "elbow"])
    }

    pub fn is_head(&self) -> bool {
        self.has(&["head"])
    }

    pub fn is_neck(&self) -> bool {
        self.has(&["neck"])
    }
}
