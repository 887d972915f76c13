//! What is being decided, and the words on each choice.

use cairn_core::{Message, Names, Next, message};
use cairn_moai::{Move, Phase, View};

use crate::words::{at, card_word, kind_name, target_name, worker_name};
use crate::{Decision, Focus, Tap, describe_move, space_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub title: Message,
    pub detail: Message,
}

impl Decision {
    pub fn prompt(&self, names: Names) -> Prompt {
        let (title, detail) = match self.phase() {
            _ if self.is_idle() => {
                (waiting_for(&self.view, names), message!("moai-ask-early-queue"))
            }
            Phase::Bid { .. } => (message!("moai-ask-bid"), message!("moai-ask-bid-detail")),
            Phase::Rank { .. } => (message!("moai-ask-rank"), message!("moai-ask-rank-detail")),
            Phase::Choose { .. } => self.ask_for_card(),
            Phase::Sickness { taker, space, .. } => (
                message!("moai-ask-lose"),
                message!("moai-ask-sickness-detail", name = names(taker), at = at(space)),
            ),
            Phase::Place { .. } => self.ask_for_placement(),
            Phase::Award { space } => {
                (message!("moai-ask-award", at = at(space)), message!("moai-ask-award-detail"))
            }
            Phase::Carve { .. } => (
                message!("moai-ask-carve"),
                message!("moai-ask-carve-detail", wood = self.own().holdings.wood),
            ),
            Phase::Feed { hunger, .. } => match self.draft.focus {
                Some(Focus::Raid(strength)) => (
                    message!("moai-ask-raid"),
                    message!("moai-ask-raid-detail", strength = strength.get()),
                ),
                _ => (message!("moai-ask-feed", hunger = hunger), message!("moai-ask-feed-detail")),
            },
            Phase::Raided { raider, strength, .. } => (
                message!("moai-ask-lose"),
                message!("moai-ask-raided-detail", name = names(raider), strength = strength.get()),
            ),
            Phase::Withdraw { left, .. } => {
                (message!("moai-ask-withdraw", left = left), message!("moai-ask-withdraw-detail"))
            }
            _ => (message!("moai-ask-grow"), message!("moai-ask-grow-detail")),
        };
        Prompt { title, detail }
    }

    fn ask_for_card(&self) -> (Message, Message) {
        let Some(Focus::Card(id)) = self.draft.focus else {
            return (message!("moai-ask-choose"), message!("moai-ask-choose-detail"));
        };
        let title = match self.view.check(Move::Choose(id, None)) {
            Ok(()) if id.kind.is_disaster() => message!("moai-ask-no-target"),
            Ok(()) => message!("moai-ask-take"),
            Err(_) => message!("moai-ask-target"),
        };
        (
            title.with("card", kind_name(id.kind)),
            Message::new(format!("moai-help-{}", id.kind.name())),
        )
    }

    fn ask_for_placement(&self) -> (Message, Message) {
        let left = self.own().reserve.count();
        match (&self.draft.queue, self.draft.focus) {
            (Some(_), _) => {
                (message!("moai-ask-queue", left = left), message!("moai-ask-queue-detail"))
            }
            (None, Some(Focus::Swap(worker))) => (
                message!("moai-ask-swap-with", worker = worker_name(worker), at = at(worker.space)),
                message!("moai-ask-swap-with-detail"),
            ),
            _ if left == 0 => (message!("moai-ask-swap"), message!("moai-ask-swap-detail")),
            _ => (message!("moai-ask-place", left = left), message!("moai-ask-place-detail")),
        }
    }

    /// The few words on one of [`Decision::choices`], beside its picture.
    pub fn label(&self, tap: Tap, names: Names) -> Message {
        if let Some(worker) = tap.worker(self.draft.focus) {
            return space_name(worker.space);
        }
        match tap {
            Tap::Play(Move::Bid(cards)) if !cards.is_empty() => {
                message!("moai-choice-bid", total = cards.total())
            }
            Tap::Play(Move::Rank(seat) | Move::Award(seat) | Move::Raid(_, seat)) => {
                message!("moai-choice-seat", name = names(seat))
            }
            Tap::Play(Move::Choose(_, Some(target))) => target_name(target, names),
            Tap::Play(Move::Choose(_, None)) => message!("moai-choice-take"),
            Tap::Play(Move::Carve(space)) => space_name(space),
            Tap::Play(Move::Birth(lower, higher)) => {
                message!("moai-choice-birth", lower = lower.get(), higher = higher.get())
            }
            Tap::Play(Move::Build) => message!("moai-choice-build"),
            Tap::Play(mv) => describe_move(&self.view, mv, names),
            Tap::Focus(Focus::Raid(strength)) => {
                message!("moai-choice-raid", strength = strength.get())
            }
            Tap::Lower(card) => {
                message!("moai-choice-lower", card = card_word(card), count = self.draft.bid[card])
            }
            Tap::BeginQueue => message!("moai-choice-begin-queue"),
            Tap::ShortenQueue => message!("moai-choice-shorten-queue"),
            Tap::DropQueue => message!("moai-choice-drop-queue"),
            Tap::Queue { then_pass } => match (&self.draft.queue, then_pass) {
                (None, _) => message!("moai-choice-pass-on"),
                (Some(_), true) => message!("moai-choice-queue-and-pass"),
                (Some(queue), false) => message!("moai-choice-queue", count = queue.len()),
            },
            _ => message!("moai-choice-back"),
        }
    }

    /// Whether a choice is the one that most players want, and so stands out.
    pub fn is_usual(&self, tap: Tap) -> bool {
        match tap {
            Tap::Play(Move::Pass) => matches!(self.phase(), Phase::Place { .. }),
            Tap::Play(mv) => {
                matches!(mv, Move::Bid(_) | Move::Choose(_, None) | Move::Carve(_) | Move::End)
            }
            Tap::Queue { .. } => self.draft.queue.is_some(),
            _ => false,
        }
    }

    /// What a screen reader hears after the label, in place of the picture.
    pub fn meaning(&self, tap: Tap, names: Names) -> Option<Message> {
        match tap {
            Tap::Play(mv @ (Move::Carve(_) | Move::Birth(..))) => {
                Some(describe_move(&self.view, mv, names))
            }
            _ => tap.worker(self.draft.focus).map(worker_name),
        }
    }
}

/// What the table is waiting for, as anyone may read it.
pub fn waiting_for(view: &View, names: Names) -> Message {
    let due = view.island().phase.name();
    match view.island().next() {
        Next::Seat(seat) => message!("moai-waiting-seat", due = due, name = names(seat)),
        Next::Chance => message!("moai-waiting", due = due),
        Next::Over => message!("status-over"),
    }
}
