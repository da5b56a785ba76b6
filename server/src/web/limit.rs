//! How much a request may carry.

use axum::{
    body::Body,
    extract::Request,
    http::{
        StatusCode,
        header::{CONTENT_LENGTH, CONTENT_TYPE},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use http_body_util::Limited;

/// Far above the longest form.
const LARGEST_FORM: usize = 256 * 1024;
/// The server functions that take a file state their own limits, which are under this.
const LARGEST_UPLOAD: usize = 32 * 1024 * 1024;

pub(super) async fn limit(request: Request, next: Next) -> Response {
    let is_upload = request.uri().path().starts_with("/api/upload_");
    let most = if is_upload { LARGEST_UPLOAD } else { LARGEST_FORM };
    let stated =
        request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if stated.is_some_and(|length: usize| length > most) {
        return (StatusCode::PAYLOAD_TOO_LARGE, format!("A request may hold {most} bytes."))
            .into_response();
    }
    let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    // Leptos would panic on it.
    if is_upload
        && !kind.is_some_and(|kind| {
            kind.starts_with("multipart/form-data") && kind.contains("boundary=")
        })
    {
        return (StatusCode::UNSUPPORTED_MEDIA_TYPE, "A file is sent as multipart/form-data.")
            .into_response();
    }
    next.run(request.map(|body| Body::new(Limited::new(body, most)))).await
}
