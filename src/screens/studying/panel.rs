//! The analysis board's panel and buttons, which are the same for every game.

use cairn_coach::Place;
use cairn_core::Seat;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::Sight;
use super::card::Card;
use crate::kit::{Button, Emblem, IconButton, Switch, seat_class};
use crate::platform::words::t;
use crate::screens::review::Reviewing;
use crate::screens::review::chance;
use crate::screens::review::outline::{Branch, Outline};

pub(super) enum Action {
    Go(Place),
    Step(isize),
    Play(Vec<String>),
    /// Lays out these moves, which follow so many of the line that is shown.
    Foresee(usize, Vec<String>),
    /// These two are of the variation that is shown.
    Leave,
    Delete,
    Share,
    Learn(Seat),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Tab {
    Turn,
    List,
    Report,
}

#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) outline: StoredValue<Outline>,
    pub(super) reviewing: Reviewing,
    pub(super) tab: RwSignal<Tab>,
    pub(super) act: Callback<Action>,
    /// The game is unfinished and has secrets.
    pub(super) is_guarded: bool,
    pub(super) sight: RwSignal<Sight>,
    pub(super) has_failed: RwSignal<bool>,
    pub(super) place: Memo<Place>,
    /// The number of the game's own moves that lead to the place.
    pub(super) anchor: Memo<usize>,
    pub(super) branches: Memo<Vec<Branch>>,
}

impl Panel {
    /// To the game's turn at this place of the outline.
    pub(super) fn show_turn(self, index: usize) {
        let at = self.outline.read_value().start(index);
        self.act.run(Action::Go(Place { variation: None, at }));
        self.read_turn();
    }

    fn read_turn(self) {
        if self.tab.get_untracked() == Tab::Report {
            self.tab.set(Tab::Turn);
        }
    }

    pub(super) fn status(self, mover: Option<Seat>) -> String {
        let (outline, place) = (self.outline.read_value(), self.place.get());
        let Some(seat) = mover else { return t!("board-end") };
        let name = outline.names[seat.index()].as_str();
        match outline.turns.get(outline.index(place.at)) {
            _ if place.variation.is_some() => t!("board-in-variation", name = name),
            Some(turn) => t!("board-status", turn = turn.label.clone(), name = name),
            None => t!("status-turn", name = name),
        }
    }

    pub(super) fn buttons(self) -> AnyView {
        let step = move |icon, class, label, turns| {
            let on_press = move || {
                self.act.run(Action::Step(turns));
                self.read_turn();
            };
            view! { <IconButton icon class label repeats=true on_press /> }
        };
        let share = move || view! { <IconButton icon="share" label=t!("board-share") on_press=move || self.act.run(Action::Share) /> };
        view! {
            {step("first", "roomy", t!("history-first"), isize::MIN)}
            {step("previous", "", t!("history-previous"), -1)}
            {step("next", "", t!("history-next"), 1)}
            {step("last", "roomy", t!("board-last"), isize::MAX)}
            {(!self.is_guarded).then(share)}
        }
        .into_any()
    }

    pub(super) fn view(
        self,
        graph: AnyView,
        list: ViewFn,
        report: ViewFn,
        secrets: Option<(RwSignal<bool>, ViewFn)>,
    ) -> AnyView {
        let button = move |tab: Tab, class: &'static str, label: String| {
            let is_chosen = move || (self.tab.get() == tab).to_string();
            view! { <button type="button" class=class aria-pressed=is_chosen on:click=move |_| self.tab.set(tab)>{label}</button> }
        };
        let shows_report = Memo::new(move |_| self.tab.get() == Tab::Report);
        let name = move || ["turn", "list", "report"][self.tab.get() as usize];
        view! {
            <div class="analysis" data-tab=name>
                {graph}
                <div class="analysis-tabs">
                    {button(Tab::Turn, "tab-turn", t!("board-tab-turn"))}
                    {button(Tab::List, "tab-list", t!("board-tab-list"))}
                    {button(Tab::Report, "tab-report", t!("review"))}
                </div>
                <section class="analysis-turn" role="group" aria-label=t!("board-tab-turn") tabindex="0">
                    {self.turn()}
                    {secrets.map(secrets_switch)}
                </section>
                {move || if shows_report.get() { untrack(|| report.run()) } else { untrack(|| list.run()) }}
            </div>
        }
        .into_any()
    }

    fn turn(self) -> AnyView {
        let best = move |(card, rank): (Card, usize)| {
            let words = card.words(Some(rank), None);
            let play = move |_| self.act.run(Action::Play(card.moves.clone()));
            view! { <button type="button" class="turn-card" on:click=play>{words}</button> }
        };
        let graded = move |card: Card, lead| {
            let foresee = |(start, line): (usize, Vec<String>)| {
                let on_press = move || self.act.run(Action::Foresee(start, line.clone()));
                view! { <Button icon="play" label=t!("board-foresee") on_press /> }
            };
            (card.graded(lead), card.sequel.map(foresee))
        };
        let cards = move || {
            let Sight { best: turns, played, tried, is_foreseen, is_thinking, .. } =
                self.sight.get();
            let note = match self.has_failed.get() {
                true => Some(t!("coach-failed")),
                false => is_thinking.then(|| t!("hint-thinking")),
            };
            let has_twin =
                |card: &Card| turns.iter().filter(|other| other.reads_like(card)).count() > 1;
            let distinct = |card: &Card| {
                if has_twin(card) { card.clone().told_in_full() } else { card.clone() }
            };
            view! {
                {tried.map(|card| graded(card, if is_foreseen { "board-foreseen" } else { "board-tried" }))}
                {played.map(|card| graded(card, "board-played"))}
                {note.map(|note| view! { <p class="muted analysis-note">{note}</p> })}
                {turns.iter().map(distinct).zip(1..).map(best).collect_view()}
            }
        };
        let in_variation = Memo::new(move |_| self.place.get().variation.is_some());
        view! {
            <div class="turn-cards" aria-live="polite">{cards}</div>
            <Show when=move || in_variation.get()>
                <div class="analysis-variation">
                    <Button icon="undo" label=t!("board-leave") on_press=move || self.act.run(Action::Leave) />
                    <IconButton icon="trash" label=t!("board-delete") on_press=move || self.act.run(Action::Delete) />
                </div>
            </Show>
            {self.is_guarded.then(|| view! { <p class="muted analysis-note">{t!("board-guarded")}</p> })}
        }
        .into_any()
    }

    /// Each seat's chance at the place. It is the graph's key as well.
    pub(super) fn chances(self) -> AnyView {
        let seat = move |(seat, name): (Seat, String)| {
            let now = move || {
                self.sight
                    .read()
                    .chances
                    .get(seat.index())
                    .map_or("…".to_owned(), |&now| chance(now))
            };
            view! { <li class=seat_class(seat)><Emblem seat /> <span>{name}</span> " " <b>{now}</b></li> }
        };
        let seats = Seat::ALL.into_iter().zip(self.outline.read_value().names.clone());
        view! { <ul class="chances" aria-label=t!("review-chances")>{seats.map(seat).collect_view()}</ul> }.into_any()
    }
}

fn secrets_switch((are_shown, secrets): (RwSignal<bool>, ViewFn)) -> AnyView {
    view! {
        <Switch label=t!("board-secrets") checked=are_shown on_change=move |wanted| are_shown.set(wanted) />
        {move || are_shown.get().then(|| secrets.run())}
    }
    .into_any()
}
