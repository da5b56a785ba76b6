//! What a shop's manager has set up. It holds no key, so a page may have all of it.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    ModelId, Money, Phrase, ProviderId, Time,
    models::{Choice, Choices, ModelRef, Period, Post, Price, Provider, Slot, Tariff},
    phrase,
};

/// The currency in which providers publish their prices.
pub const DOLLARS: &str = "USD";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub providers: Vec<ShopProvider>,
    pub models: Vec<ShopModel>,
    pub choices: Choices,
    pub spending: Spending,
}

impl Setup {
    pub fn provider(&self, id: ProviderId) -> Option<&ShopProvider> {
        self.providers.iter().find(|provider| provider.id == id)
    }

    pub fn model(&self, id: ModelId) -> Option<&ShopModel> {
        self.models.iter().find(|model| model.id == id)
    }

    /// A model's name, with its provider's if it is the shop's own.
    pub fn label(&self, model: &ModelRef) -> String {
        let own = |id| {
            let model = self.model(id)?;
            Some(format!("{} ({})", model.name, self.provider(model.provider)?.name))
        };
        match model {
            ModelRef::Shop(id) => own(*id).unwrap_or_default(),
            ModelRef::Server(name) => name.clone(),
        }
    }

    pub fn wording(&self, slot: Slot, choice: &Choice) -> Phrase {
        match (slot, choice) {
            (_, Choice::Model(model @ ModelRef::Shop(_))) => {
                phrase!("verbatim", text = self.label(model))
            }
            (_, Choice::Model(ModelRef::Server(name))) => phrase!("models-servers", name = name),
            (Slot::Cheaper, _) | (Slot::Fallback | Slot::Post(Post::Photos), Choice::Rules) => {
                phrase!("models-no-model")
            }
            (_, Choice::Rules) => phrase!("models-rules"),
            (Slot::Post(_), Choice::Inherit) => phrase!("models-as-default"),
            (_, Choice::Inherit) => phrase!("models-as-server"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShopProvider {
    pub id: ProviderId,
    pub kind: Provider,
    pub name: String,
    /// None for the provider's usual address.
    pub url: Option<String>,
    /// None without a key. It is a time so that a form from before a change of key is outdated.
    pub key_saved_at: Option<Time>,
    pub timeout_seconds: u32,
    pub most_at_once: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShopModel {
    pub id: ModelId,
    pub provider: ProviderId,
    pub name: String,
    pub takes_photos: bool,
    /// What the manager typed. Without it, the price list is asked.
    pub price: Option<Quote>,
}

/// A price, its currency, and when it was typed or imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    pub price: Price,
    pub currency: String,
    pub at: Time,
}

impl Quote {
    pub fn wording(&self) -> Phrase {
        phrase!(
            "models-quote",
            currency = &self.currency,
            input = self.price.input.to_string(),
            output = self.price.output.to_string(),
            read = self.price.cache_read.to_string(),
            write = self.price.cache_write.to_string(),
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spending {
    pub exchange: Option<Exchange>,
    pub budgets: BTreeMap<Period, Money>,
}

/// What a US dollar costs. It names its currency, so that it lapses if the shop's changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    pub rate: Decimal,
    pub currency: String,
    pub at: Time,
}

impl Spending {
    pub fn exchange_to(&self, currency: &str) -> Option<&Exchange> {
        self.exchange.as_ref().filter(|exchange| exchange.currency == currency)
    }

    /// None if no stated rate leads from the quote's currency to the shop's.
    pub fn tariff(&self, quote: &Quote, shops_currency: &str) -> Option<Tariff> {
        let exchange_rate = match quote.currency.as_str() {
            same if same == shops_currency || quote.price == Price::default() => Decimal::ONE,
            DOLLARS => self.exchange_to(shops_currency)?.rate,
            _ => return None,
        };
        Some(Tariff { price: quote.price, exchange_rate })
    }
}
