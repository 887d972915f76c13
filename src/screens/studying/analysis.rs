//! The analysis board's screen: it opens the game, and joins the table, the graph and the tabs.

use cairn_core::{Message, Record, Seat};
use cairn_games::{AnyRecord, with_game, with_record};
use cairn_library::Key;
use cairn_session::{Place, Variations};
use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use super::board::Board;
use super::graph::graph;
use super::mistakes::mistakes;
use super::outline::{Outline, branches};
use super::panel::{Action, Panel, Tab};
use super::report::{Standing, report};
use super::reviewing::Reviewing;
use super::stage::Stage;
use super::subject::{Subject, link_to};
use super::turn_list::turn_list;
use crate::kit::{Button, Page, is_sheet_open, shortcut};
use crate::platform::storage::{change_library, peek_library};
use crate::platform::words::{say, t};
use crate::screens::library::DeadEnd;
use crate::screens::share::send_link;
use crate::session::TableGame;

pub(crate) fn analysis_page(name: &str) -> AnyView {
    let name = js_sys::decode_uri_component(name).map_or_else(|_| name.to_owned(), String::from);
    let (source, place) = name.split_once('/').unwrap_or((&name, ""));
    let dead_end = |text| view! { <DeadEnd title=t!("board-title") text /> }.into_any();
    let saved = peek_library(|library| library.entry(&Key::named(source))?.summary());
    let opened = match saved {
        Some(summary) => with_game!(summary.game, G => open::<G>(source, None, place)),
        None if !source.starts_with("cairn") => None,
        None => match AnyRecord::read(format!("#{source}").as_bytes()) {
            Ok(linked) => with_record!(linked, record => open(source, Some(record), place)),
            Err(cause) => Some(dead_end(t!("share-link-refused", cause = Message::from(cause)))),
        },
    };
    opened.unwrap_or_else(|| dead_end(t!("library-missing")))
}

fn open<G: TableGame>(source: &str, linked: Option<Record<G>>, place: &str) -> Option<AnyView> {
    let (subject, game) = Subject::open(source, linked)?;
    if G::HAS_SECRETS && !subject.is_over && subject.eyes.is_none() {
        return Some(notice(&subject, t!("board-has-secrets"), None));
    }
    let (unassisted, place) = (RwSignal::new(subject.unassisted.clone()), place.to_owned());
    let screen = move || match unassisted.get() {
        Some(key) => {
            let agree = Callback::new(move |()| {
                change_library(|library| library.mark_assisted(&key));
                unassisted.set(None);
            });
            notice(&subject, t!("board-marks-assisted"), Some(agree))
        }
        None => untrack(|| study(subject.clone(), game.clone(), &place)),
    };
    Some(screen.into_any())
}

fn notice(subject: &Subject, text: String, agree: Option<Callback<()>>) -> AnyView {
    let back = subject.way_back();
    view! {
        <Page title=t!("board-title")>
            <div class="card stack">
                <p>{text}</p>
                <div class="actions">
                    <Button label=t!("board-back") on_press=move || back.replace() />
                    {agree.map(|on_press| view! { <Button class="primary" label=t!("board-open") on_press /> })}
                </div>
            </div>
        </Page>
    }
    .into_any()
}

/// The review goes on while the mistakes are set again.
fn study<G: TableGame>(subject: Subject, game: Record<G>, place: &str) -> AnyView {
    let outline = StoredValue::new(Outline::of(&game, subject.eyes));
    let reviewing = Reviewing::start(&subject, game.clone(), outline);
    let variations = RwSignal::new(subject.variations(game, place));
    let tab = RwSignal::new(if place.is_empty() { Tab::Report } else { Tab::Turn });
    let (subject, learner) = (StoredValue::new(subject), RwSignal::new(None::<Seat>));
    let stored = variations.read_untracked().stored();
    Effect::new(move |before: Option<String>| {
        subject.read_value().remember(&variations.read(), before.as_ref().unwrap_or(&stored));
        variations.read().stored()
    });
    let screen = move |seat: Option<Seat>| match seat {
        None => board(subject, variations, outline, reviewing, tab, learner),
        Some(seat) => {
            let game = variations.read_untracked().game().clone();
            mistakes(
                game,
                seat,
                outline,
                reviewing.review,
                Callback::new(move |()| learner.set(None)),
            )
        }
    };
    view! { <For each=move || [learner.get()] key=Clone::clone children=screen /> }.into_any()
}

