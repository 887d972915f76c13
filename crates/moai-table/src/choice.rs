//! The buttons under the prompt.

use cairn_core::{Message, Names, Seat, message};
use cairn_moai::{Move, Target, View, Worker};

use crate::words::target_name;
use crate::{Decision, Focus, Piece, Tap, space_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub tap: Tap,
    pub picture: Option<Piece>,
    /// The rival whom it is aimed at.
    pub victim: Option<Seat>,
    /// As short as the picture allows, since a phone may have to show a dozen.
    pub caption: Message,
    /// In place of both, for a screen reader.
    pub spoken: Message,
    pub is_usual: bool,
}

impl Decision {
    /// [`Decision::choices`] as buttons. The usual one is first, so that it keeps its place.
    pub fn buttons(&self, names: Names) -> Vec<Choice> {
        let mut taps = self.choices();
        taps.sort_by_key(|&tap| (!self.is_usual(tap), tap != Tap::Back));
        taps.into_iter().map(|tap| self.button(tap, names)).collect()
    }

    fn button(&self, tap: Tap, names: Names) -> Choice {
        let label = self.label(tap, names);
        let spoken = match self.meaning(tap, names) {
            Some(meaning) => {
                message!("moai-choice-spoken", label = label.clone(), meaning = meaning)
            }
            None => label.clone(),
        };
        let (caption, victim) = match tap {
            Tap::Play(Move::Choose(_, Some(target))) => (caption(target, names), target.victim()),
            Tap::Lower(card) => {
                (message!("moai-choice-copies", count = self.draft.bid[card]), None)
            }
            Tap::Play(Move::Birth(lower, higher)) => {
                (message!("moai-choice-pair", lower = lower.get(), higher = higher.get()), None)
            }
            _ => (label, None),
        };
        let picture = self.picture(tap);
        Choice { tap, picture, victim, caption, spoken, is_usual: self.is_usual(tap) }
    }

    fn picture(&self, tap: Tap) -> Option<Piece> {
        let me = self.view.viewer()?;
        Some(match tap {
            Tap::Play(Move::Rank(seat) | Move::Award(seat) | Move::Raid(_, seat)) => {
                Piece::Emblem(seat)
            }
            Tap::Play(Move::Choose(_, Some(target))) => picture(target),
            Tap::Play(Move::Carve(space)) => Piece::Statue(self.view.statue_for(space)?),
            Tap::Play(Move::Birth(lower, _)) => Piece::worker(me, Worker::farmer(lower)),
            Tap::Play(Move::Build) => Piece::Symbol("boat"),
            Tap::Focus(Focus::Raid(_)) => Piece::Symbol("raid"),
            Tap::Lower(card) => Piece::Card(card),
            _ => Piece::worker(me, tap.worker(self.draft.focus)?),
        })
    }
}

fn caption(target: Target, names: Names) -> Message {
    match (target, target.victim()) {
        (Target::Workers(_, space), _) => space_name(space),
        (_, Some(seat)) => message!("moai-choice-seat", name = names(seat)),
        (_, None) => target_name(target, names),
    }
}

fn picture(target: Target) -> Piece {
    match target {
        Target::Wood(_) => Piece::Symbol("log"),
        Target::Boat(_) => Piece::Symbol("boat"),
        Target::Workers(seat, _) => Piece::Emblem(seat),
        Target::EmptyField => Piece::Symbol("field"),
        Target::Farmer(seat, strength) => Piece::worker(seat, Worker::farmer(strength)),
        Target::Statue(_, height) => Piece::Statue(height),
    }
}

/// What to ask before the viewer's `moves` throw something away: a boat that could be built,
/// unless it would never sail.
pub fn warning(view: &View, moves: &[Move]) -> Option<Message> {
    let ends = moves.iter().position(|&mv| mv == Move::End)?;
    let is_wasted = view.own()?.holdings.can_build() && !moves[..ends].contains(&Move::Build);
    (is_wasted && !view.island().last_round).then(|| message!("moai-warn-boat"))
}
