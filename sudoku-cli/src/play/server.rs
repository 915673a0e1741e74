//! Connections. They share one thread, and a few more threads do the work.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use sudoku_core::Language;
use tokio::{runtime, task, time};

use super::guard::PATIENCE;
use super::routes::routes;

/// How many requests are worked on at once.
const WORKERS: usize = 4;

/// Serves for ever. `launch` is what the page is told about the command line's puzzle.
pub fn serve(
    listener: TcpListener,
    launch: Value,
    language: Option<Language>,
) -> io::Result<Infallible> {
    let service = TowerToHyperService::new(routes(launch, language));
    // `axum::serve` would wait for a request's head without limit.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);

    let mut builder = runtime::Builder::new_current_thread();
    builder.enable_all().max_blocking_threads(WORKERS).build()?.block_on(async {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                // A connection that breaks concerns only its client.
                Ok((stream, _)) => {
                    task::spawn(http.serve_connection(TokioIo::new(stream), service.clone()));
                }
                // Most likely too many files are open, until some connections time out.
                Err(_) => time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}
