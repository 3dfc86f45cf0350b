//! Frames and sound into a file, through ffmpeg. The file appears whole or not at all.

use super::{FRAME_RATE, Outcome};
use bevy::math::UVec2;
use bevy_flak::sound::Mixer;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

const LOSSY: &str = "-vf scale=out_color_matrix=bt709:out_range=tv -c:v libx264 -preset veryfast -crf 17 -pix_fmt yuv420p \
                     -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

pub struct Encoder {
    file: PathBuf,
    /// Beside `file`, so that it can be renamed into place.
    drafts: Drafts,
    video: Child,
    sound: BufWriter<File>,
    extension: String,
    /// `None` for a still.
    sound_codec: Option<&'static str>,
}

struct Drafts(PathBuf);

impl Drop for Drafts {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

fn ffmpeg(folder: &Path, arguments: &str) -> Outcome<Child> {
    let mut command = Command::new("ffmpeg");
    command.current_dir(folder).args(["-loglevel", "error"]).args(arguments.split_whitespace()).stdin(Stdio::piped());
    Ok(command.spawn().map_err(|error| format!("cannot run ffmpeg, which a recording needs: {error}"))?)
}

fn succeed(child: &mut Child) -> Outcome {
    if child.wait()?.success() { Ok(()) } else { Err("ffmpeg failed".into()) }
}

impl Encoder {
    pub fn start(file: &Path, size: UVec2, every: u32) -> Outcome<Self> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (codec, sound_codec) = match extension.as_str() {
            "mp4" => (LOSSY, Some("aac -b:a 192k -movflags +faststart")),
            "mkv" => ("-c:v ffv1 -pix_fmt bgr0 -color_trc iec61966-2-1", Some("pcm_f32le")),
            "png" => ("-pix_fmt rgb24 -update 1", None),
            _ => return Err(format!("`{}` must end in .mp4, .mkv or .png", file.display()).into()),
        };
        let drafts = Drafts(file.with_file_name(format!(".flak-record-{}", std::process::id())));
        fs::create_dir(&drafts.0).map_err(|error| format!("cannot write `{}`: {error}", file.display()))?;
        let sound = BufWriter::new(File::create(drafts.0.join("sound"))?);
        let input = format!("-f rawvideo -pix_fmt rgba -s {}x{} -r {FRAME_RATE}/{every} -i -", size.x, size.y);
        let video = ffmpeg(&drafts.0, &format!("{input} {codec} video.{extension}"))?;
        Ok(Self { file: file.to_owned(), drafts, video, sound, extension, sound_codec })
    }

    pub fn is_still(&self) -> bool {
        self.sound_codec.is_none()
    }

    pub fn frame(&mut self, pixels: &[u8]) -> Outcome {
        let input = self.video.stdin.as_mut().ok_or("ffmpeg has no input")?;
        Ok(input.write_all(pixels).map_err(|error| format!("ffmpeg stopped: {error}"))?)
    }

    pub fn sound(&mut self, frames: &[[f32; 2]]) -> Outcome {
        Ok(frames.as_flattened().iter().try_for_each(|sample| self.sound.write_all(&sample.to_le_bytes()))?)
    }

    pub fn finish(mut self) -> Outcome {
        self.sound.flush()?;
        succeed(&mut self.video)?;
        let mut whole = format!("video.{}", self.extension);
        if let Some(codec) = self.sound_codec {
            let inputs = format!("-i {whole} -f f32le -ar {} -ac 2 -i sound", Mixer::RATE);
            whole = format!("whole.{}", self.extension);
            succeed(&mut ffmpeg(&self.drafts.0, &format!("-nostdin {inputs} -c:v copy -c:a {codec} {whole}"))?)?;
        }
        let written = fs::rename(self.drafts.0.join(whole), &self.file);
        Ok(written.map_err(|error| format!("cannot write `{}`: {error}", self.file.display()))?)
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        _ = self.video.kill();
        _ = self.video.wait();
    }
}
