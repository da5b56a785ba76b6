//! Signing with a finger, a pen or a mouse.

use domain::Signature;
use leptos::{ev::PointerEvent, html, prelude::*};

use super::{Button, Mistake};

#[component]
pub fn SignaturePad(signature: RwSignal<Signature>) -> impl IntoView {
    let (pad, is_down) = (NodeRef::<html::Div>::new(), StoredValue::new(false));
    let draw = move |event: PointerEvent| {
        let Some(area) = pad
            .get_untracked()
            .filter(|_| is_down.get_value())
            .map(|pad| pad.get_bounding_client_rect())
        else {
            return;
        };
        let scale = |at: i32, from: f64, length: f64, size: u16| {
            (((f64::from(at) - from) / length).clamp(0.0, 1.0) * f64::from(size)) as u16
        };
        let (width, height) = Signature::SIZE;
        let point = (
            scale(event.client_x(), area.x(), area.width(), width),
            scale(event.client_y(), area.y(), area.height(), height),
        );
        let mut signature = signature.write();
        if signature.points() < Signature::MOST_POINTS {
            signature.0.last_mut().into_iter().for_each(|stroke| stroke.push(point));
        }
    };
    let begin = move |event: PointerEvent| {
        pad.get_untracked().map(|pad| pad.set_pointer_capture(event.pointer_id()));
        is_down.set_value(true);
        signature.write().0.push(Vec::new());
        draw(event);
    };
    view! {
        <div class="stack tight">
            <p class="muted">{t!("signature-here")}</p>
            <div class="pad" node_ref=pad data-testid="signature" on:pointerdown=begin on:pointermove=draw
                on:lostpointercapture=move |_| is_down.set_value(false)>
                {move || signed(&signature.read())}
            </div>
            <Mistake name="signature" />
            <div class="actions"><Button class="quiet" label=t!("signature-clear") click=move || signature.set(Signature::default()) /></div>
        </div>
    }
}

pub(crate) fn signed(signature: &Signature) -> AnyView {
    let view_box = format!("0 0 {} {}", Signature::SIZE.0, Signature::SIZE.1);
    view! { <svg class="signature" viewBox=view_box role="img" aria-label=t!("signature")><path d=signature.path() /></svg> }.into_any()
}
