//! One test's database, runtime and model.

use std::sync::{Arc, Mutex};

use domain::{
    Decider, Language, ScopeId, ShopId, TaskId, Time,
    models::{Lineup, Model},
};
use llm::{
    Prompt,
    mock::{Answer, Asked, Server},
};
use serde_json::Value;
use sixbay_runtime::{
    Agent, Observation, Progress, Runtime, Task,
    context::gist,
    task::{self, NewTask},
};
use store::{Clock, Message, Tx, new_id, testing::TestDb};

use super::{
    Toy, agent, everyone,
    gate::Gate,
    host::{self, Desk},
    model,
    tools::words,
};

pub(crate) struct World {
    pub(crate) db: TestDb,
    pub(crate) clock: Clock,
    pub(crate) shop: ShopId,
    /// Where tasks are started.
    pub(crate) scope: ScopeId,
    pub(crate) desk: Arc<Desk>,
    pub(crate) runtime: Arc<Runtime<Toy>>,
    /// Each request passes the gate "model".
    pub(crate) server: Server,
    asked: Arc<Mutex<Vec<Asked>>>,
}

impl World {
    pub(crate) async fn with_rules() -> World {
        let world = World::scripted([]).await;
        world.line_up(|lineup| lineup.first = None);
        world
    }

    pub(crate) async fn scripted(answers: impl IntoIterator<Item = Answer>) -> World {
        World::with_model(model::in_order(answers.into_iter().collect())).await
    }

    /// For what must come out the same whoever decides.
    pub(crate) async fn with_each_decider() -> [World; 2] {
        [World::with_rules().await, World::with_model(model::obedient).await]
    }

    pub(crate) async fn with_model(
        script: impl Fn(&Prompt) -> Answer + Send + Sync + 'static,
    ) -> World {
        let (desk, asked) = (Arc::<Desk>::default(), Arc::<Mutex<Vec<Asked>>>::default());
        let (gate, log) = (desk.gates.named("model"), asked.clone());
        let server = Server::start(move |asked| {
            let (answer, gate) = (script(&asked.prompt), gate.clone());
            log.lock().unwrap().push(asked);
            async move {
                gate.pass().await;
                answer
            }
        })
        .await;
        desk.lineup.lock().unwrap().first = Some(server.model("first"));

        let (clock, shop) = (Clock::stopped_at(Time(1_800_000_000_000)), new_id());
        let db = TestDb::new().await.on(clock.clone());
        let mut tx = db.begin().await.unwrap();
        for table in [
            "CREATE TABLE toy_scopes (id UUID PRIMARY KEY, version BIGINT NOT NULL)",
            "CREATE TABLE toy_notes (scope UUID NOT NULL, number BIGINT NOT NULL, text TEXT NOT NULL)",
        ] {
            tx.query(table).execute().await.unwrap();
        }
        let insert = tx.query(
            "INSERT INTO shops (id, name, demo, settings) VALUES ($1, 'Sample', FALSE, '{}')",
        );
        insert.bind(shop).execute().await.unwrap();
        tx.commit().await.unwrap();

        let runtime = runtime(&db, &desk, everyone());
        World { db, clock, shop, scope: new_id(), desk, runtime, server, asked }
    }

    /// Another process on the same database.
    pub(crate) fn node(&self, agents: Vec<Agent<Toy>>) -> Arc<Runtime<Toy>> {
        runtime(&self.db, &self.desk, agents)
    }

    pub(crate) fn restart_with(&mut self, agents: Vec<Agent<Toy>>) {
        self.runtime = self.node(agents);
    }

    pub(crate) fn line_up(&self, change: impl FnOnce(&mut Lineup)) {
        change(&mut self.desk.lineup.lock().unwrap());
    }

    pub(crate) fn change_first(&self, change: impl FnOnce(&mut Model)) {
        self.line_up(|lineup| change(lineup.first.as_mut().unwrap()));
    }

    /// Has the first model's next reply come from the test itself.
    pub(crate) async fn stream(&self) -> model::Stream {
        let stream = model::Stream::start().await;
        self.change_first(|model| model.endpoint.url = Some(stream.url.clone()));
        stream
    }

    pub(crate) fn set_fact(&self, key: &str, value: Value) {
        self.desk.facts.lock().unwrap().insert(key.to_owned(), value);
    }

    pub(crate) fn shut(&self, gate: &str) -> Arc<Gate> {
        let gate = self.desk.gates.named(gate);
        gate.shut();
        gate
    }

    /// Starts the agent "worker".
    pub(crate) async fn start(&self, input: Value) -> TaskId {
        self.start_as("worker", input).await
    }

