//! The analysis board's screen: it opens the game, and joins the table, the graph and the tabs.

use cairn_coach::{Place, Variations};
use cairn_core::{Link, LinkedPlace, Message, Record, Sealed, Seat};
use cairn_games::{AnyRecord, with_game, with_record};
use cairn_library::Key;
use cairn_sitting::Unrated;
use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use super::board::Board;
use super::graph::graph;
use super::mistakes::mistakes;
use super::panel::{Action, Panel, Tab};
use super::report::{Standing, report};
use super::stage::Stage;
use super::subject::{Subject, link_to};
use super::turn_list::turn_list;
use crate::kit::{Button, Page, is_sheet_open, notify, shortcut};
use crate::platform::bookmark::Bookmark;
use crate::platform::storage::{change_library, peek_library};
use crate::platform::words::{say, t};
use crate::screens::library::DeadEnd;
use crate::screens::live::as_hint;
use crate::screens::review::Reviewing;
use crate::screens::review::outline::{Outline, branches};
use crate::screens::share::send_link;
use crate::session::TableGame;

/// `None` unless `name` begins with the key of a save.
pub(crate) fn analysis_page(name: &str) -> Option<AnyView> {
    let (key, place) = name.split_once('/').unwrap_or((name, ""));
    let summary = peek_library(|library| library.entry(&Key::named(key))?.summary())?;
    with_game!(summary.game, G => open::<G>(key, None, place.trim_end_matches('/')))
}

pub(crate) fn position_page(game: Sealed, place: Option<LinkedPlace>) -> Result<AnyView, Message> {
    let read = |link: Link| AnyRecord::read(link.to_string().as_bytes());
    // This refuses a place that the game does not have.
    read(Link::Position(game.clone(), place.clone()))?;
    if place.is_none() {
        notify(t!("link-names-no-place"));
    }
    let place = place.map(|place| place.to_string()).unwrap_or_default();
    let screen = with_record!(read(Link::Game(game))?, record => open("", Some(record), &place));
    Ok(screen.unwrap_or_else(missing_game))
}

pub(crate) fn missing_game() -> AnyView {
    view! { <DeadEnd title=t!("board-title") text=t!("library-missing") /> }.into_any()
}

fn open<G: TableGame>(source: &str, linked: Option<Record<G>>, place: &str) -> Option<AnyView> {
    let (subject, game) = Subject::open(source, linked)?;
    if G::HAS_SECRETS && !subject.is_over && subject.eyes.is_none() {
        return Some(notice(&subject, t!("board-has-secrets"), None));
    }
    let (save, refused, place) =
        (Key::of_id(game.header().id.unwrap_or_default()), subject.clone(), place.to_owned());
    let advice = move || {
        board_or_warning(subject.clone(), game.clone(), &place).unwrap_or_else(missing_game)
    };
    Some(as_hint(save, advice, move || notice(&refused, t!("live-hints-off"), None)))
}

fn board_or_warning<G: TableGame>(
    subject: Subject,
    game: Record<G>,
    place: &str,
) -> Option<AnyView> {
    let (unassisted, place) = (RwSignal::new(subject.unassisted.clone()), place.to_owned());
    let save =
        subject.unassisted.as_ref().and_then(|key| peek_library(|library| library.summary(key)));
    let stake = save.and_then(|save| match save.is_challenge {
        true => Some(t!("stake-stars-warning")),
        false => save.is_at_stake().then(|| t!("stake-warning")),
    });
    let warning =
        [t!("board-marks-assisted")].into_iter().chain(stake).collect::<Vec<_>>().join(" ");
    let screen = move || match unassisted.get() {
        Some(key) => {
            let agree = Callback::new(move |()| {
                change_library(|library| library.mark(&key, Unrated::Analysis));
                unassisted.set(None);
            });
            notice(&subject, warning.clone(), Some(agree))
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
    let reviewing = Reviewing::start(subject.scope(), game.clone(), outline);
    let variations = RwSignal::new(subject.variations(game, place));
    // The place is kept too, so that a link to another one opens on that turn.
    let (course, at) = (subject.course, move || variations.read().place().at);
    let bookmark = Bookmark::PANEL.get::<(usize, Tab, Option<(Seat, usize)>)>(course);
    let (tab, learner) = match bookmark.filter(|kept| kept.0 == untrack(at)) {
        _ if place.is_empty() => (Tab::Report, None),
        Some((_, tab, learner)) => (tab, learner),
        None => (Tab::Turn, None),
    };
    let (subject, tab, learner) =
        (StoredValue::new(subject), RwSignal::new(tab), RwSignal::new(learner));
    Effect::new(move || _ = Bookmark::PANEL.set(course, (at(), tab.get(), learner.get())));
    let kept = variations.read_untracked().others().to_vec();
    Effect::new(move |before: Option<Vec<Record<G>>>| {
        subject.read_value().remember(&variations.read(), before.as_ref().unwrap_or(&kept));
        variations.read().others().to_vec()
    });
    let screen = move |seat: Option<Seat>| match seat {
        None => board(subject, variations, outline, reviewing, tab, learner),
        Some(seat) => {
            let game = variations.read_untracked().game().clone();
            mistakes(game, seat, outline, reviewing.review, learner)
        }
    };
    view! { <For each=move || [learner.get().map(|(seat, _)| seat)] key=Clone::clone children=screen /> }.into_any()
}

fn board<G: TableGame>(
    subject: StoredValue<Subject>,
    variations: RwSignal<Variations<G>>,
    outline: StoredValue<Outline>,
    reviewing: Reviewing,
    tab: RwSignal<Tab>,
    learner: RwSignal<Option<(Seat, usize)>>,
) -> AnyView {
    let Subject { eyes, is_over, .. } = *subject.read_value();
    let board = Board::new(variations, eyes);
    let act = Callback::new(move |action| match action {
        Action::Go(place) => board.go(|variations| variations.go(place)),
        Action::Step(turns) => board.step(turns),
        Action::Play(moves) => board.play(&moves),
        Action::Foresee(start, moves) => board.foresee(start, &moves),
        Action::Leave => board.go(Variations::leave),
        Action::Delete => board.go(Variations::delete_variation),
        Action::Share => send_link(link_to(&variations.read_untracked()), || ()),
        Action::Learn(seat) => learner.set(Some((seat, 0))),
    });
    let keys = window_event_listener(keydown, move |event| on_key(act, &event));
    on_cleanup(move || keys.remove());
    let others = Memo::new(move |_| variations.read().others().to_vec());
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
        branches: Memo::new(move |_| others.with(|_| branches(&variations.read_untracked()))),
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
    let secrets = (G::HAS_SECRETS && is_over)
        .then(|| (board.session.shows_secrets, ViewFn::from(move || G::secrets(board.session))));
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
    if is_sheet_open() || event.default_prevented() {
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
