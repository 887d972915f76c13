//! A stop of the map: its rival, and its challenges.

use cairn_core::Rung;
use cairn_games::{GameId, with_game};
use cairn_journey::Challenge;
use cairn_progress::{Beaten, Road, attempts};
use leptos::prelude::*;

use super::brief::{conditions, idea, idea_button};
use super::stars::stars;
use super::trying::begin;
use crate::kit::{Icon, Sheet, rival_card};
use crate::platform::route::Route;
use crate::platform::storage::{journal, peek_library};
use crate::platform::words::{say, t};
use crate::screens::naming::Naming;
use crate::screens::new_game::start_against;
use crate::session::default_options;

pub(super) fn beaten_text(beaten: Beaten) -> String {
    match beaten {
        Beaten::NotYet => t!("journey-unbeaten"),
        Beaten::WithHelp => t!("journey-beaten-with-help"),
        Beaten::Fairly => t!("journey-beaten"),
    }
}

pub(super) fn stop_sheet(
    game: GameId,
    road: Memo<Road>,
    rival: Rung,
    open: RwSignal<Option<Rung>>,
    naming: Naming,
) -> AnyView {
    let stop = Memo::new(move |_| road.read().stops[rival.index()].clone());
    let body = move || {
        let (stop, next) = (stop.get(), road.read_untracked().next);
        let is_next = |challenge| next.rival == rival && next.challenge == challenge;
        let card = |&(it, best)| challenge_card(it, best, is_next(Some(it)), naming);
        let play =
            move || with_game!(game, G => start_against::<G>(rival, 1, default_options::<G>()));
        let is_new = road.read_untracked().stars().0 == 0 && !untrack(journal).has_results(game);
        let lesson = Route::Learn(game.name().to_owned()).href();
        view! {
            {is_new.then(|| view! { <a class="button quiet stop-lesson" href=lesson><Icon name="learn" /> {t!("journey-learn")}</a> })}
            <div class="stop-rival">
                {rival_card(rival, game, Some(beaten_text(stop.beaten)))}
                {play_button(t!("ladder-play", name = rival.character()), is_next(None), Box::new(naming.before(play)))}
            </div>
            {stop.challenges.iter().map(card).collect::<Vec<_>>()}
        }
    };
    let title = t!("journey-stop", number = rival.number(), name = rival.character());
    view! { <Sheet title class="stop-sheet" on_close=move || open.set(None)>{body}</Sheet> }
        .into_any()
}

fn challenge_card(
    challenge: &'static Challenge,
    best: Option<u8>,
    is_next: bool,
    naming: Naming,
) -> AnyView {
    let (title, shows_idea) = (say(&challenge.title()), RwSignal::new(false));
    let unfinished = move || {
        let latest = peek_library(|library| attempts(library, challenge)).into_iter().next();
        latest.filter(|save| !save.is_over() && save.resigned.is_empty())
    };
    let label = match (unfinished(), best) {
        (Some(_), _) => t!("journey-go-on"),
        (None, Some(_)) => t!("journey-again"),
        (None, None) => t!("journey-try"),
    };
    // It looks again, as another tab may have begun or ended a try.
    let play = move || {
        let begun = unfinished().map(|save| Route::Game(save.key.to_string()));
        begun.or_else(|| begin(challenge)).iter().for_each(Route::go);
    };
    view! {
        <section class="challenge" aria-label=title.clone()>
            <h3>{title.clone()} {stars(best.unwrap_or(0).into(), 3)}</h3>
            <p>{say(&challenge.goal())}</p>
            {conditions(challenge, best.unwrap_or(0), None)}
            {move || shows_idea.get().then(|| idea(challenge))}
            <div class="actions">
                {idea_button(challenge, shows_idea)}
                {play_button(label, is_next, Box::new(naming.before(play)))}
            </div>
        </section>
    }
    .into_any()
}

/// That of the next step takes the focus, which also brings it into view.
fn play_button(label: String, is_next: bool, play: Box<dyn Fn()>) -> AnyView {
    let class = if is_next { "button primary" } else { "button" };
    view! {
        <button type="button" class=class data-autofocus=is_next on:click=move |_| play()>
            <Icon name="play" /> {label}
        </button>
    }
    .into_any()
}
