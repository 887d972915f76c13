//! What the table remembers besides the game: what is selected, shown and open.

use cairn_core::{Game, Seat};
use cairn_glen_more::{Cell, GlenMore, Move, Payment, Phase, Scoring, Tile};
use cairn_glen_more_table::{
    Layout, News, Offer, Plan, Purchase, Scene, Selection, Tap, all_offers, followed_seat, warning,
};
use leptos::prelude::*;

use crate::platform::paint::after_paint;
use crate::platform::settings::setting;
use crate::session::Session;

#[derive(Clone, PartialEq)]
pub(super) enum OpenSheet {
    /// "If scored now", the past scorings and the tiles to come.
    Outlook,
    /// A scoring as it happens.
    Scoring(Scoring),
    PastScoring(Scoring),
    Reckoning,
    /// The cards and goods of the territory that is shown.
    Holdings,
    Payment(Purchase, Option<Payment>),
    /// Asks before these moves, which promote the last clan member.
    LastMember(Vec<Move>),
}

/// The game for the parts that a tap does not touch: the chain's slide, the strips and the market.
/// It follows one paint behind, when the pieces start to fly to them.
#[derive(Clone, PartialEq)]
pub(super) struct Settled {
    pub(super) game: GlenMore,
    pub(super) can_act: bool,
    pub(super) news: News,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) session: Session<GlenMore>,
    pub(super) game: RwSignal<GlenMore>,
    /// Whether a person at this device is to move.
    pub(super) can_act: RwSignal<bool>,
    pub(super) layout: Memo<Layout>,
    pub(super) selection: RwSignal<Selection>,
    /// The player's own payment for a tile, in place of the sensible one. It lasts for the turn.
    pub(super) chosen_payment: RwSignal<Option<(Tile, Payment)>>,
    pub(super) plan: Memo<Option<Plan>>,
    /// The open cell under the pointer, the dragged tile or the focus.
    pub(super) pointed: RwSignal<Option<Cell>>,
    /// Whose territory is shown.
    pub(super) shown: Memo<Seat>,
    pub(super) sheet: RwSignal<Option<OpenSheet>>,
    pub(super) settled: RwSignal<Settled>,
    /// The next move of a hint or a tutorial.
    pub(super) advised: Memo<Option<Move>>,
    /// Whether the latest input was a key.
    pub(super) by_keyboard: StoredValue<bool>,
    news: RwSignal<News>,
    names: RwSignal<Vec<String>>,
    hides_points: bool,
    /// Whose territory is shown unless another is asked for.
    followed: RwSignal<Option<Seat>>,
    offers: Memo<Vec<Offer>>,
    /// A territory that was asked for, in place of the mover's.
    visited: RwSignal<Option<Seat>>,
}

impl State {
    pub(super) fn new(session: Session<GlenMore>, layout: Memo<Layout>) -> Self {
        let (game, can_act) = (RwSignal::new(session.view.get_untracked()), RwSignal::new(false));
        let (selection, followed) = (RwSignal::new(Selection::Nothing), RwSignal::new(None));
        let (chosen_payment, visited) = (RwSignal::new(None), RwSignal::new(None));
        let advised =
            Memo::new(move |_| session.advice.read().first().copied().filter(|_| can_act.get()));
        let plan = Memo::new(move |_| {
            let Selection::Chain(tile) = selection.get() else { return None };
            can_act.get().then_some(())?;
            let wanted = match (chosen_payment.get(), advised.get()) {
                (Some((same, payment)), _) if same == tile => Some(payment),
                (_, Some(Move::Take { tile: same, payment, .. })) if same == tile => Some(payment),
                _ => None,
            };
            Plan::new(&game.read(), tile, wanted)
        });
        let offers = Memo::new(move |_| match can_act.get() {
            true => all_offers(&game.read(), wants_free_gains()),
            false => Vec::new(),
        });
        let state = Self {
            session,
            game,
            can_act,
            layout,
            selection,
            chosen_payment,
            plan,
            pointed: RwSignal::new(None),
            shown: Memo::new(move |_| visited.get().or_else(|| followed.get()).unwrap_or_default()),
            sheet: RwSignal::new(None),
            settled: RwSignal::new(Settled {
                game: game.get_untracked(),
                can_act: false,
                news: News::default(),
            }),
            news: RwSignal::default(),
            names: RwSignal::new(untrack(|| names_in(session))),
            hides_points: untrack(|| session.options()).has::<GlenMore>(GlenMore::HIDDEN_POINTS),
            followed,
            advised,
            by_keyboard: StoredValue::new(false),
            offers,
            visited,
        };
        state.settled.set(untrack(|| state.follow_session()));
        Effect::new(move || {
            let now = state.follow_session();
            state.after_tap(move || _ = change(state.settled, now));
        });
        state.forget_what_is_stale();
        state
    }

    /// Copies what has changed into signals of the table's own. Leptos passes a change down every
    /// path between memos, so parts that read the session's would each be woken many times a move.
    fn follow_session(self) -> Settled {
        let session = self.session;
        // Behind a scoring's sheet, the table stays as it was.
        if session.is_in_suspense() {
            change(self.can_act, false);
            let (game, news) = (self.game.get_untracked(), self.news.get_untracked());
            return Settled { game, can_act: false, news };
        }
        let (game, actor, viewer) = (session.view.get(), session.actor.get(), session.viewer.get());
        let is_person =
            |seat: Seat| session.header.read().players[seat.index()].kind.bot().is_none();
        let followed = followed_seat(&game, viewer, self.followed.get_untracked(), is_person);
        let steps = session.steps.read();
        let events = steps.iter().flat_map(|step| &step.events).rev();
        let reader = viewer.filter(|_| game.phase() != Phase::Over);
        let news = reader.map(|seat| News::for_seat(seat, events)).unwrap_or_default();
        change(self.game, game);
        change(self.can_act, actor.is_some());
        change(self.followed, session.spotlight.get().or(actor).or(Some(followed)));
        change(self.news, news.clone());
        change(self.names, names_in(session));
        Settled { game, can_act: actor.is_some(), news }
    }

