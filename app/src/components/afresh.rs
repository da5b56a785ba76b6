use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use leptos::{prelude::*, tachys::view::keyed::keyed};

/// Draws a view on new elements each time.
///
/// Leptos otherwise updates the old ones in place, and what was typed or ticked in one form would
/// turn up in the next.
pub(crate) fn afresh(view: impl IntoView + 'static) -> AnyView {
    static DRAWINGS: AtomicUsize = AtomicUsize::new(0);
    keyed([view.into_any()], |_| DRAWINGS.fetch_add(1, Relaxed), |_, view| (drop::<usize>, view))
        .into_any()
}
