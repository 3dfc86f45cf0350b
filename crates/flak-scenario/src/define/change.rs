//! Overrides the values of keys before a file is read, as `--set` and sweeps do.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::built_in::CATALOGUE;
use crate::error::{Error, Result};
use crate::read::near_miss;

type Node<'a> = Spanned<DeValue<'a>>;

/// Sets `key` in whichever of the files decides it. `files` has each file after those that it includes.
pub(super) fn apply<'a>(mut files: Vec<&mut Node<'a>>, key: &str, value: &'a str) -> Result<()> {
    let path = steps(key)?;
    let (section, rest) = (path[0].as_str(), &path[1..]);
    if matches!(section, "include" | "format") {
        return Err(Error::new(format!("`{section}` can only be set in the file")));
    }
    let value = DeValue::parse(value.trim()).map_or(DeValue::String(value.trim().into()), Spanned::into_inner);
    let change = Change { value };

    let is_list = files.iter().any(|file| file.get_ref().get(section).is_some_and(|found| found.get_ref().is_array()));
    let done = if is_list && !rest.is_empty() {
        let lists = files.into_iter().filter_map(|file| child(file, section));
        change.in_list(lists.flat_map(items).collect(), section, rest, false)?
    } else if rest.len() < 2 || section == "environment" {
        let last = files.iter().rposition(|file| has(file, &path[..path.len().min(2)]));
        change.set(files.swap_remove(last.unwrap_or(files.len() - 1)), "the file", &path, false)?
    } else {
        change.in_definition(files, &path)?
    };
    if done { Ok(()) } else { Err(Error::new("nothing in the scenario has that key")) }
}

struct Change<'a> {
    value: DeValue<'a>,
}

impl<'a> Change<'a> {
    /// `path` is a kind, such as `ammo`, then a name, and then keys. The catalogue's is brought into the first file.
    fn in_definition(&self, mut files: Vec<&mut Node<'a>>, path: &[String]) -> Result<bool> {
        let (section, name) = (&path[0], &path[1]);
        if name == "*" {
            let mut sections = files.into_iter().filter_map(|file| child(file, section));
            return sections.try_fold(false, |done, found| Ok(self.set(found, section, &path[1..], true)? | done));
        }
        if let Some(last) = files.iter().rposition(|file| has(file, &path[..2])) {
            return self.set(files[last], "the file", path, false);
        }
        let catalogue = std::str::from_utf8(CATALOGUE).ok().and_then(|text| DeTable::parse(text).ok());
        let catalogue = node(DeValue::Table(catalogue.map(Spanned::into_inner).unwrap_or_default()));
        if has(&catalogue, &path[..2]) {
            let base = Self { value: DeValue::String(name.clone().into()) };
            base.set(files[0], "the file", &[section.clone(), name.clone(), "base".to_owned()], false)?;
            return self.set(files[0], "the file", path, false);
        }
        let all = || files.iter().map(|file| &**file).chain([&catalogue]);
        let names: Vec<_> = all().filter_map(|file| file.get_ref().get(section.as_str())).flat_map(keys).collect();
        Err(if names.is_empty() {
            let hint = near_miss::unknown("key", section, all().flat_map(keys)).hint().map(str::to_owned);
            Error::new(format!("the scenario has no `{section}`")).with_hint(hint)
        } else {
            near_miss::unknown(section, name, names)
        })
    }

    /// Whether anything was set. Below a `*`, what lacks the tables on the way is passed over.
    fn set(&self, at: &mut Node<'a>, name: &str, path: &[String], wild: bool) -> Result<bool> {
        let Some((step, rest)) = path.split_first() else {
            *at.get_mut() = self.value.clone();
            return Ok(true);
        };
        let DeValue::Table(table) = at.get_mut() else {
            if at.get_ref().is_array() {
                return self.in_list(items(at).iter_mut().collect(), name, path, wild);
            }
            if wild {
                return Ok(false);
            }
            // A word such as `air = "standard"` gives way to a table.
            *at.get_mut() = DeValue::Table(DeTable::new());
            return self.set(at, name, path, wild);
        };
        if step == "*" && table.values().all(|entry| entry.get_ref().is_table()) {
            return table.iter_mut().try_fold(false, |done, (_, entry)| Ok(self.set(entry, name, rest, true)? | done));
        }
        if !table.contains_key(step.as_str()) {
            // One table stands for a list of one.
            if step == "*" || step == "0" && !table.is_empty() {
                return self.set(at, name, rest, wild);
            }
            if wild && !rest.is_empty() {
                return Ok(false);
            }
            table.insert(Spanned::new(FIRST, step.clone().into()), node(DeValue::Table(DeTable::new())));
        }
        child(at, step).map_or(Ok(false), |entry| self.set(entry, step, rest, wild))
    }

