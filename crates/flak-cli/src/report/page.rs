//! Joins the markup, the style sheet, the scripts and a recording into one page.

use super::data::Recording;

macro_rules! scripts {
    ($($path:literal)*) => { &[$(include_str!(concat!("page/", $path, ".js"))),*] };
}

/// Each comes after those whose constants it reads as it loads.
const SCRIPTS: &[&str] = scripts! {
    "replay/format" "replay/vector" "replay/motion" "replay/path" "replay/battle" "replay/targets" "replay/turrets"
    "replay/fields" "replay/stories" "replay/model" "replay/search"
    "palette" "wording" "dom" "playback" "address"
    "view/gl" "view/shading" "view/meshes" "view/sky" "view/solids" "view/strokes" "view/marks" "view/painter"
    "view/camera" "view/director" "view/gestures" "view/holes" "view/craters" "view/fires" "view/stage" "view/tracers"
    "view/clouds" "view/craft" "view/fields" "view/homing" "view/lines-of-fire" "view/labels" "view/pick" "view/view"
    "panels/summary" "panels/transport" "panels/axes" "panels/plots" "panels/pages" "panels/events" "panels/damage"
    "panels/shooters" "panels/story" "panels/turrets" "panels/search" "panels/scrolling" "main"
};

/// The browser itself is told to fetch nothing.
const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>flak report</title>
"#;

pub fn write(recording: &Recording) -> String {
    let json = serde_json::to_string(recording).expect("a recording is plain data, and its keys are strings");
    // In JSON a `<` can only be in a string, and without one no name can end the script or open a comment.
    let json = json.replace('<', "\\u003c");
    format!(
        "{HEAD}<style>\n{}</style>\n{}<script id=\"recording\" type=\"application/json\">{json}</script>\n\
         <script type=\"module\">\n{}</script>\n</html>\n",
        include_str!("page/style.css"),
        include_str!("page/body.html"),
        script(),
    )
}

/// The modules as one. So an import must rename nothing, and top-level names must be unique.
fn script() -> String {
    let mut in_import = false;
    let kept = SCRIPTS.iter().flat_map(|module| module.lines()).filter(|line| {
        let dropped = in_import || line.starts_with("import ");
        in_import = dropped && !line.ends_with(';');
        !dropped
    });
    kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
