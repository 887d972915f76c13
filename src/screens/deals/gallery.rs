//! The territories or statues of one deal side by side, and where the games parted.

use cairn_core::{Link, LinkedPlace};
use cairn_deals::{Row, Table, parting};
use cairn_games::{AnyRecord, with_record};
use leptos::prelude::*;

use super::results::row_name;
use crate::games::Showcase;
use crate::kit::player_name;
use crate::platform::bookmark::Bookmark;
use crate::platform::route::Route;
use crate::platform::words::{numeral, t};

#[derive(Clone, PartialEq)]
struct Shown {
    name: String,
    points: Option<i32>,
    record: AnyRecord,
}

/// Nothing until the owner has played the deal.
pub(super) fn gallery(table: Memo<Table>) -> AnyView {
    let seat = table.read_untracked().deal.seat;
    let games = Memo::new(move |_| {
        let table = table.read();
        let shown = |row: &Row| {
            let repeat = row.game.marks.is_repeat.then(|| format!(" ({})", t!("deal-repeat")));
            let name = row_name(row) + &repeat.unwrap_or_default();
            Some(Shown { name, points: row.game.points, record: table.game(row)? })
        };
        let (own, others): (Vec<_>, Vec<_>) =
            table.rows.iter().partition(|&row| Some(row) == table.own());
        own.into_iter().chain(others).filter_map(shown).collect::<Vec<_>>()
    });
    let content = move || {
        let (games, compared) = (games.get(), RwSignal::new(0));
        let showcases: Vec<_> = games.iter().map(|game| Showcase::of(&game.record, seat)).collect();
        let room = Showcase::room_for(&showcases);
        let option = |(place, game): (usize, &Shown)| view! { <option value=place>{game.name.clone()}</option> };
        let choice = (games.len() > 2).then(|| view! {
            <label class="deal-compared">
                {t!("deal-compared-with")}
                <select on:change=move |event| compared.set(event_target_value(&event).parse().unwrap_or(0))>
                    {games.iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        });
        let count = games.len();
        let games = StoredValue::new(games);
        let figure = |(place, showcase): (usize, Showcase)| {
            let Shown { name, points, .. } = games.read_value()[place].clone();
            let course = move || {
                let games = games.read_value();
                course(&games[place], games.get(compared.get()).filter(|_| compared.get() != place))
            };
            view! {
                <figure>
                    {showcase.view(room)}
                    <figcaption>
                        <strong><bdi>{name}</bdi> <b>{points.map(numeral)}</b></strong>
                        {course}
                    </figcaption>
                </figure>
            }
        };
        (count > 0).then(|| {
            view! {
                <section class="card deal-gallery" aria-label=t!("deal-gallery")>
                    <header><h2>{t!("deal-gallery")}</h2> {choice}</header>
                    <div>{showcases.into_iter().enumerate().map(figure).collect_view()}</div>
                </section>
            }
        })
    };
    content.into_any()
}

/// A link to `game` on the analysis board, at the turn where it left the `other`.
fn course(game: &Shown, other: Option<&Shown>) -> AnyView {
    let parting = other.and_then(|other| parting(&game.record, &other.record));
    let (sealed, players) =
        with_record!(&game.record, record => (record.sealed(), &record.header().players));
    let text = other.map(|other| match &parting {
        None => t!("deal-never-parted", name = other.name.as_str()),
        Some(parting) => {
            let (name, turn, mover) =
                (other.name.as_str(), parting.label.clone(), &players[parting.seat.index()]);
            match mover.is_person() {
                true => t!("deal-parted", name = name, turn = turn),
                false => t!(
                    "deal-parted-by-rival",
                    name = name,
                    turn = turn,
                    rival = player_name(Some(mover), parting.seat)
                ),
            }
        }
    });
    let label = if parting.is_some() { t!("deal-see-turn") } else { t!("deal-see-game") };
    let place = LinkedPlace::After(parting.map_or(0, |parting| parting.start));
    let href = Route::Link(Link::Position(sealed, Some(place)).to_string()).href();
    let course = with_record!(&game.record, record => record.course(usize::MAX));
    let note_way_back = move |_| _ = Bookmark::ORIGIN.set(course, Route::current().href());
    view! { <small>{text}</small> <a class="button" href=href on:click=note_way_back>{label}</a> }
        .into_any()
}
