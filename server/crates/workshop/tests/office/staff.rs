use domain::{Member, Money, Role, System, forms::Account, office::EmployeeForm};
use sixbay_workshop::{
    Actor,
    staff::{self, NewAccount, NewPassword, PasswordChange},
};

use crate::bench::{Bench, member, why};

const PASSWORD: &str = "a sample password";
const ANOTHER: &str = "another sample password";

pub(crate) fn account(username: &str, role: Role) -> Account {
    let (name, password) = (username.to_owned(), PASSWORD.to_owned());
    Account { username: name.clone(), name, password, role, hourly_cost: String::new() }
}

pub(crate) fn in_role(role: Role) -> EmployeeForm {
    EmployeeForm {
        name: "Sam".into(),
        role,
        skills: vec![System::Brakes],
        hourly_cost: "41.50".into(),
    }
}

async fn hire(bench: &Bench, role: Role) -> Member {
    let account = NewAccount::read(&bench.manager, account("sam", role)).await.unwrap();
    act!(bench.db, staff::add, &bench.manager, account).unwrap()
}

#[tokio::test]
async fn an_account_is_edited_unless_it_has_changed_meanwhile() {
    let bench = Bench::new().await;
    let seen = bench.employee(&bench.advisor).await;
    act!(bench.db, staff::edit, &bench.manager, &seen, &in_role(Role::Technician)).unwrap();
    let again = act!(bench.db, staff::edit, &bench.manager, &seen, &in_role(Role::Parts));
    assert_eq!(why(again), "records-outdated");

    let now = bench.employee(&bench.advisor).await;
    assert_eq!((now.member.name.as_str(), now.member.role), ("Sam", Role::Technician));
    assert_eq!((now.member.skills, now.hourly_cost), (vec![System::Brakes], Money(41_50)));
}

#[tokio::test]
async fn the_last_active_manager_stays() {
    let bench = Bench::new().await;
    let (db, first) = (&bench.db, bench.employee(&bench.manager).await);
    let demoted = act!(db, staff::edit, &bench.manager, &first, &in_role(Role::Advisor));
    assert_eq!(why(demoted), "people-last-manager");
    assert_eq!(
        why(act!(db, staff::set_active, &bench.manager, &first, false)),
        "people-last-manager"
    );

    // Each of two managers deactivates the other at the same moment.
    let other = Actor::Staff(hire(&bench, Role::Manager).await);
    let second = bench.employee(&other).await;
    let (one, two) = tokio::join!(
        async { act!(db, staff::set_active, &bench.manager, &second, false) },
        async { act!(db, staff::set_active, &other, &first, false) },
    );
    assert_eq!(why(one.and(two)), "people-last-manager");
    let staff = act!(db, staff::list, &other).unwrap();
    assert_eq!(staff.iter().filter(|member| member.role == Role::Manager).count(), 1);
}

#[tokio::test]
async fn deactivation_ends_sessions_for_good_but_not_the_password() {
    let bench = Bench::new().await;
    let (db, sam) = (&bench.db, Actor::Staff(hire(&bench, Role::Parts).await));
    let pass = act!(db, staff::pass, member(&sam).id).unwrap();
    assert_eq!(act!(db, staff::holder, pass).unwrap().as_ref(), Some(member(&sam)));

    let seen = bench.employee(&sam).await;
    act!(db, staff::set_active, &bench.manager, &seen, false).unwrap();
    let turned_away = staff::authenticate(db, "sam", PASSWORD.into()).await;
    assert_eq!(why(turned_away), "password: field-wrong-password");

    let seen = bench.employee(&sam).await;
    act!(db, staff::set_active, &bench.manager, &seen, true).unwrap();
    assert_eq!(&staff::authenticate(db, "sam", PASSWORD.into()).await.unwrap(), member(&sam));
    assert_eq!(act!(db, staff::holder, pass).unwrap(), None);
}

#[tokio::test]
async fn changing_a_password_takes_the_present_one_and_a_reset_overrules_it() {
    let bench = Bench::new().await;
    let (db, sam) = (&bench.db, Actor::Staff(hire(&bench, Role::Parts).await));
    let read = async |current: &str, new: &str| {
        PasswordChange::read(db, &sam, current.into(), new.into()).await
    };
    assert_eq!(
        why(read("a guess", "short").await.map(drop)),
        "current: people-wrong-current, password: field-password-length"
    );

    let change = read(PASSWORD, "overtaken by the reset").await.unwrap();
    let reset = async || NewPassword::read(&bench.manager, ANOTHER.into()).await.unwrap();
    let (theirs, own) = (reset().await, reset().await);
    act!(db, staff::reset_password, &bench.manager, member(&sam).id, theirs).unwrap();
    assert_eq!(why(act!(db, staff::change_password, &sam, change)), "signed-out");
    assert_eq!(&staff::authenticate(db, "sam", ANOTHER.into()).await.unwrap(), member(&sam));

    let own = act!(db, staff::reset_password, &bench.manager, member(&bench.manager).id, own);
    assert_eq!(why(own), "people-reset-own");
}
