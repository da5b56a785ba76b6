use domain::{
    Equipment, Minutes, Money, Preset, Role, WarrantyClass, forms,
    office::{Changes, Setting},
    phrase,
};
use sixbay_workshop::{bays, settings, shops};
use strum::VariantArray;

use crate::bench::{Bench, section, why};

#[tokio::test]
async fn every_setting_reads_back_as_its_form_shows_it() {
    let bench = Bench::new().await;
    let mut wanted = bench.shop().await;
    wanted.name = "示例门店".into();
    wanted.settings = Preset::China.settings("Asia/Shanghai".into());
    wanted.settings.hours.closes = 24 * 60;
    wanted.settings.policy.later_promise = None;
    wanted.settings.policy.order.advisor_above = Money(12_50);
    wanted.settings.self_inspection = true;
    let typed = Setting::VARIANTS.iter().map(|each| (*each, each.value(&wanted).typed())).collect();

    let seen = bench.shop().await;
    act!(bench.db, settings::save, &bench.manager, &seen, &typed).unwrap();
    assert_eq!(bench.shop().await, wanted);
}

#[tokio::test]
async fn a_change_is_logged_from_what_to_what() {
    let bench = Bench::new().await;
    bench.set(&[(Setting::LabourRate, "$1,155.5"), (Setting::DiagnosisFee, "95")]).await.unwrap();
    let changes = Changes::default().of(Setting::LabourRate.name(), Money(140_00), Money(1_155_50));
    assert_eq!(bench.logged().await, phrase!("audit-settings", changes = changes));
}

#[tokio::test]
async fn a_mistake_names_its_setting_and_saves_nothing() {
    let bench = Bench::new().await;
    let before = bench.shop().await;
    for (setting, typed, expected) in [
        (Setting::Name, " ", "name: field-required"),
        (Setting::Currency, "dollars", "currency: settings-currency-code"),
        (Setting::TimeZone, "Mars/Olympus", "time_zone: field-time-zone"),
        (Setting::PartsTax, "101", "parts_tax: field-out-of-range"),
        (Setting::Opens, "25:00", "opens: settings-not-a-time"),
        (Setting::Closes, "7:30", "closes: settings-closes-early"),
        (Setting::Days, "", "settings-never-open"),
        (Setting::LaterPromise, "parts", "later_promise: field-choose"),
        (Setting::EstimateAdvisor, "5000", "estimate_manager: settings-tiers-crossed"),
    ] {
        assert_eq!(
            why(bench.set(&[(Setting::Phone, "555-0100"), (setting, typed)]).await),
            expected
        );
    }
    assert_eq!(bench.shop().await, before);
}

#[tokio::test]
async fn an_outdated_section_is_refused_and_another_section_is_not() {
    let bench = Bench::new().await;
    let seen = bench.shop().await;
    bench.set(&[(Setting::LabourRate, "150")]).await.unwrap();

    let rates = section(&[(Setting::LabourRate, "140"), (Setting::DiagnosisFee, "80")]);
    assert_eq!(
        why(act!(bench.db, settings::save, &bench.manager, &seen, &rates)),
        "settings-outdated"
    );
    let preset = act!(bench.db, settings::apply_preset, &bench.manager, &seen, Preset::China);
    assert_eq!(why(preset), "settings-outdated");

    let details = section(&[(Setting::Phone, "555-0100")]);
    let now = act!(bench.db, settings::save, &bench.manager, &seen, &details).unwrap().settings;
    assert_eq!((now.labour_rate, now.contact.phone.as_str()), (Money(150_00), "555-0100"));
}

#[tokio::test]
async fn a_preset_brings_its_rules_and_leaves_the_shops_own_prices() {
    let bench = Bench::new().await;
    let seen = bench.shop().await;
    let shop =
        act!(bench.db, settings::apply_preset, &bench.manager, &seen, Preset::China).unwrap();
    let now = &shop.settings;
    assert_eq!((now.currency.as_str(), now.tax.included), ("CNY", true));
    assert_eq!((now.labour_rate, now.time_zone.as_str()), (Money(140_00), "America/Chicago"));
    assert_eq!(now.below_minimum_warranty(), []);

    let short = [(Setting::OtherDays, "9"), (Setting::AssemblyDistance, "19,999")];
    let below = bench.set(&short).await.unwrap().settings.below_minimum_warranty();
    assert_eq!(below, [WarrantyClass::Assembly, WarrantyClass::Other]);
}

#[tokio::test]
async fn the_first_invoice_fixes_the_currency() {
    let bench = Bench::new().await;
    let seen = bench.set(&[(Setting::Currency, "cad")]).await.unwrap();
    bench.invoice().await;
    assert_eq!(why(bench.set(&[(Setting::Currency, "USD")]).await), "settings-currency-fixed");
    let shop =
        act!(bench.db, settings::apply_preset, &bench.manager, &seen, Preset::China).unwrap();
    assert_eq!((shop.settings.preset, shop.settings.currency.as_str()), (Preset::China, "CAD"));
}

#[tokio::test]
async fn bays_are_added_changed_and_removed() {
    let Bench { db, manager, .. } = Bench::new().await;
    act!(db, bays::add, &manager, "North", &[Equipment::Lift]).unwrap();
    assert_eq!(why(act!(db, bays::add, &manager, " north ", &[])), "name: bays-name-taken");

    let seen = act!(db, bays::list, &manager).unwrap().remove(0);
    let fitted = [Equipment::Aligner, Equipment::Lift, Equipment::Lift];
    act!(db, bays::edit, &manager, &seen, "1", &fitted).unwrap();
    assert_eq!(why(act!(db, bays::remove, &manager, &seen)), "records-outdated");

    let bay = act!(db, bays::list, &manager).unwrap().remove(0);
    assert_eq!(
        (bay.name.as_str(), &bay.equipment[..]),
        ("1", &[Equipment::Lift, Equipment::Aligner][..])
    );
    act!(db, bays::remove, &manager, &bay).unwrap();
    assert_eq!(act!(db, bays::list, &manager).unwrap(), []);
}

#[tokio::test]
async fn a_link_for_a_further_shop_works_once_until_it_is_replaced_or_old() {
    let Bench { db, manager, clock, .. } = Bench::new().await;
    let replaced = act!(db, shops::invite, &manager).unwrap();
    let token = act!(db, shops::invite, &manager).unwrap();
    assert_eq!(why(act!(db, shops::check_setup_token, &replaced)), "not-found");

    let form = forms::Setup {
        shop_name: "Second Sample".into(),
        preset: Preset::China,
        time_zone: "asia/shanghai".into(),
        labour_rate: "200".into(),
        diagnosis_fee: "0".into(),
        tax_percent: "13".into(),
        self_inspection: false,
        manager: crate::staff::account("second", Role::Manager),
    };
    let new = shops::NewShop::read(&mut db.read().await.unwrap(), &token, form).await.unwrap();
    assert_ne!(act!(db, shops::set_up, new).unwrap().shop, manager.shop());
    assert_eq!(act!(db, shops::all,).unwrap()[1].settings.time_zone, "Asia/Shanghai");
    assert_eq!(why(act!(db, shops::check_setup_token, &token)), "not-found");

    let old = act!(db, shops::invite, &manager).unwrap();
    clock.advance_to(clock.now() + Minutes::days(7));
    assert_eq!(why(act!(db, shops::check_setup_token, &old)), "not-found");
}
