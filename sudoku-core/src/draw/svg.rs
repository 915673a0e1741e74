//! A drawing as SVG.

use quick_xml::escape::partial_escape;

use super::drawing::{Drawing, Figure, Point};
use super::style::{Anchor, Color, Stroke};

impl Drawing {
    /// A whole SVG document. `title` is its name for screen readers and tabs, and is not drawn.
    pub fn svg(&self, title: &str) -> String {
        let Self { width, height, figures } = self;
        let (title, elements) = (escape(title), figures.iter().map(element).collect::<Vec<_>>());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" stroke-linecap="square" fill="none">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="white"/>
{}
</svg>
"#,
            elements.join("\n")
        )
    }
}

fn element(figure: &Figure) -> String {
    match figure {
        Figure::Line { points, stroke } => {
            format!(r#"<polyline points="{}"{}/>"#, list(points), pen(*stroke))
        }
        Figure::Fill { corners, color } => {
            format!(r#"<polygon points="{}" fill="{}"/>"#, list(corners), hex(*color))
        }
        Figure::Circle { center: Point { x, y }, radius, fill, stroke } => {
            let (fill, pen) = (fill.map_or("none".into(), hex), stroke.map_or(String::new(), pen));
            let [x, y, radius] = [x, y, radius].map(|&length| rounded(length));
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"{pen}/>"#)
        }
        Figure::Text { text, at: Point { x, y }, style } => {
            let anchor = match style.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let weight = if style.is_bold { "bold" } else { "normal" };
            let (size, fill, text) = (style.size, hex(style.color), escape(text));
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
            )
        }
    }
}

fn list(points: &[Point]) -> String {
    points
        .iter()
        .map(|Point { x, y }| format!("{},{}", rounded(*x), rounded(*y)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn pen(Stroke { width, color, dash, is_round }: Stroke) -> String {
    let dash = dash.map_or(String::new(), |length| format!(r#" stroke-dasharray="{length:.2}""#));
    let ends = if is_round { r#" stroke-linecap="round" stroke-linejoin="round""# } else { "" };
    format!(r#" stroke="{}" stroke-width="{width:.2}"{dash}{ends}"#, hex(color))
}

fn hex(Color([red, green, blue]): Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML cannot hold these characters, even when they are escaped.
fn escape(text: &str) -> String {
    let is_barred = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    partial_escape(text.replace(is_barred, "\u{fffd}")).into_owned()
}
