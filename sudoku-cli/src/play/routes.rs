//! What each path answers.

use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::extract::{Path, State};
use axum::http::header::{
    ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::{map_request, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use include_dir::{Dir, include_dir};
use serde_json::Value;
use sudoku_core::{Budget, CancelToken, GameRefusal, GameReply, GameRequest, Language, Status};
use tokio::{task, time};

use super::guard::{Failure, admit};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

const LONGEST_WORK: Duration = Duration::from_secs(20);

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// With no `language`, each answer is in the one that the browser asks for.
pub fn routes(launch: Value, language: Option<Language>) -> Router {
    Router::new()
        .route("/", get(async || file("index.html")))
        .route("/{name}", get(async |Path(name): Path<String>| file(&name)))
        .route("/words.json", get(words))
        .route("/api/launch", get(Json(launch)))
        .route("/api/ask", post(answer))
        .fallback(async || no_such_path())
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            Failure(StatusCode::METHOD_NOT_ALLOWED, format!("{uri} does not take {method}"))
        })
        .with_state(language)
        .layer(map_request(admit))
        .layer(map_response(with_policy))
}

fn file(name: &str) -> Result<Response, Failure> {
    let file = PAGE.get_file(name).ok_or_else(no_such_path)?;
    Ok(([(CONTENT_TYPE, media_type(name))], file.contents()).into_response())
}

/// Only the kinds of file that the page has. A table of every kind would slow the start of every
/// command, since the loader has to fill in its pointers.
fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

fn no_such_path() -> Failure {
    Failure::new(StatusCode::NOT_FOUND, "there is no such path")
}

async fn with_policy(response: Response) -> impl IntoResponse {
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Another version of the program may be serving this address tomorrow.
        (CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

async fn words(State(language): State<Option<Language>>, headers: HeaderMap) -> Json<GameReply> {
    Json(GameReply::words(&[language.unwrap_or_else(|| preferred(&headers))]))
}

fn preferred(headers: &HeaderMap) -> Language {
    let tags = headers.get(ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    Language::preferred(tags.unwrap_or_default())
}

/// Takes only JSON, which a browser sends to another site only with that site's consent.
async fn answer(
    State(language): State<Option<Language>>,
    headers: HeaderMap,
    body: Result<Json<GameRequest>, JsonRejection>,
) -> Result<Response, Failure> {
    let Json(request) = body?;
    let language = language.unwrap_or_else(|| preferred(&headers));
    let cancel = CancelOnDrop(CancelToken::new());
    let budget = Budget::default().cancel_with(&cancel.0);
    let job = task::spawn_blocking(move || request.answer(&budget, &language));
    let late = |_| Failure::new(StatusCode::SERVICE_UNAVAILABLE, "that took too long");
    let broken = |_| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "the server failed");
    let outcome = time::timeout(LONGEST_WORK, job).await.map_err(late)?.map_err(broken)?;
    Ok(outcome.map_or_else(refuse, |reply| Json(reply).into_response()))
}

/// Stops the work when nobody waits for it any more: the time is up, or the client has gone.
struct CancelOnDrop(CancelToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            code @ StatusCode::UNSUPPORTED_MEDIA_TYPE => {
                Self::new(code, "the Content-Type must be application/json")
            }
            _ => Self(StatusCode::BAD_REQUEST, format!("the request is malformed: {rejection}")),
        }
    }
}

fn refuse(refusal: GameRefusal) -> Response {
    let is_malformed = refusal.status == Status::Unreadable;
    let code =
        if is_malformed { StatusCode::BAD_REQUEST } else { StatusCode::UNPROCESSABLE_ENTITY };
    (code, Json(refusal)).into_response()
}
