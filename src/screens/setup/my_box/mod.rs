//! My box: a person's own sets of Moai's numbers. The journal is the form's only state, so each
//! change is stored as it is made, and shows in every tab.

mod card_sheet;
mod counts;
mod epoch_cards;
mod form;
mod linked;
mod statues;
mod trial;

use cairn_core::Message;
use cairn_learn::moai::numbers_changes;
use cairn_moai::Numbers;
use cairn_setup::{Comparison, OwnSet, Part};
use leptos::prelude::*;

pub(super) use linked::linked;

use super::numbers::{key_of, name_of};
use crate::kit::{Button, Icon, Page, notify, own_rules};
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::storage::{journal, note};
use crate::platform::words::{say, t};

/// The set on screen.
#[derive(Clone, Copy)]
struct Editing(Memo<OwnSet>);

impl Editing {
    /// A part of it, which wakes its readers only when it changes.
    fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&OwnSet) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.0.read()))
    }

    fn change(self, change: impl FnOnce(&mut OwnSet)) {
        self.try_change(|set| {
            change(set);
            Ok(())
        });
    }

    /// Tells of a refusal, which changes nothing.
    fn try_change<T>(self, change: impl FnOnce(&mut OwnSet) -> Result<T, Message>) -> Option<T> {
        let mut set = self.0.try_get_untracked()?;
        let outcome =
            change(&mut set).map_err(|cause| notify(t!("setup-refused", cause = cause))).ok()?;
        note(set.fact());
        Some(outcome)
    }

    /// How `part` compares with what is published, if anything is.
    fn comparison(self, part: Part) -> AnyView {
        let comparison = self.memo(move |set| part.compare(&set.numbers));
        let line = |Comparison { agrees, text }| {
            let icon = if agrees { "check" } else { "warning" };
            view! { <p class="box-check" class:differs=!agrees><Icon name=icon /> " " {say(&text)}</p> }
        };
        (move || comparison.get().map(line)).into_any()
    }
}

/// The set with this `key`, or the list of them.
pub(super) fn page(key: &str) -> AnyView {
    let id = u64::from_str_radix(key, 16).ok();
    let found = Memo::new(move |_| OwnSet::find(&journal(), id?));
    let (is_there, is_asked_for) = (Memo::new(move |_| found.read().is_some()), !key.is_empty());
    let content = move || {
        is_there.track();
        untrack(|| match found.get() {
            // The form outlasts a deleted set by a moment.
            Some(first) => form::form(Editing(Memo::new(move |_| {
                found.get().unwrap_or_else(|| first.clone())
            }))),
            None => list(is_asked_for),
        })
    };
    content.into_any()
}

fn list(is_one_missing: bool) -> AnyView {
    let sets = Memo::new(|_| OwnSet::all(&journal()));
    let row = |set: &OwnSet| {
        view! {
            <a class="card box-row" href=Route::Box(key_of(set)).href()>
                <strong><bdi>{name_of(set)}</bdi> " " <Icon name="edit" /></strong>
                {changes(&set.numbers)}
            </a>
        }
    };
    let start = || keep(OwnSet::new(random_number(), t!("box-title"), Numbers::STANDARD)).go();
    let button = move || match sets.read().is_empty() {
        true => view! { <Button icon="plus" class="primary" label=t!("box-new") on_press=start /> },
        false => view! { <Button icon="plus" label=t!("box-another") on_press=start /> },
    };
    view! {
        <Page title=t!("box-title")>
            {is_one_missing.then(|| view! { <p class="card" role="status">{t!("box-gone")}</p> })}
            {move || sets.read().iter().map(row).collect_view()}
            <section class="card stack">
                <p>{t!("box-lead")}</p>
                <p class="muted">{t!("box-disasters")}</p>
                {button}
            </section>
        </Page>
    }
    .into_any()
}

/// Adds `set` to the journal, and gives its form's address.
fn keep(set: OwnSet) -> Route {
    let set = set.told_apart(&OwnSet::all(&untrack(journal)));
    note(set.fact());
    Route::Box(key_of(&set))
}

/// How `numbers` differ from the standard ones, and why they make no game if they do not.
fn changes(numbers: &Numbers) -> AnyView {
    let list = own_rules::list(numbers_changes(numbers).iter().map(say).collect());
    let flaw = OwnSet::check(numbers).err().map(fault);
    (list.unwrap_or_else(|| view! { <p class="muted">{t!("box-unchanged")}</p> }.into_any()), flaw)
        .into_any()
}

fn fault(cause: Message) -> AnyView {
    view! { <p class="fault" role="alert">{t!("setup-refused", cause = cause)}</p> }.into_any()
}

fn section(title: String, content: impl IntoAny) -> AnyView {
    view! { <section class="card stack box-section"><h2>{title}</h2> {content.into_any()}</section> }.into_any()
}
