//! Entering one epoch card after another: a tap for its kind, one for each number, and on.

use cairn_learn::moai::{epoch_help, epoch_name};
use cairn_moai::{EpochCards, EpochKind, Numbers};
use cairn_setup::FormCard;
use leptos::prelude::*;

use super::Editing;
use crate::games::moai::face::EpochFace;
use crate::kit::{Art, Confirm, IconButton, Sheet, Switch};
use crate::platform::words::{say, t};

/// As many numbers, from 0, as fit a phone's row.
const USUAL_MOST: u8 = 6;
const SYMBOLS: [(&str, &str); 3] = [("wood", "tree"), ("cards", "hand"), ("withdraw", "withdraw")];

#[derive(Clone, Copy)]
struct Entering {
    editing: Editing,
    open: RwSignal<Option<usize>>,
    card: Memo<Option<FormCard>>,
}

impl Entering {
    fn change(self, change: impl FnOnce(&mut FormCard)) {
        if let (Some(place), Some(mut card)) =
            (self.open.get_untracked(), self.card.get_untracked())
        {
            change(&mut card);
            self.editing.try_change(|set| set.set_card(place, card));
        }
    }

    fn step(self, by: isize) {
        self.open.update(|place| *place = place.and_then(|place| place.checked_add_signed(by)));
    }
}

pub(super) fn card_sheet(editing: Editing, open: RwSignal<Option<usize>>) -> AnyView {
    let card = editing.memo(move |set| set.cards().get(open.get()?).copied());
    let entering = Entering { editing, open, card };
    let epoch = card.get_untracked().map_or(1, |card| card.epoch);
    // Its number within its epoch, and how many that has.
    let rank = editing.memo(move |set| {
        let among = |cards: &[FormCard]| cards.iter().filter(|card| card.epoch == epoch).count();
        (among(set.cards().get(..=open.get().unwrap_or(0)).unwrap_or_default()), among(set.cards()))
    });
    let (is_removing, wants_higher) = (RwSignal::new(false), RwSignal::new(false));
    let has_higher = Memo::new(move |_| {
        wants_higher.get()
            || card.get().is_some_and(|card| card.symbols.iter().any(|&it| it > USUAL_MOST))
    });
    let is_last = move || rank.get().0 == rank.get().1;
    let next = move |_| {
        entering.change(|card| card.is_entered = true);
        if untrack(is_last) { open.set(None) } else { entering.step(1) }
    };
    // A card that was added and left blank is not wanted.
    let close = move || {
        let is_blank =
            card.get_untracked().is_some_and(|it| !it.is_entered && it.symbols == [0; 3]);
        if let Some(place) = open.try_update(Option::take).flatten().filter(|_| is_blank) {
            editing.try_change(|set| set.remove_card(place));
        }
    };
    let help =
        move || card.get().map(|card| say(&epoch_help(card.kind, &editing.0.read().numbers)));
    let question = move || {
        let remove = move || {
            let (place, was_last) = (open.get_untracked().unwrap_or_default(), untrack(is_last));
            editing.try_change(|set| set.remove_card(place));
            open.update(|place| *place = place.filter(|_| !was_last));
        };
        view! { <Confirm title=t!("box-card-remove") text=t!("box-card-remove-detail") action=t!("box-remove") on_confirm=remove on_close=move || is_removing.set(false) /> }
    };
    view! {
        <Sheet title=t!("box-epoch-cards") class="box-sheet" on_close=close>
            <div class="box-card-head">
                <div>
                    {move || card.get().map(|card| view! { <EpochFace card=card.face() /> })}
                </div>
                {kinds(entering)}
            </div>
            <div class="box-card-numbers">{[0, 1, 2].map(|symbol| numbers(entering, symbol, has_higher))}</div>
            <div class="box-card-foot">
                <p role="status">{move || t!("box-card", epoch = epoch, number = rank.get().0, count = rank.get().1)}</p>
                <IconButton icon="trash" label=t!("box-card-remove") on_press=move || is_removing.set(true) />
                <IconButton icon="previous" label=t!("box-card-previous") repeats=true disabled=Signal::derive(move || rank.get().0 <= 1) on_press=move || entering.step(-1) />
                <button type="button" class="button primary" on:click=next>
                    {move || if is_last() { t!("box-card-last") } else { t!("box-card-next") }}
                </button>
            </div>
            <Switch label=t!("box-card-higher") checked=has_higher on_change=move |wanted| wants_higher.set(wanted) />
            <p class="muted box-help">{help}</p>
        </Sheet>
        {move || is_removing.get().then(question)}
    }
    .into_any()
}

fn option(
    is_chosen: impl Fn() -> bool + Send + Sync + 'static,
    choose: impl Fn() + 'static,
    content: AnyView,
) -> AnyView {
    view! { <button type="button" data-repeats=true aria-pressed=move || is_chosen().to_string() on:click=move |_| choose()>{content}</button> }.into_any()
}

fn kinds(entering: Entering) -> AnyView {
    let kind = |kind: EpochKind| {
        let content = view! { <Art id=format!("island.svg#epoch-{}", kind.name()) class="box-scene" /> {say(&epoch_name(kind))} };
        let is_chosen = move || entering.card.get().is_some_and(|card| card.kind == kind);
        option(is_chosen, move || entering.change(|card| card.kind = kind), content.into_any())
    };
    let kinds = EpochCards::KINDS.into_iter().filter(|&kind| kind != EpochKind::Admiral);
    view! { <div class="box-kinds" role="group" aria-label=t!("box-card-kind")>{kinds.map(kind).collect_view()}</div> }.into_any()
}

fn numbers(entering: Entering, symbol: usize, has_higher: Memo<bool>) -> AnyView {
    let ((name, art), most) = (SYMBOLS[symbol], Numbers::MOST_SYMBOLS[symbol]);
    let number = move |number: u8| {
        let is_chosen =
            move || entering.card.get().is_some_and(|card| card.symbols[symbol] == number);
        option(
            is_chosen,
            move || entering.change(|card| card.symbols[symbol] = number),
            number.into_any(),
        )
    };
    let shown =
        move || (0..=if has_higher.get() { most } else { USUAL_MOST }).map(number).collect_view();
    let label = t!(format!("box-card-{name}"));
    view! {
        <div role="group" aria-label=label.clone()>
            <p aria-hidden="true"><Art id=format!("island.svg#{art}") /> " " {label.clone()}</p>
            <div class="box-numbers">{shown}</div>
        </div>
    }
    .into_any()
}
