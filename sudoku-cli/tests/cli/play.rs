//! The game's server, over a plain socket. The page is tested in `browser-tests`.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::*;

struct Server {
    child: Child,
    /// Like `127.0.0.1:1234`.
    host: String,
}

struct Reply {
    code: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(arguments: &str, input: &str) -> Self {
        let mut child = command(&format!("play --no-open --port 0 {arguments}")).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "{address:?}");
        Self { child, host: address["http://".len()..].trim_end_matches(['/', '\n']).to_owned() }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!("{request} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n");
        stream.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes()).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { code: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &format!("Host: {}\r\n", self.host), "")
    }

    fn post(&self, kind: &str, details: impl Display) -> Reply {
        let headers = format!("Host: {}\r\nContent-Type: application/json\r\n", self.host);
        self.send("POST /api/ask", &headers, &format!(r#"{{"{kind}": {details}}}"#))
    }

    fn game(&self, text: &str) -> Value {
        self.post("read", json!({ "text": text })).json()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Reply {
    fn json(&self) -> Value {
        assert_eq!(self.code, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, code: u16, reason: &str) {
        let body: Value = serde_json::from_str(&self.body).expect(&self.body);
        let is_explained = body["error"].as_str().is_some_and(|error| error.contains(reason));
        assert!(self.code == code && is_explained, "{} {body}", self.code);
    }
}

fn values(line: &str) -> Value {
    line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect()
}

#[test]
fn every_file_of_the_page_is_served_and_nothing_else() {
    let server = Server::start("", "");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web")).unwrap() {
        let file = file.unwrap();
        let reply = server.get(&format!("/{}", file.file_name().display()));
        assert_eq!(reply.body, std::fs::read_to_string(file.path()).unwrap());
        assert!(reply.head.contains("content-security-policy: default-src 'self'"));
    }
    let files = [
        ("/", "text/html"),
        ("/main.js", "text/javascript"),
        ("/page.css", "text/css"),
        ("/icon.svg", "image/svg+xml"),
    ];
    for (path, media_type) in files {
        assert!(server.get(path).head.contains(&format!("content-type: {media_type}")));
    }
    assert!(server.get("/?from=bookmark").body.starts_with("<!doctype html>"));
    server.get("/../Cargo.toml").assert_refused(404, "no such path");
    assert_eq!(server.get("/api/launch").json(), Value::Null);
}

#[test]
fn other_sites_are_refused() {
    let server = Server::start("", "");
    for host in ["", "Host: example.com\r\n", "Host: 127.0.0.1.example.com:80\r\n"] {
        server.send("GET /", host, "").assert_refused(403, "Host");
    }
    assert_eq!(server.send("GET /", "Host: localhost:8000\r\n", "").code, 200);
    let order = |header: &str| {
        let headers = format!("Host: {}\r\n{header}\r\n", server.host);
        server.send("POST /api/ask", &headers, r#"{"generate": {"level": "easy", "seed": 1}}"#)
    };
    order("Origin: http://example.com").assert_refused(403, "Origin");
    order("Content-Type: text/plain").assert_refused(415, "application/json");
}

#[test]
fn bad_requests_get_an_error_that_says_why() {
    let server = Server::start("", "");
    server.get("/api/ask").assert_refused(405, "GET");
    server.post("check", "{").assert_refused(400, "malformed");
    server.post("read", " ".repeat(3 << 20)).assert_refused(413, "256 KiB");
    server.post("generate", json!({ "level": "brutal" })).assert_refused(400, "brutal");
    let rare = json!({ "level": "expert", "size": "4", "variant": "windoku", "seed": 1 });
    server.post("generate", rare).assert_refused(400, "not made expert");
    assert_eq!(
        server.post("levels", json!({ "size": "4", "variant": "killer" })).json(),
        json!(["easy", "medium"])
    );
    let prime = json!({ "level": "easy", "size": "5", "seed": 1 });
    server.post("generate", prime).assert_refused(400, "only a jigsaw");
    server.post("read", json!({ "text": EMPTY })).assert_refused(422, "more than one solution");
    server.post("read", json!({ "text": SOLUTION })).assert_refused(400, "already solved");
    let cases = [
        ("box", json!([u64::from(u32::MAX), 3]), "too large"),
        ("givens", json!([1, 2]), "2 cells"),
        ("entries", json!(vec![1; 81]), "r1c7 is a given"),
        ("marks", json!([]), "each cell"),
        ("marks", json!(vec![[0]; 81]), "not a digit"),
        ("filled", json!([]), "each cell"),
        ("limits", json!([[1]]), "each cell"),
        ("limits", json!(vec![[10]; 81]), "not a digit"),
    ];
    for (field, value, reason) in cases {
        let mut game = server.game(PUZZLE);
        game[field] = value;
        server.post("hint", game).assert_refused(400, reason);
    }
}

#[test]
fn a_jigsaw_of_a_prime_size_can_be_ordered() {
    let order = json!({ "level": "easy", "size": "5x5", "variant": "jigsaw", "seed": 1 });
    let game = Server::start("", "").post("generate", order).json();
    assert_eq!(game["symbols"], json!(["1", "2", "3", "4", "5"]));
}

#[test]
fn a_request_that_stalls_is_dropped() {
    let server = Server::start("", "");
    let head = "POST /api/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n";
    let streams = [head.to_owned(), format!("{head}\r\n{{")].map(|start| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    let [in_head, in_body] = streams.map(|stream| std::io::read_to_string(stream).unwrap());
    assert!(in_head.is_empty() && in_body.starts_with("HTTP/1.1 408"), "{in_head}{in_body}");
}

#[test]
fn a_check_finds_conflicts_candidates_and_the_win() {
    let server = Server::start("", "");
    let mut game = server.game(PUZZLE);
    game["entries"][1] = json!(2);
    let verdict = server.post("check", &game).json();
    let conflict = json!({ "digit": 2, "house": "row 1", "cells": ["r1c2", "r1c7"] });
    assert_eq!(verdict["conflicts"], json!([conflict]));
    assert_eq!((&verdict["candidates"][0], &verdict["solved"]), (&json!([7, 8]), &json!(false)));
    game["entries"] = values(SOLUTION);
    assert_eq!(server.post("check", &game).json()["solved"], true);
}

#[test]
fn a_mark_is_toggled_in_a_blank_and_never_in_a_filled_cell() {
    let server = Server::start("", "");
    let mut game = server.game(PUZZLE);
    (game["marks"][0], game["entries"][1]) = (json!([7, 8]), json!(4));
    let mark = |cell, digit| {
        let action = json!({ "kind": "mark", "cell": cell, "digit": digit });
        server.post("act", json!({ "game": game, "action": action }))
    };
    for (cell, digit, marks) in [(0, 1, vec![1, 7, 8]), (0, 7, vec![8])] {
        assert_eq!(
            mark(cell, digit).json(),
            json!([{ "cell": cell, "entry": 0, "marks": marks, "filled": false }])
        );
    }
    assert_eq!([mark(1, 3).json(), mark(6, 1).json()], [json!([]), json!([])]);
    mark(81, 1).assert_refused(400, "no such cell");
    mark(0, 10).assert_refused(400, "no such digit");
}

#[test]
fn following_the_changes_of_each_hint_rubs_out_marks_and_wins() {
    let server = Server::start("", "");
    let made = &sudoku("generate --seed 1 --difficulty hard --format json", "").json()[0];
    let mut game = server.game(made["puzzle"].as_str().unwrap());
    game["marks"] = server.post("check", &game).json()["candidates"].take();
    game["filled"] = game["givens"].as_array().unwrap().iter().map(|it| *it == 0).collect();
    let mut rubbed_out = 0;
    for _ in 0..200 {
        for change in server.post("hint", &game).json()["changes"].as_array().unwrap() {
            let cell = change["cell"].as_u64().unwrap() as usize;
            rubbed_out += usize::from(change["entry"] == 0);
            game["entries"][cell] = change["entry"].clone();
            game["marks"][cell] = change["marks"].clone();
            game["filled"][cell] = change["filled"].clone();
        }
    }
    assert!(rubbed_out > 0 && server.post("check", &game).json()["solved"] == true, "{game}");
}

#[test]
fn messages_name_digits_as_the_board_shows_them() {
    let server = Server::start("", "");
    for (alphabet, symbol) in [("standard", 'C'), ("hex", '6'), ("letters", 'P')] {
        let order = format!("generate --size 16 --seed 1 -d debug --alphabet {alphabet}");
        let puzzle = sudoku(&order, "").out;
        let (repeats, blank) = (format!("{symbol} repeats in"), puzzle.find('.').unwrap());
        let pasted = json!({ "text": puzzle.replace('.', &symbol.to_string()) });
        server.post("read", pasted).assert_refused(422, &format!(": {repeats}"));

        let mut game = server.game(&puzzle);
        let symbols = game["symbols"].as_array().unwrap();
        let digit = symbols.iter().position(|it| *it == symbol.to_string()).unwrap() + 1;
        game["entries"][blank] = json!(digit);
        let views = &server.post("hint", game).json()["views"];
        let words = views[0]["explanation"].as_str().unwrap();
        assert!(words.starts_with(&format!("Conflict: {repeats}")), "{words}");
    }
}

#[test]
fn a_game_in_progress_keeps_its_entries_and_marks() {
    let (position, mut marks) = (format!("7{}", &PUZZLE[1..]), ["123456789"; 81]);
    marks[1] = "...4...8.";
    let saved = json!({ "puzzle": PUZZLE, "position": position, "candidates": marks.concat() });
    let server = Server::start("-", &saved.to_string());
    let game = &server.get("/api/launch").json()["game"];
    assert_eq!(game["givens"], values(PUZZLE));
    assert_eq!(game["entries"], values(&format!("7{}", &EMPTY[1..])));
    assert_eq!(game["marks"][1], json!([4, 8]));
    assert_eq!(game, &server.game(&saved.to_string()));
}

#[test]
fn a_sukaku_opens_with_its_candidates_as_marks() {
    let candidates = |clue| "123456789".replace(|it| clue != '.' && it != clue, ".");
    let mut cells: Vec<_> = PUZZLE.chars().map(candidates).collect();
    // Two clues give way to marks. Their box has its 5 already, so they say as much.
    (cells[6], cells[8]) = (".2..5....".into(), "..3.5....".into());
    let game = Server::start("", "").game(&cells.concat());
    assert_eq!((&game["givens"][6], &game["marks"][6][0]), (&json!(0), &json!(2)));
    assert_eq!(game["notes"], json!(["page-note-sukaku"]));
}

#[test]
fn a_trace_comes_in_parts_that_join_into_that_of_solve() {
    let server = Server::start("", "");
    let long = "5.9.3.7...2...5..8....8..4.3...........4.9......3...16297.....1.4..5.9......67...";
    let (game, mut moves, mut parts) = (server.game(long), Vec::new(), 0);
    let ending = loop {
        let excerpt = json!({ "game": game, "strategy": "bitmask", "from": moves.len() });
        let part = server.post("trace", excerpt).json();
        moves.extend(part["moves"].as_array().unwrap().iter().map(|it| {
            let (name, cell) = (it[0].as_str().unwrap(), it[1].as_u64().unwrap());
            format!("{name} r{}c{} {}", cell / 9 + 1, cell % 9 + 1, it[2])
        }));
        parts += 1;
        if !part["ending"].is_null() {
            break part["ending"].clone();
        }
    };
    assert!(ending == "solved" && parts > 1, "{ending} after {parts}");
    let traced = sudoku("solve --first --trace --strategy bitmask", long).out;
    assert!(moves.iter().eq(traced.lines().filter(|it| it.starts_with(['p', 'b']))));
}

#[test]
fn a_search_is_followed_only_so_far() {
    let server = Server::start("", "");
    let mut game = server.game(PUZZLE);
    // Nothing fits r9c9, which scan order finds out only after filling all the rest.
    game["givens"] = values(&format!("{}9{}", &EMPTY[..71], "12345678."));
    let excerpt = json!({ "game": game, "strategy": "bitmask", "from": u32::MAX });
    assert_eq!(server.post("trace", excerpt).json(), json!({ "moves": [], "ending": "stopped" }));
}

#[test]
fn an_improper_puzzle_or_a_taken_port_stops_the_command() {
    for (puzzle, code, reason) in [
        (EMPTY, 1, "more than one solution"),
        (CONFLICT, 1, "1 repeats in row 1"),
        (&PUZZLE[1..], 2, "80 cells"),
        ("missing.txt", 2, "missing.txt"),
    ] {
        let run = sudoku(&format!("play --no-open --port 0 {puzzle}"), "");
        assert!(run.code == code && run.err.contains(reason) && run.out.is_empty(), "{run:?}");
    }
    let server = Server::start("", "");
    let port = server.host.split_once(':').unwrap().1;
    let run = sudoku(&format!("play --no-open --port {port}"), "");
    assert!(run.code == 2 && run.err.contains(&format!("port {port}")), "{run:?}");
}
