//! `result.png`: the rut from above, two sections through it, and the outputs against time.

mod canvas;
mod chart;
mod ground;
mod rut;

use anyhow::Result;
use plotters::prelude::*;
use terrafmu::world::SurfaceMap;

use canvas::{Area, INK, MUTED, font, px};
use chart::{Axis, BLUE_LINE};
use ground::Ground;

const WIDTH: u32 = 1500;
const MARGIN: u32 = 16;
const HEADER_HEIGHT: u32 = 72;
const PANEL_HEIGHT: u32 = 230;
const PANELS_ACROSS: usize = 3;
const MAX_PANELS: usize = 24;

/// An output against time. Its values are multiplied by `factor` to be in `unit`.
pub struct Series<'a> {
    pub name: &'a str,
    pub unit: &'a str,
    pub factor: f64,
    pub times: &'a [f64],
    pub values: &'a [f64],
}

/// The bytes of the PNG file. Ground that nothing has marked is left out.
pub fn draw(title: &str, caption: &str, surface: Option<&SurfaceMap>, series: &[Series]) -> Result<Vec<u8>> {
    let ground = surface.and_then(Ground::new);
    let rut_height = if ground.is_some() { rut::HEIGHT } else { 0 };
    let shown = &series[..series.len().min(MAX_PANELS)];
    let title = match shown.len() == series.len() {
        true => title.to_owned(),
        false => format!("{title} (the first {MAX_PANELS} of {} outputs)", series.len()),
    };
    let rows = shown.len().div_ceil(PANELS_ACROSS).max(1);
    let height = 2 * MARGIN + HEADER_HEIGHT + rut_height + rows as u32 * PANEL_HEIGHT;
    canvas::render(WIDTH, height, |page| {
        let page = page.margin(px(MARGIN), px(MARGIN), px(MARGIN), px(MARGIN));
        let (header, body) = page.split_vertically(px(HEADER_HEIGHT));
        let (rut_area, panels) = body.split_vertically(px(rut_height));
        draw_header(&header, &title, caption)?;
        if let Some(ground) = &ground {
            rut::draw(&rut_area, ground)?;
        }
        let panels = panels.split_evenly((rows, PANELS_ACROSS));
        panels.iter().zip(shown).try_for_each(|(panel, series)| draw_series(panel, series))
    })
}

fn draw_header(area: &Area, title: &str, caption: &str) -> Result<()> {
    canvas::write_line(area, title, &font(32, FontStyle::Bold, INK), 8)?;
    canvas::write_line(area, caption, &font(19, FontStyle::Normal, MUTED), 42)
}

fn draw_series(area: &Area, series: &Series) -> Result<()> {
    let points = envelope(series, area.dim_in_pixel().0 as usize);
    let stop_time = series.times.last().copied().filter(|&time| time > 0.0).unwrap_or(1.0);
    let x = Axis { label: "time [s]", range: 0.0..stop_time };
    let y = Axis { label: "", range: chart::range_around(points.iter().map(|point| point.1)) };
    let title = match series.unit {
        "" | "1" => series.name.to_owned(),
        unit => format!("{} [{unit}]", series.name),
    };
    chart::curve(&chart::frame(area, &title, x, y)?, &points, BLUE_LINE)
}

/// Thins a long series to the lowest and highest point of each of `buckets` stretches, so no peak is lost.
fn envelope(series: &Series, buckets: usize) -> Vec<(f64, f64)> {
    let length = series.times.len().div_ceil(buckets).max(1);
    let stretches = series.times.chunks(length).zip(series.values.chunks(length));
    let extremes = stretches.flat_map(|(times, values)| {
        let by_value = |a: &usize, b: &usize| values[*a].total_cmp(&values[*b]);
        let low = (0..values.len()).min_by(by_value).unwrap_or(0);
        let high = (0..values.len()).max_by(by_value).unwrap_or(0);
        [low.min(high), low.max(high)].map(|row| (times[row], values[row] * series.factor))
    });
    extremes.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_a_single_spike() {
        let times: Vec<_> = (0..100_000).map(f64::from).collect();
        let values: Vec<_> = times.iter().map(|&time| if time == 54_321.0 { -7.0 } else { 1.0 }).collect();
        let points =
            envelope(&Series { name: "", unit: "", factor: 2.0, times: &times, values: &values }, 100);
        assert_eq!(points.len(), 200);
        assert!(points.contains(&(54_321.0, -14.0)));
    }
}
