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
    id          UUID PRIMARY KEY,
    shop        UUID NOT NULL REFERENCES shops,
    scope       UUID NOT NULL,
    number      BIGINT NOT NULL, -- in order of starting, within the scope
    parent      UUID REFERENCES tasks,
    parent_step BIGINT,
    root        UUID NOT NULL,
    depth       BIGINT NOT NULL,
    agent       TEXT NOT NULL,
    pattern     TEXT NOT NULL,
    subject     TEXT NOT NULL,
    language    TEXT NOT NULL,
    input       TEXT NOT NULL,
    input_hash  TEXT NOT NULL,
    epoch       BIGINT NOT NULL,
    status      TEXT NOT NULL,
    waiting_on  UUID,
    started_at  BIGINT NOT NULL,
    ended_at    BIGINT,
    UNIQUE (scope, number)
);
CREATE UNIQUE INDEX one_live_task_a_subject ON tasks (scope, subject) WHERE ended_at IS NULL;

CREATE TABLE messages (
    id            UUID PRIMARY KEY,
    shop          UUID NOT NULL REFERENCES shops,
    trace         UUID NOT NULL, -- the task's scope
    task          UUID NOT NULL REFERENCES tasks,
    at            BIGINT NOT NULL,
    sender        TEXT NOT NULL,
    receiver      TEXT NOT NULL,
    input_version TEXT NOT NULL,
    body          TEXT NOT NULL, -- json
    fate          TEXT NOT NULL
);
CREATE INDEX messages_by_trace ON messages (trace, task);

-- The journal, which is only ever added to. Its key turns away a second worker's copy of a step.
CREATE TABLE steps (
    task    UUID NOT NULL REFERENCES tasks,
    seq     BIGINT NOT NULL,
    shop    UUID NOT NULL REFERENCES shops,
    at      BIGINT NOT NULL,
    decider TEXT, -- null for an answer, from a person or from sub-tasks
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

-- Each version of an agent's instructions and tools that a model has been sent.
CREATE TABLE briefings (
    version TEXT PRIMARY KEY,
    body    TEXT NOT NULL
);

-- Every attempt, failed ones too. A null count or cost is unknown, not zero.
CREATE TABLE model_calls (
    id                 UUID PRIMARY KEY,
    shop               UUID NOT NULL REFERENCES shops,
    purpose            TEXT NOT NULL,
    task               UUID REFERENCES tasks,
    seq                BIGINT, -- the step that it was to decide
    at                 BIGINT NOT NULL, -- when it began
    provider           TEXT NOT NULL,
    model              TEXT NOT NULL,
    briefing           TEXT REFERENCES briefings,
    context_hash       TEXT NOT NULL,
    tariff             TEXT, -- json: the price and exchange rate in force
    charged_nanos      BIGINT NOT NULL, -- to budgets: its cost or, until that is known, the most it can be
    micros             BIGINT, -- null until it has ended
    error              TEXT, -- json: Phrase
    said               TEXT, -- json: the text that had arrived
    input_tokens       BIGINT,
    cache_read_tokens  BIGINT,
    cache_write_tokens BIGINT,
    output_tokens      BIGINT,
    cost_nanos         BIGINT
);
CREATE INDEX model_calls_by_task ON model_calls (task);
CREATE INDEX model_calls_by_time ON model_calls (shop, at);

-- A row to lock while a call is checked against a shop's budgets.
CREATE TABLE purses (
    shop UUID PRIMARY KEY REFERENCES shops
);

CREATE TABLE plan_nodes (
    shop        UUID NOT NULL REFERENCES shops,
    scope       UUID NOT NULL,
    key         TEXT NOT NULL,
    position    BIGINT NOT NULL,
    label       TEXT NOT NULL, -- json: Phrase
    after       TEXT NOT NULL, -- json: the keys that it waits for
    status      TEXT NOT NULL,
    handed_over BOOLEAN NOT NULL,
    PRIMARY KEY (scope, key)
);
