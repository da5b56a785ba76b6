//! Providers, their keys, who decides, and budgets.

use std::{collections::BTreeMap, time::Duration};

use domain::{
    Money,
    models::{
        Budget, Choice, Endpoint, Key, Lineup, Model, ModelForm, ModelRef, ModelsView, Period,
        Post, Provider, ProviderForm, ServerModels, Slot, TypedKey,
    },
    office::LogFilter,
};
use sixbay_workshop::{Actor, Result, audit_log, models};

use crate::bench::{Bench, time, why};

pub(crate) const KEY: &str = "sample-key-0001";

pub(crate) fn provider(kind: Provider, url: &str, key: &str) -> ProviderForm {
    ProviderForm {
        kind,
        name: String::new(),
        url: url.into(),
        key: TypedKey(key.into()),
        remove_key: false,
        timeout: String::new(),
        at_once: String::new(),
    }
}

pub(crate) fn model(name: &str) -> ModelForm {
    ModelForm { name: name.into(), currency: "USD".into(), ..ModelForm::default() }
}

/// Its default is `large`. Only its fallback, `spare`, takes photos, and `small` plans.
pub(crate) fn server() -> ServerModels {
    let model = |name: &str| Model {
        endpoint: Endpoint {
            provider: Provider::OpenAi,
            url: None,
            key: Key::new("sample-server-key"),
            timeout: Duration::from_secs(1),
            most_at_once: 1,
        },
        name: name.into(),
        takes_photos: name == "spare",
        tariff: None,
    };
    ServerModels {
        default: Some(model("large")),
        by_post: [(Post::Planner, model("small"))].into(),
        fallback: Some(model("spare")),
    }
}

impl Bench {
    pub(crate) async fn models(&self) -> ModelsView {
        act!(self.db, models::view, &self.manager, &server()).unwrap()
    }

    pub(crate) async fn lineup(&self, post: Post) -> Lineup {
        let agent = Actor::Agent { shop: self.manager.shop(), visit: store::new_id() };
        act!(self.db, models::lineup, &agent, post, &server()).unwrap()
    }

    pub(crate) async fn connect(&self, provider: ProviderForm, model: ModelForm) -> Result<()> {
        act!(self.db, models::add_provider, &self.manager, &provider, &model)
    }

    async fn reconnect(&self, typed: ProviderForm) -> Result<()> {
        let seen = self.models().await.setup.providers.remove(0);
        act!(self.db, models::edit_provider, &self.manager, &seen, &typed)
    }

    async fn choose(&self, slot: Slot, choice: Choice) -> Result<()> {
        let seen = self.models().await.setup.choices;
        let mut chosen = seen.clone();
        chosen.set(slot, choice);
        act!(self.db, models::choose, &self.manager, &seen, &chosen, &server())
    }

    /// The first model, the fallback and the cheaper one.
    async fn names(&self, post: Post) -> [String; 3] {
        let Lineup { first, fallback, cheaper, .. } = self.lineup(post).await;
        [first, fallback, cheaper].map(|model| model.map(|model| model.name).unwrap_or_default())
    }

    async fn endpoint(&self) -> Endpoint {
        self.lineup(Post::Parts).await.first.unwrap().endpoint
    }
}

fn servers(name: &str) -> Choice {
    Choice::Model(ModelRef::Server(name.into()))
}

#[tokio::test]
async fn the_server_decides_until_a_shop_adds_its_first_model() {
    let bench = Bench::new().await;
    assert_eq!(bench.names(Post::Parts).await, ["large", "spare", ""]);
    assert_eq!(bench.names(Post::Planner).await, ["small", "spare", ""]);
    assert_eq!(bench.names(Post::Photos).await, ["", "", ""]);

    bench.connect(provider(Provider::Deepseek, "", KEY), model("own")).await.unwrap();
    bench.connect(provider(Provider::Ollama, "", ""), model("later")).await.unwrap();
    assert_eq!(bench.names(Post::Planner).await, ["own", "spare", ""]);
    assert_eq!(bench.endpoint().await.key, Key::new(KEY));

    let offered = act!(bench.db, models::choices, &bench.manager, &server()).unwrap();
    let labels = Vec::from_iter(offered.iter().map(|(_, label)| label));
    assert_eq!(labels, ["own (DeepSeek)", "later (Ollama)", "large", "small", "spare"]);
    for (model, label) in &offered {
        let picked = model.to_string().parse().unwrap();
        let model = act!(bench.db, models::resolve, &bench.manager, &picked, &server()).unwrap();
        assert!(label.starts_with(&model.name));
    }
}

