//! Records clips with the real renderer, and measures their frames and their sound. It needs ffmpeg, and a GPU or
//! Mesa's software Vulkan.

use bevy_flak::flak_feel::{Explosion, Feel, Settings, View, warp};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const WIDTH: usize = 320;
const HEIGHT: usize = 180;

fn record(name: &str, options: &str) -> (PathBuf, Output) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_file(&file);
    let mut sandbox = Command::new(env!("CARGO_BIN_EXE_flak-sandbox"));
    (file.clone(), sandbox.arg("record").arg(file).args(options.split_whitespace()).output().unwrap())
}

fn recording(name: &str, options: &str) -> PathBuf {
    let (file, output) = record(name, &format!("--size {WIDTH}x{HEIGHT} {options}"));
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !log.contains("ERROR"), "{log}");
    file
}

fn decode(file: &Path, format: &str) -> Vec<u8> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-loglevel", "error", "-i"]).arg(file).args(format.split(' ')).arg("-").output().unwrap().stdout
}

/// Each frame's green, in linear light.
fn frames(file: &Path) -> Vec<Vec<f64>> {
    let linear = |code: f64| if code <= 0.04045 { code / 12.92 } else { ((code + 0.055) / 1.055).powf(2.4) };
    let table: Vec<_> = (0..=255).map(|code| linear(f64::from(code) / 255.0)).collect();
    let frame = |pixels: &[u8]| pixels.chunks(3).map(|pixel| table[usize::from(pixel[1])]).collect();
    decode(file, "-f rawvideo -pix_fmt rgb24").chunks(3 * WIDTH * HEIGHT).map(frame).collect()
}

/// Where black meets white along the middle row or column, in pixels from the centre.
fn edges(frame: &[f64], across: bool) -> Vec<f64> {
    let line: Vec<_> = match across {
        true => frame[HEIGHT / 2 * WIDTH..][..WIDTH].to_vec(),
        false => frame[WIDTH / 2..].iter().step_by(WIDTH).copied().collect(),
    };
    let crossings = line.windows(2).enumerate().filter(|(_, pair)| (pair[0] < 0.5) != (pair[1] < 0.5));
    crossings
        .map(|(at, pair)| at as f64 + 0.5 + (0.5 - pair[0]) / (pair[1] - pair[0]) - line.len() as f64 / 2.0)
        .collect()
}

/// The amplitude of one tone in 20 ms of the left channel.
fn tone(sound: &[f64], at: f64, hertz: f64) -> f64 {
    let window = &sound[(at * 48_000.0) as usize..][..960];
    let part = |wave: fn(f64) -> f64| -> f64 {
        window
            .iter()
            .enumerate()
            .map(|(n, sample)| sample * wave(std::f64::consts::TAU * hertz * n as f64 / 48_000.0))
            .sum()
    };
    part(f64::sin).hypot(part(f64::cos)) / 480.0
}

#[test]
fn a_blast_12_m_away_bends_a_wall_and_halves_the_bed_but_not_the_warning() {
    let file = recording("one-wave.mkv", "--clip one-wave");
    let frames = frames(&file);
    assert_eq!(frames.len(), 120);
    let (still, after) = (&frames[0], |seconds: f64| &frames[30 + (seconds * 60.0).round() as usize]);

    let (rest, bent) = (edges(still, true), edges(after(0.05), true));
    let moved = rest.iter().zip(&bent).map(|(rest, bent)| bent.abs() - rest.abs()).fold(0.0, f64::max);
    assert!(moved > 0.015 * HEIGHT as f64, "the wall moved outward by only {moved} pixels");
    assert!(after(0.85) == still && frames[29] == *still);

    // The shader does what the library says.
    let mut settings = Settings::default();
    (settings.kick.enabled, settings.flash.enabled, settings.fire.enabled) = (false, false, false);
    let mut feel = Feel::new(settings).unwrap();
    feel.explode(Explosion::new(0.0, [0.0, 0.0, -12.0])).unwrap();
    let view = View::new([0.0; 3], 55f64.to_radians(), [WIDTH as u32, HEIGHT as u32]);
    feel.update(&view, 0.0, 0.0).unwrap();
    let waves = &feel.update(&view, 0.05, 0.05).unwrap().waves;
    for (rest, bent) in rest.iter().zip(&bent) {
        let shown = warp(&view, waves, [bent / HEIGHT as f64, 0.0])[0] * HEIGHT as f64;
        assert!((shown - rest).abs() < 0.3, "the edge at {rest} is drawn at {bent}, which should show {shown}");
    }

    let mut stretch = 1.0_f64;
    for (frame, across) in frames.iter().flat_map(|frame| [(frame, true), (frame, false)]) {
        let (rest, bent) = (edges(still, across), edges(frame, across));
        assert_eq!(rest.len(), bent.len(), "the image is folded");
        let outward =
            rest.windows(2).zip(bent.windows(2)).map(|(rest, bent)| (bent[1] - bent[0]) / (rest[1] - rest[0]));
        let round = rest.iter().zip(&bent).map(|(rest, bent)| bent / rest);
        stretch = outward.chain(round).fold(stretch, |most, ratio| most.max(ratio).max(1.0 / ratio));
    }
    assert!((1.1..=2.0).contains(&stretch), "the stretch is {stretch}");

    let bytes = decode(&file, "-f f32le");
    let sound: Vec<_> =
        bytes.as_chunks().0.iter().step_by(2).map(|&bytes| f64::from(f32::from_le_bytes(bytes))).collect();
    assert_eq!(sound.len(), 96_000);
    let share = |at, hertz| tone(&sound, at, hertz) / tone(&sound, 0.3, hertz);
    let [bed, later, warning] = [share(0.506, 300.0), share(1.0, 300.0), share(0.506, 3000.0)];
    println!("moved {moved:.2} pixels, stretch {stretch:.2}, bed {bed:.3} and later {later:.3}, warning {warning:.3}");
    assert!((bed - 0.5).abs() < 0.03 && (later - 1.0).abs() < 0.02 && (warning - 1.0).abs() < 0.02);
}

#[test]
fn every_scene_plays_and_is_drawn() {
    for (clip, from) in [("guns", 5.0), ("fighter", 5.5), ("range", 1.5), ("camp", 5.0), ("arsenal", 1.2)] {
        let frames = frames(&recording(&format!("{clip}.mp4"), &format!("--clip {clip} --from {from} --seconds 0.1")));
        let lit = frames[0].iter().filter(|&&pixel| pixel > 0.02).count();
        assert!(frames.len() == 6 && frames[0] != frames[5] && lit > WIDTH * HEIGHT / 20, "{clip}");
    }
}

#[test]
fn a_bad_request_names_its_cause_and_writes_nothing() {
    let cases = [
        ("out.avi", "", ".mp4"),
        ("nowhere/out.mp4", "", "cannot write"),
        ("odd.mp4", "--size 321x180", "even"),
        ("late.mp4", "--from 99", "nothing to record"),
    ];
    for (name, options, cause) in cases {
        let (file, output) = record(name, options);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause) && !file.exists(), "{output:?}");
    }
}
