//! Reads knowledge files, so that any fault in them is reported with its file and entry.

use std::collections::{BTreeMap, HashMap};

use include_dir::{Dir, File, include_dir};
use toml::Value;

use crate::{Knowledge, entries::Entries, triage::Lexicon, validate};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/knowledge");

#[derive(Debug, thiserror::Error)]
pub enum KnowledgeError {
    #[error("{file}: {problem}")]
    File { file: String, problem: String },
    #[error("{file}: {kind} `{id}`: {problem}")]
    Entry { file: String, kind: String, id: String, problem: String },
}

impl Knowledge {
    /// The knowledge that ships inside the program.
    pub fn built_in() -> Result<Knowledge, KnowledgeError> {
        let files = files_under(&BUILT_IN).into_iter().map(|file| {
            let name = file.path().display().to_string();
            match file.contents_utf8() {
                Some(text) => Ok((name, text)),
                None => Err(KnowledgeError::File { file: name, problem: "is not UTF-8".into() }),
            }
        });
        Self::from_files(files.collect::<Result<Vec<_>, _>>()?)
    }

    /// Loads files given as name and text. An entry may refer to one in any of them.
    pub fn from_files<'a>(
        files: impl IntoIterator<Item = (String, &'a str)>,
    ) -> Result<Knowledge, KnowledgeError> {
        let mut loader = Loader::default();
        for (name, text) in files {
            loader.read(&name, text)?;
        }
        loader.finish()
    }
}

fn files_under<'a>(dir: &Dir<'a>) -> Vec<&'a File<'a>> {
    let is_toml = |file: &&File<'_>| file.path().extension().is_some_and(|it| it == "toml");
    dir.files().filter(is_toml).chain(dir.dirs().flat_map(files_under)).collect()
}

#[derive(Default)]
struct Loader {
    entries: Entries,
    /// The file that each entry came from, by kind and id.
    origins: HashMap<(String, String), String>,
}

impl Loader {
    fn read(&mut self, file: &str, text: &str) -> Result<(), KnowledgeError> {
        let kinds: BTreeMap<String, Vec<Value>> = toml::from_str(text).map_err(|error| {
            KnowledgeError::File { file: file.to_owned(), problem: error.to_string() }
        })?;
        for (kind, entries) in kinds {
            for (index, entry) in entries.into_iter().enumerate() {
                // A routine goes by the id of its repair.
                let id = entry.get("id").or(entry.get("repair")).and_then(Value::as_str);
                let id = id.map_or_else(|| format!("number {}", index + 1), str::to_owned);
                let added = match self.origins.insert((kind.clone(), id.clone()), file.to_owned()) {
                    Some(first) => Err(format!("is already defined in {first}")),
                    None => self.add(&kind, entry),
                };
                added.map_err(|problem| self.blame(&kind, &id, problem))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, kind: &str, entry: Value) -> Result<(), String> {
        if let Some(key) = blank_key(kind, &entry) {
            return Err(format!("`{key}` is blank"));
        }
        let all = &mut self.entries;
        let added = match kind {
            "term" => entry.try_into().map(|it| all.terms.push(it)),
            "condition" => entry.try_into().map(|it| all.conditions.push(it)),
            "symptom" => entry.try_into().map(|it| all.symptoms.push(it)),
            "routine" => entry.try_into().map(|it| all.routines.push(it)),
            "check" => entry.try_into().map(|it| all.checks.push(it)),
            "cause" => entry.try_into().map(|it| all.causes.push(it)),
            "repair" => entry.try_into().map(|it| all.repairs.push(it)),
            "part" => entry.try_into().map(|it| all.parts.push(it)),
            _ => return Err("is not a known kind of entry".into()),
        };
        added.map_err(|error| error.to_string().trim().replace('\n', " "))
    }

    fn finish(mut self) -> Result<Knowledge, KnowledgeError> {
        let entries = std::mem::take(&mut self.entries);
        let knowledge = Knowledge { lexicon: Lexicon::new(&entries), entries };
        match validate::first_flaw(&knowledge) {
            Some(flaw) => Err(self.blame(flaw.kind, flaw.id, flaw.problem)),
            None => Ok(knowledge),
        }
    }

    fn blame(&self, kind: &str, id: &str, problem: String) -> KnowledgeError {
        let entry = (kind.to_owned(), id.to_owned());
        let file = self.origins.get(&entry).cloned().unwrap_or_default();
        KnowledgeError::Entry { file, kind: entry.0, id: entry.1, problem }
    }
}

/// The key of an empty string at any depth, which is how a missing translation usually looks.
fn blank_key<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
    match value {
        Value::String(text) => text.trim().is_empty().then_some(key),
        Value::Array(items) => items.iter().find_map(|item| blank_key(key, item)),
        Value::Table(table) => table.iter().find_map(|(key, value)| blank_key(key, value)),
        _ => None,
    }
}
