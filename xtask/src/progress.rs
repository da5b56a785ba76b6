//! Headings and notes that stand out from the compiler's output.

use std::{
    env,
    io::{IsTerminal, stderr},
};

/// Numbers the steps of a task: `[2/3] Building the server`.
pub(crate) struct Steps {
    started: usize,
    total: usize,
}

impl Steps {
    pub(crate) fn new(total: usize) -> Steps {
        Steps { started: 0, total }
    }

    pub(crate) fn start(&mut self, title: &str) {
        self.started += 1;
        eprintln!("\n{}", styled(BOLD_CYAN, &format!("[{}/{}] {title}", self.started, self.total)));
    }
}

pub(crate) fn note(text: &str) {
    eprintln!("{}", styled(BOLD, text));
}

pub(crate) fn warn(text: &str) {
    eprintln!("{}", styled(BOLD_YELLOW, text));
}

const BOLD: &str = "1";
const BOLD_YELLOW: &str = "1;33";
const BOLD_CYAN: &str = "1;36";

fn styled(style: &str, text: &str) -> String {
    if stderr().is_terminal() && env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{style}m{text}\x1b[0m")
    } else {
        text.to_owned()
    }
}
