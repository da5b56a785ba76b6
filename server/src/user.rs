//! `sixbay user`

use std::io::{BufRead, IsTerminal, Read};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, Subcommand};
use domain::{Member, Problem, Role, Shop, forms};
use store::Store;
use workshop::{Actor, shops, staff};

use crate::options;

const PASSWORD_HELP: &str = "The password is the first line of standard input, if one is piped in. \
                             Otherwise one is generated and printed.";
/// In bytes, and well above the longest password.
const LONGEST_LINE: u64 = 4096;

#[derive(Args)]
#[command(mut_args(|option| option.global(true)))]
pub(crate) struct User {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    data: options::Data,
}

#[derive(Subcommand)]
enum Action {
    /// List every shop's accounts
    List,
    /// Add an account
    #[command(after_help = PASSWORD_HELP)]
    Add {
        username: String,
        /// advisor, technician, parts or manager
        #[arg(long, value_parser = role)]
        role: Role,
        /// The person's name [default: the username]
        #[arg(long)]
        name: Option<String>,
        /// The shop's name or id, if there are several
        #[arg(long, env = "SIXBAY_SHOP")]
        shop: Option<String>,
    },
    /// Give an account a new password, and end its sessions
    #[command(after_help = PASSWORD_HELP)]
    ResetPassword { username: String },
}

impl User {
    pub(crate) async fn run(self) -> Result<()> {
        let store = self.data.open().await?;
        let shops = shops::all(&mut store.read().await?).await?;
        if shops.is_empty() {
            bail!("this database has no shop yet; `sixbay serve` prints a link that sets one up");
        }
        let done = match self.action {
            Action::List => list(&store, &shops).await,
            Action::Add { username, role, name, shop } => {
                let name = name.unwrap_or_else(|| username.clone());
                add(&store, choose(&shops, shop.as_deref())?, username, name, role).await
            }
            Action::ResetPassword { username } => reset(&store, &shops, &username).await,
        };
        done.map_err(worded)
    }
}

async fn list(store: &Store, shops: &[Shop]) -> Result<()> {
    for shop in shops {
        println!("{} ({})", shop.name, shop.id);
        let members = members(store, shop).await?;
        let width = members.iter().map(|member| member.username.len()).max().unwrap_or_default();
        for Member { username, role, name, active, .. } in members {
            let state = if active { "" } else { " (deactivated)" };
            println!("  {username:width$}  {role:10}  {name}{state}");
        }
    }
    Ok(())
}

async fn add(store: &Store, shop: &Shop, username: String, name: String, role: Role) -> Result<()> {
    let (operator, password) = (Actor::Operator(shop.id), Password::obtain()?);
    let (typed, hourly_cost) = (password.text.clone(), String::new());
    let form = forms::Account { name, username, password: typed, role, hourly_cost };
    let account = staff::NewAccount::read(&operator, form).await?;
    let mut tx = store.begin().await?;
    let member = staff::add(&mut tx, &operator, account).await?;
    tx.commit().await?;
    println!("Added {} to {} as {role}.", member.username, shop.name);
    password.show_if_generated();
    Ok(())
}

async fn reset(store: &Store, shops: &[Shop], username: &str) -> Result<()> {
    let mut everyone = Vec::new();
    for shop in shops {
        everyone.extend(members(store, shop).await?);
    }
    let username = username.trim().to_lowercase();
    let member = everyone
        .iter()
        .find(|member| member.username == username)
        .with_context(|| format!("nobody has the username {username}; see `sixbay user list`"))?;

    let (operator, password) = (Actor::Operator(member.shop), Password::obtain()?);
    let new = staff::NewPassword::read(&operator, password.text.clone()).await?;
    let mut tx = store.begin().await?;
    staff::reset_password(&mut tx, &operator, member.id, new).await?;
    tx.commit().await?;
    println!("Reset the password of {username}, and ended their sessions.");
    if !member.active {
        println!("The account is deactivated; a manager can reactivate it on the Staff page.");
    }
    password.show_if_generated();
    Ok(())
}

async fn members(store: &Store, shop: &Shop) -> Result<Vec<Member>> {
    let staff = staff::employees(&mut store.read().await?, &Actor::Operator(shop.id)).await?;
    Ok(staff.into_iter().map(|employee| employee.member).collect())
}

fn choose<'a>(shops: &'a [Shop], named: Option<&str>) -> Result<&'a Shop> {
    let is_meant =
        |shop: &&Shop| named.is_none_or(|named| named == shop.name || named == shop.id.to_string());
    match (&Vec::from_iter(shops.iter().filter(is_meant))[..], named) {
        ([shop], _) => Ok(shop),
        ([], Some(named)) => bail!("no shop is called {named}; see `sixbay user list`"),
        (_, Some(named)) => bail!("several shops are called {named}; give --shop the id of one"),
        (_, None) => bail!("there are several shops; name one with --shop"),
    }
}

/// Never a flag, which other users of the machine could see.
struct Password {
    text: String,
    generated: bool,
}

impl Password {
    fn obtain() -> Result<Password> {
        let (input, mut line) = (std::io::stdin(), String::new());
        if !input.is_terminal() {
            let read = input.lock().take(LONGEST_LINE).read_line(&mut line);
            read.context("cannot read a password from standard input")?;
        }
        Ok(match line.is_empty() {
            true => Password { text: staff::generate_password(), generated: true },
            false => {
                Password { text: line.trim_end_matches(['\r', '\n']).into(), generated: false }
            }
        })
    }

    fn show_if_generated(&self) {
        if self.generated {
            println!("Password: {}", self.text);
        }
    }
}

fn role(typed: &str) -> Result<Role, &'static str> {
    typed.to_lowercase().parse().map_err(|_| "it must be advisor, technician, parts or manager")
}

/// Says a refusal as a page would.
fn worded(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(workshop::Error::Problem(Problem::Invalid(mistakes))) => {
            let each = mistakes
                .iter()
                .map(|mistake| format!("{}: {}", mistake.field, in_english(&mistake.message)));
            anyhow!(Vec::from_iter(each).join(" "))
        }
        Some(workshop::Error::Problem(problem)) => anyhow!(in_english(&problem.message())),
        _ => error,
    }
}

fn in_english(phrase: &domain::Phrase) -> String {
    app::wording(domain::Language::En, Default::default())(phrase)
}
