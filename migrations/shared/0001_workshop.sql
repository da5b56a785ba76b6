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
    active        BOOLEAN NOT NULL DEFAULT TRUE
);

CREATE TABLE setup_links (
    token_hash TEXT PRIMARY KEY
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
    id        UUID PRIMARY KEY,
    shop      UUID NOT NULL REFERENCES shops,
    number    BIGINT NOT NULL,
    vehicle   UUID NOT NULL REFERENCES vehicles,
    opened_at BIGINT NOT NULL,
    ended_at  BIGINT,
    search_key TEXT NOT NULL, -- of what the customer came for
    record    TEXT NOT NULL, -- json: Visit
    UNIQUE (shop, number)
);
CREATE INDEX visits_by_end ON visits (shop, ended_at);
CREATE INDEX visits_by_vehicle ON visits (vehicle, opened_at);
CREATE UNIQUE INDEX one_open_visit_a_car ON visits (vehicle) WHERE ended_at IS NULL;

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

CREATE TABLE consents (
    shop     UUID NOT NULL REFERENCES shops,
    visit    UUID NOT NULL REFERENCES visits,
    job      BIGINT NOT NULL, -- 0 is the diagnosis fee
    estimate BIGINT NOT NULL,
    granted  BOOLEAN NOT NULL,
    amount   BIGINT NOT NULL,
    given_by TEXT NOT NULL,
    taken_by UUID REFERENCES staff, -- null when given through the customer's link
    at       BIGINT NOT NULL,
    PRIMARY KEY (visit, job, estimate)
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
    shop        UUID NOT NULL REFERENCES shops,
    number      BIGINT NOT NULL,
    visit       UUID NOT NULL REFERENCES visits,
    issued_at   BIGINT NOT NULL,
    sales       BIGINT NOT NULL,
    parts_cost  BIGINT NOT NULL,
    labour_cost BIGINT NOT NULL,
    document    TEXT NOT NULL, -- json: Invoice
    PRIMARY KEY (shop, number)
);
CREATE INDEX invoices_by_visit ON invoices (visit);
CREATE INDEX invoices_by_time ON invoices (shop, issued_at);
