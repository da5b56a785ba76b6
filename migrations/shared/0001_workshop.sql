-- Runs unchanged on SQLite and PostgreSQL.
-- Times are milliseconds since 1970, money is in minor units, quantities are in thousandths,
-- and a column marked "json" is text that holds the `domain` type named beside it.

CREATE TABLE shops (
    id       UUID PRIMARY KEY,
    name     TEXT NOT NULL,
    demo     BOOLEAN NOT NULL,
    settings TEXT NOT NULL -- json: Settings
);

-- Visit and invoice numbers, which must have no gaps.
CREATE TABLE counters (
    shop  UUID NOT NULL REFERENCES shops,
    name  TEXT NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (shop, name)
);

CREATE TABLE staff (
    id            UUID PRIMARY KEY,
    shop          UUID NOT NULL REFERENCES shops,
    name          TEXT NOT NULL,
    username      TEXT NOT NULL UNIQUE,
    role          TEXT NOT NULL,
    skills        TEXT NOT NULL, -- json: Vec<System>
    hourly_cost   BIGINT NOT NULL,
    password_hash TEXT, -- demo staff have none
    active        BOOLEAN NOT NULL DEFAULT TRUE,
    epoch         BIGINT NOT NULL DEFAULT 0 -- raising it ends their sessions
);

CREATE TABLE setup_links (
    token_hash TEXT PRIMARY KEY,
    made_by    UUID REFERENCES shops, -- null, like the expiry, for the first shop's link
    expires_at BIGINT
);

