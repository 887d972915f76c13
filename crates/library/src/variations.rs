//! A game's variations in the journal. Each is an entry of its own, so none overwrites another.

use cairn_core::{Game, Record, checksum, common_length};
use cairn_journal::{Fact, Variation};

use crate::{Device, Key, Library};

const BETWEEN_MOVES: &str = ";";

impl<D: Device> Library<D> {
    /// Each from the game's first move, the earliest first.
    pub fn variations<G: Game>(&self, game: &Record<G>) -> Vec<Record<G>> {
        self.entries_of(game).into_iter().map(|(_, line)| line).collect()
    }

    /// Writes how a board's variations of `game` have changed from `before` to `after`.
    pub fn change_variations<G: Game>(
        &self,
        game: &Record<G>,
        before: &[Record<G>],
        after: &[Record<G>],
    ) {
        let begins = |start: &Record<G>, line: &Record<G>| line.moves().starts_with(start.moves());
        let course = game.course(usize::MAX);
        self.look_again();
        let is_gone = |(entry, line): &(Variation, Record<G>)| {
            let was_shown = before.iter().any(|shown| begins(line, shown));
            let is_deleted = !after.iter().any(|shown| begins(line, shown));
            // One that was made earlier in the game may be another variant's too.
            let is_extended = entry.course == course
                && after.iter().all(|shown| shown.moves() != line.moves())
                && after.iter().any(|shown| begins(line, shown) && !before.contains(shown));
            was_shown && (is_deleted || is_extended)
        };
        let gone = self.entries_of(game).into_iter().filter(is_gone);
        let gone = gone.map(|(entry, _)| Variation { text: None, ..entry });
        let added = after.iter().filter(|line| !before.contains(line)).map(|line| {
            let fork = common_length(line.moves(), game.moves());
            let moves: Vec<_> = line.moves()[fork..].iter().map(ToString::to_string).collect();
            let text = format!("{fork} {} {}", line.course(fork), moves.join(BETWEEN_MOVES));
            variation(game.header().id.unwrap_or_default(), course, &text)
        });
        self.note(gone.chain(added).map(Fact::Variation));
    }

    /// A variation belongs to the games that begin as the one that it was made in did. If an undo
    /// has left no such game, it belongs to any that it branches off.
    fn entries_of<G: Game>(&self, game: &Record<G>) -> Vec<(Variation, Record<G>)> {
        let (journal, id) = (self.journal(), game.header().id.unwrap_or_default());
        let mut entries = journal.variations(id);
        entries.extend(journal.variations(0).into_iter().filter(|_| id != 0));
        let own: Vec<u32> = game.courses().collect();
        let others = std::cell::LazyCell::new(|| {
            let kin = self.shelf.kin(&Key::of_id(id)).into_iter();
            let records: Vec<Record<G>> = kin.filter_map(|key| self.record(&key)).collect();
            records.iter().flat_map(Record::courses).collect::<Vec<_>>()
        });
        let belongs = |entry: &&Variation| {
            own.contains(&entry.course) || (entry.id != 0 && !others.contains(&entry.course))
        };
        let with_line =
            |entry: &Variation| Some((entry.clone(), read(game, entry.text.as_ref()?)?));
        entries.into_iter().filter(belongs).filter_map(with_line).collect()
    }
}

/// `text` has how many moves it shares with the game, their checksum, and its own moves.
pub(crate) fn variation(id: u64, course: u32, text: &str) -> Variation {
    Variation { id, course, name: checksum(text), text: Some(text.to_owned()) }
}

fn read<G: Game>(game: &Record<G>, text: &str) -> Option<Record<G>> {
    let (fork, rest) = text.split_once(' ')?;
    let (check, moves) = rest.split_once(' ')?;
    let fork = fork.parse().ok()?;
    (check.parse() == Ok(game.course(fork))).then_some(())?;
    let mut line = game.truncated(fork);
    for mv in moves.split(BETWEEN_MOVES) {
        line.play(mv.parse().ok()?).ok()?;
    }
    Some(line)
}
