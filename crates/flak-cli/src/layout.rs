//! Text for people: columns and figures.

/// Rows under a header, indented. A header that starts with `>` heads a column that is set to the right.
pub fn columns(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let names = header.iter().map(|name| name.trim_start_matches('>').to_owned()).collect();
    let safe = |row: Vec<String>| row.iter().map(|cell| printable(cell)).collect();
    let rows: Vec<Vec<String>> = std::iter::once(names).chain(rows).map(safe).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(60);
    let widths: Vec<usize> = (0..header.len()).map(width).collect();
    let mut text = String::new();
    for row in &rows {
        let cells = row.iter().zip(header).zip(&widths).map(|((cell, name), &width)| {
            if name.starts_with('>') { format!("  {cell:>width$}") } else { format!("  {cell:<width$}") }
        });
        text += cells.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}

/// A number to four significant figures, or in whole units if it is larger, without trailing zeros.
pub fn figure(number: f64) -> String {
    if number != 0.0 && !(1e-4..1e12).contains(&number.abs()) {
        return format!("{number:.3e}");
    }
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    format!("{}", if number.abs() >= 1e4 { number.round() } else { rounded } + 0.0)
}

pub fn vector(vector: flak::Vec3) -> String {
    format!("[{}]", vector.to_array().map(figure).join(", "))
}

/// "1 shot", "2 shots".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Gravity, air and wind in one line.
pub fn environment(environment: &flak::Environment) -> String {
    let air = match environment.air {
        flak::Air::Dry { temperature, pressure } => {
            format!("air at {} °C and {} hPa", figure(temperature - 273.15), pressure.round() / 100.0)
        }
        _ => "vacuum".to_owned(),
    };
    let wind = if environment.wind == flak::Vec3::ZERO {
        "no wind".into()
    } else {
        format!("wind {} m/s", vector(environment.wind))
    };
    format!("gravity {} m/s², {air}, {wind}", vector(environment.gravity))
}

/// Mass, diameter, speed, drag, and whatever else shapes its flight, in one line.
pub fn ammo(ammo: &flak::Ammo) -> String {
    if let flak::Travel::Beam(damage) = ammo.travel {
        return format!("a beam of {} damage a second, {} m long", figure(damage), figure(ammo.range));
    }
    let flight = match &ammo.drag {
        _ if ammo.travel == flak::Travel::Instant => format!("instant to {} m", figure(ammo.range)),
        flak::Drag::G1(bc) => format!("G1 {}", figure(*bc)),
        flak::Drag::G7(bc) => format!("G7 {}", figure(*bc)),
        flak::Drag::Constant(cd) => format!("cd {}", figure(*cd)),
        flak::Drag::Table(rows) => format!("a Mach table of {}", counted(rows.len() as u64, "row", "rows")),
        _ => "no drag".to_owned(),
    };
    let [mass, diameter, speed] = [ammo.mass * 1e3, ammo.diameter * 1e3, ammo.speed].map(figure);
    let mut text = format!("{mass} g, {diameter} mm, {speed} m/s, {flight}");
    if ammo.gravity != 1.0 {
        text += &format!(", gravity × {}", figure(ammo.gravity));
    }
    if let Some(motor) = ammo.motor {
        text += &format!(", motor {} m/s² for {} s", figure(motor.acceleration), figure(motor.duration));
        text.extend((motor.delay > 0.0).then(|| format!(" from {} s", figure(motor.delay))));
    }
    text
}

/// A part's name, with its body's unless it already holds that.
pub fn part(body: &str, part: &str) -> String {
    let named_after_body = part.strip_prefix(body).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    if named_after_body { part.to_owned() } else { format!("{body}: {part}") }
}

/// Text from a file's name or contents, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// Each of these as one [`printable`] line.
pub fn lines(lines: &[String]) -> String {
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// Text that stays text in HTML, between tags or in an attribute.
pub fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
