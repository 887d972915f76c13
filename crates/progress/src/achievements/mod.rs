//! Feats, and invitations to play another way. None is earned by repetition.

mod career;
mod glen_more;
mod moai;

use cairn_core::{Game, Message, Record, Seat};
use cairn_games::{GameId, GlenMore, Moai};
use cairn_journal::{Fact, GameRef, GameResult, Journal, Who};
use cairn_library::{Device, Library, Summary};

use crate::Beaten;

pub struct Achievement {
    /// The journal stores it, so it never changes.
    pub id: &'static str,
    /// A symbol of a sprite.
    pub picture: &'static str,
    /// The number in its sentence, which its test is given.
    figure: i32,
    test: Test,
}

enum Test {
    /// Of any result, also of a game that is deleted.
    Result(fn(&GameResult, &Journal, i32) -> bool),
    /// Of a save's own marks and header, with its result.
    Save(fn(&Summary, &GameResult, i32) -> bool),
    Journal(fn(&Journal) -> bool),
    GlenMore(fn(&Tale<GlenMore>, i32) -> bool),
    Moai(fn(&Tale<Moai>, i32) -> bool),
}

/// A game in which a feat counts, from the person's seat.
struct Tale<G: Game> {
    record: Record<G>,
    seat: Seat,
    events: Vec<G::Event>,
    is_won: bool,
}

impl Achievement {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [career::ALL, glen_more::ALL, moai::ALL].into_iter().flatten()
    }

    /// `None` if either game will do.
    pub fn game(&self) -> Option<GameId> {
        match self.test {
            Test::GlenMore(_) => Some(GameId::GlenMore),
            Test::Moai(_) => Some(GameId::Moai),
            Test::Result(_) | Test::Save(_) | Test::Journal(_) => None,
        }
    }

    pub fn title(&self) -> Message {
        Message::new(format!("feat-{}", self.id))
    }

    /// What it asks for.
    pub fn task(&self) -> Message {
        Message::new(format!("feat-{}-task", self.id)).with("count", self.figure)
    }

    fn earned(&self, game: Option<GameRef>) -> Fact {
        Fact::Achieved(self.id.to_owned(), game)
    }
}

fn unearned(journal: &Journal) -> impl Iterator<Item = &'static Achievement> {
    Achievement::all().filter(|it| !journal.has_achieved(it.id))
}

/// The person's one seat, in a game played to its end against a rung or another person.
fn own_seat(result: &GameResult) -> Option<Seat> {
    let seats = || Seat::ALL.into_iter().zip(&result.seats);
    let mut own = seats().filter(|(_, it)| it.who == Who::Me).map(|(seat, _)| seat);
    let has_rival = seats().any(|(_, it)| matches!(it.who, Who::Person | Who::Rung { .. }));
    own.next().filter(|_| own.next().is_none() && has_rival && result.is_scored)
}

/// That seat, if the game was also played without help and by the usual rules.
fn fair_seat(result: &GameResult) -> Option<Seat> {
    own_seat(result).filter(|_| Beaten::worth_of(result) == Beaten::Fairly)
}

/// Whether `seat` came first, and alone.
fn has_won(result: &GameResult, seat: Seat) -> bool {
    Seat::ALL.into_iter().zip(&result.seats).all(|(other, it)| (it.place == 1) == (other == seat))
}

fn is_fair_win(result: &GameResult) -> bool {
    fair_seat(result).is_some_and(|seat| has_won(result, seat))
}

impl<G: Game> Tale<G> {
    fn of<D: Device>(library: &Library<D>, save: &Summary, result: &GameResult) -> Option<Self> {
        let seat = fair_seat(result).filter(|_| save.game == GameId::of::<G>())?;
        let record = library.record::<G>(&save.key)?;
        let events = record.replay().flat_map(|played| played.events).collect();
        Some(Self { record, seat, events, is_won: has_won(result, seat) })
    }

    fn end(&self) -> &G {
        self.record.position()
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.end().players().seats().filter(|&seat| seat != self.seat)
    }
}

/// Notes all that a finished save has earned. False if there is no room for it.
pub(crate) fn note_feats<D: Device>(library: &Library<D>, save: &Summary) -> bool {
    let journal = library.journal();
    let result = save.result_in(&journal).filter(|result| !journal.is_struck(result.of));
    let facts = result.map(|result| {
        let (glen_more, moai) = (Tale::of(library, save, result), Tale::of(library, save, result));
        let is_earned = |it: &&Achievement| match it.test {
            Test::Save(test) => test(save, result, it.figure),
            Test::GlenMore(test) => glen_more.as_ref().is_some_and(|tale| test(tale, it.figure)),
            Test::Moai(test) => moai.as_ref().is_some_and(|tale| test(tale, it.figure)),
            Test::Result(_) | Test::Journal(_) => false,
        };
        Vec::from_iter(unearned(&journal).filter(is_earned).map(|it| it.earned(Some(result.of))))
    });
    drop(journal);
    library.note_if_room(facts.unwrap_or_default())
}

/// Notes the achievements that need no save. Those that no single result earns go to `latest`.
/// False if there is no room for them.
pub fn note_achievements<D: Device>(library: &Library<D>, latest: Option<GameRef>) -> bool {
    let journal = library.journal();
    let mut results = GameId::ALL.map(|game| journal.standing_results(game)).concat();
    results.sort_by_key(|(time, _)| *time);
    let fact = |it: &Achievement| match it.test {
        Test::Result(test) => {
            let (_, first) =
                results.iter().find(|(_, result)| test(result, &journal, it.figure))?;
            Some(it.earned(Some(first.of)))
        }
        Test::Journal(test) => test(&journal).then(|| it.earned(latest)),
        Test::Save(_) | Test::GlenMore(_) | Test::Moai(_) => None,
    };
    let facts: Vec<Fact> = unearned(&journal).filter_map(fact).collect();
    drop(journal);
    library.note_if_room(facts)
}
