//! The green, amber and red inspection, which is saved a point at a time.

use domain::{HealthItem, Light, VisitId, forms::HealthEntry, phrase};
use store::Tx;

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    input::{Form, NOTE, optional},
    photos,
};

pub async fn record(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    entries: &[HealthEntry],
) -> Result<()> {
    let mut file = File::open_in_work(tx, actor, visit, &[Who::TECHNICIAN]).await?;
    for HealthEntry { point, light, reading, note, photos } in entries {
        let mut form = Form::default();
        let reading = point.unit().zip(optional(reading));
        let item = HealthItem {
            point: *point,
            light: *light,
            reading: reading.map(|(unit, typed)| {
                form.decimal("reading", typed.trim_end_matches(unit), 0..=100, 2)
            }),
            note: form.text_or_empty("note", note, NOTE),
            photos: photos.clone(),
        };
        form.finish()?;
        photos::attach(&mut file, "photos", photos).await?;
        if *light != Light::Green {
            file.note(phrase!("did-flag", point = point.name(), light = light.name()))?;
        }
        file.visit.health.retain(|other| other.point != *point);
        file.visit.health.push(item);
    }
    file.visit.health.sort_by_key(|item| item.point);
    file.save().await
}
