//! An unfinished game with friends is known again however it comes back, so that no copy of it
//! opens with their seats free to take.

use cairn_core::{Game, Next, Record};
use cairn_games::{Form, GameId};

use crate::save::Save;
use crate::{Deleted, Device, Entry, Key, Library, Summary};

/// A game's opening deal has at least so many cards or tiles. Two games that share them share a seed.
const TELLING_DRAWS: usize = 8;

impl<D: Device> Library<D> {
    /// Whether `record` would give away the secrets, or the draws to come, of a game that this
    /// device is playing with friends. So would one that was conceded in only one of its lines.
    pub fn keeps_secret<G: Game>(&self, record: &Record<G>) -> bool {
        let position = record.position();
        let is_played_out = position.next() == Next::Over && !position.is_conceded();
        let is_same = |(game, _): &(Summary, _)| game.header.id == record.header().id;
        !is_played_out && self.games_with_friends::<G>().iter().any(is_same)
    }

    /// If `record` is a game with friends, it gets that game's id, and the game leaves the bin.
    pub(crate) fn recognise<G: Game>(&self, record: &mut Record<G>, form: Form) {
        let (games, id) = (self.games_with_friends::<G>(), record.header().id);
        // A link's id can be trusted, and a rematch has the deal of a finished game.
        let may_be_disguised = (form == Form::Record || id.is_none())
            && record.position().next() != Next::Over
            && id.is_none_or(|id| self.shelf.kin(&Key::of_id(id)).is_empty());
        let by_id = games.iter().find(|(game, _)| game.header.id == id);
        let by_deal = || games.iter().find(|game| may_be_disguised && self.has_deal(game, record));
        let Some(id) = by_id.or_else(by_deal).and_then(|(game, _)| game.header.id) else { return };
        record.set_id(id);
        // The library's games come first, and one of them is enough to say whose the seats are.
        if let Some((_, Some(deleted))) = games.iter().find(|(game, _)| game.header.id == Some(id))
        {
            self.restore(deleted);
        }
    }

    /// The unfinished ones: those in the library, and then those in the bin.
    fn games_with_friends<G: Game>(&self) -> Vec<(Summary, Option<Deleted>)> {
        let saved = self.summaries(self.list().into_iter().filter(|listed| !listed.is_over));
        let deleted = self.bin().into_iter().filter_map(|deleted| {
            Some((self.deleted_entry(&deleted).and_then(Entry::summary)?, Some(deleted)))
        });
        let is_wanted = |(game, _): &(Summary, _)| {
            game.game == GameId::of::<G>()
                && !game.is_over()
                && game.holding.is_shared(&game.header)
        };
        saved.map(|game| (game, None)).chain(deleted).filter(is_wanted).collect()
    }

    fn has_deal<G: Game>(
        &self,
        (game, deleted): &(Summary, Option<Deleted>),
        record: &Record<G>,
    ) -> bool {
        let opens_alike = || {
            let value = match deleted {
                Some(_) => self.deleted_value(&game.key),
                None => self.raw(&game.key),
            };
            let saved = Save::read(&value?)?.record::<G>()?;
            Some(saved.moves().starts_with(record.moves().get(..TELLING_DRAWS)?))
        };
        record.header().seed == game.header.seed || opens_alike() == Some(true)
    }
}
