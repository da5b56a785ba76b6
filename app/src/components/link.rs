use domain::views::Link;
use leptos::prelude::*;

use super::Button;

/// A customer's link, to be scanned or copied while it can still be shown.
#[component]
pub fn CustomerLink(link: Link) -> impl IntoView {
    let copied = RwSignal::new(false);
    let url = link.url.clone();
    // Browsers offer the clipboard only over HTTPS or on localhost.
    let can_copy = cfg!(feature = "hydrate") && window().is_secure_context();
    let copy = move || {
        let _ = window().navigator().clipboard().write_text(&url);
        copied.set(true);
    };
    view! {
        <div class="customer-link">
            // Drawn on the server from the URL alone.
            <div class="qr" role="img" aria-label=t!("link-qr") inner_html=link.qr_svg></div>
            <div class="stack">
                <p>{t!("link-explained")}</p>
                <a href=link.url.clone() target="_blank" rel="external noreferrer" data-testid="customer-link">{link.url.clone()}</a>
                <div class="actions">
                    {can_copy.then(|| view! { <Button label=t!("link-copy") click=copy /> })}
                    <span role="status">{move || copied.get().then(|| t!("link-copied"))}</span>
                </div>
            </div>
        </div>
    }
}
