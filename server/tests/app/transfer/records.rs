//! What a file does to a shop's records.

use domain::{
    Language, Preset, Shop,
    transfer::{
        Choices, Counts, DateOrder, DecimalMark, Field, Format, Kind, List, Report, Source,
    },
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use sheets::Cell;
use store::testing::TestDb;
use strum::VariantArray;
use workshop::{
    Actor, shops,
    transfer::{export::Export, import::Import},
};

const CARS: &str = "Plate,Make,Model,Year,Owner,Phone\nSAMPLE 1,Audi,Q5,2018,Sample Ann,555-0100";

struct Bench {
    db: TestDb,
    shop: Shop,
    choices: Choices,
}

impl Bench {
    async fn new() -> Bench {
        let db = TestDb::new().await;
        let mut tx = db.begin().await.unwrap();
        let settings = Preset::UnitedStates.settings("America/Chicago".into());
        let shop = shops::create(&mut tx, "Sample shop", settings, false).await.unwrap();
        tx.commit().await.unwrap();
        Bench { db, shop, choices: Choices::default() }
    }

    /// Commits even after a mistake, which must then have left nothing to commit.
    async fn import(&self, kind: Kind, file: impl AsRef<[u8]>) -> Report {
        let import =
            Import::read(&self.shop, kind, "sample", file.as_ref(), &self.choices).unwrap();
        let mut tx = self.db.begin().await.unwrap();
        let report = import.save(&mut tx, &Actor::Operator(self.shop.id), &mut drop).await.unwrap();
        tx.commit().await.unwrap();
        report
    }

    /// Added, changed and unchanged.
    async fn counts(&self, kind: Kind, file: impl AsRef<[u8]>) -> [usize; 3] {
        let report = self.import(kind, file).await;
        assert_eq!(report.mistakes, []);
        let Counts { added, changed, unchanged } = report.counts;
        [added, changed, unchanged]
    }

    /// Each as `ROW FIELD KEY`.
    async fn mistakes(&self, kind: Kind, file: &str) -> Vec<String> {
        let mistakes = self.import(kind, file).await.mistakes.into_iter();
        let field = |field: Option<Field>| field.map_or("-".into(), |field| field.to_string());
        mistakes.map(|it| format!("{} {} {}", it.row, field(it.field), it.message.key)).collect()
    }

    async fn export(&self, list: List, format: Format, language: Language) -> Vec<u8> {
        let (mut conn, actor) = (self.db.read().await.unwrap(), Actor::Operator(self.shop.id));
        let say = app::wording(language, Default::default());
        let export = Export::gather(&mut conn, &actor, list, language, &say).await.unwrap();
        export.write(format).unwrap()
    }

    async fn lines(&self, list: List) -> Vec<String> {
        let csv = String::from_utf8(self.export(list, Format::Csv, Language::En).await).unwrap();
        csv.lines().skip(1).map(str::to_owned).collect()
    }

    async fn number(&self, query: &'static str) -> i64 {
        self.db.read().await.unwrap().query(query).one::<(i64,)>().await.unwrap().0
    }
}

#[tokio::test]
async fn parts_are_added_once_and_keep_what_a_later_file_lacks() {
    let bench = Bench::new().await;
    let file = "配件编号,名称,售价(元),库存,进价,品质\n007-1,Disc,10,4 pcs,6,同质\nB,Pad,5,,,副厂\nC,Pin,1,0,,";
    assert_eq!(bench.counts(Kind::Parts, file).await, [3, 0, 0]);
    assert_eq!(bench.counts(Kind::Parts, file).await, [0, 0, 3]);
    assert_eq!(bench.counts(Kind::Parts, "Part #,Price\n007 1,12\nB,\nB,").await, [0, 1, 2]);
    assert_eq!(
        bench.lines(List::Parts).await,
        [
            "007-1,Disc,,12.00,4,6.00,equivalent",
            "B,Pad,,5.00,,0.00,aftermarket",
            "C,Pin,,1.00,0,0.00,aftermarket"
        ]
    );
    assert_eq!(bench.number("SELECT COUNT(*) FROM stock_movements").await, 1);
    let log = bench.lines(List::Audit).await;
    assert_eq!(log.len(), 3);
    assert!(log[0].contains("Parts imported from sample: 3 added"), "{log:?}");
}

#[tokio::test]
async fn a_mistake_names_its_row_and_column_and_nothing_is_saved() {
    let bench = Bench::new().await;
    let cases = [
        ("B,Pad,on request,1", "3 price field-not-a-number"),
        ("B,Pad,-5,1", "3 price field-out-of-range"),
        ("B,Pad,5 dozen,1", "3 price field-not-a-number"),
        ("B,Pad,5.1234,1", "3 price field-too-precise"),
        ("B,,5,1", "3 name field-required"),
        ("B,#N/A,5,1", "3 name import-error-cell"),
        ("1.23457E+11,Pad,5,1", "3 number import-lost-digits"),
        ("a,Disc,11,1", "3 number import-repeated"),
        ("B,Pad,1,280.50,1", "3 - import-overlong-row"),
    ];
    for (row, mistake) in cases {
        let file = format!("number,name,price,quantity\nA,Disc,10.50,1\n{row}");
        assert_eq!(bench.mistakes(Kind::Parts, &file).await, [mistake]);
    }
    let files = [
        ("number,name\nA,Disc\nB,Pad", "2 price import-no-column"),
        ("number,name,price (cents)\nA,Disc,1050", "2 price import-no-column"),
        ("number,name,price,price\nA,Disc,1,2", "1 price import-two-columns"),
        ("A,Disc,10\nB,Pad,5", "1 - import-no-headings"),
    ];
    for (file, mistake) in files {
        assert_eq!(bench.mistakes(Kind::Parts, file).await, [mistake]);
    }
    assert_eq!((bench.lines(List::Parts).await, bench.lines(List::Audit).await), (vec![], vec![]));
}

#[tokio::test]
async fn titles_rules_and_a_total_are_passed_over_and_columns_can_be_named() {
    let mut bench = Bench::new().await;
    let file =
        "Stock\n\nSKU,Item,Price\n---,---,---\nA,Disc,1\nSKU,Item,Price\nB,Total,2\nTotal:,,3";
    assert_eq!(bench.counts(Kind::Parts, file).await, [2, 0, 0]);

    bench.choices.heading_row = Some(0);
    let letters = [(Field::Price, "a"), (Field::Number, "B"), (Field::Name, "C")];
    bench.choices.columns = letters.map(|(field, it)| (field, Source::Named(it.into()))).into();
    assert_eq!(bench.counts(Kind::Parts, "1,A,Disc\n3,C,Pin").await, [1, 0, 1]);
}

#[tokio::test]
async fn a_doubtful_number_is_asked_about_unless_the_file_settles_it() {
    let mut bench = Bench::new().await;
    let file = |rest| format!("number;name;price;quantity\nA;Disc;1.280;1\n{rest}");
    for (rest, price) in
        [("B;Pad;9,50;1", "1280.00"), ("B;Pad;9.50;1", "1.28"), ("B;Oil;9;4,7", "1280.00")]
    {
        assert_eq!(bench.import(Kind::Parts, file(rest)).await.sample[0].1[2], price);
    }
    for rest in ["", "B;Pad;9,50;1\nC;Pin;9.50;1"] {
        assert_eq!(bench.mistakes(Kind::Parts, &file(rest)).await, ["2 price import-ambiguous"]);
    }
    bench.choices.decimal_mark = Some(DecimalMark::Comma);
    let report = bench.import(Kind::Parts, file("")).await;
    assert_eq!(
        (&*report.sample[0].1[2], &*report.decimal_mark.unwrap().typed),
        ("1280.00", "1.280")
    );
    assert_eq!(
        bench.mistakes(Kind::Parts, &file("B;Pad;9.50;1")).await,
        ["3 price import-other-mark"]
    );
}

#[tokio::test]
async fn a_doubtful_date_is_asked_about_unless_the_file_settles_it() {
    let mut bench = Bench::new().await;
    bench.counts(Kind::Vehicles, CARS).await;
    let file = |rest| format!("Plate,Date,Work\nsample1,03/04/2020,Oil\n{rest}");
    assert_eq!(bench.mistakes(Kind::History, &file("")).await, ["2 date import-ambiguous"]);
    let settled = bench.import(Kind::History, file("sample1,25/04/2020,Pads")).await;
    assert_eq!((&*settled.sample[0].1[1], settled.date_order), ("2020-04-03", None));
    bench.choices.date_order = Some(DateOrder::MonthFirst);
    assert_eq!(bench.import(Kind::History, file("")).await.sample[0].1[1], "2020-03-04");
}

#[tokio::test]
async fn history_keeps_its_day_and_unit_and_follows_a_correction() {
    let bench = Bench::new().await;
    bench.counts(Kind::Vehicles, CARS).await;
    let file = |reading| {
        format!(
            "Plate,Date,Work,Mileage (km)\nSAMPLE 1,2020-03-05T02:00:00Z,Oil,\"{reading}\"\n\
             SAMPLE 1,2021-01-01,Tyre,500 mi\nSAMPLE 1,2021-01-01,Tyre,500 mi"
        )
    };
    assert_eq!(bench.counts(Kind::History, file("301,464")).await, [3, 0, 0]);
    assert_eq!(bench.counts(Kind::History, file("154754")).await, [0, 1, 2]);
    let tyre = "SAMPLE 1,,2021-01-01,Tyre,,,,500,miles,";
    let oil = "SAMPLE 1,,2020-03-04,Oil,,,,154754,km,";
    assert_eq!(bench.lines(List::History).await, [oil, tyre, tyre]);
    // Noon on New Year's Day in Chicago.
    assert_eq!(bench.number("SELECT MAX(at) FROM service_history").await, 1_609_524_000_000);

    let strange = "Plate,Date,Work\nOTHER,2020-01-01,Oil\nSAMPLE 1,2999-01-01,Oil";
    let expected = ["2 plate import-unknown-car", "3 date import-date-range"];
    assert_eq!(bench.mistakes(Kind::History, strange).await, expected);
}

#[tokio::test]
async fn cars_bring_their_owners_and_two_people_can_share_a_phone() {
    let bench = Bench::new().await;
    bench.counts(Kind::Customers, "Name,Phone,E-mail\nSample Ann,(555) 0100,ann@example.com").await;
    let file = format!(
        "{CARS}\nSAMPLE 2,Kia,Rio,2019,Sample Bob,555-0100\nSAMPLE 3,Kia,Rio,2020,sample bob,5550100"
    );
    assert_eq!(bench.counts(Kind::Vehicles, &file).await, [3, 0, 0]);
    assert_eq!(bench.counts(Kind::Vehicles, &file).await, [0, 0, 3]);
    assert_eq!(
        bench.lines(List::Customers).await,
        ["Sample Ann,(555) 0100,ann@example.com,,English", "Sample Bob,555-0100,,,English"]
    );

    let vin = "车牌,车架号\nsample-2,wvg zzz5nz ew000001";
    assert_eq!(bench.counts(Kind::Vehicles, vin).await, [0, 1, 0]);
    assert_eq!(
        bench.lines(List::Vehicles).await[1],
        "SAMPLE 2,WVGZZZ5NZEW000001,Kia,Rio,2019,petrol,Sample Bob,555-0100"
    );
    let file = "Plate,VIN,Make,Model,Year,Phone\nSAMPLE 4,,Kia,Rio,2020,5550100\nSAMPLE 3,WVGZZZ5NZEW000001";
    let expected = ["2 owner import-several-owners", "3 vin import-vin-taken"];
    assert_eq!(bench.mistakes(Kind::Vehicles, file).await, expected);
}

#[tokio::test]
async fn an_old_record_needs_no_phone_but_a_name_alone_must_fit_one_customer() {
    let bench = Bench::new().await;
    let file =
        "Name,Phone\nSample Ann,555-0100\nSample Ann,\nSample Bob,555-0101\nSample Bob,555-0102";
    assert_eq!(bench.counts(Kind::Customers, file).await, [4, 0, 0]);
    assert_eq!(bench.counts(Kind::Customers, file).await, [0, 0, 4]);
    assert_eq!(bench.counts(Kind::Customers, "Name,Address\nSample Ann,Here").await, [0, 1, 0]);
    assert!(bench.lines(List::Customers).await.contains(&"Sample Ann,,,Here,English".into()));
    let file = "Name,Email\nSample Bob,bob@example.com\nSample Cy,none";
    let expected = ["2 name import-several-owners", "3 email import-not-an-email"];
    assert_eq!(bench.mistakes(Kind::Customers, file).await, expected);
}

#[tokio::test]
async fn a_job_gives_its_price_or_hours_or_both() {
    let bench = Bench::new().await;
    let file =
        "Op code,Job,Hours,Price\nB1,RR ROTOR R&R,1:30,\nB2,Pads,,70\n,后刹车盘拆装,2 h,$199";
    assert_eq!(bench.counts(Kind::Labour, file).await, [3, 0, 0]);
    assert_eq!(bench.counts(Kind::Labour, "Code,Hours\nb-2,0.8").await, [0, 1, 0]);
    assert_eq!(
        bench.lines(List::Labour).await,
        ["B1,RR ROTOR R&R,,1.5,210.00", "B2,Pads,,0.8,70.00", ",后刹车盘拆装,,2,199.00"]
    );
    let neither = "Job,Hours,Price\nWash,,";
    assert_eq!(bench.mistakes(Kind::Labour, neither).await, ["2 price import-price-or-hours"]);
}

#[tokio::test]
async fn two_imports_at_once_double_nothing() {
    let bench = Bench::new().await;
    let import = || bench.counts(Kind::Customers, "Name,Phone\nSample Ann,555-0100");
    let (first, second) = tokio::join!(import(), import());
    assert_eq!((first[0] + second[0], bench.lines(List::Customers).await.len()), (1, 1));
}

/// Twenty rows of awkward but valid values, as a workbook. A row's place keeps its key apart.
fn random_file(kind: Kind, runner: &mut TestRunner) -> Vec<u8> {
    let mut rows = vec![Vec::from_iter(kind.fields().iter().map(|it| Cell::Text(it.to_string())))];
    for place in 10..30 {
        let cell = |field: &Field| {
            let pattern = match field {
                Field::Number | Field::Code => format!("00{place}(-[0-9]{{3}})?"),
                Field::Plate => format!("京A{place}"),
                Field::Vin => format!("(WVGZZZ5NZEW0000{place})"),
                Field::Phone => format!("(\\+86 |0)55501{place}"),
                Field::Email => "([-+a]{1,3}@example\\.com)?".into(),
                Field::Price => "[0-9]{1,5}\\.[0-9]{2}".into(),
                Field::Cost | Field::Hours => "[0-9]{1,2}(\\.[0-9]{2})?".into(),
                Field::Quantity => "([1-9]\\.[0-9]{3})?".into(),
                Field::Year => "20[01][0-9]".into(),
                Field::Date => "20[01][0-9]-0[1-9]-1[0-9]( 2[0-3]:00)?".into(),
                Field::Odometer => "([0-9]{1,6})?".into(),
                Field::Unit => "km|miles".into(),
                Field::Grade => "原厂|副厂|同质|修复|used|rebuilt".into(),
                Field::Language => "en|zh".into(),
                Field::Powertrain => "petrol|diesel|hybrid|electric".into(),
                Field::Position => "(LF|RF|LR|RR|front|rear)?".into(),
                Field::Declined => "yes|no".into(),
                _ => "[-=+@'0a张][,;\"\n a0]{0,6}[a张]".into(),
            };
            Cell::text(&pattern.as_str().new_tree(runner).unwrap().current())
        };
        rows.push(kind.fields().iter().map(cell).collect());
    }
    sheets::write(Format::Xlsx, &rows).unwrap()
}

#[tokio::test]
async fn an_export_imports_unchanged_and_gives_another_shop_the_same_list() {
    let mut runner = TestRunner::deterministic();
    for format in Format::VARIANTS.iter().copied() {
        for language in Language::VARIANTS.iter().copied() {
            let (here, there) = (Bench::new().await, Bench::new().await);
            for kind in Kind::VARIANTS.iter().copied() {
                assert_eq!(here.counts(kind, random_file(kind, &mut runner)).await, [20, 0, 0]);
                let file = here.export(kind.list(), format, language).await;
                assert_eq!(here.counts(kind, &file).await, [0, 0, 20], "{kind} {format}");
                there.counts(kind, &file).await;
                assert_eq!(there.lines(kind.list()).await, here.lines(kind.list()).await);
            }
        }
    }
}