    /// An item is chosen by its name or part, its place from 0, or an axis. Items with no names need no choosing.
    fn in_list(&self, mut list: Vec<&mut Node<'a>>, name: &str, path: &[String], wild: bool) -> Result<bool> {
        fn label<'a>(item: &'a Node, key: &str) -> Option<&'a str> {
            item.get_ref().get(key)?.get_ref().as_str()
        }
        let (step, rest) = (path[0].as_str(), &path[1..]);
        let tables = list.iter().all(|item| item.get_ref().is_table());
        let named = list.iter().position(|item| label(item, "name").or(label(item, "part")) == Some(step));
        let axis = ["x", "y", "z"].iter().position(|axis| *axis == step && !tables);
        let names: Vec<_> = list.iter().filter_map(|item| label(item, "name")).collect();
        let rest = match named.or(step.parse().ok()).or(axis) {
            Some(place) if place < list.len() => return self.set(list[place], name, rest, wild),
            None if step == "*" => rest,
            None if tables && names.is_empty() => path,
            _ if wild => return Ok(false),
            None if tables => return Err(near_miss::unknown(name, step, names)),
            _ => {
                return Err(Error::new(format!(
                    "`{name}` has no item `{step}`: it has {}, numbered from 0",
                    list.len()
                )));
            }
        };
        let wild = wild || step == "*" || list.len() > 1;
        list.into_iter().try_fold(false, |done, item| Ok(self.set(item, name, rest, wild)? | done))
    }
}

/// The place of what no file holds. It comes first, so that the file's definitions may have it as their `base`.
const FIRST: std::ops::Range<usize> = 0..0;

fn node(value: DeValue) -> Node {
    Spanned::new(FIRST, value)
}

fn child<'n, 'a>(at: &'n mut Node<'a>, key: &str) -> Option<&'n mut Node<'a>> {
    let DeValue::Table(table) = at.get_mut() else { return None };
    table.get_mut(key)
}

fn items<'n, 'a>(at: &'n mut Node<'a>) -> &'n mut [Node<'a>] {
    if !at.get_ref().is_array() {
        return std::slice::from_mut(at);
    }
    if let DeValue::Array(items) = at.get_mut() { items } else { &mut [] }
}

fn keys<'n>(at: &'n Node) -> impl Iterator<Item = &'n str> {
    at.get_ref().as_table().into_iter().flat_map(|table| table.keys().map(|key| key.get_ref().as_ref()))
}

fn has(at: &Node, path: &[String]) -> bool {
    path.iter().try_fold(at, |at, step| at.get_ref().get(step.as_str())).is_some()
}

/// Splits `body."red 1".part[2].at` at its dots and brackets.
fn steps(key: &str) -> Result<Vec<String>> {
    let (mut steps, mut quote, mut closed) = (vec![String::new()], None, false);
    for c in key.trim().chars() {
        match (quote, c) {
            (Some(open), _) if open == c => quote = None,
            (None, '"' | '\'') if steps.last().is_some_and(String::is_empty) => quote = Some(c),
            (None, '.' | '[') => {
                steps.push(String::new());
                closed = false;
            }
            (None, ']') => closed = true,
            _ if closed => return Err(Error::new("a `.` must follow a `]` in a key")),
            _ => steps.last_mut().into_iter().for_each(|step| step.push(c)),
        }
    }
    if quote.is_some() || steps.iter().any(String::is_empty) || steps.len() > 32 {
        return Err(Error::new("a key is names with dots between them, such as `ammo.ball.speed`"));
    }
    Ok(steps)
}
