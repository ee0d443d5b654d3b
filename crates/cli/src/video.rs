//! Videos, which the program `ffmpeg` makes.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use protocol::Timing;

const MISSING: &str = "an .mp4 needs ffmpeg on the PATH; install it with `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or write a .gif";

/// H.264 needs even sides. Players take its colours for BT.709, and the last frame is repeated up to the end.
const FILTERS: &str = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,fps=25,tpad=stop=-1:stop_mode=clone";

/// With its index at the start, a video can play while it loads.
const ENCODING: &str = "-c:v h264 -crf 18 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart";

/// Fails if there is no `ffmpeg`, so that nobody waits for frames in vain.
pub fn check_ffmpeg() -> Result<()> {
    Command::new("ffmpeg").arg("-version").output().map(drop).ok().context(MISSING)
}

/// The bytes of an MP4 of `frames`, which are one PNG after another.
pub fn mp4(frames: &[u8], Timing { step, seconds }: Timing) -> Result<Vec<u8>> {
    // ffmpeg must seek in what it writes, so that cannot be a pipe.
    let folder = tempfile::tempdir().context("cannot make a temporary folder for the video")?;
    let file = folder.path().join("film.mp4");
    let input = format!("-v error -f image2pipe -c:v png -framerate {} -i -", 1.0 / step);
    let mut command = Command::new("ffmpeg");
    command.args(input.split(' ')).args(["-vf", FILTERS, "-t", &seconds.to_string()]);
    command.args(ENCODING.split(' ')).arg(&file).stdin(Stdio::piped());
    let mut ffmpeg = command.spawn().context("cannot run ffmpeg")?;
    let sent = ffmpeg.stdin.take().expect("it was piped").write_all(frames);
    let status = ffmpeg.wait()?;
    ensure!(status.success(), "ffmpeg failed ({status}); see its message above");
    sent.context("ffmpeg did not read all frames")?;
    std::fs::read(file).context("ffmpeg wrote no video")
}
