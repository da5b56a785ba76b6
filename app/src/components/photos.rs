//! Taking photos, and showing them.

use domain::{
    PhotoId, Problem,
    photo::{LARGEST_BYTES, LARGEST_MEGABYTES},
    phrase,
};
use leptos::prelude::*;
use web_sys::{File, FormData, HtmlInputElement};

use super::{Button, Call, Desk, Trouble};
use crate::api::{Outcome, Seat, photos};

#[component]
pub fn Gallery(
    photos: Vec<PhotoId>,
    #[prop(optional)] remove: Option<Callback<PhotoId>>,
) -> impl IntoView {
    let seat = Desk::here().seat;
    let photo = move |(id, number): (PhotoId, usize)| {
        let (address, name) = (photos::address(seat, id), t!("photo-number", number = number));
        view! {
            <li>
                <a href=address.clone() target="_blank" rel="external"><img src=address.clone() alt=name.clone() loading="lazy" /></a>
                {remove.map(|remove| view! { <Button class="quiet" label=t!("remove") about=name.clone() click=move || remove.run(id) /> })}
            </li>
        }
    };
    (!photos.is_empty()).then(|| view! { <ul class="gallery">{photos.into_iter().zip(1..).map(photo).collect_view()}</ul> })
}

/// Uploads each file as it is chosen. On a phone, the browser offers its camera.
#[component]
pub(crate) fn AddPhotos(
    #[prop(default = Call::new())] call: Call,
    /// The visit to show them on at once.
    #[prop(optional)]
    visit: Option<domain::VisitId>,
    #[prop(optional)] added: Option<Callback<PhotoId>>,
) -> impl IntoView {
    let seat = Desk::here().seat;
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let files: Vec<File> = input
            .files()
            .iter()
            .flat_map(|files| (0..files.length()).filter_map(|at| files.get(at)))
            .collect();
        input.set_value("");
        call.send(async move {
            for file in files {
                let photo = upload(seat, file).await?;
                added.and_then(|added| added.try_run(photo));
                if let Some(visit) = visit {
                    photos::show_photo(seat, visit, photo, true).await?;
                }
            }
            Ok(())
        });
    };
    view! {
        <label class="button upload" aria-busy=move || call.is_pending().to_string()>
            <super::Icon name="camera" />
            {move || if call.is_pending() { t!("photo-sending") } else { t!("photo-add") }}
            <input class="unseen" type="file" accept="image/jpeg,image/png,image/webp" multiple disabled=move || call.is_pending() on:change=choose />
        </label>
        <Trouble call />
    }
}

async fn upload(seat: Seat, file: File) -> Outcome<PhotoId> {
    if file.size() > LARGEST_BYTES as f64 {
        return Err(Problem::Refused(phrase!("photo-too-large", most = LARGEST_MEGABYTES)).into());
    }
    let form = FormData::new().map_err(|_| Problem::Unavailable)?;
    let field = seat.map_or("photo".into(), |seat| seat.to_string());
    form.append_with_blob(&field, &file).map_err(|_| Problem::Unavailable)?;
    photos::upload_photo(form.into()).await
}

/// The photos of a form, which go with it as the field `photos`.
#[component]
pub fn PhotoField(#[prop(optional)] photos: Vec<PhotoId>) -> impl IntoView {
    let (photos, call) = (RwSignal::new(photos), Call::new());
    let remove = Callback::new(move |id| photos.write().retain(|other| *other != id));
    let value = move || photos.read().iter().map(PhotoId::to_string).collect::<Vec<_>>().join(" ");
    view! {
        <div class="stack tight">
            {move || view! { <Gallery photos=photos.get() remove /> }}
            <div class="actions"><AddPhotos call added=Callback::new(move |id| photos.write().push(id)) /></div>
            <input type="hidden" name="photos" prop:value=value />
            <Show when=move || call.is_pending()><input type="hidden" name=super::UPLOADING /></Show>
            <super::Mistake name="photos" />
        </div>
    }
}

impl super::Fields {
    pub(crate) fn photos(&self) -> Vec<PhotoId> {
        self.text("photos").split(' ').filter_map(|id| id.parse().ok()).collect()
    }
}
