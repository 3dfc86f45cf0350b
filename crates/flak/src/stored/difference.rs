//! The first difference between two values, by the names that files give their fields.

use super::{File, Item, Reader, Stored, Value, Writer};

/// Nothing that flak writes is nested deeper.
const DEEPEST: u32 = 64;

/// The path to it, innermost step first, and what is there on each side.
struct Found(Vec<String>, [String; 2]);

fn describe(value: Option<Value>) -> String {
    let Some(Value { reader, item }) = value else { return "missing".to_owned() };
    match item {
        Item::Nothing => "none".to_owned(),
        Item::Bool(is) => is.to_string(),
        Item::Whole(number) => number.to_string(),
        Item::Float(number) => format!("{number:?}"),
        Item::Text(text) => format!("{text:?}"),
        Item::List(_) => "a list".to_owned(),
        Item::Record(names, _) => format!("`{}`", names.name),
        Item::Shape(number) => match reader.file.shapes.get(number as usize) {
            Some(shape) if shape.is_bulky() => format!("{shape:?} {:016x}", shape.fingerprint()),
            shape => shape.map_or("a shape".to_owned(), |shape| format!("{shape:?}")),
        },
    }
}

fn find(pair: [Option<Value>; 2], depth: u32) -> Option<Found> {
    let deeper = |pair, step: &dyn Fn() -> String| {
        let mut found = (depth < DEEPEST).then(|| find(pair, depth + 1))??;
        found.0.push(step());
        Some(found)
    };
    let unlike = || Some(Found(Vec::new(), pair.map(describe)));
    let [Some(a), Some(b)] = pair else { return unlike() };
    let is_same = match (a.item, b.item) {
        (Item::List(_), Item::List(_)) => {
            let (mut ours, mut theirs) = (a.items().ok()?.flatten(), b.items().ok()?.flatten());
            let pairs = std::iter::from_fn(|| Some([ours.next(), theirs.next()]).filter(|[a, b]| a.or(*b).is_some()));
            return pairs.enumerate().find_map(|(index, pair)| deeper(pair, &|| format!("[{index}]")));
        }
        (Item::Record(names, _), Item::Record(others, _)) if names.name == others.name => {
            let mut records = [a.record().ok()?, b.record().ok()?];
            // A digest of other fields says less than they do.
            let fields = names.fields.iter().filter(|field| *field != "digest");
            return fields.chain(names.fields.iter().filter(|field| *field == "digest")).find_map(|field| {
                let pair = records.each_mut().map(|record| record.find(field).ok().flatten());
                deeper([pair[0], Some(pair[1]?)], &|| format!(".{field}"))
            });
        }
        (Item::Nothing, Item::Nothing) => true,
        (Item::Bool(ours), Item::Bool(theirs)) => ours == theirs,
        (Item::Whole(ours), Item::Whole(theirs)) => ours == theirs,
        (Item::Float(ours), Item::Float(theirs)) => ours == theirs || (ours.is_nan() && theirs.is_nan()),
        (Item::Text(ours), Item::Text(theirs)) => ours == theirs,
        (Item::Shape(_), Item::Shape(_)) => {
            let [ours, theirs] = [a, b].map(|value| value.read().ok().map(|shape: crate::Shape| shape.fingerprint()));
            ours == theirs
        }
        _ => false,
    };
    if is_same { None } else { unlike() }
}

/// `sides` say whose each value is, such as "in the first".
pub(crate) fn difference(values: [Value; 2], [here, there]: [&str; 2]) -> Option<String> {
    let Found(steps, [ours, theirs]) = find(values.map(Some), 0)?;
    let path: String = steps.into_iter().rev().collect();
    Some(format!("`{}` is {ours} {here} and {theirs} {there}", path.trim_start_matches('.')))
}

/// The same for two things in memory.
pub(crate) fn difference_of(things: [&impl Stored; 2], sides: [&str; 2]) -> Option<String> {
    let mut out = Writer::default();
    out.add(things[0]).add(things[1]);
    let file = File::of(&out);
    let reader = Reader::new(&file);
    let mut values = reader.values(&out.bytes).flatten();
    difference([values.next()?, values.next()?], sides)
}
