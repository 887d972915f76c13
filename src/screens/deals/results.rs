//! The table of everybody's results at one deal.

use cairn_deals::{Proof, Row, Table};
use cairn_journal::{Fact, Try};
use leptos::prelude::*;

use crate::kit::{Button, Icon, IconButton};
use crate::platform::storage::change_library;
use crate::platform::words::{numeral, t};
use crate::screens::library::{friend_name, tag};

/// With a number, if somebody else had it first.
pub(super) fn row_name(row: &Row) -> String {
    let name = friend_name(&row.game.name);
    row.namesake.map_or(name.clone(), |number| format!("{name} ({number})"))
}

pub(super) fn results(table: Memo<Table>) -> AnyView {
    let strike = move |games: &[Try], is_struck: bool| {
        let deal = table.read_untracked().deal.key();
        let facts = games.iter().map(|game| Fact::Struck { of: game.game_ref(deal), is_struck });
        change_library(|library| library.note(facts));
    };
    let row = move |row: Row| {
        let (game, label) = (row.game.clone(), t!("deal-strike", name = row_name(&row)));
        let on_press = move || strike(std::slice::from_ref(&game), true);
        line(
            &row,
            (!row.is_own).then(|| view! { <IconButton icon="close" label on_press /> }.into_any()),
        )
    };
    let restore = move || {
        let count = table.read().removed.len();
        let on_press = move || strike(&table.get_untracked().removed, false);
        (count > 0).then(
            || view! { <Button class="quiet" label=t!("deal-restore", count = count) on_press /> },
        )
    };
    let note = move || match &*table.read() {
        table if !table.has_friends() => t!("deal-awaited"),
        table if table.is_played => t!("deal-as-reported"),
        _ => t!("deal-hidden"),
    };
    view! {
        <section class="card deal-results" aria-label=t!("deal-results")>
            <h2>{t!("deal-results")}</h2>
            <ol>{move || table.get().rows.into_iter().map(row).collect_view()}</ol>
            {restore}
            <p class="muted deal-note">{note}</p>
        </section>
    }
    .into_any()
}

fn line(row: &Row, button: Option<AnyView>) -> AnyView {
    let Try { points, place, marks, .. } = row.game;
    let tags = [
        row.is_own.then(|| t!("deal-you")),
        marks.is_repeat.then(|| t!("deal-repeat")),
        marks.assisted.then(|| t!("library-assisted")),
    ];
    let proof = match row.proof {
        Proof::Own => None,
        Proof::Word => Some(("eye", t!("deal-proof-word"))),
        Proof::Replayed => Some(("history", t!("deal-proof-replayed"))),
        Proof::Checked => Some(("check", t!("deal-proof-checked"))),
        Proof::FreeRivals => Some(("check", t!("deal-proof-free"))),
        Proof::OtherRivals => Some(("warning", t!("deal-proof-other"))),
    };
    let outcome = if points.is_some() { t!("deal-place", place = place) } else { t!("resigned") };
    view! {
        <li class:is-own=row.is_own data-rank=row.rank>
            <span class="deal-rank">{row.rank.map_or("–".to_owned(), |rank| rank.to_string())}</span>
            <p>
                <strong><bdi>{row_name(row)}</bdi> {tags.into_iter().flatten().map(tag).collect_view()}</strong>
                {proof.map(|(name, text)| view! { <small><Icon name /> " " {text}</small> })}
            </p>
            <span class="deal-score"><b>{points.map(numeral)}</b> " " <small>{outcome}</small></span>
            {button}
        </li>
    }
    .into_any()
}
