//! The owner's games of a deal that is shared. A finished one is copied into the journal, where it
//! outlives its save.

use cairn_core::Header;
use cairn_games::GameId;
use cairn_journal::{Deal, Fact, GameRef, GameResult, Journal, Marks, SharedFact, Try};

use crate::details::Details;
use crate::results::SEARCHED_VARIANTS;
use crate::save::Save;
use crate::{Device, Entry, Key, Library, Summary};

impl Summary {
    pub fn deal(&self) -> Option<Deal> {
        Deal::of(self.game, &self.header)
    }
}

impl<D: Device> Library<D> {
    /// Puts `deal` among the shared ones, with the owner's games of it so far. `link` opens it.
    pub fn list_deal(&self, deal: &Deal, link: String) {
        let journal = self.latest_journal();
        let results = journal.standing_results(deal.game).into_iter().map(|(_, result)| result);
        let tries = results.filter(|result| deal.fits(result)).filter_map(|result| {
            let found = own_try(&journal, result, self.moves_of(deal, result)?)?;
            Some(SharedFact::Try(found))
        });
        let listed = SharedFact::Listed { game: deal.game, link, is_listed: true };
        let facts: Vec<_> = tries.chain([listed]).map(|it| Fact::Shared(deal.key(), it)).collect();
        drop(journal);
        self.note(facts);
    }

    /// The save that a result of `deal` was written from, if it is still here or in the bin. `None`
    /// if it shows that the result is of another deal after all.
    fn moves_of(&self, deal: &Deal, result: &GameResult) -> Option<Option<Save>> {
        for key in Key::of_id(result.of.id).places().take(SEARCHED_VARIANTS) {
            let value =
                self.shelf.get(&key).or_else(|| self.deleted_value(&key)).unwrap_or_default();
            let Some(save) = Entry::read(&key, &value).summary() else { continue };
            // After a resignation the computer plays the seat on.
            let has_resigned = !result.is_scored && save.resigned.contains(&deal.seat);
            if save.game_ref() == Some(result.of) && (save.course == result.course || has_resigned)
            {
                return (save.deal().as_ref() == Some(deal)).then(|| Save::read(&value));
            }
        }
        Some(None)
    }

    /// For a result that has just been written from `value`, which `summary` sums up.
    pub(crate) fn note_own_try(&self, of: GameRef, summary: &Summary, value: &str) {
        let journal = self.journal();
        let deal = summary.deal().map(|deal| deal.key());
        let fact = deal.filter(|&deal| journal.is_listed(deal)).and_then(|deal| {
            let found = own_try(&journal, journal.result(of)?, Save::read(value))?;
            Some(Fact::Shared(deal, SharedFact::Try(found)))
        });
        drop(journal);
        if fact.is_some() {
            self.note(fact);
        }
    }

    /// For a new game. In a daily or a shared deal the rivals answer alike, and whoever gives up a
    /// first try and begins again knows what is to come.
    pub(crate) fn begin_deal(&self, game: GameId, header: &Header, details: &mut Details) {
        let Some(deal) = Deal::of(game, header) else { return };
        let (journal, key) = (self.latest_journal(), deal.key());
        let is_listed = journal.is_listed(key);
        details.alike |= is_listed || deal.date().is_some();
        details.assisted |= journal.has_begun(key) && !journal.has_played(key);
        drop(journal);
        if is_listed {
            self.note([Fact::Shared(key, SharedFact::Begun)]);
        }
    }

    /// The latest game of `deal` that the owner has begun and not ended.
    pub fn unfinished_try(&self, deal: &Deal) -> Option<Key> {
        let journal = self.journal();
        let is_try = |save: &Summary| {
            save.deal().as_ref() == Some(deal)
                && !save.played_seats().is_empty()
                && save.game_ref().is_some_and(|of| journal.result(of).is_none())
        };
        let unfinished = self.list().into_iter().filter(|listed| !listed.is_over);
        self.summaries(unfinished).find(is_try).map(|save| save.key)
    }
}

fn own_try(journal: &Journal, result: &GameResult, save: Option<Save>) -> Option<Try> {
    let results = journal.standing_results(result.game);
    let first = results.iter().find(|(_, other)| other.of.deal == result.of.deal)?.1;
    let own = result.own()?;
    Some(Try {
        id: result.of.id,
        name: journal.name().to_owned(),
        points: result.is_scored.then_some(own.points),
        place: own.place,
        marks: Marks {
            assisted: result.assisted,
            is_repeat: first.of != result.of,
            is_alike: save.as_ref().is_some_and(|save| save.details.alike),
        },
        moves: save.map(|save| save.packed),
    })
}
