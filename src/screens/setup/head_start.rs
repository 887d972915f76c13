//! A head start for each seat, and the one that Cairn suggests.

use cairn_core::{Game, Gift, Options, Player, Rung, Seat, message};
use cairn_games::{GameId, with_game};
use cairn_setup::Handicaps;
use leptos::prelude::*;

use super::OptionsDraft;
use crate::kit::own_rules::gifts_by_seat;
use crate::kit::{Button, Emblem, Stepper};
use crate::platform::storage::journal;
use crate::platform::words::t;

/// Someone who is to play.
#[derive(Clone, PartialEq)]
pub(crate) struct Entrant {
    name: String,
    rung: Option<Rung>,
    rating: Option<i32>,
    /// Too few games stand behind the rating for it to be shown.
    is_guessed: bool,
}

impl Entrant {
    /// It tracks the journal.
    pub(crate) fn new(game: GameId, name: String, player: &Player, is_owner: bool) -> Self {
        let journal = journal();
        let career = is_owner.then(|| journal.career(game));
        let rating = player.kind.rung().map(|rung| game.rating_of(rung));
        // A newcomer is taken to be as strong as the rival that they are offered.
        let own = career.map(|career| match career.games.is_empty() {
            true => game.rating_of(career.offered_rung()),
            false => career.estimate.value,
        });
        let rating = rating.or(own);
        Self {
            name,
            rung: player.kind.rung(),
            rating,
            is_guessed: career.is_some_and(|career| career.rating().is_none()),
        }
    }
}

pub(super) fn name_of(draft: OptionsDraft, seat: Seat) -> String {
    draft.entrants.read().get(seat.index()).map(|it| it.name.clone()).unwrap_or_default()
}

fn with_gift(game: GameId, options: Options, seat: Seat, gift: &str, amount: u8) -> Options {
    with_game!(game, G => options.with_head_start::<G>(seat, gift, amount.into()))
        .unwrap_or(options)
}

fn without_head_starts(draft: OptionsDraft) -> Options {
    draft.options.get().reseated(&|_| None)
}

pub(crate) fn head_start(draft: OptionsDraft) -> AnyView {
    let given = move || {
        let part =
            |(seat, gifts)| t!("head-start-brief", name = name_of(draft, seat), gifts = gifts);
        let parts: Vec<String> =
            gifts_by_seat(draft.game, draft.options.get()).into_iter().map(part).collect();
        if parts.is_empty() { t!("head-start-none") } else { parts.join(" · ") }
    };
    let seats = move || Seat::ALL[..draft.entrants.read().len()].to_vec();
    let has_none = Signal::derive(move || !draft.options.get().has_head_start());
    let clear = move || draft.on_change.run(untrack(|| without_head_starts(draft)));
    view! {
        <details class="setup-head-start">
            <summary>{t!("head-start")} " " <small>{given}</small></summary>
            <div class="stack">
                {suggestion(draft)}
                <For each=seats key=|seat| *seat children=move |seat| gifts(draft, seat) />
                <Button class="quiet" label=t!("head-start-clear") disabled=has_none on_press=clear />
            </div>
        </details>
    }
    .into_any()
}

fn gifts(draft: OptionsDraft, seat: Seat) -> AnyView {
    let (game, name) = (draft.game, Memo::new(move |_| name_of(draft, seat)));
    let stepper = move |&Gift { name: gift, most }: &Gift| {
        let value = Signal::derive(
            move || with_game!(game, G => draft.options.get().head_start::<G>(seat, gift)),
        );
        let on_change = move |amount| {
            draft.on_change.run(with_gift(game, draft.options.get_untracked(), seat, gift, amount))
        };
        let caption = t!(format!("gift-name-{gift}"));
        let label = t!("head-start-gift", gift = caption.as_str(), name = name.get());
        view! { <Stepper label caption=caption.into_any() range=0..=most value on_change /> }
    };
    view! {
        <div class="setup-gifts">
            <strong><Emblem seat /> " " {name}</strong>
            <div class="steppers">{move || with_game!(game, G => G::GIFTS).iter().map(stepper).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// For two whose strengths are known.
fn suggestion(draft: OptionsDraft) -> AnyView {
    let suggested = Memo::new(move |_| {
        let entrants = draft.entrants.read();
        let [one, other] = &entrants[..] else { return None };
        let ratings = [one.rating?, other.rating?];
        let weaker = usize::from(ratings[1] < ratings[0]);
        let handicaps = Handicaps::of(draft.game);
        let points = match one.rung.zip(other.rung) {
            Some((one, other)) => handicaps.between_rungs(one.min(other), one.max(other)),
            None => handicaps.between_ratings(ratings[weaker], ratings[1 - weaker]),
        };
        Some((Seat::ALL[weaker], points, one.is_guessed || other.is_guessed))
    });
    let content = move || {
        let Some((seat, points, is_guessed)) = suggested.get() else {
            return view! { <p class="muted">{t!("head-start-advice")}</p> }.into_any();
        };
        let gift = message!("gift-points", count = points);
        let even =
            move || with_gift(draft.game, without_head_starts(draft), seat, Gift::POINTS, points);
        let text = match points {
            0 => t!("head-start-matched"),
            _ => t!("head-start-suggested", gift = gift.clone(), name = name_of(draft, seat)),
        };
        let button = (points > 0).then(|| {
            let disabled = Signal::derive(move || even() == draft.options.get());
            view! { <Button label=t!("head-start-take", gift = gift) disabled on_press=move || draft.on_change.run(untrack(even)) /> }
        });
        view! { <p>{text} " " {is_guessed.then(|| t!("head-start-guess"))}</p> {button} }.into_any()
    };
    content.into_any()
}
