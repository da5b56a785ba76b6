//! Files in and out.
//!
//! The server keeps nothing between a preview and the import that follows it. The browser sends the
//! file each time, so either request can go to any node.

use domain::{
    Language, Problem,
    transfer::{Choices, Format, Kind, List, Progress, Report},
};
use leptos::{
    prelude::*,
    server_fn::codec::{ByteStream, GetUrl, MultipartData, MultipartFormData, Streaming},
};
use serde::{Deserialize, Serialize};

use super::Failure;

/// What to do with the file that follows it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) kind: Kind,
    #[serde(default)]
    pub(crate) choices: Choices,
    /// False for a preview.
    pub(crate) save: bool,
}

/// One line of the answer. Any but progress is the last.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum News {
    Progress(Progress),
    Done(Box<Report>),
    Failed(Problem),
}

/// Takes two parts, an [`Order`] as JSON and then the file. Answers with [`News`] as lines of JSON.
#[server(endpoint = "upload_import", input = MultipartFormData, output = Streaming)]
pub async fn upload_import(data: MultipartData) -> Result<ByteStream<Failure>, Failure> {
    let actor = super::context::staff(None).await?;
    server::import(server::Upload::receive(actor, data).await?)
}

#[server(endpoint = "export", input = GetUrl, output = Streaming)]
pub async fn export(
    list: List,
    format: Format,
    language: Language,
) -> Result<ByteStream<Failure>, Failure> {
    let actor = super::context::staff(None).await?;
    server::export(&actor, list, format, language).await
}

#[cfg(feature = "ssr")]
mod server {
    use std::sync::Arc;

    use axum::http::{HeaderName, header::CONTENT_ENCODING};
    use domain::transfer::LARGEST_FILE_BYTES;
    use futures::{StreamExt, channel::mpsc};
    use leptos::server_fn::{Encodes, codec::JsonEncoding};
    use store::Store;
    use workshop::{
        Actor, shops,
        transfer::{self, export::Export, import::Import},
    };

    use super::*;
    use crate::api::{
        Outcome,
        context::{read, services},
        upload::{self, aside, set_header},
    };

    /// Rows between two reports of progress.
    const STRIDE: usize = 250;

    pub(super) struct Upload {
        actor: Actor,
        order: Order,
        name: String,
        bytes: Vec<u8>,
    }

    impl Upload {
        pub(super) async fn receive(actor: Actor, data: MultipartData) -> Outcome<Upload> {
            let (order, upload): (Order, _) = upload::Upload::begin(data).await?;
            transfer::permit(&actor, order.kind.list())?;
            let (name, bytes) = upload.file(LARGEST_FILE_BYTES).await?;
            Ok(Upload { actor, order, name, bytes })
        }

        async fn import(
            self,
            store: Store,
            mut watch: impl FnMut(Progress) + Send,
        ) -> Outcome<Report> {
            let Upload { actor, order: Order { kind, choices, save }, name, bytes } = self;
            let shop = shops::get(&mut store.read().await?, &actor).await?;
            let import = aside(move || Import::read(&shop, kind, &name, &bytes, &choices)).await?;
            if !save {
                return Ok(import.check(&mut store.read().await?, &actor, &mut watch).await?);
            }
            let mut tx = store.begin().await?;
            let report = import.save(&mut tx, &actor, &mut watch).await?;
            tx.commit().await?;
            Ok(report)
        }
    }

    /// Runs in a task of its own, so that neither a slow reader nor a closed tab holds it up.
    pub(super) fn import(upload: Upload) -> Outcome<ByteStream<Failure>> {
        let store = services()?.store.clone();
        let (page, news) = mpsc::unbounded();
        crate::api::detached::spawn(async move {
            let watch = |progress: Progress| {
                if progress.done.is_multiple_of(STRIDE) || progress.done == progress.total {
                    let _ = page.unbounded_send(News::Progress(progress));
                }
            };
            let _ = page.unbounded_send(match upload.import(store, watch).await {
                Ok(report) => News::Done(Box::new(report)),
                Err(Failure(problem)) => News::Failed(problem),
            });
        });
        // Compression, or a proxy's buffer, would hold the lines back until the end.
        set_header(CONTENT_ENCODING, "identity");
        set_header(HeaderName::from_static("x-accel-buffering"), "no");
        Ok(ByteStream::new(news.map(|news| {
            let json = JsonEncoding::encode(&news).map_err(|_| Failure(Problem::Unavailable))?;
            Ok([&json[..], b"\n"].concat())
        })))
    }

    pub(super) async fn export(
        actor: &Actor,
        list: List,
        format: Format,
        language: Language,
    ) -> Outcome<ByteStream<Failure>> {
        let mut conn = read().await?;
        let region = shops::region(&shops::get(&mut conn, actor).await?, conn.now());
        let today = region.zone.wall_clock(conn.now()).date();
        let say = crate::wording(language, Arc::new(region));
        let export = Export::gather(&mut conn, actor, list, language, &say).await?;
        drop(conn);
        let bytes = aside(move || export.write(format)).await?;
        Ok(upload::download(&format!("{list}-{today}.{format}"), format.media_type(), bytes))
    }
}
