//! A still or an animation.

use super::scene::Scene;
use anyhow::{bail, Result};
use std::iter::repeat_n;
use std::path::Path;

/// In the order of `Ink`.
const PALETTE: [[u8; 3]; 9] = [
    [244, 241, 232],
    [52, 56, 66],
    [247, 170, 110],
    [214, 48, 34],
    [160, 208, 238],
    [240, 200, 40],
    [122, 96, 200],
    [18, 140, 96],
    [20, 84, 214],
];
/// Cells grow until the longer side has about this many pixels.
const SIDE: usize = 600;
const MOST_FRAMES: usize = 60;

/// Writes a GIF or a PNG, by the extension of `file`.
pub fn write_picture(scene: &Scene, file: &Path) -> Result<()> {
    let size = scene.size();
    let end = scene.end;
    let scale = SIDE.div_ceil(size.rows.max(size.cols)).min(24);
    let width = u16::try_from(size.cols * scale)?;
    let height = u16::try_from(size.rows * scale)?;
    let pixels = |time: usize, with_mover: bool| -> Vec<u8> {
        let inks = scene.frame(time, with_mover, size.rows.max(size.cols) / 400);
        let rows = inks.chunks(size.cols).flat_map(|row| repeat_n(row, scale));
        rows.flatten().flat_map(|&ink| repeat_n(ink as u8, scale)).collect()
    };
    let mut bytes = Vec::new();
    match &file.extension().unwrap_or_default().to_string_lossy().to_lowercase()[..] {
        "png" => {
            let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(PALETTE.as_flattened());
            encoder.write_header()?.write_image_data(&pixels(end, false))?;
        }
        "gif" => {
            let mut encoder = gif::Encoder::new(&mut bytes, width, height, PALETTE.as_flattened())?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            let last = end.min(MOST_FRAMES);
            for index in 0..=last {
                let time = end * index / last.max(1);
                let mut frame =
                    gif::Frame::from_indexed_pixels(width, height, pixels(time, true), None);
                // In hundredths of a second: about five seconds in all, and a rest at the end.
                frame.delay = if index == last { 200 } else { (500 / last).min(40) as u16 };
                encoder.write_frame(&frame)?;
            }
        }
        _ => bail!("a picture's name ends in .gif or .png"),
    }
    Ok(std::fs::write(file, bytes)?)
}
