//! A page to draw on, with fonts of its own. It is drawn enlarged and then shrunk, which smooths edges.

use anyhow::{Result, anyhow};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::register_font;

const ENLARGEMENT: u32 = 3;
const CHANNELS: usize = 3;
const FAMILY: &str = "sans-serif";

pub const INK: RGBColor = RGBColor(30, 34, 40);
pub const MUTED: RGBColor = RGBColor(90, 96, 105);

pub type Area<'a> = DrawingArea<BitMapBackend<'a>, Shift>;

/// From pixels of the finished picture to those of the page.
pub fn px(pixels: u32) -> u32 {
    pixels * ENLARGEMENT
}

pub fn font(size: u32, style: FontStyle, colour: RGBColor) -> TextStyle<'static> {
    (FAMILY, px(size), style).into_font().color(&colour)
}

/// Writes one line at the left of the area, cut short if it would not fit.
pub fn write_line(area: &Area, text: &str, style: &TextStyle, top: u32) -> Result<()> {
    const MAX_CHARACTERS: usize = 300;
    let whole = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut kept: String = whole.chars().take(MAX_CHARACTERS).collect();
    let mut line = whole;
    while area.estimate_text_size(&line, style)?.0 > area.dim_in_pixel().0 && kept.pop().is_some() {
        line = format!("{kept}\u{2026}");
    }
    Ok(area.draw_text(&line, style, (0, px(top) as i32))?)
}

/// Returns the bytes of a PNG file.
pub fn render(width: u32, height: u32, draw: impl FnOnce(&Area) -> Result<()>) -> Result<Vec<u8>> {
    for (style, bytes) in [(FontStyle::Normal, notosans::REGULAR_TTF), (FontStyle::Bold, notosans::BOLD_TTF)]
    {
        register_font(FAMILY, style, bytes).map_err(|_| anyhow!("the built-in font is damaged"))?;
    }
    let mut page = vec![u8::MAX; px(width) as usize * px(height) as usize * CHANNELS];
    draw(&BitMapBackend::with_buffer(&mut page, (px(width), px(height))).into_drawing_area())?;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&shrink(&page, width as usize))?;
    Ok(file)
}

/// Averages each square of the page into one pixel of a picture of this width.
fn shrink(page: &[u8], width: usize) -> Vec<u8> {
    const SIDE: usize = ENLARGEMENT as usize;
    let line = width * SIDE * CHANNELS;
    let mean = |band: &[u8], x: usize, channel: usize| {
        let sample =
            |i: usize| usize::from(band[i / SIDE * line + (x * SIDE + i % SIDE) * CHANNELS + channel]);
        ((0..SIDE * SIDE).map(sample).sum::<usize>() / (SIDE * SIDE)) as u8
    };
    let bands = page.chunks(line * SIDE);
    bands
        .flat_map(|band| (0..width * CHANNELS).map(move |i| mean(band, i / CHANNELS, i % CHANNELS)))
        .collect()
}
