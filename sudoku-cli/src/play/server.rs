//! HTTP: one thread for the connections, and a few for the work.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HeaderValue, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::{Value, json};
use sudoku_core::{Budget, CancelToken};
use tokio::net::TcpStream;
use tokio::{runtime, task, time};

use super::guard::{Failure, PATIENCE, check_sender, read_json_body};
use super::{Route, assets, route};
use crate::status::Status;

const WORKERS: usize = 4;
const LONGEST_WORK: Duration = Duration::from_secs(20);

const JSON: &str = "application/json";
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type Reply = Response<Full<Bytes>>;

/// Serves for ever. `launch` is what the page is told about the command line's puzzle.
pub fn serve(listener: TcpListener, launch: Value) -> io::Result<Infallible> {
    let launch = Bytes::from(launch.to_string());
    let mut builder = runtime::Builder::new_current_thread();
    builder.enable_all().max_blocking_threads(WORKERS).build()?.block_on(async {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(task::spawn(converse(stream, launch.clone()))),
                // Most likely too many files are open, until some connections time out.
                Err(_) => time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

async fn converse(stream: TcpStream, launch: Bytes) {
    let service = service_fn(|request| async {
        let failed =
            |Failure(code, error)| reply(code, JSON, json!({ "error": error }).to_string());
        Ok::<_, Infallible>(answer(request, &launch).await.unwrap_or_else(failed))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    // A connection that breaks concerns only its client.
    let _ = http.serve_connection(TokioIo::new(stream), service).await;
}

async fn answer(request: Request<Incoming>, launch: &Bytes) -> Result<Reply, Failure> {
    let (head, body) = request.into_parts();
    check_sender(&head.headers)?;
    let path = head.uri.path();
    let fixed = match path {
        "/api/launch" => Some((JSON, launch.clone())),
        _ => assets::find(path).map(|(media_type, text)| (media_type, text.into())),
    };
    match (head.method, fixed, route(path)) {
        (Method::GET | Method::HEAD, Some((media_type, bytes)), _) => {
            Ok(reply(StatusCode::OK, media_type, bytes))
        }
        (Method::POST, _, Some(route)) => {
            let body = read_json_body(&head.headers, body).await?;
            Ok(reply(StatusCode::OK, JSON, work(route, body).await?))
        }
        (_, None, None) => Err(Failure::new(StatusCode::NOT_FOUND, "there is no such path")),
        (method, ..) => {
            Err(Failure(StatusCode::METHOD_NOT_ALLOWED, format!("{path} does not take {method}")))
        }
    }
}

/// Stops the work when nobody waits for it any more: the time is up, or the client has gone.
struct CancelOnDrop(CancelToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn work(route: Route, body: Vec<u8>) -> Result<String, Failure> {
    let cancel = CancelOnDrop(CancelToken::new());
    let budget = Budget::default().cancel_with(&cancel.0);
    let job = task::spawn_blocking(move || route(&body, &budget).map(|value| value.to_string()));
    let late = |_| Failure::new(StatusCode::SERVICE_UNAVAILABLE, "that took too long");
    let broken = |_| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed");
    let answer = time::timeout(LONGEST_WORK, job).await.map_err(late)?.map_err(broken)?;
    answer.map_err(|refusal| match refusal.status {
        Status::Unreadable => Failure(StatusCode::BAD_REQUEST, refusal.message),
        _ => Failure(StatusCode::UNPROCESSABLE_ENTITY, refusal.message),
    })
}

fn reply(code: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = code;
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Another version of the program may be serving this address tomorrow.
        (CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}
