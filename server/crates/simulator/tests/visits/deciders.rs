//! A model behind the agents: here, a scripted one on a local OpenAI-compatible mock.

use std::time::Duration;

use domain::{Ask, Decider, Stage, VisitEvent, VisitId};
use serde_json::{Value, json};
use wiremock::{Mock, MockServer, Request, ResponseTemplate, matchers::path};

use crate::bench::{Bench, Q5, jobs};

/// What the model can see when it is asked.
struct Context {
    tools: Vec<String>,
    input: Value,
    /// The last tool called, and its result.
    last: Option<(String, Value)>,
}

impl Context {
    fn of(request: &Request) -> Context {
        let body: Value = request.body_json().unwrap();
        let messages = body["messages"].as_array().unwrap();
        let json_in = |message: &Value| {
            serde_json::from_str(message["content"].as_str().unwrap()).unwrap_or_default()
        };
        let name = |tool: &Value| tool["function"]["name"].as_str().unwrap().to_owned();
        let called = messages
            .iter()
            .rev()
            .find_map(|message| message["tool_calls"].as_array()?.last().map(name));
        Context {
            tools: body["tools"].as_array().unwrap().iter().map(name).collect(),
            input: json_in(&messages[1]),
            last: called.map(|tool| (tool, json_in(messages.last().unwrap()))),
        }
    }
}