fn board<G: TableGame>(
    subject: StoredValue<Subject>,
    variations: RwSignal<Variations<G>>,
    outline: StoredValue<Outline>,
    reviewing: Reviewing,
    tab: RwSignal<Tab>,
    learner: RwSignal<Option<Seat>>,
) -> AnyView {
    let Subject { eyes, is_over, .. } = *subject.read_value();
    let board = Board::new(variations, eyes);
    let act = Callback::new(move |action| match action {
        Action::Go(place) => board.go(|variations| variations.go(place)),
        Action::Step(turns) => board.step(turns),
        Action::Play(moves) => board.play(&moves),
        Action::Leave => board.go(Variations::leave),
        Action::Delete => board.go(Variations::delete_variation),
        Action::Share => send_link(link_to(&variations.read_untracked()), || ()),
        Action::Learn(seat) => learner.set(Some(seat)),
    });
    let keys = window_event_listener(keydown, move |event| on_key(act, &event));
    on_cleanup(move || keys.remove());
    let stored = Memo::new(move |_| variations.read().stored());
    let panel = Panel {
        outline,
        reviewing,
        tab,
        act,
        is_guarded: eyes.is_some(),
        sight: board.sight,
        has_failed: board.has_failed,
        place: Memo::new(move |_| variations.read().place()),
        anchor: Memo::new(move |_| match variations.read().place() {
            Place { variation: Some(index), .. } => variations.read().fork(index),
            Place { at, .. } => at,
        }),
        branches: Memo::new(move |_| stored.with(|_| branches(&variations.read_untracked()))),
    };
    let standings = Signal::derive(move || {
        let (review, outline, own) =
            (reviewing.review.read(), outline.read_value(), subject.read_value());
        let seats = Seat::ALL.into_iter().take(outline.names.len());
        let standing = |seat| Standing {
            seat,
            accuracy: review.accuracy::<G>(&outline.turns, seat),
            luck: is_over.then(|| review.luck(seat)),
            is_own: own.own_seats.is_empty() || own.own_seats.contains(&seat),
        };
        seats.filter(|&seat| eyes.is_none_or(|eyes| eyes == seat)).map(standing).collect()
    });
    let summary = Memo::new(move |_| {
        if !is_over || reviewing.left.get() > 0 {
            return Vec::new();
        }
        let (outline, variations) = (outline.read_value(), variations.read_untracked());
        let name = |seat: Seat| outline.names[seat.index()].clone();
        let summary = reviewing.review.read().summary(variations.game(), &outline.turns, &name);
        summary.iter().map(say).collect()
    });
    let secrets =
        (G::HAS_SECRETS && is_over).then(|| ViewFn::from(move || G::secrets(board.session)));
    let report = ViewFn::from(move || report(panel, standings, summary));
    let back = subject.read_value().way_back();
    let mover = Memo::new(move |_| board.session.next.get().seat());
    let stage = Stage {
        title: t!("board-title"),
        status: Signal::derive(move || panel.status(mover.get())),
        on_back: Callback::new(move |()| back.go()),
        buttons: panel.buttons(),
        panel: panel.view(graph(panel), ViewFn::from(move || turn_list(panel)), report, secrets),
        is_open: RwSignal::new(true),
    };
    stage.with_table(board.session)
}

fn on_key(act: Callback<Action>, event: &KeyboardEvent) {
    if is_sheet_open() || event.default_prevented() || event.alt_key() || event.meta_key() {
        return;
    }
    act.run(match shortcut(event).as_str() {
        "ArrowLeft" => Action::Step(-1),
        "ArrowRight" => Action::Step(1),
        "Home" => Action::Step(isize::MIN),
        "End" => Action::Step(isize::MAX),
        _ => return,
    });
    event.prevent_default();
}
