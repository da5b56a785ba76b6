//! The reader's language: the one they just chose, the one they chose before, or their browser's.

use axum::{
    extract::Request,
    http::{
        HeaderMap, Uri,
        header::{ACCEPT_LANGUAGE, COOKIE, SET_COOKIE},
    },
    middleware::Next,
    response::Response,
};
use domain::Language;
use tower_sessions::cookie::Cookie;

const NAME: &str = "lang";

pub(super) async fn choose(mut request: Request, next: Next) -> Response {
    let chosen = in_address(request.uri());
    let language = chosen.or_else(|| in_headers(request.headers())).unwrap_or_default();
    request.extensions_mut().insert(language);

    let mut response = next.run(request).await;
    if let Some(Ok(cookie)) =
        chosen.map(|code| format!("{NAME}={code}; Path=/; Max-Age=31536000; SameSite=Lax").parse())
    {
        response.headers_mut().append(SET_COOKIE, cookie);
    }
    response
}

fn in_address(uri: &Uri) -> Option<Language> {
    url::form_urlencoded::parse(uri.query()?.as_bytes())
        .find(|(name, _)| name == NAME)?
        .1
        .parse()
        .ok()
}

fn in_headers(headers: &HeaderMap) -> Option<Language> {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let cookie = Cookie::split_parse(header(COOKIE)).flatten().find(|cookie| cookie.name() == NAME);
    // Browsers list them best first.
    let preferred = || {
        header(ACCEPT_LANGUAGE)
            .split(',')
            .find_map(|tag| tag.trim().split(['-', ';']).next()?.parse().ok())
    };
    cookie.and_then(|cookie| cookie.value().parse().ok()).or_else(preferred)
}
