//! What has been billed on a visit, credited and paid.

use serde::{Deserialize, Serialize};

use crate::{Charge, CreditNote, Money, Payer, Phrase, Time, Totals, phrase};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// One for each payer.
    pub bills: Vec<Bill>,
    pub credits: Vec<CreditNote>,
    pub payments: Vec<Payment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bill {
    pub invoice: i64,
    pub payer: Payer,
    pub totals: Totals,
    /// The number of the tax invoice (发票), which is issued elsewhere. May be empty.
    pub tax_invoice: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    pub kind: PaymentKind,
    pub payer: Payer,
    /// Negative for money that leaves the visit.
    pub amount: Money,
    /// None for a deposit that moves between visits.
    pub method: Option<Method>,
    /// May be empty.
    pub reference: String,
    pub by: String,
    pub at: Time,
}

keywords! {
    pub enum PaymentKind { Deposit, Payment, Refund, Transfer }
}

keywords! {
    pub enum Method { Card, Cash, Mobile, BankTransfer, Cheque }
}

impl Method {
    pub fn name(self) -> Phrase {
        phrase!("method", method = self.to_string())
    }
}

impl Payment {
    pub fn title(&self) -> Phrase {
        let kind = phrase!("payment-kind", kind = self.kind.to_string());
        match self.method {
            Some(method) => phrase!("payment-by", kind = kind, method = method.name()),
            None => kind,
        }
    }
}

impl Account {
    pub fn bill(&self, payer: Payer) -> Option<&Bill> {
        self.bills.iter().find(|bill| bill.payer == payer)
    }

    pub fn paid(&self, payer: Payer) -> Money {
        self.payments
            .iter()
            .filter(|payment| payment.payer == payer)
            .map(|payment| payment.amount)
            .sum()
    }

    pub fn credited(&self, payer: Payer) -> Charge {
        self.credits_to(payer).map(|note| note.totals.charge).sum()
    }

    /// What they still owe. Negative when the shop holds money of theirs.
    pub fn balance(&self, payer: Payer) -> Money {
        let billed = self.bill(payer).map_or(Money::ZERO, |bill| bill.totals.total);
        billed - self.credits_to(payer).map(|note| note.totals.total).sum() - self.paid(payer)
    }

    /// It only grows, so a form that names it cannot be sent twice.
    pub fn entries(&self) -> usize {
        self.credits.len() + self.payments.len()
    }

    /// Without what others were billed.
    pub fn of_payer(mut self, payer: Payer) -> Account {
        self.bills.retain(|bill| bill.payer == payer);
        self.credits.retain(|note| note.payer == payer);
        self.payments.retain(|payment| payment.payer == payer);
        self
    }

    fn credits_to(&self, payer: Payer) -> impl Iterator<Item = &CreditNote> {
        self.credits.iter().filter(move |note| note.payer == payer)
    }
}