#[tokio::test]
async fn a_post_has_its_own_choice_or_else_the_default() {
    let bench = Bench::new().await;
    bench.choose(Slot::Default, Choice::Rules).await.unwrap();
    bench.choose(Slot::Post(Post::Panel), servers("large")).await.unwrap();
    bench.choose(Slot::Post(Post::Photos), servers("spare")).await.unwrap();
    bench.choose(Slot::Cheaper, servers("small")).await.unwrap();
    assert_eq!(bench.names(Post::Planner).await, ["", "", ""]);
    assert_eq!(bench.names(Post::Panel).await, ["large", "spare", "small"]);
    assert_eq!(bench.names(Post::Photos).await, ["spare", "", ""]);
    bench.choose(Slot::Fallback, Choice::Rules).await.unwrap();
    assert_eq!(bench.names(Post::Panel).await, ["large", "", "small"]);

    let blind = bench.choose(Slot::Post(Post::Photos), servers("large")).await;
    assert_eq!(why(blind), "photos: models-takes-no-photos");
    assert_eq!(why(bench.choose(Slot::Default, servers("other")).await), "default: models-gone");
    let without = ServerModels::default();
    let lineup = act!(bench.db, models::lineup, &bench.manager, Post::Panel, &without).unwrap();
    assert_eq!(lineup.first, None, "the server has dropped the chosen model");
}

#[tokio::test]
async fn a_key_goes_only_where_it_was_typed_for_and_is_never_shown() {
    let bench = Bench::new().await;
    let at = |url: &str, key: &str| provider(Provider::OpenAi, url, key);
    bench.connect(at("https://one.example/v1/", KEY), model("own")).await.unwrap();
    let slower = ProviderForm { timeout: "90".into(), ..at("https://one.example/v1", "") };
    bench.reconnect(slower).await.unwrap();
    let Endpoint { key, timeout, .. } = bench.endpoint().await;
    assert_eq!((key, timeout.as_secs()), (Key::new(KEY), 90));

    let other_kind = provider(Provider::Qwen, "https://one.example/v1", "");
    for moved in [at("https://two.example/v1", ""), at("", " "), other_kind] {
        assert_eq!(why(bench.reconnect(moved).await), "key: models-key-again");
    }
    bench.reconnect(at("https://two.example", "sample-key-0002\n")).await.unwrap();
    assert_eq!(bench.endpoint().await.key, Key::new("sample-key-0002"));

    let log = act!(bench.db, audit_log::read, &bench.manager, &LogFilter::default(), 0).unwrap();
    let shown = format!("{log:?} {:?} {:?}", bench.models().await, at("", KEY));
    assert!(shown.contains("two.example") && !shown.contains("-key-0"), "{shown}");
    assert!(!shown.contains("sample-server-key"));

    bench.reconnect(ProviderForm { remove_key: true, ..at("", "") }).await.unwrap();
    let Endpoint { url, key, .. } = bench.endpoint().await;
    assert_eq!((url, key), (None, None));
}

#[tokio::test]
async fn each_mistake_in_a_provider_is_named() {
    let bench = Bench::new().await;
    let cases = [
        ("", "", "url: models-address-needed"),
        ("models.example:8080/v1", "", "url: models-address-not-http"),
        ("file:///models", "", "url: models-address-not-http"),
        ("https://me:word@models.example", "", "url: models-address-extras"),
        ("https://models.example/v1?key=1", "", "url: models-address-extras"),
        ("https://models.example/#v1", "", "url: models-address-extras"),
        ("https://models.example", "Bearer sample", "key: models-key-letters"),
        ("https://models.example", "样例", "key: models-key-letters"),
    ];
    for (url, key, expected) in cases {
        let added = bench.connect(provider(Provider::Compatible, url, key), model("own")).await;
        assert_eq!(why(added), expected, "{url}");
    }
    bench.connect(provider(Provider::Qwen, "", KEY), model("own")).await.unwrap();
    let twin = ProviderForm { at_once: "0".into(), ..provider(Provider::Qwen, "", "") };
    assert_eq!(
        why(bench.connect(twin, ModelForm { input: "1".into(), ..model("") }).await),
        "name: models-provider-taken, at_once: field-out-of-range, key: field-required, \
         model: field-required, output: field-required"
    );
}

