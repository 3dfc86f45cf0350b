//! The wording that the text and the report share.

use flak_audit::{Concern, Kind, Rect, Verdict};

use crate::layout::counted;

pub const CAVEAT: &str =
    "This covers these frames only. Other play can flash differently, and no limit protects everyone.";

pub fn headline(verdict: &Verdict) -> String {
    match verdict.failures.len() {
        0 => "no failure found".to_owned(),
        count => counted(count as u64, "failure", "failures"),
    }
}

pub fn kind(kind: Kind) -> &'static str {
    if kind == Kind::Red { "red" } else { "luminance" }
}

pub fn concern(concern: Concern) -> String {
    match concern {
        Concern::Sustained(flashing) => format!("{} flashing stays near the limit for over 5 s", kind(flashing)),
        _ => "bold stripes fill over a quarter of the screen".to_owned(),
    }
}

/// Such as `640x360 at (0, 0), top left`.
pub fn place(rect: Rect, [width, height]: [u32; 2]) -> String {
    const PARTS: [[&str; 3]; 3] =
        [["top left", "top", "top right"], ["left", "centre", "right"], ["bottom left", "bottom", "bottom right"]];
    if [rect.width, rect.height] == [width, height] {
        return "across the whole frame".to_owned();
    }
    let third = |start: u32, length: u32, side: u32| (3 * (2 * start + length) / (2 * side)) as usize;
    let part = PARTS[third(rect.y, rect.height, height)][third(rect.x, rect.width, width)];
    format!("{}x{} at ({}, {}), {part}", rect.width, rect.height, rect.x, rect.y)
}

/// As a video player shows it: `1:02.500`, with hours when there are any.
pub fn time(seconds: f64) -> String {
    let ms = (seconds.abs() * 1000.0).round() as u64;
    let sign = if seconds < 0.0 && ms > 0 { "-" } else { "" };
    let (hours, minutes, seconds, ms) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60, ms % 1000);
    if hours > 0 {
        format!("{sign}{hours}:{minutes:02}:{seconds:02}.{ms:03}")
    } else {
        format!("{sign}{minutes}:{seconds:02}.{ms:03}")
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
