//! What a model costs: typed prices, the imported list, and the exchange rate.

use domain::{
    models::{LARGEST_PRICE_FILE_BYTES, ModelForm, Post, Price, PriceSource, Provider, Tariff},
    office::Setting,
};
use sixbay_workshop::{Result, models, models::PriceFile};

use crate::{
    bench::{Bench, time, why},
    models::{KEY, model, provider},
};

const LIST: &str = include_str!("models_prices.json");

impl Bench {
    async fn import_prices(&self, file: impl AsRef<[u8]>) -> Result<()> {
        let file = PriceFile::read(&self.manager, file.as_ref())?;
        act!(self.db, models::import_prices, &self.manager, file)
    }

    /// Of the default model, as `input/cache read/cache write/output at rate`.
    async fn tariff(&self) -> String {
        match self.lineup(Post::Parts).await.first.unwrap().tariff {
            Some(Tariff {
                price: Price { input, cache_read, cache_write, output },
                exchange_rate,
            }) => {
                format!("{input}/{cache_read}/{cache_write}/{output} at {exchange_rate}")
            }
            None => "unknown".into(),
        }
    }

    async fn retype(&self, typed: ModelForm) -> Result<()> {
        let seen = self.models().await.setup.models.remove(0);
        act!(self.db, models::edit_model, &self.manager, &seen, &typed)
    }
}

fn priced(currency: &str, input: &str, output: &str) -> ModelForm {
    let [currency, input, output] = [currency, input, output].map(String::from);
    ModelForm { currency, input, output, ..model("large") }
}

#[tokio::test]
async fn a_model_finds_its_price_by_provider_name_and_date() {
    let bench = Bench::new().await;
    assert_eq!(bench.tariff().await, "unknown");
    bench.import_prices(format!("\u{feff}{LIST}")).await.unwrap();
    assert_eq!(bench.tariff().await, "2/0.0375/2/8 at 1", "the server's model");
    assert_eq!(bench.models().await.price_list.unwrap().models, 3);

    bench.connect(provider(Provider::OpenAi, "", KEY), model("own")).await.unwrap();
    for (name, expected) in [
        ("LARGE-2026-01-31", "2/0.0375/2/8 at 1"),
        ("large-2026-01-31-pro", "unknown"),
        ("embedder", "unknown"),
        ("hourly", "unknown"),
        ("dated", "unknown"),
        ("dated-mini", "1/1/1/3 at 1"),
    ] {
        bench.retype(model(name)).await.unwrap();
        assert_eq!(bench.tariff().await, expected, "{name}");
    }
    bench.clock.advance_to(time("2026-08-01T00:00Z"));
    assert_eq!(bench.tariff().await, "5/5/5/7 at 1");
}

#[tokio::test]
async fn the_dearest_hour_counts() {
    let bench = Bench::new().await;
    bench.connect(provider(Provider::Deepseek, "", KEY), model("hourly")).await.unwrap();
    bench.import_prices(LIST).await.unwrap();
    assert_eq!(bench.tariff().await, "0.4/0.4/0.6/2 at 1");
}

#[tokio::test]
async fn a_typed_price_outlasts_an_import_until_it_is_emptied() {
    let bench = Bench::new().await;
    let source = async || bench.models().await.models.remove(0).price.unwrap();
    bench.connect(provider(Provider::OpenAi, "", KEY), priced("USD", "0", "0.5")).await.unwrap();
    let (_, typed) = source().await;
    bench.clock.advance_to(time("2026-07-02T09:00-05:00"));
    bench.import_prices(LIST).await.unwrap();
    bench.retype(ModelForm { takes_photos: true, ..priced("USD", "0", "0.50") }).await.unwrap();
    assert_eq!(source().await, (PriceSource::Typed, typed));
    assert_eq!(bench.tariff().await, "0/0/0/0.5 at 1");

    bench.retype(model("large")).await.unwrap();
    let (source, quote) = source().await;
    assert_eq!((source, quote.at), (PriceSource::List, bench.clock.now()));
}

#[tokio::test]
async fn a_price_in_another_currency_is_unknown_without_a_rate() {
    let bench = Bench::new().await;
    let state = async |currency: &str, rate: &str| {
        act!(bench.db, models::set_exchange, &bench.manager, None, currency, rate)
    };
    bench.connect(provider(Provider::OpenAi, "", KEY), priced("USD", "1", "2")).await.unwrap();
    assert_eq!(why(state("USD", "2").await), "models-exchange-needless");
    bench.set(&[(Setting::Currency, "CNY")]).await.unwrap();
    assert_eq!(bench.tariff().await, "unknown");
    assert_eq!(why(state("CNY", "0").await), "rate: field-more-than-zero");
    state("CNY", "7.1").await.unwrap();
    assert_eq!(bench.tariff().await, "1/1/1/2 at 7.1");

    bench.set(&[(Setting::Currency, "EUR")]).await.unwrap();
    assert_eq!(bench.tariff().await, "unknown", "the rate was for yuan");
    assert_eq!(why(state("CNY", "7.2").await), "records-outdated");
    assert_eq!(why(bench.retype(priced("CNY", "1", "2")).await), "currency: models-currency-other");
    bench.retype(priced("EUR", "3", "4")).await.unwrap();
    assert_eq!(bench.tariff().await, "3/3/3/4 at 1");

    bench.set(&[(Setting::Currency, "CNY")]).await.unwrap();
    assert_eq!(bench.tariff().await, "unknown", "the price was in euros");
    bench.retype(priced("USD", "0", "0")).await.unwrap();
    assert_eq!(bench.tariff().await, "0/0/0/0 at 1", "free is free in any currency");
}

#[tokio::test]
async fn any_other_file_is_refused_with_its_cause_and_changes_nothing() {
    let bench = Bench::new().await;
    bench.import_prices(LIST).await.unwrap();
    let patterns = r#"{ "regex": "a" }, "#.repeat(200);
    let cases = [
        (String::new(), "cut-short"),
        (LIST[..200].into(), "cut-short"),
        ("model,price\nlarge,2".into(), "not-json"),
        (r#"{ "large": { "input_cost_per_token": 2 } }"#.into(), "other-json"),
        (r#"[{ "id": "elsewhere", "models": [] }]"#.into(), "no-prices"),
        (LIST.replace("0.0375", "-1"), "bad-price"),
        (LIST.replace("0.0375", "1e300"), "bad-price"),
        (LIST.replace("0.0375", r#""cheap""#), "bad-price"),
        (LIST.replace("2026-08-01", "August"), "bad-price"),
        (LIST.replace("start_time", "weekday"), "bad-price"),
        (LIST.replace("^large", "(large"), "bad-match"),
        (LIST.replace("ends_with", "sounds_like"), "bad-match"),
        (LIST.replace(r#""embed""#, r#""""#), "bad-match"),
        (LIST.replace(r#""or": ["#, &format!(r#""or": [{patterns}"#)), "too-many"),
        (" ".repeat(LARGEST_PRICE_FILE_BYTES + 1), "too-large"),
    ];
    for (file, cause) in cases {
        assert_eq!(why(bench.import_prices(file).await), format!("models-file-{cause}"));
    }
    assert_eq!(why(bench.import_prices(b"\xff\xfe[\0]\0").await), "models-file-not-text");
    assert_eq!(bench.tariff().await, "2/0.0375/2/8 at 1");
}
