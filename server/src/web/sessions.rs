//! Sessions, kept through `store` so that SQLite still has one writer. Only their ids' hashes are kept.

use sha2::{Digest, Sha256};
use store::{Json, Store};
use tower_sessions::{
    Expiry, SessionManagerLayer, SessionStore,
    cookie::{
        SameSite,
        time::{Duration, OffsetDateTime},
    },
    session::{Id, Record},
    session_store::{Error, Result},
};

const LIFETIME: Duration = Duration::days(7);

/// Many shops use plain HTTP on their own network, where a secure cookie would never be sent back.
pub(super) fn layer(store: Store, secure: bool) -> SessionManagerLayer<Sessions> {
    SessionManagerLayer::new(Sessions(store))
        .with_name("sixbay")
        .with_secure(secure)
        .with_same_site(SameSite::Lax)
        .with_expiry(Expiry::OnInactivity(LIFETIME))
}

#[derive(Clone)]
pub(super) struct Sessions(Store);

impl std::fmt::Debug for Sessions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Sessions")
    }
}

#[async_trait::async_trait]
impl SessionStore for Sessions {
    /// Ids are 128 random bits, so a new one is not checked against the old.
    async fn create(&self, record: &mut Record) -> Result<()> {
        self.save(record).await
    }

    async fn save(&self, record: &Record) -> Result<()> {
        let mut tx = self.0.begin().await.map_err(backend)?;
        let now = tx.now();
        tx.query("DELETE FROM sessions WHERE expires_at < $1")
            .bind(now)
            .execute()
            .await
            .map_err(backend)?;
        tx.query(
            "INSERT INTO sessions (id_hash, data, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (id_hash) DO UPDATE SET data = $2, expires_at = $3",
        )
        .bind(hash(&record.id))
        .bind(Json(&record.data))
        .bind(record.expiry_date.unix_timestamp() * 1000)
        .execute()
        .await
        .map_err(backend)?;
        tx.commit().await.map_err(backend)
    }

    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        let mut conn = self.0.read().await.map_err(backend)?;
        let now = conn.now();
        let query = conn
            .query("SELECT data, expires_at FROM sessions WHERE id_hash = $1 AND expires_at > $2");
        let row = query.bind(hash(id)).bind(now).optional().await.map_err(backend)?;
        Ok(row.map(|(Json(data), expires_at)| Record {
            id: *id,
            data,
            expiry_date: OffsetDateTime::UNIX_EPOCH + Duration::milliseconds(expires_at),
        }))
    }

    async fn delete(&self, id: &Id) -> Result<()> {
        let mut tx = self.0.begin().await.map_err(backend)?;
        tx.query("DELETE FROM sessions WHERE id_hash = $1")
            .bind(hash(id))
            .execute()
            .await
            .map_err(backend)?;
        tx.commit().await.map_err(backend)
    }
}

fn hash(id: &Id) -> String {
    hex::encode(Sha256::digest(id.to_string()))
}

fn backend(error: store::Error) -> Error {
    Error::Backend(error.to_string())
}
