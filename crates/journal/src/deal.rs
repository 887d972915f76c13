//! What all who play one deal have in common: the seed, the options, the seat and the rivals.

use cairn_core::{Bot, Header, Name, Options, Player, PlayerKind, Seat, Seed, checksum};
use cairn_games::{GameId, with_game};
use cairn_sitting::Unrated;

use crate::{Date, GameRef, GameResult, Who};

const DAILY_SEATS: [PlayerKind; 3] =
    [PlayerKind::Human, PlayerKind::Computer(Bot::Medium), PlayerKind::Computer(Bot::Hard)];
/// Each game takes those that it has.
const DAILY_OPTIONS: [&str; 1] = ["standard"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub game: GameId,
    /// The one person's.
    pub seat: Seat,
    seed: Seed,
    options: Options,
    /// With each level as its rung.
    kinds: Vec<PlayerKind>,
}

impl Deal {
    /// `None` unless `header` has a seed, and one person among computers. Names mean nothing.
    pub fn of(game: GameId, header: &Header) -> Option<Self> {
        let mut people = Seat::ALL.into_iter().zip(&header.players).filter(|it| it.1.is_person());
        let (seat, _) = people.next().filter(|_| people.next().is_none())?;
        let kinds = header.players.iter().map(|player| as_rung(player.kind)).collect();
        Some(Self { game, seat, seed: header.seed?, options: header.options, kinds })
    }

    /// Its seed is 20261225 on 25 December 2026.
    pub fn daily(game: GameId, date: Date) -> Self {
        let (year, month, day) = date.parts();
        Self {
            game,
            seat: Seat::FIRST,
            seed: Seed(year as u64 * 10_000 + u64::from(month) * 100 + u64::from(day)),
            options: with_game!(game, G => Options::named::<G>(DAILY_OPTIONS)),
            kinds: DAILY_SEATS.map(as_rung).into(),
        }
    }

    /// The day whose deal this is, if any.
    pub fn date(&self) -> Option<Date> {
        let Seed(seed) = self.seed;
        let year = (seed / 10_000).try_into().ok()?;
        let date = Date::new(year, (seed / 100 % 100) as u8, (seed % 100) as u8)?;
        (*self == Self::daily(self.game, date)).then_some(date)
    }

    /// For a game of it by a person with this `name`. It has no id yet.
    pub fn header(&self, name: &Name) -> Header {
        let player = |&kind: &PlayerKind| match kind {
            PlayerKind::Human => Player::person(name.clone()),
            PlayerKind::Computer(_) => Player::new(kind, Name::default()),
        };
        let players = Player::all_told_apart(self.kinds.iter().map(player));
        Header { players, options: self.options, seed: Some(self.seed), id: None }
    }

    /// Names it in the journal. Its lower half is the [`GameRef::deal`] of its games.
    pub fn key(&self) -> u64 {
        let mut set_up = self.options.packed();
        self.kinds.iter().for_each(|kind| set_up += &format!(" {kind}"));
        u64::from(checksum(&set_up)) << 32 | u64::from(GameRef::deal_of(self.game, self.seed))
    }

    /// Whether `result` is of this deal, as far as a result tells without its save.
    pub fn fits(&self, result: &GameResult) -> bool {
        let is_same = |(kind, who): (&PlayerKind, Who)| match who {
            Who::Me => *kind == PlayerKind::Human,
            Who::Person => false,
            Who::Baseline(bot) => kind.bot() == Some(bot),
            Who::Rung { number, .. } => kind.rung().is_some_and(|rung| rung.number() == number),
        };
        result.of.deal == GameRef::deal_of(self.game, self.seed)
            && (result.unrated == Some(Unrated::OwnRules)) == self.options.has_own_rules()
            && result.seats.len() == self.kinds.len()
            && self.kinds.iter().zip(result.seats.iter().map(|seat| seat.who)).all(is_same)
    }
}

fn as_rung(kind: PlayerKind) -> PlayerKind {
    kind.rung().map_or(kind, |rung| PlayerKind::Computer(Bot::Rung(rung)))
}
