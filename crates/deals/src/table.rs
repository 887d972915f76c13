//! Everybody's results at one deal, and what may be shown and sent of them.

use std::cmp::Reverse;

use cairn_core::{Link, Name, PackedRecord, Player, Unpacked};
use cairn_games::{AnyRecord, with_game, with_record};
use cairn_journal::{Deal, Journal, Try};

use crate::{Letter, Question};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub deal: Deal,
    /// The best first, and then those without a rank.
    pub rows: Vec<Row>,
    /// Those that the owner has struck out.
    pub removed: Vec<Try>,
    /// Whether the owner has, and so may see the others' moves.
    pub is_played: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The owner's goes by their present name.
    pub game: Try,
    pub is_own: bool,
    /// From 2, for a further person of one name.
    pub namesake: Option<usize>,
    /// From 1, for a first try that was played out against these rivals. Equals share one.
    pub rank: Option<usize>,
    pub proof: Proof,
}

/// What is known of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It is the owner's.
    Own,
    /// It came without its moves.
    Word,
    /// Its moves come to it. Whether the rivals made theirs is still to be checked.
    Replayed,
    /// So, and the rivals make just those moves here.
    Checked,
    /// The rivals moved otherwise, as they may in a game that was played before it was shared.
    FreeRivals,
    /// The rivals moved otherwise, although they are said to have answered alike.
    OtherRivals,
}

impl Table {
    pub fn of(journal: &Journal, deal: &Deal) -> Self {
        let key = deal.key();
        let (mut rows, mut removed) = (Vec::<Row>::new(), Vec::new());
        for (_, game) in journal.tries(key) {
            let (is_own, mut game) = (journal.is_own_try(key, game), game.clone());
            if journal.is_struck(game.game_ref(key)) {
                removed.extend((!is_own).then_some(game));
                continue;
            }
            let proof = match journal.audit(key, &game) {
                _ if is_own => Proof::Own,
                _ if game.moves.is_none() => Proof::Word,
                None => Proof::Replayed,
                Some(true) => Proof::Checked,
                Some(false) if game.marks.is_alike => Proof::OtherRivals,
                Some(false) => Proof::FreeRivals,
            };
            if is_own {
                journal.name().clone_into(&mut game.name);
            }
            let row = Row { game, is_own, namesake: None, rank: None, proof };
            rows.insert(if is_own { 0 } else { rows.len() }, row);
        }
        let unranked = rows.clone();
        for (place, row) in rows.iter_mut().enumerate() {
            let is_namesake = |it: &&Row| !it.game.marks.is_repeat && it.game.name == row.game.name;
            let earlier = unranked[..place].iter().filter(is_namesake).count();
            row.namesake = (earlier > 0 && !row.game.marks.is_repeat).then_some(earlier + 1);
            let better = |own| unranked.iter().filter(|it| it.ranked_points() > Some(own)).count();
            row.rank = row.ranked_points().map(|own| 1 + better(own));
        }
        rows.sort_by_key(|row| (row.rank.is_none(), Reverse(row.game.points)));
        Self { deal: deal.clone(), rows, removed, is_played: journal.has_played(key) }
    }

    /// The owner's first try, or else their best.
    pub fn own(&self) -> Option<&Row> {
        self.rows.iter().filter(|row| row.is_own).min_by_key(|row| row.game.marks.is_repeat)
    }

    /// The name and the points of the best friend with a rank.
    pub fn to_beat(&self) -> Option<(&str, i32)> {
        let best = &self.rows.iter().find(|row| !row.is_own && row.rank.is_some())?.game;
        Some((&best.name, best.points?))
    }

    pub fn ranked(&self) -> usize {
        self.rows.iter().filter(|row| row.rank.is_some()).count()
    }

    pub fn has_friends(&self) -> bool {
        self.rows.iter().any(|row| !row.is_own)
    }

    /// A row's game. `None` until the owner has played the deal.
    pub fn game(&self, row: &Row) -> Option<AnyRecord> {
        self.record(row).filter(|_| self.is_played)
    }

    fn record(&self, row: &Row) -> Option<AnyRecord> {
        let packed = PackedRecord::read(row.game.moves.as_ref()?)?;
        let person = Player::person(Name::new(&row.game.name).unwrap_or_default());
        with_game!(self.deal.game, G => {
            let Unpacked::Whole(mut record) = packed.unpack::<G>()? else { return None };
            record.set_player(self.deal.seat, person);
            Some(record.into())
        })
    }

    /// What asks a worker about the rivals' moves of a friend's game, unless they are known to be
    /// sound. Others are looked at again, as an update may have brought the sender's rivals.
    pub fn audit(&self, row: &Row) -> Option<Question> {
        let is_open = !matches!(row.proof, Proof::Own | Proof::Checked);
        with_record!(Some(row).filter(|_| is_open).and_then(|row| self.record(row))?, record => {
            Some(Question::audit(&record))
        })
    }

    /// The deal and the owner's score, with no move in it.
    pub fn invitation(&self) -> Option<Link> {
        let score = self.own().map(|own| Try { moves: None, ..own.game.clone() });
        Letter { score, ..Letter::of(&self.deal) }.link()
    }

    /// The owner's games.
    pub fn own_results(&self) -> Option<Link> {
        self.results(|row| row.is_own).map(|(link, _)| link)
    }

    /// As many games as a link holds, the best first, and how many it leaves out.
    pub fn all_results(&self) -> Option<(Link, usize)> {
        self.results(|_| true)
    }

    fn results(&self, wanted: fn(&Row) -> bool) -> Option<(Link, usize)> {
        let rows = self.rows.iter().filter(|row| wanted(row));
        let games: Vec<_> =
            rows.filter_map(|row| Some((self.game(row)?, row.game.marks))).collect();
        // Of a game that was deleted before it was shared, only the score is left.
        let score = self.own().filter(|own| own.game.moves.is_none()).map(|own| own.game.clone());
        let (count, mut letter) = (games.len(), Letter { deal: self.deal.clone(), score, games });
        while !letter.games.is_empty() || letter.score.is_some() {
            match letter.link() {
                Some(link) => return Some((link, count - letter.games.len())),
                None => letter.games.pop()?,
            };
        }
        None
    }
}

impl Row {
    fn ranked_points(&self) -> Option<i32> {
        self.game.points.filter(|_| !self.game.marks.is_repeat && self.proof != Proof::OtherRivals)
    }
}
