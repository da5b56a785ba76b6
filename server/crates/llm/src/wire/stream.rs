//! Runs one streamed request through genai.

use futures::StreamExt;
use genai::{
    Headers, ModelIden, ServiceTarget,
    adapter::AdapterKind,
    chat::{
        ChatMessage, ChatOptions, ChatRequest, ChatStreamEvent, ContentPart, StreamEnd, Tool,
        ToolCall, ToolResponse,
    },
    resolver::{AuthData, Endpoint},
};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tracing::{Dispatch, instrument::WithSubscriber};

use super::{Draft, Question};
use crate::{
    Call, Error,
    history::{Exchange, Turn},
    reply::Thought,
};

pub(super) struct Request {
    pub adapter: AdapterKind,
    pub path: &'static str,
    pub chat: ChatRequest,
    pub options: ChatOptions,
    /// Fields that replace those of the body that genai writes.
    pub overlay: Value,
}

/// `read` sees each JSON frame as it came, for what genai drops or keeps only on success.
pub(super) async fn run(
    request: Request,
    question: &Question<'_>,
    draft: &mut Draft<'_>,
    mut read: impl FnMut(&Value, &mut Draft) + Send,
) -> Result<(), Error> {
    let Request { adapter, path, chat, options, mut overlay } = request;
    let url = question.connection.url(path);
    // genai reads meaning into names: it would drop the `a::` of `a::b` and the `-max` of
    // `qwen-max`. So it is given a placeholder, and the real name is laid over the request.
    overlay["model"] = json!(question.author.model);
    let target = ServiceTarget {
        model: ModelIden::new(adapter, "unnamed"),
        endpoint: Endpoint::from_owned(url.as_str()),
        auth: AuthData::RequestOverride { url, headers: Headers::default() },
    };
    let (tap, mut frames) = mpsc::unbounded_channel();
    let options = options.with_extra_body(overlay).with_raw_frame_fn(move |_, frame| {
        // The receiver outlives the stream.
        let _ = tap.send((frame.data.len(), frame.json()));
    });
    let response = question.connection.genai.exec_chat_stream(target, chat, Some(&options)).await;
    let mut events = response.map_err(|_| Error::Malformed)?.stream;

    let mut is_a_stream = false;
    let mut take = |(bytes, frame): (usize, Option<Value>), draft: &mut Draft| {
        draft.receive(bytes)?;
        if let Some(frame) = frame {
            is_a_stream = true;
            read(&frame, draft);
        }
        Ok(())
    };
    loop {
        let event = tokio::select! {
            biased;
            Some(frame) = frames.recv() => {
                take(frame, draft)?;
                continue;
            }
            // genai logs the bodies of errors, in which providers quote keys and prompts.
            event = events.next().with_subscriber(Dispatch::none()) => event,
        };
        while let Ok(frame) = frames.try_recv() {
            take(frame, draft)?;
        }
        match event {
            Some(Ok(ChatStreamEvent::Chunk(chunk))) => draft.say(&chunk.content)?,
            Some(Ok(ChatStreamEvent::End(end))) => keep(end, draft),
            Some(Ok(_)) => {}
            // A connection that is lost after the finish reason has lost only the usage.
            Some(Err(genai::Error::WebStream { .. })) if draft.finish.is_some() => return Ok(()),
            Some(Err(error)) => return Err(explain(error, adapter, draft)),
            None => break,
        }
    }
    if is_a_stream { Ok(()) } else { Err(Error::Malformed) }
}

/// genai gives no reason in an end that it made up for a stream that just stopped.
fn keep(end: StreamEnd, draft: &mut Draft) {
    if draft.finish.is_none() {
        let reason = end.captured_stop_reason.map(|reason| reason.raw().to_owned());
        draft.finish = reason.filter(|reason| !reason.is_empty());
    }
    for part in end.captured_content.into_iter().flatten() {
        match part {
            ContentPart::ToolCall(call) => draft.calls.push(Call {
                id: call.call_id,
                name: call.fn_name,
                arguments: call.fn_arguments,
            }),
            ContentPart::ReasoningContent(text) => draft.thoughts.push(Thought::Thinking(text)),
            ContentPart::ThoughtSignature(text) => draft.thoughts.push(Thought::Signature(text)),
            ContentPart::Custom(block) => draft.thoughts.push(Thought::Redacted(block.data)),
            _ => {}
        }
    }
}

fn explain(error: genai::Error, adapter: AdapterKind, draft: &mut Draft) -> Error {
    match error {
        genai::Error::WebStream { error, .. } => {
            if let Some(genai::Error::HttpError { status, headers, body, .. }) =
                error.downcast_ref()
            {
                return draft.refused(*status, headers, body);
            }
            error.downcast_ref().map_or(Error::Interrupted, Error::of_transport)
        }
        genai::Error::ChatResponse { body, .. } => {
            Error::of_event(draft.provider, &body.to_string())
        }
        // This is how genai passes on `response.failed`.
        genai::Error::StreamParse { .. } if adapter == AdapterKind::OpenAIResp => {
            Error::Interrupted
        }
        // A frame that stops short is the last of a broken stream.
        genai::Error::StreamParse { serde_error, .. } if serde_error.is_eof() => Error::Interrupted,
        _ => Error::Malformed,
    }
}

/// A request with no messages yet.
pub(super) fn with_tools(question: &Question, adjust: impl Fn(Tool) -> Tool) -> ChatRequest {
    let tools = question.prompt.tools.iter().map(|tool| {
        let described = Tool::new(tool.name.clone()).with_description(&tool.description);
        adjust(described.with_schema(tool.schema.clone()))
    });
    // Some servers refuse an empty list.
    let tools = Some(tools.collect::<Vec<_>>()).filter(|tools| !tools.is_empty());
    ChatRequest { tools, ..ChatRequest::default() }
}

pub(super) fn messages(question: &Question) -> Vec<ChatMessage> {
    let mut messages = Vec::new();
    for turn in &question.turns {
        match turn {
            Turn::User(text) => messages.push(ChatMessage::user(*text)),
            Turn::Photo(jpeg) => {
                let photo = ContentPart::from_binary_base64("image/jpeg", jpeg.as_str(), None);
                messages.push(ChatMessage::user(vec![photo]));
            }
            Turn::Assistant { text, thoughts, exchanges } => {
                let thoughts = thoughts.iter().filter_map(thought);
                let parts = thoughts.chain(text.map(ContentPart::from_text));
                let parts = parts.chain(exchanges.iter().map(call));
                messages.push(ChatMessage::assistant(parts.collect::<Vec<_>>()));
                if !exchanges.is_empty() {
                    messages
                        .push(ChatMessage::tool(exchanges.iter().map(result).collect::<Vec<_>>()));
                }
            }
        }
    }
    messages
}

fn thought(thought: &Thought) -> Option<ContentPart> {
    match thought {
        Thought::Field { .. } => None,
        Thought::Thinking(text) => Some(ContentPart::ReasoningContent(text.clone())),
        Thought::Signature(text) => Some(ContentPart::ThoughtSignature(text.clone())),
        Thought::Redacted(block) => Some(ContentPart::from_custom(block.clone(), None)),
    }
}

fn call(Exchange { call, .. }: &Exchange) -> ContentPart {
    ContentPart::ToolCall(ToolCall {
        call_id: call.id.clone(),
        fn_name: call.name.clone(),
        fn_arguments: call.arguments.clone(),
        thought_signatures: None,
    })
}

fn result(Exchange { call, result }: &Exchange) -> ContentPart {
    ContentPart::ToolResponse(ToolResponse::new(&call.id, *result))
}
