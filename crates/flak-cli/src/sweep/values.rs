//! The values that `--vary`, `--seeds` and `--shard` take.

use serde::{Deserialize, Serialize};

use crate::input;

/// The most combinations of values.
pub const MAX_POINTS: usize = 10_000;

/// One key, and the values that it takes in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub key: String,
    pub values: Vec<String>,
}

/// `KEY=1..10`, `KEY=5..20:2.5 g`, or `KEY=a,b,c`, in which any item may be a range.
pub fn axis(text: &str) -> Result<Axis, String> {
    let (key, list) = input::assignment(text)?;
    let mut values = Vec::new();
    for item in items(&list) {
        match item.split_once("..") {
            _ if item.is_empty() => {
                return Err("a value is missing: give a range such as 1..10, or a list such as 1,2,5".into());
            }
            Some((first, rest)) if !item.starts_with(['"', '\'', '[', '{']) && !rest.starts_with(['/', '\\']) => {
                values.extend(range(first, rest)?);
            }
            _ => values.push(item.to_owned()),
        }
        if values.len() > MAX_POINTS {
            return Err(too_many());
        }
    }
    let mut seen = std::collections::BTreeSet::new();
    values.retain(|value| seen.insert(value.clone()));
    Ok(Axis { key, values })
}

fn too_many() -> String {
    format!("it has more than the limit of {MAX_POINTS} values")
}

/// Splits at the commas that are in no brackets or quotes.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut fresh) = (0, None, true);
    let ends_item = move |c: char| {
        match (quote, c) {
            (Some(open), _) if open == c => quote = None,
            // Elsewhere they are inches and feet.
            (None, '"' | '\'') if fresh || depth > 0 => quote = Some(c),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth -= 1,
            _ => {}
        }
        let ends = c == ',' && depth == 0 && quote.is_none();
        fresh = ends || fresh && c == ' ';
        ends
    };
    list.split(ends_item).map(str::trim)
}

/// A decimal number and its unit.
pub struct Decimal<'a> {
    digits: i128,
    places: u32,
    pub unit: &'a str,
}

impl<'a> Decimal<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let text = text.trim();
        let (number, unit) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit() && !"+-._".contains(c)).unwrap_or(text.len()));
        let number = number.replace('_', "");
        let (whole, fraction) = number.split_once('.').unwrap_or((&number, ""));
        let digits: i128 = format!("{whole}{fraction}").parse().ok().filter(|_| number.len() <= 18)?;
        let exponent = unit.strip_prefix(['e', 'E']).and_then(|exponent| exponent.parse::<i8>().ok());
        let places = fraction.len() as i32 - i32::from(exponent.unwrap_or(0));
        let scale = 10_i128.pow(u32::try_from(-places.max(-18)).unwrap_or(0));
        let number =
            Self { digits: scale * digits, places: places.max(0) as u32, unit: exponent.map_or(unit.trim(), |_| "") };
        (places.abs() <= 18 && digits.abs().checked_mul(scale)? < 10_i128.pow(18)).then_some(number)
    }

    pub fn value(&self) -> f64 {
        self.digits as f64 / 10_f64.powi(self.places as i32)
    }
}

/// Both ends are included. With no step, it counts in the last decimal place that the ends have.
fn range(first: &str, rest: &str) -> Result<Vec<String>, String> {
    let rest = rest.strip_prefix('=').unwrap_or(rest);
    let (last, step) =
        rest.split_once(':').or(rest.split_once("..")).map_or((rest, None), |(last, step)| (last, Some(step)));
    let numbers: Option<Vec<_>> = [first, last].into_iter().chain(step).map(Decimal::parse).collect();
    let numbers = numbers.ok_or("a range is FIRST..LAST or FIRST..LAST:STEP, in decimal numbers")?;
    let unit = numbers.iter().map(|number| number.unit).max().unwrap_or("");
    if numbers.iter().any(|number| !number.unit.is_empty() && number.unit != unit) {
        return Err("the numbers of a range must have one unit".into());
    }
    let places = numbers.iter().map(|number| number.places).max().unwrap_or(0);
    let scaled = |n: usize| numbers.get(n).map_or(1, |number| number.digits * 10_i128.pow(places - number.places));
    let (first, last, step) = (scaled(0), scaled(1), scaled(2));
    if step <= 0 {
        return Err("the step of a range must be positive".into());
    }
    if last < first {
        return Err("the range is empty, since it ends before it starts".into());
    }
    if (last - first) / step >= MAX_POINTS as i128 {
        return Err(too_many());
    }
    let value = |n: i128| {
        let (value, one, places) = (first + n * step, 10_i128.pow(places), places as usize);
        let number =
            format!("{}{}.{:0places$}", if value < 0 { "-" } else { "" }, value.abs() / one, value.abs() % one);
        format!("{} {unit}", number.trim_end_matches('0').trim_end_matches('.')).trim_end().to_owned()
    };
    Ok((0..=(last - first) / step).map(value).collect())
}

/// How many seeds, and which is the first if that is not the scenario's own.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: Option<u64>,
    pub count: u64,
}

/// `200`, or `100..199`.
pub fn seeds(text: &str) -> Result<Seeds, String> {
    let number = |text: &str| {
        let digits = text.trim().trim_start_matches('=').replace('_', "");
        digits.parse::<u64>().map_err(|_| "it must be a count such as 200, or a range such as 100..199")
    };
    let seeds = match text.split_once("..") {
        None => Seeds { first: None, count: number(text)? },
        Some((first, last)) => {
            let (first, last) = (number(first)?, number(last)?);
            Seeds { first: Some(first), count: last.checked_sub(first).map_or(0, |span| span.saturating_add(1)) }
        }
    };
    if seeds.count == 0 { Err("that is empty, and a sweep needs at least one seed".into()) } else { Ok(seeds) }
}

/// Every `of`-th run, from the `number`-th.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub number: u64,
    pub of: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// The number of the shard that a run belongs to.
    pub fn of_run(self, run: u64) -> u64 {
        run % self.of.max(1) + 1
    }
}

/// `3/8`. Shard 0 is the last, so that job arrays may count from 0 or from 1.
pub fn shard(text: &str) -> Result<Shard, String> {
    let numbers = text.split_once('/').and_then(|(i, n)| Some((i.trim().parse().ok()?, n.trim().parse().ok()?)));
    match numbers {
        Some((number, of @ 1..)) if number <= of => Ok(Shard { number: if number == 0 { of } else { number }, of }),
        _ => Err("it must be I/N with I from 1 to N, such as 3/8".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::axis;

    #[test]
    fn ranges_include_both_ends_and_keep_their_decimals_and_unit() {
        for (text, values) in [
            ("1..3", "1|2|3"),
            ("1..=3", "1|2|3"),
            ("0.1..0.3", "0.1|0.2|0.3"),
            ("-1..1:0.5", "-1|-0.5|0|0.5|1"),
            ("0..25..10", "0|10|20"),
            ("1e3..2e3:5e2", "1000|1500|2000"),
            ("5g..10 g:2.5", "5 g|7.5 g|10 g"),
            ("1..2, 2, 10", "1|2|10"),
            ("[1, 2], {a = \"},\"}, \"x,..y\"", "[1, 2]|{a = \"},\"}|\"x,..y\""),
            ("2\",3\",../a.obj", "2\"|3\"|../a.obj"),
        ] {
            assert_eq!(axis(&format!("k={text}")).unwrap().values.join("|"), values);
        }
    }
}
