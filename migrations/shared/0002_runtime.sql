-- The change feed, and the agents' tasks, journal and plans. A scope is a visit.

CREATE TABLE streams (
    name     TEXT PRIMARY KEY,
    last_seq BIGINT NOT NULL
);

CREATE TABLE events (
    stream TEXT NOT NULL,
    seq    BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (stream, seq)
);

CREATE TABLE tasks (
    id         UUID PRIMARY KEY,
    shop       UUID NOT NULL REFERENCES shops,
    scope      UUID NOT NULL,
    number     BIGINT NOT NULL, -- in order of starting, within the scope
    agent      TEXT NOT NULL,
    subject    TEXT NOT NULL,
    language   TEXT NOT NULL,
    input      TEXT NOT NULL,
    input_hash TEXT NOT NULL,
    epoch      BIGINT NOT NULL,
    status     TEXT NOT NULL,
    waiting_on UUID,
    started_at BIGINT NOT NULL,
    UNIQUE (scope, number)
);
CREATE UNIQUE INDEX one_live_task_a_subject ON tasks (scope, subject)
    WHERE status IN ('running', 'waiting');

-- The journal, which is only ever added to. Its key turns away a second worker's copy of a step.
CREATE TABLE steps (
    task    UUID NOT NULL REFERENCES tasks,
    seq     BIGINT NOT NULL,
    shop    UUID NOT NULL REFERENCES shops,
    at      BIGINT NOT NULL,
    decider TEXT, -- null for a person's answer
    micros  BIGINT NOT NULL,
    PRIMARY KEY (task, seq)
);
CREATE INDEX steps_by_time ON steps (shop, at);

-- Apart from the journal, so that they can be erased without it.
CREATE TABLE step_payloads (
    task UUID NOT NULL,
    seq  BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (task, seq),
    FOREIGN KEY (task, seq) REFERENCES steps
);

-- Every attempt, failed ones too. A null count or cost is unknown, not zero.
CREATE TABLE model_calls (
    id                 UUID PRIMARY KEY,
    shop               UUID NOT NULL REFERENCES shops,
    task               UUID NOT NULL REFERENCES tasks,
    at                 BIGINT NOT NULL,
    model              TEXT NOT NULL,
    micros             BIGINT NOT NULL,
    error              TEXT,
    input_tokens       BIGINT,
    cache_read_tokens  BIGINT,
    cache_write_tokens BIGINT,
    output_tokens      BIGINT,
    price              TEXT, -- json: the price in force
    cost_nanos         BIGINT
);
CREATE INDEX model_calls_by_task ON model_calls (task);
CREATE INDEX model_calls_by_time ON model_calls (shop, at);

CREATE TABLE plan_nodes (
    shop     UUID NOT NULL REFERENCES shops,
    scope    UUID NOT NULL,
    key      TEXT NOT NULL,
    position BIGINT NOT NULL,
    label    TEXT NOT NULL, -- json: Phrase
    after    TEXT NOT NULL, -- json: the keys that it waits for
    status   TEXT NOT NULL,
    PRIMARY KEY (scope, key)
);
