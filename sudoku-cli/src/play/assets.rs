//! The files of the page, which are part of the binary.

macro_rules! embed {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../web/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "icon.svg",
    "board.css",
    "page.css",
    "api.js",
    "arrows.js",
    "board.js",
    "dom.js",
    "game.js",
    "hint.js",
    "keys.js",
    "looks.js",
    "main.js",
    "menu.js",
    "play.js",
    "record.js",
    "replay.js",
    "storage.js",
    "timer.js",
    "victory.js",
    "watch.js",
];

/// The media type and the text of the file at `path`.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}
