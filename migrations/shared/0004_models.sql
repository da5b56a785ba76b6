-- A shop without a row uses the server's models, and has no budgets.
CREATE TABLE model_setups (
    shop  UUID PRIMARY KEY REFERENCES shops,
    setup TEXT NOT NULL, -- json: Setup
    keys  TEXT NOT NULL -- json: each provider's key by its id, kept apart because a page gets the setup
);

CREATE TABLE model_price_lists (
    shop UUID PRIMARY KEY REFERENCES shops,
    list TEXT NOT NULL -- json: PriceList, in `workshop`
);
