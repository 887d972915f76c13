//! The players of a lab: those of the `cairn` command, and some that only the lab has.

use std::str::FromStr;

use cairn_arena::{Contender, cpu_ms};
use cairn_core::{Bot, Game, Random, Seat};

use super::Subject;
use crate::search::Method;
use crate::{Level, Limit, think};

/// How a player finds its turn.
pub(crate) type Strategy<G> = fn(&<G as Game>::View, Limit, &mut Random) -> Vec<<G as Game>::Move>;

#[derive(Clone)]
pub(crate) struct Rival<G: Subject> {
    pub(crate) name: String,
    player: Player<G>,
    ms: Option<f64>,
}

#[derive(Clone)]
enum Player<G: Subject> {
    Bot(Bot),
    Released(Bot),
    Check(Strategy<G>),
}

impl<G: Subject> FromStr for Rival<G> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, ms) = text.split_once(':').map_or((text, None), |(name, ms)| (name, Some(ms)));
        let ms = ms.map(str::parse::<u32>).transpose().map_err(|_| "a time is a whole number")?;
        let player = match name {
            "released" => Some(Player::Released(Bot::Expert)),
            "released-hard" => Some(Player::Released(Bot::Hard)),
            "quarter" => Some(Player::Check(quarter::<G>)),
            _ => Bot::from_name(name).filter(|bot| G::BOTS.contains(bot)).map(Player::Bot),
        };
        let player =
            player.or(G::check(name).map(Player::Check)).ok_or("there is no such player")?;
        Ok(Self { name: text.to_owned(), player, ms: ms.map(f64::from) })
    }
}

impl<G: Subject> Contender<G> for Rival<G> {
    fn think(&self, view: &G::View, _: Seat, random: &mut Random) -> Vec<G::Move> {
        let limit = self.ms.map_or(Limit::Work, |ms| Limit::Time { ms, clock: &cpu_ms });
        match self.player {
            Player::Bot(bot) => think::<G>(view, bot, limit, random),
            Player::Released(level) => {
                // As `think` does, so that one generator gives the moves that the release gave.
                G::sample(view, random);
                G::released(level).best_turn(view, limit, random)
            }
            Player::Check(strategy) => strategy(view, limit, random),
        }
    }
}

/// `expert` with a quarter of its work.
fn quarter<G: Subject>(view: &G::View, limit: Limit, random: &mut Random) -> Vec<G::Move> {
    let expert = G::level(Bot::Expert);
    Method::<G>::of(Level { playouts: expert.playouts / 4, ..expert })
        .best_turn(view, limit, random)
}

#[cfg(test)]
mod tests {
    use cairn_arena::Match;
    use cairn_core::checksum;
    use cairn_glen_more::GlenMore;
    use cairn_moai::Moai;

    use super::*;

    /// The first seat's points, and a checksum of the game.
    fn fingerprint<G: Subject>(seats: &[&str], options: &[&'static str]) -> (i32, u32) {
        let rivals: Vec<Rival<G>> = seats.iter().map(|name| name.parse().unwrap()).collect();
        let seats: Vec<_> = rivals.iter().map(|rival| rival as &dyn Contender<G>).collect();
        let played = Match { games: 1, seed: 7, options: G::options(options) }.game(&seats, 0);
        let moves: String = played.moves.iter().map(ToString::to_string).collect();
        (played.end.points(Seat::FIRST), checksum(&moves))
    }

    /// They are frozen, so that figures measured against them stay comparable.
    #[test]
    fn the_released_players_play_as_they_did_in_their_release() {
        let seats = ["released", "released-hard", "released-hard", "released-hard"];
        let fingerprints = [
            fingerprint::<GlenMore>(&seats[..2], &[]),
            fingerprint::<Moai>(&seats[..2], &["standard"]),
            fingerprint::<Moai>(&seats[1..], &["tuned"]),
        ];
        assert_eq!(fingerprints, [(81, 2_030_231_665), (61, 3_791_163_739), (38, 1_417_712_939)]);
    }
}
