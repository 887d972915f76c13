//! What another device reports meets what this one knows.

use cairn_core::{Options, Record, checksum, common_length};

use super::{Notice, Table};
use crate::LiveGame;
use crate::replay::Replay;
use crate::shared::{Chair, Line, Shared, Topic};

const LONGEST_PLAN: usize = 64;

impl<G: LiveGame> Table<G> {
    /// `None`, with nothing changed, if any of the report is against the rules.
    pub(crate) fn merge(&mut self, theirs: &Shared) -> Option<()> {
        let mut plans = theirs.plans.iter().flatten();
        let is_sound = theirs.chairs.iter().all(Chair::is_sound::<G>)
            && theirs.options.names.iter().all(|name| G::OPTIONS.contains(&name.as_str()))
            && (theirs.options.own.is_empty()
                || Options::unpacked::<G>(&theirs.options.own).is_some())
            && theirs.relays.is_sound()
            && theirs.topics.iter().flatten().all(Topic::is_sound)
            && plans.all(|plan| {
                plan.moves.len() <= LONGEST_PLAN
                    && plan.moves.iter().all(|mv| mv.parse::<G::Move>().is_ok())
            });
        is_sound.then_some(())?;
        let game = self.replayed_if_greater(&theirs.game, &self.shared.game)?;
        let previous = self.replayed_if_greater(&theirs.previous, &self.shared.previous)?;

        if let (Some((theirs, replay)), Some(ours)) = (&previous, &self.shared.previous)
            && theirs.number == ours.number
            && let Some(ended) = self.previous_record()
            && ended.moves() != replay.record.moves()
        {
            // The game before the rematch came to two ends, and the one seen here has lost.
            self.keep_variant(ended);
        }
        let (before, had_seats) = (self.shared.clone(), !self.own_seats().is_empty());
        self.shared.merge(theirs);
        self.shared.game.clone_from(&before.game);
        if let Some((line, replay)) = game {
            let is_rematch = line.number > self.game_number();
            if let Some((ended, replay)) =
                previous.filter(|(ended, _)| ended.number == self.game_number())
            {
                self.go_over_to(ended, replay);
                self.own.retain(|_| !is_rematch);
            }
            self.go_over_to(line, replay);
        }
        self.notice_changed_chairs(&before, had_seats);
        self.notice_hints(&before);
        self.settle();
        Some(())
    }

    /// The outer `None` is a line against the rules.
    fn replayed_if_greater(
        &self,
        theirs: &Option<Line>,
        ours: &Option<Line>,
    ) -> Option<Option<(Line, Replay<G>)>> {
        let Some(line) = theirs.as_ref().filter(|_| theirs > ours) else { return Some(None) };
        Some(Some((line.clone(), self.replay(line)?)))
    }

    pub(super) fn replay(&self, line: &Line) -> Option<Replay<G>> {
        let has_opening = self.shared.game.as_ref().is_some_and(|own| own.opening == line.opening);
        let known = self.game.as_ref().filter(|_| has_opening);
        Replay::of(line, known)
    }

    /// Makes `line` the table's game. What people did here and it lacks is kept, unless they
    /// agreed to take it back.
    pub(super) fn go_over_to(&mut self, line: Line, mut replay: Replay<G>) {
        if let (Some(old_line), Some(old)) = (self.shared.game.clone(), self.game.take()) {
            let common = shared_start(&old, &replay);
            let is_undone = line.undos > old_line.undos && self.has_granted(&old_line);
            let given_up = if is_undone { old_line.choices.0.len() } else { 0 };
            if line.number > old_line.number {
                self.memo.undone.clear();
            } else if line.undos > old_line.undos {
                self.memo.undone.push(old_line.choices.clone());
            }
            let is_same_game = (line.undos, &line.opening) == (old_line.undos, &old_line.opening);
            if is_same_game && common == replay.choices.len() && common >= old_line.choices.0.len()
            {
                // The turn being played here still fits.
                replay = old;
            } else {
                if self.own.iter().any(|&place| place >= common.max(given_up)) {
                    self.keep_variant(self.named(old.record, &old_line));
                }
                self.own.retain(|&place| place < common);
            }
        }
        (self.shared.game, self.game) = (Some(line), Some(replay));
    }

    pub(super) fn has_granted(&self, line: &Line) -> bool {
        self.granted.is_some_and(|question| question.is_about(line))
    }

    /// The variant gets an id of its own, so that it is never taken for the table's game.
    pub(super) fn keep_variant(&mut self, mut record: Record<G>) {
        let id = record.header().id.unwrap_or_default();
        record.set_id(id ^ u64::from(checksum(&record.to_string()) | 1));
        self.tell(Notice::Variant(record.link_fragment()));
    }
}

/// How many choices two games have in common.
pub(super) fn shared_start<G: LiveGame>(one: &Replay<G>, other: &Replay<G>) -> usize {
    let start = |game: &Replay<G>| {
        let header = game.record.header();
        (header.id, header.seed, header.options, header.players.len(), game.move_count(0))
    };
    if start(one) == start(other) { common_length(&one.choices, &other.choices) } else { 0 }
}
