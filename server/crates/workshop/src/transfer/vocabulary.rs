//! The words that spreadsheets use, for their columns and in them.
//!
//! Each list is separated by `|`, and starts with the English and the Chinese that an export writes.
//! Case, width, spaces and punctuation make no difference to a match.

use domain::{
    DistanceUnit, Grade, Language, Position, Powertrain,
    transfer::{Field, Kind},
};

use crate::input::search_key;

#[derive(Clone, Copy)]
pub(super) struct Words(&'static str);

impl Words {
    /// Lower for the likelier word.
    pub(super) fn rank(self, typed: &str) -> Option<usize> {
        let key = search_key(typed);
        // Letter by letter, since nearly every word differs in its first.
        self.0.split('|').position(|word| {
            let letters = word.chars().filter(|c| c.is_alphanumeric());
            letters.map(|c| c.to_ascii_uppercase()).eq(key.chars())
        })
    }

    pub(super) fn has(self, typed: &str) -> bool {
        self.rank(typed).is_some()
    }

    pub(super) fn written(self, language: Language) -> &'static str {
        self.0.split('|').nth(usize::from(language == Language::Zh)).unwrap_or(self.0)
    }
}

pub(super) fn headings(kind: Kind, field: Field) -> Words {
    Words(match (field, kind) {
        (Field::Number, _) => {
            "Part number|配件编号|number|part no|part num|part nr|part code|part id|pn|item number|\
             item no|item code|stock number|stock code|product code|article number|sku|code|\
             配件编码|配件号|配件代码|零件编号|零件编码|零件号|商品编码|商品编号|物料编码|料号|件号|\
             货号|编号|编码|oe number|oe号|no"
        }
        (Field::Code, _) => {
            "Code|项目编号|job code|op code|operation code|labour code|labor code|service code|\
             项目编码|项目代码|工时编码|工时代码|编码|代码|编号|number"
        }
        (Field::Name, Kind::Parts) => {
            "Name|配件名称|part name|item name|product name|零件名称|商品名称|物料名称|品名|名称|\
             description|part description|item description|desc|part|item|product|配件|描述|\
             english name|英文名称"
        }
        (Field::Name, Kind::Labour) => {
            "Name|项目名称|job name|job|service name|service|operation|repair|work|维修项目|工时项目|\
             服务项目|作业项目|工时名称|项目|名称|description|job description|item|描述|english name|\
             英文名称"
        }
        (Field::Name, _) => {
            "Name|姓名|customer name|full name|customer|client name|client|owner name|owner|客户姓名|\
             客户名称|车主姓名|客户|车主|名称|contact name|contact|联系人"
        }
        (Field::ChineseName, _) => "Chinese name|中文名称|中文名",
        (Field::Hours, _) => {
            "Hours|工时|labour hours|labor hours|book hours|book time|flat rate hours|hrs|标准工时|\
             工时定额|工时数|小时|time"
        }
        (Field::Price, Kind::Labour) => {
            "Price|工时费|labour price|labor price|labour charge|labor charge|charge|fee|工时费用|\
             价格|收费|费用|售价|金额|amount|labour|labor|unit price|单价"
        }
        (Field::Price, _) => {
            "Price|单价|selling price|sale price|sales price|sell price|retail price|unit price|\
             list price|price each|retail|sell|销售价|销售单价|销售价格|零售价|售价|价格"
        }
        (Field::Quantity, _) => {
            "Quantity|数量|qty|on hand|quantity on hand|qty on hand|qoh|in stock|stock|\
             stock quantity|count|库存数量|库存量|库存|结存数量|现存量"
        }
        (Field::Cost, _) => {
            "Cost|成本|unit cost|cost price|purchase price|buy price|成本价|进价|进货价|采购价|成本单价"
        }
        (Field::Grade, _) => {
            "Grade|配件等级|part grade|quality|condition|配件性质|配件属性|品质|等级"
        }
        (Field::Owner, _) => {
            "Owner|车主|owner name|customer name|customer|client|车主姓名|客户姓名|客户名称|客户|姓名|name"
        }
        (Field::Phone, _) => {
            "Phone|电话|phone number|phone no|owner phone|customer phone|mobile|mobile phone|\
             mobile number|cell|cell phone|telephone|tel|手机|手机号|手机号码|联系电话|电话号码|\
             车主电话|车主手机|客户电话|联系方式"
        }
        (Field::Email, _) => "Email|邮箱|email address|电子邮箱|电子邮件|邮件",
        (Field::Address, _) => "Address|地址|postal address|street address|联系地址|住址|客户地址",
        (Field::Language, _) => "Language|语言|preferred language",
        (Field::Plate, _) => {
            "Plate|车牌号|license plate|licence plate|number plate|plate number|plate no|\
             registration|registration number|reg|reg no|license|tag|车牌|车牌号码|号牌号码|牌照"
        }
        (Field::Vin, _) => {
            "VIN|车架号|vin number|vin no|chassis number|chassis no|vin码|车辆识别代号|车辆识别码"
        }
        (Field::Make, _) => "Make|品牌|vehicle make|brand|manufacturer|车辆品牌|厂牌",
        (Field::Model, _) => "Model|车型|vehicle model|车辆型号|型号|车系",
        (Field::Year, _) => "Year|年款|model year|vehicle year|年份|出厂年份|生产年份",
        (Field::Powertrain, _) => {
            "Powertrain|动力类型|fuel|fuel type|燃料类型|燃油类型|燃料种类|燃料|动力"
        }
        (Field::Date, _) => {
            "Date|日期|service date|repair date|date of service|invoice date|completed|维修日期|\
             保养日期|结算日期|进厂日期|维修时间|时间"
        }
        (Field::Work, _) => {
            "Work|维修项目|work done|work performed|repair|service|job|维修内容|保养项目|服务项目|\
             项目名称|项目|description|内容|name"
        }
        (Field::Position, _) => "Position|位置|部位",
        (Field::Odometer, _) => {
            "Odometer|里程|mileage|odometer reading|odo|miles|km|kilometres|kilometers|行驶里程|\
             进厂里程|里程数|公里数"
        }
        (Field::Unit, _) => "Unit|里程单位|odometer unit|mileage unit|distance unit",
        (Field::Declined, _) => "Declined|客户未同意|refused|已拒绝",
    })
}

