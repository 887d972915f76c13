//! Tries at a challenge. Each is a saved game, and only a few of them are kept.

use cairn_core::{Game, Next};
use cairn_games::with_game;
use cairn_journal::Fact;
use cairn_journey::Challenge;
use cairn_library::{Device, Entry, Key, Library, Summary};

/// With a hint, an analysis, or an undo past a draw.
pub const MOST_STARS_WITH_HELP: u8 = 1;

/// How many of the stars that a game has reached are given.
pub fn awarded(reached: u8, is_assisted: bool) -> u8 {
    if is_assisted { reached.min(MOST_STARS_WITH_HELP) } else { reached }
}

/// The challenge that `save` is a try at.
pub fn challenge_of(save: &Summary) -> Option<&'static Challenge> {
    Challenge::with_header(save.game, &save.header).filter(|_| save.is_challenge)
}

/// The saved tries at `challenge`, the latest first.
pub fn attempts<D: Device>(library: &Library<D>, challenge: &Challenge) -> Vec<Summary> {
    library.summaries(library.list()).filter(|save| challenge_of(save) == Some(challenge)).collect()
}

/// The stars of the try in `save`, were it given up now. `None` before its first move.
pub(crate) fn stars_of<D: Device>(library: &Library<D>, save: &Summary) -> Option<Fact> {
    with_game!(save.game, G => {
        let record = library.record::<G>(&save.key).filter(|_| save.is_challenge)?;
        let challenge = Challenge::of(&record)?;
        let is_begun =
            record.moves().len() > challenge.prepared() || record.position().next() == Next::Over;
        let stars = awarded(challenge.stars(&record), save.assisted);
        is_begun.then(|| Fact::Stars(challenge.id.to_owned(), stars))
    })
}

/// Makes way for the new try under `current`. Of the earlier ones, the best stays in the library,
/// as do those with a title. The latest of the others goes to the bin, in case of a slip.
pub fn drop_earlier_attempts<D: Device>(library: &Library<D>, current: &Key) {
    let Some(challenge) = library.summary(current).as_ref().and_then(challenge_of) else { return };
    let earlier = attempts(library, challenge).into_iter().filter(|save| save.key != *current);
    let earlier: Vec<_> = earlier.rev().map(|save| (stars_of(library, &save), save)).collect();
    library.note(earlier.iter().filter_map(|(stars, _)| stars.clone()));
    let starred = earlier.iter().filter(|(stars, _)| matches!(stars, Some(Fact::Stars(_, 1..))));
    let best = starred.max_by_key(|(stars, _)| stars).map(|(_, save)| &save.key);
    let is_kept = |save: &Summary| Some(&save.key) == best || !save.title.is_empty();
    for (stars, save) in earlier.iter().filter(|(_, save)| !is_kept(save)) {
        let Some(deleted) = library.delete(&save.key) else { continue };
        if stars.is_none() {
            library.purge(&deleted);
            continue;
        }
        for other in library.bin().iter().filter(|&other| *other != deleted) {
            let save = library.deleted_entry(other).and_then(Entry::summary);
            if save.is_some_and(|save| challenge_of(&save) == Some(challenge) && !is_kept(&save)) {
                library.purge(other);
            }
        }
    }
}
