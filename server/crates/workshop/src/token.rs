//! Secrets that travel in links. Only their hashes are stored.

use sha2::{Digest, Sha256};

/// 160 random bits, which is why a fast hash is enough.
pub(crate) fn generate() -> String {
    hex::encode(rand::random::<[u8; 20]>())
}

pub(crate) fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}