/// A value that a cell gives as one of a few words.
pub(super) trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &[(Self, Words)];

    fn named(typed: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, words)| words.has(typed)).map(|(value, _)| *value)
    }

    fn written(self, language: Language) -> &'static str {
        let entry = Self::WORDS.iter().find(|(value, _)| *value == self);
        entry.map_or("", |(_, words)| words.written(language))
    }
}

impl Keyword for Grade {
    const WORDS: &[(Self, Words)] = &[
        (Grade::Oem, Words("OEM|原厂|new oem|oe|genuine|original|原厂件|原厂配件|正厂")),
        (Grade::Aftermarket, Words("aftermarket|副厂|new aftermarket|副厂件|副厂配件")),
        (Grade::Equivalent, Words("equivalent|同质|equal quality|同质件|同质配件")),
        (Grade::Used, Words("used|拆车件|second hand|salvage|拆车|二手|旧件")),
        (Grade::Reconditioned, Words("reconditioned|修复|refurbished|修复件|修复配件")),
        (Grade::Rebuilt, Words("rebuilt|再制造|remanufactured|reman|再制造件")),
    ];
}

impl Keyword for Powertrain {
    const WORDS: &[(Self, Words)] = &[
        (Powertrain::Petrol, Words("petrol|汽油|gasoline|gas|unleaded|汽油车|燃油")),
        (Powertrain::Diesel, Words("diesel|柴油|柴油车")),
        (
            Powertrain::Hybrid,
            Words("hybrid|混动|plug-in hybrid|hev|phev|混合动力|油电混合|插电混动|插混|增程"),
        ),
        (Powertrain::Electric, Words("electric|纯电|ev|bev|纯电动|电动")),
    ];
}

impl Keyword for Language {
    const WORDS: &[(Self, Words)] = &[
        (Language::En, Words("English|英语|en|en-US|英文")),
        (Language::Zh, Words("Chinese|中文|zh|zh-CN|zh-Hans|mandarin|汉语|简体中文")),
    ];
}

impl Keyword for DistanceUnit {
    const WORDS: &[(Self, Words)] = &[
        (DistanceUnit::Miles, Words("miles|英里|mi|mile")),
        (DistanceUnit::Kilometres, Words("km|公里|kms|kilometres|kilometers|千米|公里数")),
    ];
}

impl Keyword for Position {
    const WORDS: &[(Self, Words)] = &[
        (Position::FrontLeft, Words("front left|左前|left front|lf|fl")),
        (Position::FrontRight, Words("front right|右前|right front|rf|fr")),
        (Position::RearLeft, Words("rear left|左后|left rear|lr|rl")),
        (Position::RearRight, Words("rear right|右后|right rear|rr")),
        (Position::Front, Words("front|前轴|front axle|前")),
        (Position::Rear, Words("rear|后轴|rear axle|后")),
    ];
}

impl Keyword for bool {
    const WORDS: &[(Self, Words)] =
        &[(true, Words("yes|是|y|true|1")), (false, Words("no|否|n|false|0"))];
}

/// What starts a row that adds up the others.
pub(super) const TOTAL: Words = Words("total|合计|totals|grand total|sum|总计|总和|汇总");
/// In a heading, these say that the figures are not in the units that the field is.
pub(super) const OTHER_SCALE: Words =
    Words("cents|分|minutes|mins|min|分钟|thousands|000|k|千元|万元|万|万公里");

pub(super) const CURRENCIES: &[&str] =
    &["$", "us$", "usd", "¥", "cn¥", "元", "¥元", "cny", "rmb", "€", "eur", "£", "gbp"];
pub(super) const HOURS: &[&str] = &["h", "hr", "hrs", "hour", "hours", "小时", "工时"];
pub(super) const MEASURES: &[&str] = &[
    "pc", "pcs", "ea", "each", "unit", "units", "set", "sets", "l", "litres", "liters", "qt", "kg",
    "个", "件", "只", "套", "条", "片", "瓶", "桶", "升",
];
