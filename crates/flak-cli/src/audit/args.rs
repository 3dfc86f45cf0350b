//! The flags of `flak audit`.

use std::path::PathBuf;

use flak_audit::Standard;

/// Check a recording for flashes that break the photosensitivity limits
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 no failure found, 1 a failure, 2 bad input.")]
pub struct Args {
    /// A file that ffmpeg can read, or a folder of numbered images
    #[arg(allow_hyphen_values = true)]
    pub video: PathBuf,
    /// The limits to check against
    #[arg(long, value_enum, default_value = "wcag")]
    pub standard: StandardName,
    /// The size in pixels of 10° of view [default: the standard's own]
    #[arg(long, value_name = "WxH", value_parser = parse_field)]
    pub field: Option<[u32; 2]>,
    /// Frames a second, for a folder of images or a stream that gives no rate
    #[arg(long, value_name = "RATE", value_parser = parse_rate)]
    pub fps: Option<f64>,
    /// Check it as a loop, across the join. A GIF or an APNG that loops needs no flag
    #[arg(long = "loop")]
    pub loops: bool,
    /// Print one JSON object in place of the text
    #[arg(long)]
    pub json: bool,
    /// Write a self-contained page of plots and stills
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StandardName {
    /// WCAG 2.2, criterion 2.3.1: 25% of any 341x256 at 1080p
    Wcag,
    /// ITU-R BT.1702: 25% of the whole screen, on a BT.1886 display
    Broadcast,
    /// The 2024 Trace proposal: 25% of any 416x416 at 1080p, in transitions of at most 66 ms
    Trace24,
}

impl StandardName {
    pub fn standard(self) -> Standard {
        match self {
            Self::Wcag => Standard::Wcag,
            Self::Broadcast => Standard::Broadcast,
            Self::Trace24 => Standard::Trace24,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Wcag => "WCAG 2.2, criterion 2.3.1",
            Self::Broadcast => "ITU-R BT.1702",
            Self::Trace24 => "the 2024 Trace proposal",
        }
    }
}

fn parse_field(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0);
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("give a width and a height in pixels, such as 341x256")
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    let (frames, seconds) = text.split_once('/').unwrap_or((text, "1"));
    let rate = frames.parse().ok().zip(seconds.parse().ok()).map(|(frames, seconds): (f64, f64)| frames / seconds);
    rate.filter(|rate| (1.0..=1000.0).contains(rate)).ok_or("give a rate from 1 to 1000, such as 60 or 60000/1001")
}