    pub(crate) async fn start_as(&self, name: &'static str, input: Value) -> TaskId {
        let (mut tx, epoch) = self.lock().await;
        let (World { shop, scope, .. }, language) = (self, Language::En);
        let (agent, subject) = (&agent(name), &new_id::<TaskId>().to_string());
        let task =
            NewTask { shop: *shop, scope: *scope, agent, subject, language, input: &input, epoch };
        task::start(&mut tx, task).await.unwrap();
        let started = task::in_scope(&mut tx, *scope).await.unwrap().pop().unwrap();
        tx.commit().await.unwrap();
        started.id
    }

    pub(crate) async fn run(&self, input: Value) -> TaskId {
        let task = self.start(input).await;
        self.settle().await;
        task
    }

    pub(crate) async fn settle(&self) {
        self.runtime.settle().await.unwrap();
    }

    pub(crate) async fn work_one(&self) {
        assert!(self.runtime.work_one().await.unwrap(), "the queue is empty");
    }

    /// Handles the next message, with something happening while that is held at a gate.
    pub(crate) async fn work_one_held_at(&self, gate: &str, meanwhile: impl Future<Output = ()>) {
        let gate = self.shut(gate);
        tokio::join!(self.work_one(), async {
            gate.reached_by(1).await;
            meanwhile.await;
            gate.open();
        });
    }

    /// As the queue does when a lease runs out.
    pub(crate) async fn deliver_again(&self, task: TaskId) {
        let mut tx = self.db.begin().await.unwrap();
        tx.enqueue(Message::Drive(task));
        tx.commit().await.unwrap();
    }

    pub(crate) async fn answer(&self, task: TaskId, answer: Value) {
        let (mut task, answer) =
            (self.task(task).await, Observation::new(words("answered"), answer));
        let (mut tx, _) = self.lock().await;
        task::answer(&mut tx, &mut task, answer, true).await.unwrap();
        tx.commit().await.unwrap();
    }

    pub(crate) async fn cancel(&self, task: TaskId) {
        let mut task: Task = self.task(task).await;
        let (mut tx, _) = self.lock().await;
        task::cancel(&mut tx, &mut task).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// Outdates the input of every task so far.
    pub(crate) async fn change_record(&self) {
        let (mut tx, _) = self.lock().await;
        tx.query("UPDATE toy_scopes SET version = version + 1").execute().await.unwrap();
        tx.commit().await.unwrap();
    }

    async fn lock(&self) -> (Tx, i64) {
        let mut tx = self.db.begin().await.unwrap();
        let insert = tx.query("INSERT INTO toy_scopes VALUES ($1, 0) ON CONFLICT DO NOTHING");
        insert.bind(self.scope).execute().await.unwrap();
        let version = host::lock(&mut tx, self.scope).await.unwrap();
        (tx, version)
    }

    pub(crate) fn asked(&self) -> Vec<Asked> {
        self.asked.lock().unwrap().clone()
    }

    pub(crate) fn prompts(&self) -> Vec<Prompt> {
        self.asked().into_iter().map(|asked| asked.prompt).collect()
    }

    /// Who decided each step: a model's name, "rules" or "fallback".
    pub(crate) fn deciders(&self) -> Vec<String> {
        self.announced(|step| match &step.decider {
            Decider::Model(name) => vec![name.clone()],
            Decider::Rules => vec!["rules".into()],
            Decider::Fallback => vec!["fallback".into()],
        })
    }

    pub(crate) fn notices(&self) -> Vec<String> {
        self.announced(|step| step.notice.iter().map(gist).collect())
    }

    pub(crate) fn observed(&self) -> Vec<String> {
        self.announced(|step| step.acts.iter().map(|act| gist(&act.observed)).collect())
    }

    pub(crate) fn refusals(&self) -> Vec<String> {
        self.announced(|step| {
            step.acts.iter().filter(|act| act.failed).map(|act| gist(&act.observed)).collect()
        })
    }

    /// So that the rules, by standing in, cannot pass a test of a model.
    #[track_caller]
    pub(crate) fn assert_nothing_fell_back(&self) {
        assert_eq!(self.notices(), [""; 0]);
    }

    fn announced(&self, read: impl Fn(&Progress) -> Vec<String>) -> Vec<String> {
        self.desk.announced.lock().unwrap().iter().flat_map(read).collect()
    }
}

fn runtime(db: &TestDb, desk: &Arc<Desk>, agents: Vec<Agent<Toy>>) -> Arc<Runtime<Toy>> {
    let toy = Arc::new(Toy { agents, desk: desk.clone() });
    Arc::new(Runtime::new((**db).clone(), toy, Default::default()))
}
