//! What the pages of plots share. They have no script.

/// A whole page. `title` and `body` are HTML already.
pub fn page(title: &str, style: &str, body: &str) -> String {
    let base = include_str!("html.css");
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

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0, 10.0].map(|times| times * decade).into_iter().find(|&step| step >= least).unwrap_or(least)
}
