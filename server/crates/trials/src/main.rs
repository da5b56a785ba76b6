//! The program behind `cargo xtask bench`. docs/benchmarks.md gives each benchmark's method.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use serde_json::{Map, Value, to_value};
use sixbay_trials::{hostile, patterns};
use store::{Location, Store};

/// Runs benchmarks against scripted models, each in a database of its own
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// Without one, all are run
    name: Option<Benchmark>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// How many visits to play [default: 1000 for hostile, 30 for patterns]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..10_000))]
    visits: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long the model of `patterns` takes over each answer, in milliseconds
    #[arg(long, default_value_t = 100)]
    delay: u64,
}

#[derive(Clone, Copy, ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Benchmark {
    /// Whether visits stay safe, and end, when the model misbehaves
    Hostile,
    /// Tokens and time, against one agent that has every tool
    Patterns,
}

impl Benchmark {
    /// Its results, and whether they are sound.
    async fn run(self, store: &Store, options: &Options) -> Result<(Value, bool)> {
        let Options { visits, seed, delay, .. } = *options;
        Ok(match self {
            Benchmark::Hostile => {
                let report = hostile::run(store, visits.unwrap_or(1_000), seed).await?;
                (to_value(&report)?, report.breaches.is_empty())
            }
            Benchmark::Patterns => {
                let delay = Duration::from_millis(delay);
                let report = patterns::run(store, visits.unwrap_or(30), seed, delay).await?;
                (to_value(&report)?, report.same_calls)
            }
        })
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let chosen = options.name.map_or(Benchmark::value_variants().to_vec(), |one| vec![one]);
    let (mut results, mut failed) = (Map::new(), Vec::new());
    for benchmark in chosen {
        eprintln!("Running {benchmark}");
        let folder = tempfile::tempdir()?;
        let store = Store::open(&Location::Dir(folder.path().to_owned())).await?;
        let (result, is_sound) = benchmark.run(&store, &options).await?;
        results.insert(benchmark.to_string(), result);
        failed.extend((!is_sound).then(|| benchmark.to_string()));
    }

    let only = options.name.and_then(|name| results.remove(&name.to_string()));
    let results = only.unwrap_or(Value::Object(results));
    if options.json {
        println!("{results:#}");
    } else {
        print_table(&results, 0);
    }
    ensure!(failed.is_empty(), "{} found a fault", failed.join(" and "));
    Ok(())
}

fn print_table(section: &Value, indent: usize) {
    for (name, value) in section.as_object().into_iter().flatten() {
        let name = format!("{:indent$}{name}", "");
        match value {
            Value::Object(_) => {
                println!("{name}");
                print_table(value, indent + 2);
            }
            Value::Array(items) => {
                println!("{name:<40}{:>12}", items.len());
                items.iter().for_each(|item| println!("{:indent$}  {item}", ""));
            }
            _ => println!("{name:<40}{:>12}", value.to_string()),
        }
    }
}
