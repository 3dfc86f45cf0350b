//! What the pages of plots share. They have no script.

pub mod axes;

pub use crate::layout::escape;

/// A whole page. `title` and `body` are HTML already.
pub fn page(title: &str, style: &str, body: &str) -> String {
    let base = include_str!("style.css");
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{base}{style}</style>
<main>
{body}
</main>
</html>
"#
    )
}
