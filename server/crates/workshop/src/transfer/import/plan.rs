//! Comparing rows with the shop's records, and writing what differs.

use std::collections::{HashMap, hash_map::Entry};

use domain::{
    Customer, ListedJob, PartId, PastRepair, Problem, Quantity, Vehicle, VehicleId, phrase,
    transfer::{Counts, Field, Kind, Mistake, Progress},
};
use sqlx::types::Uuid;
use store::{Conn, Json, Tx};

use super::{
    Import, Watcher, customers::Customers, history::History, labour, parts, record::Record,
    vehicles::Vehicles,
};
use crate::{Actor, Error, Result, customers, price_list, stock, vehicles};

#[derive(Default)]
pub(super) struct Plan {
    writes: Vec<Write>,
    pub(super) counts: Counts,
    pub(super) mistakes: Vec<Mistake>,
}

/// What one row comes to.
pub(super) struct Outcome {
    /// What makes two rows the same record, and the field to blame if they disagree.
    pub(super) identity: Option<(Field, String)>,
    pub(super) is_new: bool,
    /// None if the record is on file just as the row has it.
    pub(super) write: Option<Write>,
}

pub(super) enum Write {
    Customer(Customer),
    Vehicle { new_owner: Option<Customer>, vehicle: Vehicle },
    NewHistory(VehicleId, PastRepair),
    CorrectedHistory(Uuid, PastRepair),
    Part { id: PartId, details: stock::Details, count: Option<Quantity> },
    Job(ListedJob),
}

/// What each kind keeps at hand while it compares.
enum OnFile {
    Customers(Customers),
    Vehicles(Vehicles, Customers),
    History(Vehicles, History),
    Parts,
    Labour,
}

impl Plan {
    pub(super) async fn draw_up(
        conn: &mut Conn,
        import: &Import,
        watch: Watcher<'_>,
    ) -> Result<Plan> {
        let (shop, total) = (&import.shop, import.records.len());
        let mut on_file = match import.kind {
            Kind::Customers => OnFile::Customers(Customers::load(conn, shop).await?),
            Kind::Vehicles => OnFile::Vehicles(
                Vehicles::load(conn, shop).await?,
                Customers::load(conn, shop).await?,
            ),
            Kind::History => OnFile::History(Vehicles::load(conn, shop).await?, History::new(shop)),
            Kind::Parts => OnFile::Parts,
            Kind::Labour => OnFile::Labour,
        };
        let (mut plan, mut seen) = (Plan::default(), HashMap::new());
        for (done, record) in (1..).zip(&import.records) {
            let outcome = match &mut on_file {
                OnFile::Customers(customers) => customers.compare(record),
                OnFile::Vehicles(vehicles, owners) => vehicles.compare(owners, record),
                OnFile::History(vehicles, history) => history.compare(conn, vehicles, record).await,
                OnFile::Parts => parts::compare(conn, shop, record).await,
                OnFile::Labour => labour::compare(conn, shop, record).await,
            };
            match outcome {
                Ok(outcome) => plan.add(record, outcome, &mut seen),
                Err(Error::Problem(problem)) => {
                    plan.mistakes.extend(mistakes_in(record.row, problem))
                }
                Err(fault) => return Err(fault),
            }
            watch(Progress { saving: false, done, total });
        }
        Ok(plan)
    }

    /// `seen` has the first row of each identity, and whether that row changes nothing.
    fn add<'a>(
        &mut self,
        record: &'a Record,
        Outcome { identity, is_new, mut write }: Outcome,
        seen: &mut HashMap<String, (&'a Record, bool)>,
    ) {
        if let Some((field, identity)) = identity {
            match seen.entry(identity) {
                Entry::Vacant(entry) => drop(entry.insert((record, write.is_none()))),
                Entry::Occupied(entry) => {
                    let (first, first_is_unchanged) = *entry.get();
                    if first.values != record.values && !(first_is_unchanged && write.is_none()) {
                        let message = phrase!("import-repeated", row = first.row);
                        self.mistakes.push(Mistake {
                            row: record.row,
                            field: Some(field),
                            message,
                        });
                        return;
                    }
                    write = None;
                }
            }
        }
        match write {
            None => self.counts.unchanged += 1,
            Some(_) if is_new => self.counts.added += 1,
            Some(_) => self.counts.changed += 1,
        }
        self.writes.extend(write);
    }

    pub(super) async fn carry_out(
        &mut self,
        tx: &mut Tx,
        actor: &Actor,
        file_name: &str,
        watch: Watcher<'_>,
    ) -> Result<()> {
        // The order in which visits lock parts, so that the two cannot deadlock.
        self.writes.sort_by_key(|write| match write {
            Write::Part { id, .. } => Some(*id),
            _ => None,
        });
        let total = self.writes.len();
        for (done, write) in (1..).zip(&self.writes) {
            write.apply(tx, actor, file_name).await.map_err(|error| match error {
                // The plan found nothing wrong, so someone has changed the record since.
                Error::Problem(_) => crate::error::refused(phrase!("import-overtaken")),
                fault => fault,
            })?;
            watch(Progress { saving: true, done, total });
        }
        Ok(())
    }
}

impl Write {
    async fn apply(&self, tx: &mut Tx, actor: &Actor, file_name: &str) -> Result<()> {
        let shop = actor.shop();
        match self {
            Write::Customer(customer) => customers::save(tx, shop, customer).await,
            Write::Vehicle { new_owner, vehicle } => {
                if let Some(owner) = new_owner {
                    customers::save(tx, shop, owner).await?;
                }
                vehicles::save(tx, shop, vehicle).await
            }
            Write::NewHistory(vehicle, entry) => {
                vehicles::append_history(tx, shop, *vehicle, entry).await
            }
            Write::CorrectedHistory(id, entry) => {
                let update = tx.query("UPDATE service_history SET entry = $2 WHERE id = $1");
                Ok(update.bind(*id).bind(Json(entry)).execute().await.map(drop)?)
            }
            Write::Part { id, details, count } => {
                stock::save(tx, shop, *id, details).await?;
                match count {
                    Some(found) => stock::count(tx, actor, *id, *found, file_name).await,
                    None => Ok(()),
                }
            }
            Write::Job(job) => price_list::save(tx, shop, job).await,
        }
    }
}

/// A form's errors, as a row's.
pub(super) fn mistakes_in(row: u32, problem: Problem) -> Vec<Mistake> {
    match problem {
        Problem::Invalid(errors) => errors
            .into_iter()
            .map(|error| Mistake { row, field: error.field.parse().ok(), message: error.message })
            .collect(),
        other => vec![Mistake { row, field: None, message: other.message() }],
    }
}