#[tokio::test]
async fn a_model_in_use_stays_and_an_outdated_form_is_refused() {
    let bench = Bench::new().await;
    let Bench { db, manager, .. } = &bench;
    bench.connect(provider(Provider::Qwen, "", KEY), model("own")).await.unwrap();
    let seen = bench.models().await.setup;
    let (qwen, own) = (&seen.providers[0], &seen.models[0]);
    assert_eq!(why(act!(db, models::remove_model, manager, own)), "models-in-use");
    assert_eq!(why(act!(db, models::remove_provider, manager, qwen)), "models-in-use");
    let twin = act!(db, models::add_model, manager, qwen.id, &model("own"));
    assert_eq!(why(twin), "model: models-model-taken");

    bench.clock.advance_to(time("2026-07-01T10:00-05:00"));
    bench.reconnect(provider(Provider::Qwen, "", "sample-key-0002")).await.unwrap();
    act!(db, models::edit_model, manager, own, &model("renamed")).unwrap();
    bench.choose(Slot::Default, Choice::Rules).await.unwrap();
    let outdated = [
        why(act!(db, models::edit_provider, manager, qwen, &provider(Provider::Qwen, "", KEY))),
        why(act!(db, models::remove_model, manager, own)),
        why(act!(db, models::choose, manager, &seen.choices, &seen.choices, &server())),
    ];
    assert_eq!(outdated, ["records-outdated"; 3]);

    let qwen = bench.models().await.setup.providers.remove(0);
    act!(db, models::remove_provider, manager, &qwen).unwrap();
    assert_eq!(bench.logged().await.key, "audit-provider-removed");
    assert_eq!(bench.models().await.setup.models, []);
    let mut conn = db.read().await.unwrap();
    let (keys,): (String,) = conn.query("SELECT keys FROM model_setups").one().await.unwrap();
    assert_eq!(keys, "{}");
}

#[tokio::test]
async fn days_and_months_are_the_shops() {
    let bench = Bench::new().await;
    let none = BTreeMap::new();
    let set = async |typed: [&str; 4]| {
        let periods = [Period::Task, Period::Visit, Period::Day, Period::Month];
        let typed = BTreeMap::from_iter(periods.into_iter().zip(typed.map(String::from)));
        act!(bench.db, models::set_budgets, &bench.manager, &none, "USD", &typed)
    };
    assert_eq!(
        why(set(["0", "ten", "", ""]).await),
        "task: field-more-than-zero, visit: field-not-a-number"
    );
    set(["", "0.50", "$5", "100"]).await.unwrap();
    assert_eq!(why(set(["1"; 4]).await), "records-outdated");

    // August has begun in UTC.
    bench.clock.advance_to(time("2026-07-31T22:00-05:00"));
    let budget = |period, cents, since: Option<&str>| Budget {
        period,
        limit: Money(cents),
        since: since.map(time),
    };
    let expected = [
        budget(Period::Visit, 50, None),
        budget(Period::Day, 5_00, Some("2026-07-31T00:00-05:00")),
        budget(Period::Month, 100_00, Some("2026-07-01T00:00-05:00")),
    ];
    assert_eq!(bench.lineup(Post::Parts).await.budgets, expected);

    let mut today = act!(bench.db, models::meters, &bench.manager).unwrap()[0];
    for (spent_nanos, warns) in [(3_499_999_999, false), (3_500_000_000, true)] {
        today.spent_nanos = spent_nanos;
        assert_eq!(today.warns(), warns);
    }
}

#[tokio::test]
async fn the_setup_is_its_own_managers_and_the_demo_has_none() {
    let bench = Bench::new().await;
    bench.connect(provider(Provider::Qwen, "", KEY), model("own")).await.unwrap();
    let (db, seen) = (&bench.db, bench.models().await.setup);
    let (qwen, own) = (&seen.providers[0], &seen.models[0]);
    for (actor, expected) in
        [(bench.advisor.clone(), "forbidden"), (bench.neighbour().await, "not-found")]
    {
        let attempts = [
            why(act!(db, models::resolve, &actor, &ModelRef::Shop(own.id), &server())),
            why(act!(db, models::edit_provider, &actor, qwen, &provider(Provider::Qwen, "", ""))),
            why(act!(db, models::add_model, &actor, qwen.id, &model("theirs"))),
            why(act!(db, models::edit_model, &actor, own, &model("theirs"))),
        ];
        assert_eq!(attempts, [expected; 4]);
    }

    let demo = Bench::demo().await;
    let large = ModelRef::Server("large".into());
    let attempts = [
        why(demo.connect(provider(Provider::Qwen, "", KEY), model("own")).await),
        why(demo.choose(Slot::Default, Choice::Rules).await),
        why(act!(demo.db, models::to_test, &demo.manager, &large, &server())),
    ];
    assert_eq!(attempts, ["settings-fixed-in-demo"; 3]);
}
