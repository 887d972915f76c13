//! A rated turn, in words and as a mark on the table.

use cairn_coach::{Contrast, Grade, Rated};
use cairn_core::{Record, Seat};
use leptos::prelude::*;

use crate::kit::Emblem;
use crate::platform::thinker::parse_moves;
use crate::platform::words::{say, t};
use crate::screens::review::outline::names;
use crate::screens::review::{chance, sign};
use crate::session::{Mark, TableGame};
use crate::table::contrast_table;

#[derive(Clone, PartialEq)]
pub(super) struct Card {
    pub(super) moves: Vec<String>,
    pub(super) grade: Grade,
    seat: Seat,
    chance: String,
    title: String,
    reason: String,
    /// The reason with its contrast, as running text.
    in_full: String,
    contrast: Option<Contrast>,
    /// What the coach sees coming: after how many moves of the game, and the moves from there.
    pub(super) sequel: Option<(usize, Vec<String>)>,
}

impl Card {
    /// For a turn that follows the moves of `before`.
    pub(super) fn new<G: TableGame>(before: &Record<G>, rated: &Rated) -> Self {
        let (names, moves) = (names(before), parse_moves::<G>(&rated.moves));
        let name = |seat: Seat| names[seat.index()].clone();
        Self {
            moves: rated.moves.clone(),
            grade: rated.grade,
            seat: before.position().next().seat().unwrap_or_default(),
            chance: chance(rated.win_chance),
            title: say(&G::title(before.position(), &moves, &name)),
            reason: say(&rated.sentence(&name)),
            in_full: say(&rated.in_words(&name)),
            contrast: rated.contrast.clone(),
            sequel: rated.sequel.as_ref().map(|sequel| (before.moves().len(), sequel.line.clone())),
        }
    }

    /// `rank` counts the best turns from 1. A turn without one goes by its grade.
    pub(super) fn mark<G: TableGame>(&self, rank: Option<usize>) -> Mark<G::Move> {
        let (label, kind) = self.badge(rank);
        Mark { moves: parse_moves::<G>(&self.moves), label, kind }
    }

    pub(super) fn reads_like(&self, other: &Self) -> bool {
        self.title == other.title
    }

    /// With the contrast in its sentence, to tell it from a turn of the same title.
    pub(super) fn told_in_full(self) -> Self {
        Self { reason: self.in_full.clone(), ..self }
    }

    /// This turn beside the one that it is held against.
    pub(super) fn contrast(&self) -> Option<AnyView> {
        self.contrast.as_ref().map(contrast_table)
    }

    fn badge(&self, rank: Option<usize>) -> (String, &'static str) {
        rank.map_or((sign(self.grade).into(), self.grade.id()), |rank| (rank.to_string(), "advice"))
    }

    /// `lead` says whose turn it was, if that needs saying.
    pub(super) fn words(&self, rank: Option<usize>, lead: Option<String>) -> AnyView {
        let (label, kind) = self.badge(rank);
        let lead = lead.map(|lead| view! { <em><Emblem seat=self.seat /> " " {lead} " "</em> });
        view! {
            <i class="mark" data-kind=kind aria-hidden="true">{label}</i>
            <span class="turn-words">{lead} <b>{self.title.clone()}</b></span>
            " " <b class="turn-chance">{self.chance.clone()}</b>
            " " <small>{self.reason.clone()}</small>
        }
        .into_any()
    }

    /// A turn that somebody played.
    pub(super) fn graded(&self, lead: &'static str) -> AnyView {
        let lead = t!(lead, grade = self.grade.name());
        view! { <div class="turn-card is-played" data-kind=self.grade.id()>{self.words(None, Some(lead))} {self.contrast()}</div> }
            .into_any()
    }
}
