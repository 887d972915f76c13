//! Which device plays a table's computers. It does so on any screen, so that a game never waits
//! for somebody to open it.

use cairn_core::Bot;
use cairn_games::GameId;

use super::{Client, Surroundings};
use crate::{LiveGame, SECOND, Time};

/// How long the device whose turn it is to play the computers may be silent, if it is about.
const THINKING_TIME: Time = 20 * SECOND;

/// A game's number, undos and length.
pub(super) type Point = (u32, u32, usize);

/// A computer's turn that this device has to think of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The table's name.
    pub table: String,
    pub game: GameId,
    pub bot: Bot,
    pub(super) point: Point,
}

impl<G: LiveGame> Client<G> {
    pub(super) fn point(&self) -> Point {
        let line = self.table.shared.game.as_ref();
        line.map_or((0, 0, 0), |line| (line.number, line.undos, line.choices.0.len()))
    }

    pub(super) fn watch_standstill(&mut self, around: &Surroundings) {
        let (point, since) = self.standstill;
        if point != self.point() || !self.is_caught_up(around) || around.now < since || since == 0 {
            self.standstill = (self.point(), around.now);
        }
    }

    /// It falls to the device that sent the last decision. If that is gone or silent, the others
    /// step in one after another.
    pub(crate) fn thought(&self, around: &Surroundings) -> Option<Thought> {
        let (table, now) = (&self.table, around.now);
        let (line, bot) = (table.shared.game.as_ref()?, table.next_bot()?);
        let is_undo_asked = table.undo_request().is_some_and(|request| request.refusers.is_empty());
        let device = table.device();
        let is_seated = table.shared.chairs.iter().any(|chair| chair.is_at(device));
        // Devices that only watch do not show themselves, so they come last.
        let is_ahead = |other: &&str| *other != line.by && (*other < device || !is_seated);
        let ahead = self.presence.at_table(now).filter(is_ahead).count() as Time;
        let grace = if self.presence.is_about(&line.by, now) { THINKING_TIME } else { 2 * SECOND };
        let steps_in = self.standstill.0 == self.point()
            && self.is_caught_up(around)
            && now >= self.standstill.1 + grace + ahead * THINKING_TIME / 2;
        (around.leads && !is_undo_asked && (line.by == device || steps_in)).then(|| Thought {
            table: self.name().to_owned(),
            game: GameId::of::<G>(),
            bot,
            point: self.point(),
        })
    }
}