    /// Leaves the next paint to what was touched. With no animation, or with a focus that has to
    /// move on, all is drawn at once.
    pub(super) fn after_tap(self, then: impl FnOnce() + 'static) {
        if self.by_keyboard.get_value() || untrack(|| setting(|it| it.pace.beat_ms())) == 0.0 {
            return untrack(then);
        }
        after_paint(move || {
            if !self.game.is_disposed() {
                then();
            }
        });
    }

    pub(super) fn name(self, seat: Seat) -> String {
        self.names.read()[seat.index()].clone()
    }

    fn forget_what_is_stale(self) {
        let stage = Memo::new(move |_| {
            let game = self.game.read();
            (game.mover(), game.phase(), game.chain().passed())
        });
        Effect::new(move |turn: Option<Option<(Seat, usize)>>| {
            self.session.jumps.track();
            self.select(Selection::Nothing);
            let (mover, Phase::Take, passed) = stage.get() else { return turn? };
            if turn != Some(Some((mover, passed))) {
                change(self.chosen_payment, None);
            }
            Some((mover, passed))
        });
        Effect::new(move || {
            if self.can_act.get() {
                change(self.visited, None);
            }
            if self.advised.get().is_some() {
                self.select(Selection::Nothing);
            }
        });
    }

    pub(super) fn with_scene<T>(self, look: impl FnOnce(Scene) -> T) -> T {
        look(Scene {
            game: &self.game.read(),
            can_act: self.can_act.get(),
            shown: self.shown.get(),
            selection: self.selection.get(),
            plan: self.plan.read().as_ref(),
            offers: &self.offers.read(),
            advice: &self.session.advice.read(),
            news: &self.news.read(),
        })
    }

    pub(super) fn with_settled_scene<T>(self, look: impl FnOnce(Scene) -> T) -> T {
        let Settled { game, can_act, news } = &*self.settled.read();
        let (selection, advice) = (self.selection.get(), &self.session.advice.read());
        let (can_act, shown) = (*can_act, game.mover());
        look(Scene { game, can_act, shown, selection, plan: None, offers: &[], advice, news })
    }

    pub(super) fn select(self, selection: Selection) {
        if change(self.selection, selection) {
            change(self.pointed, None);
        }
        if matches!(selection, Selection::Chain(_)) && untrack(|| self.is_in(Phase::Take)) {
            self.come_home();
        }
    }

    /// Selects, or lets go of what is selected already.
    pub(super) fn toggle(self, selection: Selection) {
        let is_selected = self.selection.get_untracked() == selection;
        self.select(if is_selected { Selection::Nothing } else { selection });
    }

    pub(super) fn open(self, sheet: OpenSheet) {
        self.sheet.set(Some(sheet));
    }

    pub(super) fn close_sheet(self) {
        change(self.sheet, None);
    }

    pub(super) fn tap(self, tap: Tap) {
        match tap {
            Tap::Play(moves) => match warning(&self.game.get_untracked(), &moves) {
                Some(_) => self.open(OpenSheet::LastMember(moves)),
                None => self.play(&moves),
            },
            Tap::Show(seat, cell) => {
                if cell.is_some() || self.shown.get_untracked() != seat {
                    self.select(cell.map_or(Selection::Nothing, Selection::Cell));
                }
                change(self.visited, Some(seat));
            }
            Tap::ChoosePayment(purchase, from) => self.open(OpenSheet::Payment(purchase, from)),
            Tap::OpenReckoning => self.open(OpenSheet::Reckoning),
        }
    }

    /// A sale keeps the selection, as it is mostly made for the sake of what is selected.
    pub(super) fn play(self, moves: &[Move]) {
        // First, so that the parts wake once, to the new position and the new selection.
        self.session.play_all(moves);
        if !matches!(moves.last(), Some(Move::Sell(..))) {
            self.select(Selection::Nothing);
            self.close_sheet();
        }
        self.come_home();
    }

    /// Shows the mover's territory again.
    fn come_home(self) {
        change(self.visited, None);
        change(self.session.spotlight, None);
    }

    /// Places the planned tile, if it may go on `cell`.
    pub(super) fn place(self, cell: Cell) {
        if let Some(take) = self.plan.with_untracked(|plan| plan.as_ref()?.placing(cell)) {
            self.play(&[take]);
        }
    }

    /// Whether a person at this device is to act in `phase`.
    pub(super) fn is_in(self, phase: Phase) -> bool {
        self.can_act.get() && self.game.read().phase() == phase
    }

    pub(super) fn seats(self) -> Vec<Seat> {
        self.game.read_untracked().players().seats().collect()
    }

    pub(super) fn hides_points_of(self, seat: Seat) -> bool {
        self.hides_points
            && self.session.viewer.get() != Some(seat)
            && self.game.read().phase() != Phase::Over
    }
}

fn names_in(session: Session<GlenMore>) -> Vec<String> {
    session.view.read().players().seats().map(|seat| session.name(seat)).collect()
}

pub(super) fn wants_free_gains() -> bool {
    setting(|settings| settings.free_gains)
}

/// Sets a signal only to what is new, so that nothing wakes in vain. Tells whether it did.
pub(super) fn change<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let is_new = *signal.read_untracked() != value;
    if is_new {
        signal.set(value);
    }
    is_new
}
