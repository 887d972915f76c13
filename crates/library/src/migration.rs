//! The kept values of version 1.0, in the store or in a backup, as entries of the journal.

use cairn_games::{GameId, with_game};
use cairn_journal::{Entry, Fact};

use crate::cache::time_and_text;
use crate::save::Save;
use crate::variations::variation;
use crate::{Device, Key, Library};

/// Then comes a name. The value is the time of writing, a space and a text.
const KEPT_PREFIX: &str = "cairn.kept.1.";
/// Then comes a game's name. The value is the date of its latest daily deal that was deleted.
const DELETED_DEAL_PREFIX: &str = "cairn.deleted-daily.1.";

impl<D: Device> Library<D> {
    /// Call it once after [`Self::new`], from which it stands apart because it needs the games'
    /// rules. The old values go once all that they held is stored.
    pub fn migrate(&self) {
        let (kept, deals) = (self.kept_under(KEPT_PREFIX), self.kept_under(DELETED_DEAL_PREFIX));
        if kept.is_empty() && deals.is_empty() {
            return;
        }
        let save = |key: &Key| self.shelf.get(key).or_else(|| self.deleted_value(key));
        let values = kept.iter().map(|(name, value)| (&name[KEPT_PREFIX.len()..], value.as_str()));
        let mut entries = entries_of_kept(values, &save);
        entries.extend(deals.iter().filter_map(|(name, date)| {
            let game = GameId::from_name(&name[DELETED_DEAL_PREFIX.len()..])?;
            Some(Entry { time: 0, fact: Fact::DailyDeal(game, date.clone()) })
        }));
        self.add_entries(entries);
        if self.refusal().is_none() {
            kept.iter().chain(&deals).for_each(|(name, _)| self.forget(name));
        }
    }
}

/// `save` gives the value of a save that came with the `values`.
pub(crate) fn entries_of_kept<'a>(
    values: impl Iterator<Item = (&'a str, &'a str)>,
    save: &dyn Fn(&Key) -> Option<String>,
) -> Vec<Entry> {
    let entries = |(name, value): (&str, &str)| {
        let (time, text) = time_and_text(value)?;
        let facts = match name.split('.').collect::<Vec<_>>()[..] {
            ["puzzle", game, puzzle] => return tries(GameId::from_name(game)?, puzzle, text),
            ["game", key, "lines"] => variations(&Key::named(key), save, text),
            ["game", key, "accuracy"] => {
                let key = Key::named(key);
                let summary = crate::Entry::read(&key, &save(&key)?).summary()?;
                vec![summary.accuracy(text.parse().ok()?)?]
            }
            _ => return None,
        };
        Some(facts.into_iter().zip(time..).map(|(fact, time)| Entry { time, fact }).collect())
    };
    values.filter_map(entries).flatten().collect()
}

/// `text` has the time of the first try, `solved` or `missed`, and perhaps the time of the latest.
fn tries(game: GameId, puzzle: &str, text: &str) -> Option<Vec<Entry>> {
    let mut words = text.split(' ');
    let (time, is_solved) = (words.next()?.parse().ok()?, words.next()? == "solved");
    let first = Entry { time, fact: Fact::FirstTry { game, puzzle: puzzle.to_owned(), is_solved } };
    let later = words.next().and_then(|time| time.parse().ok());
    let later =
        later.map(|time| Entry { time, fact: Fact::LaterTry { game, puzzle: puzzle.to_owned() } });
    Some([first].into_iter().chain(later).collect())
}

fn variations(key: &Key, save: &dyn Fn(&Key) -> Option<String>, lines: &str) -> Vec<Fact> {
    let of_save = || {
        let value = save(key)?;
        let summary = crate::Entry::read(key, &value).summary()?;
        let course =
            with_game!(summary.game, G => Save::read(&value)?.record::<G>()?.course(usize::MAX));
        Some((summary.header.id?, course))
    };
    // A game that came by an analysis link went by the checksum of its moves.
    let of_link = || Some((0, key.to_string().strip_prefix("link")?.parse().ok()?));
    // Without its game, a variation waits for any with that id which it branches off.
    let (id, course) = of_link().or_else(of_save).unwrap_or((key.id().unwrap_or_default(), 0));
    lines.lines().map(|line| Fact::Variation(variation(id, course, line))).collect()
}
