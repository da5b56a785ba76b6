//! A specialist asks for another to go next. The host, which is the only scheduler, then starts it.

use domain::phrase;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;

use crate::{
    Action, Effect, Host, Task, Tool, ToolError,
    context::clip,
    message::{self, Body},
};

/// From one agent to another in one scope. Any more is ping-pong.
const MOST_HAND_OFFS: usize = 2;

/// Finish without your result, and ask the supervisor for another agent to go next.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct HandOff {
    /// Leave it out to let the supervisor choose.
    pub to: Option<String>,
    pub reason: String,
}

impl Tool for HandOff {
    const NAME: &'static str = "hand_off";
}

impl<H: Host> Action<H> for HandOff {
    async fn apply(self, host: &H, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let refuse = |reason| Err(ToolError::Refused(reason));
        let sender = host.agent(&task.agent).filter(|_| task.parent.is_none());
        let allowed = sender.map_or(&[][..], |sender| &sender.hands_to);
        let wanted = self.to.as_deref().or(allowed.first().copied()).unwrap_or_default();

        let Some(to) = host.agent(wanted).map(|agent| agent.name) else {
            return refuse(phrase!(
                "hand-off-unknown",
                to = clip(wanted),
                allowed = allowed.join(", ")
            ));
        };
        if !allowed.contains(&to) {
            return refuse(phrase!("hand-off-not-allowed", to = to, allowed = allowed.join(", ")));
        }
        if message::hand_offs(tx, task, to).await? >= MOST_HAND_OFFS {
            return refuse(phrase!("hand-off-ping-pong", most = MOST_HAND_OFFS));
        }
        host.hand_off(tx, task, to).await?;

        let body = Body::HandOff { to: to.to_owned(), reason: clip(&self.reason) };
        message::send(tx, task, None, body).await?;
        Ok(Effect::Finish(phrase!("observed-handed-off", agent = phrase!("agent", agent = to))))
    }
}
