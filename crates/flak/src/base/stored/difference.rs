//! The first difference between two values, by the names that files give their fields.

use super::Stored;
use super::envelope::File;
use super::read::{Reader, Token, Value};
use super::write::Writer;

/// Nothing that flak writes is nested deeper.
const DEEPEST: u32 = 64;

/// The path to it, innermost step first, and what is there on each side.
struct Mismatch(Vec<String>, [String; 2]);

fn describe(value: Option<Value>) -> String {
    let Some(Value { reader, item }) = value else { return "missing".to_owned() };
    match item {
        Token::Nothing => "none".to_owned(),
        Token::Bool(is) => is.to_string(),
        Token::Whole(number) => number.to_string(),
        Token::Float(number) => format!("{number:?}"),
        Token::Text(text) => format!("{text:?}"),
        Token::List(_) => "a list".to_owned(),
        Token::Record(names, _) => format!("`{}`", names.name),
        Token::Shape(number) => {
            reader.file.shapes.get(number as usize).map_or("a shape".to_owned(), |it| format!("{it:?}"))
        }
    }
}

fn find(pair: [Option<Value>; 2], depth: u32) -> Option<Mismatch> {
    let deeper = |pair, step: &dyn Fn() -> String| {
        let mut found = (depth < DEEPEST).then(|| find(pair, depth + 1))??;
        found.0.push(step());
        Some(found)
    };
    let unlike = || Some(Mismatch(Vec::new(), pair.map(describe)));
    let [Some(a), Some(b)] = pair else { return unlike() };
    let is_same = match (a.item, b.item) {
        (Token::List(_), Token::List(_)) => {
            let (mut ours, mut theirs) = (a.items().ok()?.flatten(), b.items().ok()?.flatten());
            let pairs = std::iter::from_fn(|| Some([ours.next(), theirs.next()]).filter(|[a, b]| a.or(*b).is_some()));
            return pairs.enumerate().find_map(|(index, pair)| deeper(pair, &|| format!("[{index}]")));
        }
        (Token::Record(names, _), Token::Record(others, _)) if names.name == others.name => {
            let mut records = [a.record().ok()?, b.record().ok()?];
            // A digest of other fields says less than they do.
            let fields = names.fields.iter().filter(|field| *field != "digest");
            return fields.chain(names.fields.iter().filter(|field| *field == "digest")).find_map(|field| {
                let pair = records.each_mut().map(|record| record.find(field).ok().flatten());
                deeper([pair[0], Some(pair[1]?)], &|| format!(".{field}"))
            });
        }
        (Token::Nothing, Token::Nothing) => true,
        (Token::Bool(ours), Token::Bool(theirs)) => ours == theirs,
        (Token::Whole(ours), Token::Whole(theirs)) => ours == theirs,
        (Token::Float(ours), Token::Float(theirs)) => ours == theirs || (ours.is_nan() && theirs.is_nan()),
        (Token::Text(ours), Token::Text(theirs)) => ours == theirs,
        (Token::Shape(ours), Token::Shape(theirs)) => {
            let print = |value: Value, number| value.reader.file.shapes.get(number as usize).map(|it| it.fingerprint());
            print(a, ours) == print(b, theirs)
        }
        _ => false,
    };
    if is_same { None } else { unlike() }
}

/// `sides` say whose each value is, such as "in the first".
pub(crate) fn difference(values: [Value; 2], [here, there]: [&str; 2]) -> Option<String> {
    let Mismatch(steps, [ours, theirs]) = find(values.map(Some), 0)?;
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
