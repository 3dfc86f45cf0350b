//! What the summary's tables share.

/// The most rows of each table. A larger battle is told body by body, and a larger one still is cut short.
pub const ROWS: usize = 40;

pub fn percent(share: f64) -> String {
    if share > 0.0 && share <= 0.005 { "<1%".to_owned() } else { format!("{:.0}%", share * 100.0) }
}

pub fn more(rows: usize) -> String {
    if rows > ROWS { format!("  and {} more, which --json lists\n", rows - ROWS) } else { String::new() }
}
