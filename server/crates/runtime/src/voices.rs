//! A model's text as it is produced, for staff who are watching. It is best effort: nothing is
//! stored here, and only this process hears it.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Mutex, MutexGuard, PoisonError},
};

use domain::{ScopeId, Speech, TaskId};
use tokio::sync::watch;

use crate::Task;

/// A model that says more than this is not worth following live.
const LONGEST: usize = 2_000;

pub(crate) type Speaking = BTreeMap<TaskId, Speech>;

#[derive(Default)]
pub(crate) struct Voices(Mutex<HashMap<ScopeId, watch::Sender<Speaking>>>);

impl Voices {
    pub(crate) fn listen(&self, scope: ScopeId) -> watch::Receiver<Speaking> {
        let mut scopes = self.scopes();
        scopes.retain(|_, sender| !sender.is_closed());
        scopes.entry(scope).or_default().subscribe()
    }

    /// It falls silent when it is dropped.
    pub(crate) fn of<'a>(&'a self, task: &'a Task) -> Voice<'a> {
        let voice = Voice { voices: self, task };
        voice.say("");
        voice
    }

    fn scopes(&self) -> MutexGuard<'_, HashMap<ScopeId, watch::Sender<Speaking>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Voice<'a> {
    voices: &'a Voices,
    task: &'a Task,
}

impl Voice<'_> {
    pub(crate) fn say(&self, more: &str) {
        self.change(|speaking| {
            let silent = || Speech { agent: self.task.agent.clone(), text: String::new() };
            let text = &mut speaking.entry(self.task.id).or_insert_with(silent).text;
            text.push_str(more);
            text.truncate(text.floor_char_boundary(LONGEST));
        });
    }

    fn change(&self, change: impl FnOnce(&mut Speaking)) {
        if let Some(sender) = self.voices.scopes().get(&self.task.scope) {
            sender.send_modify(change);
        }
    }
}

impl Drop for Voice<'_> {
    fn drop(&mut self) {
        self.change(|speaking| drop(speaking.remove(&self.task.id)));
    }
}
