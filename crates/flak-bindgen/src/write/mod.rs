//! The text of the header, and of the C# and JavaScript bindings.

pub mod c;
pub mod csharp;
pub mod typescript;

/// Appends a formatted line.
macro_rules! put {
    ($text:expr) => { $text.push('\n') };
    ($text:expr, $($line:tt)*) => {{ let line = format!($($line)*); $text.push_str(&line); $text.push('\n'); }};
}
use put;

const WIDTH: usize = 120;

/// Pieces joined by spaces, in lines of at most `width` letters where that can be.
fn wrap<'a>(pieces: impl IntoIterator<Item = &'a str>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + piece.chars().count() <= width => *line += &format!(" {piece}"),
            _ => lines.push(piece.into()),
        }
    }
    lines
}
