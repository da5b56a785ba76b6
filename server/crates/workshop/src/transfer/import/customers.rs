//! A customer is known by name and phone together, since two people can share either.
//!
//! Unlike at the counter, the phone may be missing: old records often lack one.

use std::collections::HashMap;

use domain::{Customer, CustomerId, Language, Shop, phrase, transfer::Field};
use store::{Conn, new_id};

use super::{
    plan::{Outcome, Write},
    record::{Record, mistake},
};
use crate::{Error, Result, customers::key};

pub(super) struct Customers {
    language: Language,
    by_id: HashMap<CustomerId, Customer>,
    /// Each is listed under name and phone, under the name alone, and under the phone alone.
    by_key: HashMap<String, Vec<CustomerId>>,
}

impl Customers {
    pub(super) async fn load(conn: &mut Conn, shop: &Shop) -> Result<Customers> {
        let language = shop.settings.language;
        let mut customers = Customers { language, by_id: HashMap::new(), by_key: HashMap::new() };
        let query = conn.query("SELECT * FROM customers WHERE shop = $1 ORDER BY id");
        for customer in query.bind(shop.id).all().await? {
            customers.insert(customer);
        }
        Ok(customers)
    }

    pub(super) fn compare(&self, record: &Record) -> Result<Outcome> {
        let name: String = record.need(Field::Name)?;
        let phone: String = record.get(Field::Phone).unwrap_or_default();
        let updated = |kept: &Customer| Customer {
            email: record.get(Field::Email).unwrap_or_else(|| kept.email.clone()),
            address: record.get(Field::Address).unwrap_or_else(|| kept.address.clone()),
            language: record.get(Field::Language).unwrap_or(kept.language),
            ..kept.clone()
        };
        // Someone who was entered twice at the counter has a row for each entry in an export.
        let entries = self.find(&name, &phone);
        let kept = match entries.iter().find(|kept| updated(kept) == ***kept) {
            Some(unchanged) => Some(*unchanged),
            None if phone.is_empty() && entries.len() > 1 => return Err(several(Field::Name)),
            None => entries.first().copied(),
        };
        let customer = updated(&kept.cloned().unwrap_or_else(|| self.new_customer(name, phone)));
        Ok(Outcome {
            identity: Some((Field::Name, key(&customer.name, &customer.phone))),
            is_new: kept.is_none(),
            write: (kept != Some(&customer)).then_some(Write::Customer(customer)),
        })
    }

    /// The owner that a car's row means, and the customer to add if they are new.
    pub(super) fn owner(
        &mut self,
        record: &Record,
        present: Option<CustomerId>,
    ) -> Result<(CustomerId, Option<Customer>)> {
        let name: String = record.get(Field::Owner).unwrap_or_default();
        let phone: String = record.get(Field::Phone).unwrap_or_default();
        if name.is_empty() && phone.is_empty() {
            let present =
                present.ok_or_else(|| mistake(Field::Owner, phrase!("field-required")))?;
            return Ok((present, None));
        }
        let found = self.find(&name, &phone);
        if let Some(present) = found.iter().find(|owner| Some(owner.id) == present) {
            return Ok((present.id, None));
        }
        match found[..] {
            [_, _, ..] if name.is_empty() || phone.is_empty() => Err(several(Field::Owner)),
            [owner, ..] => Ok((owner.id, None)),
            [] => {
                let owner = self.new_customer(record.need(Field::Owner)?, phone);
                self.insert(owner.clone());
                Ok((owner.id, Some(owner)))
            }
        }
    }

    /// Either may be empty. A name alone means those who have no phone, if there are any.
    fn find(&self, name: &str, phone: &str) -> Vec<&Customer> {
        let ids = self.by_key.get(&key(name, phone)).into_iter().flatten();
        let mut found: Vec<&Customer> = ids.filter_map(|id| self.by_id.get(id)).collect();
        if found.iter().any(|customer| customer.phone.is_empty()) {
            found.retain(|customer| customer.phone.is_empty());
        }
        found
    }

    fn new_customer(&self, name: String, phone: String) -> Customer {
        let (email, address) = Default::default();
        Customer { id: new_id(), name, phone, email, address, language: self.language }
    }

    fn insert(&mut self, customer: Customer) {
        let Customer { id, name, phone, .. } = &customer;
        for key in [key(name, phone), key(name, ""), key("", phone)] {
            let ids = self.by_key.entry(key).or_default();
            if ids.last() != Some(id) {
                ids.push(*id);
            }
        }
        self.by_id.insert(*id, customer);
    }
}

fn several(field: Field) -> Error {
    mistake(field, phrase!("import-several-owners"))
}
