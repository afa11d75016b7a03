//! The rut from above, with its colour scale, and its sections along and across.

use std::ops::Range;

use anyhow::Result;
use plotters::prelude::*;

use super::canvas::{Area, INK, font, px};
use super::chart::{self, Axis, Plot};
use super::ground::{Ground, Point};

pub const HEIGHT: u32 = MAP_HEIGHT + 250;
const MAP_HEIGHT: u32 = 370;
const SCALE_WIDTH: u32 = 112;
const MM_PER_M: f64 = 1e3;
/// A map is drawn true to scale unless the rut would then fill less of its height than this.
const LEAST_FILL: f64 = 0.25;
const SECTION_POINTS: u32 = 1200;
const SOIL_FILL: RGBColor = RGBColor(226, 208, 178);
const SOIL_LINE: RGBColor = RGBColor(120, 78, 30);

/// A straight cut through the middle of the rut.
struct Section {
    letter: &'static str,
    title: &'static str,
    direction: Point,
    reach: Range<f64>,
}

impl Section {
    fn point(&self, ground: &Ground, offset: f64) -> Point {
        [0, 1].map(|axis| ground.middle[axis] + offset * self.direction[axis])
    }
}

pub fn draw(area: &Area, ground: &Ground) -> Result<()> {
    let (width, _) = area.dim_in_pixel();
    let (top, bottom) = area.split_vertically(px(MAP_HEIGHT));
    let (map_area, scale_area) = top.split_horizontally(width - px(SCALE_WIDTH));
    let (along_area, across_area) = bottom.split_horizontally(width * 2 / 3);
    let map = draw_map(&map_area, ground)?;
    draw_scale(&scale_area, ground)?;
    let [x, y] = ground.along;
    for (area, letter, title, direction) in
        [(along_area, "A", "along the rut", [x, y]), (across_area, "B", "across the rut", [-y, x])]
    {
        let section = Section { letter, title, direction, reach: ground.extent(ground.middle, direction) };
        mark_section(&map, ground, &section)?;
        draw_section(&area, ground, &section)?;
    }
    Ok(())
}

/// Blue below the original surface and red above it, equally strong at equal distances.
fn colour(ground: &Ground, height: f64) -> RGBColor {
    let limit = ground.highest.max(-ground.lowest);
    let colorous::Color { r, g, b } = colorous::RED_BLUE.eval_continuous(0.5 - 0.48 * height / limit);
    RGBColor(r, g, b)
}

fn draw_map<'a>(area: &Area<'a>, ground: &Ground) -> Result<Plot<'a>> {
    let (x, y) = (ground.extent([0.0; 2], [1.0, 0.0]), ground.extent([0.0; 2], [0.0, 1.0]));
    let (width, height) = chart::plot_size(area);
    let (x_scale, y_scale) = ((x.end - x.start) / width, (y.end - y.start) / height);
    let true_scale = x_scale.max(y_scale);
    let (title, y_scale) = match y_scale >= LEAST_FILL * true_scale {
        true => ("Surface height from above", true_scale),
        false => ("Surface height from above (y is stretched)", y_scale),
    };
    let widened = |range: Range<f64>, length: f64| {
        let middle = range.start.midpoint(range.end);
        middle - length / 2.0..middle + length / 2.0
    };
    let x = Axis { label: "x [m]", range: widened(x, true_scale * width) };
    let y = Axis { label: "y [m]", range: widened(y, y_scale * height) };
    let plot = chart::frame(area, title, x, y)?;
    paint(&plot, |point| colour(ground, ground.height(point)))?;
    Ok(plot)
}

fn draw_scale(area: &Area, ground: &Ground) -> Result<()> {
    let y = Axis { label: "height [mm]", range: ground.lowest * MM_PER_M..ground.highest * MM_PER_M };
    let plot = chart::frame(area, "", Axis { label: "", range: 0.0..1.0 }, y)?;
    paint(&plot, |[_, height]| colour(ground, height / MM_PER_M))
}

/// Colours each pixel of the finished picture by its coordinates in the plot.
fn paint(plot: &Plot, colour_at: impl Fn(Point) -> RGBColor) -> Result<()> {
    let (x, y, pixels) = (plot.get_x_range(), plot.get_y_range(), plot.strip_coord_spec());
    let ((width, height), side) = (pixels.dim_in_pixel(), px(1));
    for top in (0..height).step_by(side as usize) {
        for left in (0..width).step_by(side as usize) {
            let share = |pixel: u32, of: u32| (f64::from(pixel) + f64::from(side) / 2.0) / f64::from(of);
            let point = [
                x.start + share(left, width) * (x.end - x.start),
                y.end - share(top, height) * (y.end - y.start),
            ];
            let corners = [0, side].map(|offset| ((left + offset) as i32, (top + offset) as i32));
            pixels.draw(&Rectangle::new(corners, colour_at(point).filled()))?;
        }
    }
    Ok(())
}

fn mark_section(map: &Plot, ground: &Ground, section: &Section) -> Result<()> {
    let inset = 2.0 * ground.spacing;
    let ends = [section.reach.start + inset, section.reach.end - inset];
    let ends = ends.map(|offset| <(f64, f64)>::from(section.point(ground, offset)));
    map.draw(&plotters::element::DashedPathElement::new(ends, px(6), px(6), INK.stroke_width(px(1))))?;
    let letter = Text::new(section.letter, (px(4) as i32, -(px(16) as i32)), font(19, FontStyle::Bold, INK));
    Ok(map.draw(&(EmptyElement::at(ends[0]) + letter))?)
}

fn draw_section(area: &Area, ground: &Ground, section: &Section) -> Result<()> {
    let Range { start, end } = section.reach;
    let offsets =
        (0..=SECTION_POINTS).map(|i| start + (end - start) * f64::from(i) / f64::from(SECTION_POINTS));
    let surface: Vec<_> =
        offsets.map(|offset| (offset, ground.height(section.point(ground, offset)) * MM_PER_M)).collect();
    let heights =
        chart::range_around([1.15 * ground.lowest, ground.highest].into_iter().map(|h| h * MM_PER_M));
    let floor = [(end, heights.start), (start, heights.start)];

    let title = format!("Section {}, {}", section.letter, section.title);
    let x = Axis { label: "distance from the other section [m]", range: start..end };
    let plot = chart::frame(area, &title, x, Axis { label: "height [mm]", range: heights })?;
    plot.draw(&Polygon::new([&surface[..], &floor].concat(), SOIL_FILL.mix(0.7)))?;
    chart::curve(&plot, &surface, SOIL_LINE)
}
