//! The built site: inside a release binary, and read from `target/site` by a debug one.

use std::sync::LazyLock;

use axum::{
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

#[derive(rust_embed::Embed)]
#[folder = "../target/site"]
#[allow_missing = true]
struct Site;

/// Where pages look for their code and styles. It is named by their content, so they can be cached for good.
pub(super) fn package_dir() -> &'static str {
    static DIR: LazyLock<String> = LazyLock::new(|| {
        if Site::get("pkg/sixbay.wasm").is_none() {
            tracing::warn!(
                "this build has no site, so its pages will not work; build it with `cargo xtask`"
            );
        }
        let hashes = Site::iter().filter_map(|path| Some(Site::get(&path)?.metadata.sha256_hash()));
        let all = hashes.fold(Sha256::new(), Sha256::chain_update).finalize();
        format!("pkg/{}", hex::encode(&all[..6]))
    });
    &DIR
}

pub(super) fn file(path: &str) -> Option<Response> {
    let path = path.strip_prefix('/')?;
    let (file, lifetime) = match path.strip_prefix(package_dir()) {
        Some(rest) => (Site::get(&format!("pkg{rest}"))?, "public, max-age=31536000, immutable"),
        None => (Site::get(path)?, "public, max-age=3600"),
    };
    Some(
        ([(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, lifetime)], file.data.clone())
            .into_response(),
    )
}