CREATE TABLE sessions (
    id_hash    TEXT PRIMARY KEY,
    data       TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE bays (
    id        UUID PRIMARY KEY,
    shop      UUID NOT NULL REFERENCES shops,
    name      TEXT NOT NULL,
    equipment TEXT NOT NULL -- json: Vec<Equipment>
);

CREATE TABLE customers (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    name       TEXT NOT NULL,
    phone      TEXT NOT NULL,
    email      TEXT NOT NULL,
    address    TEXT NOT NULL,
    language   TEXT NOT NULL,
    search_key TEXT NOT NULL
);
CREATE INDEX customers_by_key ON customers (shop, search_key);

CREATE TABLE vehicles (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    customer   UUID NOT NULL REFERENCES customers,
    plate      TEXT NOT NULL,
    plate_key  TEXT NOT NULL,
    vin        TEXT,
    make       TEXT NOT NULL,
    model      TEXT NOT NULL,
    year       BIGINT NOT NULL,
    powertrain TEXT NOT NULL,
    UNIQUE (shop, plate_key)
);
CREATE INDEX vehicles_by_customer ON vehicles (customer);
CREATE INDEX vehicles_by_vin ON vehicles (shop, vin);

CREATE TABLE service_history (
    id      UUID PRIMARY KEY,
    shop    UUID NOT NULL REFERENCES shops,
    vehicle UUID NOT NULL REFERENCES vehicles,
    at      BIGINT NOT NULL,
    entry   TEXT NOT NULL -- json: PastRepair
);
CREATE INDEX service_history_by_vehicle ON service_history (vehicle, at);

-- The price list.
CREATE TABLE listed_jobs (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    key        TEXT NOT NULL, -- from its code or, without one, its name
    search_key TEXT NOT NULL,
    job        TEXT NOT NULL, -- json: ListedJob
    UNIQUE (shop, key)
);

-- Which listed job the shop charges for a repair.
CREATE TABLE repair_prices (
    shop UUID NOT NULL REFERENCES shops,
    slot TEXT NOT NULL, -- the repair, and its axle where that matters
    name TEXT NOT NULL, -- json: Phrase
    job  UUID NOT NULL REFERENCES listed_jobs ON DELETE CASCADE,
    PRIMARY KEY (shop, slot)
);
CREATE INDEX repair_prices_by_job ON repair_prices (job);

CREATE TABLE parts (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    number     TEXT NOT NULL,
    number_key TEXT NOT NULL,
    name       TEXT NOT NULL, -- json: Text
    search_key TEXT NOT NULL,
    grade      TEXT NOT NULL,
    cost       BIGINT NOT NULL,
    price      BIGINT NOT NULL,
    counted    BOOLEAN NOT NULL, -- false until someone says how many there are
    to_order   BOOLEAN NOT NULL DEFAULT FALSE, -- until then, whether it was last quoted as not at hand
    on_hand    BIGINT NOT NULL,
    reserved   BIGINT NOT NULL,
    UNIQUE (shop, number_key),
    CHECK (0 <= reserved AND reserved <= on_hand)
);

-- Which parts are known to fit which cars.
CREATE TABLE fitments (
    shop  UUID NOT NULL REFERENCES shops,
    slot  TEXT NOT NULL, -- the kind of part, and its axle where that matters
    model TEXT NOT NULL, -- empty for every model
    part  UUID NOT NULL REFERENCES parts,
    PRIMARY KEY (shop, slot, model, part)
);

CREATE TABLE visits (
    id          UUID PRIMARY KEY,
    shop        UUID NOT NULL REFERENCES shops,
    number      BIGINT NOT NULL,
    vehicle     UUID NOT NULL REFERENCES vehicles,
    opened_at   BIGINT NOT NULL,
    ended_at    BIGINT,
    away        BOOLEAN NOT NULL DEFAULT FALSE,
    comeback_of UUID REFERENCES visits,
    search_key  TEXT NOT NULL, -- of what the customer came for
    record      TEXT NOT NULL, -- json: Visit
    UNIQUE (shop, number)
);
CREATE INDEX visits_by_end ON visits (shop, ended_at);
CREATE INDEX visits_by_vehicle ON visits (vehicle, opened_at);
CREATE INDEX comebacks ON visits (comeback_of) WHERE comeback_of IS NOT NULL;
CREATE UNIQUE INDEX one_open_visit_a_car ON visits (vehicle) WHERE ended_at IS NULL AND NOT away;

CREATE TABLE photos (
    id       UUID PRIMARY KEY,
    shop     UUID NOT NULL REFERENCES shops,
    visit    UUID REFERENCES visits, -- null until the form that it was taken for is sent
    by_staff UUID NOT NULL REFERENCES staff,
    at       BIGINT NOT NULL,
    jpeg     BYTEA NOT NULL
);
CREATE INDEX photos_by_visit ON photos (visit);

CREATE TABLE orders (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    part       UUID REFERENCES parts, -- null for a part whose stock is not counted
    number     TEXT NOT NULL,
    name       TEXT NOT NULL, -- json: Text
    quantity   BIGINT NOT NULL,
    received   BIGINT NOT NULL,
    arrives_at BIGINT NOT NULL,
    visit      UUID REFERENCES visits, -- null for the shelf
    closed     BOOLEAN NOT NULL,
    CHECK (0 <= received AND received <= quantity)
);
CREATE INDEX open_orders ON orders (shop, part) WHERE NOT closed;

CREATE TABLE absences (
    id        UUID PRIMARY KEY,
    shop      UUID NOT NULL REFERENCES shops,
    staff     UUID NOT NULL REFERENCES staff,
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL
);
CREATE INDEX absences_by_end ON absences (shop, ends_at);

-- Time clocked on cars.
CREATE TABLE stints (
    id        UUID PRIMARY KEY,
    shop      UUID NOT NULL REFERENCES shops,
    visit     UUID NOT NULL REFERENCES visits,
    job       BIGINT, -- null for diagnosis
    staff     UUID NOT NULL REFERENCES staff,
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT
);
CREATE INDEX stints_by_visit ON stints (visit);
CREATE INDEX stints_by_time ON stints (shop, starts_at);
CREATE UNIQUE INDEX one_running_stint_a_person ON stints (staff) WHERE ends_at IS NULL;

-- Beside an invoice, and not on it, because it is entered later.
CREATE TABLE tax_invoices (
    shop    UUID NOT NULL REFERENCES shops,
    invoice BIGINT NOT NULL,
    number  TEXT NOT NULL,
    PRIMARY KEY (shop, invoice)
);

CREATE TABLE links (
    token_hash TEXT PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    visit      UUID NOT NULL REFERENCES visits,
    revoked_at BIGINT
);
CREATE INDEX links_by_visit ON links (visit);

CREATE TABLE requests (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    visit      UUID NOT NULL REFERENCES visits,
    role       TEXT NOT NULL,
    ask        TEXT NOT NULL, -- json: Ask
    opened_at  BIGINT NOT NULL,
    outcome    TEXT, -- json: Outcome
    settled_by UUID REFERENCES staff,
    settled_at BIGINT
);
CREATE INDEX requests_by_visit ON requests (visit);
CREATE INDEX open_requests ON requests (shop) WHERE outcome IS NULL;

-- The tables below are only ever added to.

CREATE TABLE audit_log (
    id       UUID PRIMARY KEY,
    shop     UUID NOT NULL REFERENCES shops,
    at       BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    by_staff UUID REFERENCES staff,
    by_name  TEXT, -- null for the policy and for the command line
    visit    UUID REFERENCES visits,
    what     TEXT NOT NULL, -- json: Phrase
    amount   BIGINT
);
CREATE INDEX audit_log_by_time ON audit_log (shop, at);

CREATE TABLE estimates (
    shop     UUID NOT NULL REFERENCES shops,
    visit    UUID NOT NULL REFERENCES visits,
    version  BIGINT NOT NULL,
    document TEXT NOT NULL, -- json: Quotation
    PRIMARY KEY (visit, version)
);

-- Each answer of a customer's: who gave it, when and how.
CREATE TABLE consents (
    id      UUID PRIMARY KEY,
    shop    UUID NOT NULL REFERENCES shops,
    visit   UUID NOT NULL REFERENCES visits,
    consent TEXT NOT NULL -- json: Consent
);
CREATE INDEX consents_by_visit ON consents (visit);

-- What an answer said to each job.
CREATE TABLE consented_jobs (
    consent UUID NOT NULL REFERENCES consents,
    job     BIGINT NOT NULL, -- 0 is the diagnosis fee
    granted BOOLEAN NOT NULL,
    amount  BIGINT NOT NULL, -- the customer's share, as prices are listed
    PRIMARY KEY (consent, job)
);

CREATE TABLE stock_movements (
    id       UUID PRIMARY KEY,
    shop     UUID NOT NULL REFERENCES shops,
    part     UUID NOT NULL REFERENCES parts,
    kind     TEXT NOT NULL,
    reason   TEXT NOT NULL, -- as typed, for a count
    on_hand  BIGINT NOT NULL,
    reserved BIGINT NOT NULL,
    visit    UUID REFERENCES visits,
    by_staff UUID REFERENCES staff,
    at       BIGINT NOT NULL
);
CREATE INDEX stock_movements_by_part ON stock_movements (part);

CREATE TABLE invoices (
    shop                    UUID NOT NULL REFERENCES shops,
    number                  BIGINT NOT NULL,
    visit                   UUID NOT NULL REFERENCES visits,
    payer                   TEXT NOT NULL,
    issued_at               BIGINT NOT NULL,
    document                TEXT NOT NULL, -- json: Invoice
    total                   BIGINT NOT NULL,
    -- What the key figures are summed from. Amounts are before tax.
    sales                   BIGINT NOT NULL,
    labour_sales            BIGINT NOT NULL,
    parts_cost              BIGINT NOT NULL,
    labour_cost             BIGINT NOT NULL,
    minutes_billed          BIGINT NOT NULL,
    minutes_billed_on_clock BIGINT NOT NULL,
    minutes_clocked         BIGINT NOT NULL,
    presented               BIGINT NOT NULL,
    consented               BIGINT NOT NULL,
    on_time                 BIGINT, -- 1 or 0 on the customer's invoice, if there was a promise
    PRIMARY KEY (shop, number),
    UNIQUE (visit, payer)
);
CREATE INDEX invoices_by_time ON invoices (shop, issued_at);

CREATE TABLE credit_notes (
    shop         UUID NOT NULL REFERENCES shops,
    number       BIGINT NOT NULL,
    visit        UUID NOT NULL REFERENCES visits,
    payer        TEXT NOT NULL,
    issued_at    BIGINT NOT NULL,
    document     TEXT NOT NULL, -- json: CreditNote
    total        BIGINT NOT NULL,
    sales        BIGINT NOT NULL,
    labour_sales BIGINT NOT NULL,
    PRIMARY KEY (shop, number)
);
CREATE INDEX credit_notes_by_visit ON credit_notes (visit);
CREATE INDEX credit_notes_by_time ON credit_notes (shop, issued_at);

CREATE TABLE payments (
    shop    UUID NOT NULL REFERENCES shops,
    visit   UUID NOT NULL REFERENCES visits,
    seq     BIGINT NOT NULL,
    payer   TEXT NOT NULL,
    amount  BIGINT NOT NULL,
    payment TEXT NOT NULL, -- json: Payment
    PRIMARY KEY (visit, seq)
);
