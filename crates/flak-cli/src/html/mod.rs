//! What the pages of plots share. They have no script.

pub mod axes;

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

/// Text that stays text, between tags or in an attribute.
pub fn escape(text: &str) -> String {
    crate::layout::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
