//! Keeps other sites from acting as a signed-in user, and their scripts out of our pages.

use axum::{
    extract::{Request, State},
    http::{
        HeaderMap, HeaderValue, StatusCode,
        header::{
            CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, UPGRADE,
            X_CONTENT_TYPE_OPTIONS,
        },
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use leptos::{nonce::use_nonce, prelude::use_context};
use leptos_axum::ResponseOptions;
use url::Origin;

pub(super) async fn guard(
    State(public): State<Option<Origin>>,
    request: Request,
    next: Next,
) -> Response {
    // A WebSocket opens with a GET, which is why `tower_http`'s CSRF layer is not enough.
    let acts = !request.method().is_safe() || request.headers().contains_key(UPGRADE);
    let mut response = match acts && is_cross_origin(request.headers(), public.as_ref()) {
        true => (StatusCode::FORBIDDEN, "This request came from another site.").into_response(),
        false => next.run(request).await,
    };
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A customer's link is a secret, and is in the address.
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A request with neither header is not from a browser, and so carries nobody's cookies unasked.
fn is_cross_origin(headers: &HeaderMap, public: Option<&Origin>) -> bool {
    let header =
        |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header(ORIGIN.as_str())) {
        (Some(site), _) => site != "same-origin",
        (None, Some(origin)) => {
            let is_public = public.is_some_and(|public| public.ascii_serialization() == origin);
            !is_public
                && origin
                    .split_once("://")
                    .is_none_or(|(_, host)| Some(host) != header(HOST.as_str()))
        }
        (None, None) => false,
    }
}

/// Gives the page being rendered a policy under which only its own scripts run.
pub(super) fn allow_own_scripts() {
    let Some((response, nonce)) = use_context::<ResponseOptions>().zip(use_nonce()) else { return };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    if let Ok(policy) = policy.parse() {
        response.insert_header(CONTENT_SECURITY_POLICY, policy);
    }
}