async fn bench(
    script: impl Fn(Context) -> Option<(&'static str, Value)> + Send + Sync + 'static,
) -> (Bench, MockServer) {
    let server = MockServer::start().await;
    let respond = move |request: &Request| {
        let Some((name, arguments)) = script(Context::of(request)) else {
            return ResponseTemplate::new(400);
        };
        let call = json!({ "id": "call", "type": "function", "function": { "name": name, "arguments": arguments.to_string() } });
        let message =
            json!({ "role": "assistant", "content": "Scripted thought.", "tool_calls": [call] });
        let usage =
            json!({ "prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100 });
        let choice = json!({ "index": 0, "finish_reason": "tool_calls", "message": message });
        ResponseTemplate::new(200)
            .set_body_json(json!({ "model": "scripted", "choices": [choice], "usage": usage }))
    };
    Mock::given(path("/v1/chat/completions")).respond_with(respond).mount(&server).await;
    let model = llm::Model::new(llm::Config {
        base_url: format!("{}/v1", server.uri()),
        model: "scripted".into(),
        api_key: None,
        timeout: Duration::from_secs(30),
        price: Some(llm::Price { input: 2.0, cached_input: 1.0, output: 10.0 }),
    });
    (Bench::with(Some(model.unwrap()), 10).await, server)
}

/// Follows the prompts, except that it prefers aftermarket parts, which the rules would not.
fn sensible(context: Context) -> Option<(&'static str, Value)> {
    let (last, seen) = context.last.unwrap_or_default();
    Some(match (context.tools[0].as_str(), last.as_str()) {
        ("match_symptoms", "") => ("match_symptoms", json!({ "text": context.input["complaint"] })),
        ("match_symptoms", _) => ("record_concerns", seen),
        ("read_roster", "") => ("read_roster", json!({})),
        ("read_roster", _) if seen["advice"]["assign"].is_string() => {
            ("assign", json!({ "technician": seen["technicians"][0]["id"] }))
        }
        ("read_roster", _) => ("submit_plan", json!({ "nodes": context.input["outline"] })),
        ("rank_causes", "rank_causes") => match seen["advice"]["request_check"].as_str() {
            Some(check) => ("request_check", json!({ "check": check })),
            None => ("conclude", json!({ "cause": seen["advice"]["conclude"] })),
        },
        ("rank_causes", _) => ("rank_causes", json!({})),
        (_, "") => ("find_parts", json!({})),
        _ => {
            let parts =
                seen["jobs"].as_array()?.iter().flat_map(|job| job["parts"].as_array().unwrap());
            (
                "propose_estimate",
                json!({ "parts": parts.map(|part| &part["options"][0]["number"]).collect::<Vec<_>>() }),
            )
        }
    })
}

async fn deciders(bench: &Bench, visit: VisitId, of: &str) -> Vec<Decider> {
    let events = bench.events(visit).await.into_iter();
    let deciders = events.filter_map(|event| match event {
        VisitEvent::Step { agent, decider, .. } if agent == of => Some(decider),
        _ => None,
    });
    deciders.collect()
}

async fn refusals(bench: &Bench, visit: VisitId) -> Vec<String> {
    let acts = bench.events(visit).await.into_iter().flat_map(|event| match event {
        VisitEvent::Step { acts, .. } => acts,
        _ => Vec::new(),
    });
    let mut keys: Vec<String> =
        acts.filter(|act| act.failed).map(|act| act.observed.key.into_owned()).collect();
    keys.dedup();
    keys
}

#[tokio::test]
async fn a_model_carries_a_visit_and_every_call_is_priced() {
    let (bench, server) = bench(sensible).await;
    let visit = bench.arrive(Q5).await;
    let view = bench.finish(visit).await;
    assert_eq!(jobs(&view).len(), 5);
    assert_eq!(
        view.visit.jobs[0].parts[0].chosen.as_ref().unwrap().grade,
        domain::Grade::Aftermarket
    );
    for agent in ["reception", "planner", "diagnosis", "parts"] {
        assert!(
            deciders(&bench, visit, agent)
                .await
                .iter()
                .all(|decider| *decider == Decider::Model("scripted".into())),
            "{agent}"
        );
    }
    assert_eq!(deciders(&bench, visit, "history").await, [Decider::Rules, Decider::Rules]);

    let requests = server.received_requests().await.unwrap();
    let effort = bench.effort(visit).await;
    // 1,000 tokens at 2 a million and 100 at 10 a million.
    assert_eq!(
        (effort.model_calls, effort.spend_nanos),
        (requests.len() as i64, requests.len() as i64 * 3_000_000)
    );
    for body in requests.iter().map(|request| String::from_utf8_lossy(&request.body)) {
        assert!(!body.contains(&view.customer.name) && !body.contains(&view.customer.phone));
    }
}

#[tokio::test]
async fn rules_take_over_in_mid_task_when_the_provider_fails() {
    let down_after_a_finding = |context: Context| match &context.last {
        Some((tool, _)) if tool == "request_check" => None,
        _ => sensible(context),
    };
    let (bench, _server) = bench(down_after_a_finding).await;
    let visit = bench.arrive(Q5).await;
    let view = bench.finish(visit).await;
    assert_eq!(jobs(&view).len(), 5);
    let deciders = deciders(&bench, visit, "diagnosis").await;
    assert!(matches!(
        deciders[..],
        [Decider::Model(_), Decider::Model(_), Decider::Fallback, .., Decider::Fallback]
    ));
    let effort = bench.effort(visit).await;
    assert_eq!(effort.unpriced_calls, 1);
}

#[tokio::test]
async fn a_models_mistakes_change_nothing_and_end_in_the_rules() {
    let wayward = |context: Context| {
        Some(match context.tools[0].as_str() {
            "match_symptoms" => ("release_car", json!({})),
            "read_roster" if context.last.is_some() && context.input["replanning"] == false => {
                ("submit_plan", json!({ "nodes": "all of them" }))
            }
            "read_roster" => ("read_roster", json!({})),
            "rank_causes" => ("conclude", json!({ "cause": "warped_discs" })),
            _ => ("propose_estimate", json!({ "parts": ["invented"] })),
        })
    };
    let (bench, _server) = bench(wayward).await;
    let visit = bench.arrive(Q5).await;
    assert!(matches!(bench.request(visit).await.ask, Ask::Check { .. }));
    assert_eq!(
        bench.play_to(visit, Stage::Draft).await.visit.last_job,
        4,
        "only one draft was made"
    );
    assert_eq!(
        refusals(&bench, visit).await,
        ["tool-unknown", "tool-bad-arguments", "refused-no-evidence", "refused-unknown-part"]
    );
    assert_eq!(jobs(&bench.finish(visit).await).len(), 5);
}

#[tokio::test]
async fn a_plan_cannot_skip_the_quality_check_or_go_in_a_circle() {
    type Spoil = fn(&mut Vec<Value>);
    let cases: [(Spoil, &str); 3] = [
        (|nodes| nodes.retain(|node| node["key"] != "inspect:0"), "plan-missing-node"),
        (|nodes| nodes.last_mut().unwrap()["after"] = json!([]), "plan-missing-edge"),
        (|nodes| nodes[0]["after"] = json!(["release"]), "plan-not-runnable"),
    ];
    for (spoil, expected) in cases {
        let script = move |mut context: Context| {
            if let Some(nodes) = context.input.get_mut("outline").and_then(Value::as_array_mut) {
                spoil(nodes);
            }
            sensible(context)
        };
        let (bench, _server) = bench(script).await;
        let visit = bench.arrive(Q5).await;
        assert_eq!(refusals(&bench, visit).await, [expected]);
        assert!(bench.plan(visit).await.iter().any(|node| node.key == "inspect:0"));
    }
}
