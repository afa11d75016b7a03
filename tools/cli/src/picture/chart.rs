//! The axes and curves that all panels share.

use std::ops::Range;

use anyhow::Result;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use super::canvas::{Area, INK, MUTED, font, px, write_line};
use crate::catalog::rounded;

pub const BLUE_LINE: RGBColor = RGBColor(25, 100, 170);
const GRID: RGBColor = RGBColor(228, 231, 235);

/// The room around a panel's plot, in pixels of the finished picture.
const LEFT: u32 = 66;
const RIGHT: u32 = 22;
const TOP: u32 = 32;
const BOTTOM: u32 = 48;

pub type Plot<'a> = DrawingArea<BitMapBackend<'a>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub struct Axis<'a> {
    pub label: &'a str,
    pub range: Range<f64>,
}

/// The width and height of the plot that [`frame`] makes of this area.
pub fn plot_size(area: &Area) -> (f64, f64) {
    let (width, height) = area.dim_in_pixel();
    (f64::from(width - px(LEFT + RIGHT)), f64::from(height - px(TOP + BOTTOM)))
}

/// Draws a title, axes and a grid, and returns the plot inside them. An empty x label hides the x axis.
pub fn frame<'a>(area: &Area<'a>, title: &str, x: Axis, y: Axis) -> Result<Plot<'a>> {
    write_line(&area.margin(0, 0, px(LEFT), 0), title, &font(20, FontStyle::Bold, INK), 12)?;
    let mut chart = ChartBuilder::on(area)
        .margin_top(px(TOP))
        .margin_right(px(RIGHT))
        .y_label_area_size(px(LEFT))
        .x_label_area_size(px(BOTTOM))
        .build_cartesian_2d(x.range, y.range)?;
    let (width, height) = plot_size(area);
    chart
        .configure_mesh()
        .x_labels(if x.label.is_empty() { 0 } else { (width / f64::from(px(50))) as usize })
        .y_labels((height / f64::from(px(22))) as usize)
        .max_light_lines(0)
        .bold_line_style(GRID.stroke_width(px(1)))
        .axis_style(MUTED.stroke_width(px(1)))
        .set_all_tick_mark_size(px(4))
        .label_style(font(17, FontStyle::Normal, MUTED))
        .x_label_formatter(&tick)
        .y_label_formatter(&tick)
        .x_desc(x.label)
        .y_desc(y.label)
        .draw()?;
    Ok(chart.plotting_area().clone())
}

fn tick(value: &f64) -> String {
    match rounded(*value) {
        value if value.abs() < 1e-12 => "0".to_owned(),
        value if (1e-3..1e6).contains(&value.abs()) => value.to_string(),
        value => format!("{value:e}"),
    }
}

/// Segment by segment, as a thick path grows spikes at sharp corners.
pub fn curve(plot: &Plot, points: &[(f64, f64)], colour: RGBColor) -> Result<()> {
    let radius = px(1) - 1;
    for segment in points.windows(2) {
        plot.draw(&PathElement::new(segment, colour.stroke_width(2 * radius + 1)))?;
    }
    Ok(points.iter().try_for_each(|&point| plot.draw(&Circle::new(point, radius, colour.filled())))?)
}

/// A range that holds zero and the values, with some air. Rounding noise about zero is not magnified.
pub fn range_around(values: impl Iterator<Item = f64>) -> Range<f64> {
    const LEAST_AIR: f64 = 1e-6;
    let (low, high) = values.fold((0.0, 0.0), |(low, high), value| (value.min(low), value.max(high)));
    let air = (0.06 * (high - low)).max(LEAST_AIR);
    low - air..high + air
}
