//! Hears what the reader asks of each value.

use std::cell::RefCell;
use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::DeValue;

type Node<'a> = Spanned<DeValue<'a>>;

pub(crate) enum Asked<'a> {
    /// A table with these keys.
    Keys(&'a [&'a str]),
    /// A table of the user's own names.
    Names,
    /// One of these words.
    Words(&'a [&'static str]),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Key(String),
    Item(usize),
}

/// A value of the file, and what was asked of it.
#[derive(Default)]
pub(super) struct Heard {
    pub path: Vec<Step>,
    /// Its type in JSON.
    pub kind: &'static str,
    pub keys: Vec<String>,
    pub named: bool,
    pub words: Vec<&'static str>,
}

#[derive(Default)]
struct Listener {
    /// Each after the table or list that holds it.
    heard: Vec<Heard>,
    /// The place there of the value at each address.
    places: BTreeMap<usize, usize>,
}

thread_local!(static LISTENER: RefCell<Listener> = RefCell::default());

/// What is heard of the last scenario that `read` reads.
pub(super) fn during<T>(read: impl FnOnce() -> T) -> (T, Vec<Heard>) {
    LISTENER.take();
    (read(), LISTENER.take().heard)
}

/// Starts to listen to these files, which are about to be read.
pub(crate) fn follow<'a>(roots: impl Iterator<Item = &'a Node<'a>>) {
    let mut listener = Listener::default();
    roots.for_each(|root| listener.add(root, Vec::new()));
    LISTENER.set(listener);
}

/// What is asked from here on is only to place an error.
pub(crate) fn stop() {
    LISTENER.with_borrow_mut(|listener| listener.places.clear());
}

pub(crate) fn hear(value: &Node, asked: Asked) {
    LISTENER.with_borrow_mut(|listener| {
        let Some(&place) = listener.places.get(&std::ptr::from_ref(value).addr()) else { return };
        let heard = &mut listener.heard[place];
        match asked {
            Asked::Keys(keys) => heard.keys.extend(keys.iter().map(|&key| key.to_owned())),
            Asked::Names => heard.named = true,
            Asked::Words(words) => heard.words.extend(words),
        }
    });
}

impl Listener {
    fn add(&mut self, value: &Node, path: Vec<Step>) {
        let (kind, below) = match value.get_ref() {
            DeValue::Table(table) => {
                ("object", Vec::from_iter(table.iter().map(|(key, it)| (Step::Key(key.to_string()), it))))
            }
            DeValue::Array(items) => ("array", Vec::from_iter((0..).map(Step::Item).zip(items.iter()))),
            DeValue::Boolean(_) => ("boolean", Vec::new()),
            DeValue::String(_) => ("string", Vec::new()),
            _ => ("number", Vec::new()),
        };
        self.places.insert(std::ptr::from_ref(value).addr(), self.heard.len());
        self.heard.push(Heard { path: path.clone(), kind, ..Heard::default() });
        for (step, value) in below {
            self.add(value, [&path[..], &[step]].concat());
        }
    }
}
