//! Playouts are steadier than real players, who throw leads away, so their win chances are drawn
//! towards even: the further, the weaker the table.

use cairn_bots::Forecast;
use cairn_core::{BySeat, Game, Header, Rung, Seat};

use crate::Studied;

/// How often somebody plays the last turns otherwise than a playout does.
const SLIPS: f32 = 0.25;
/// The lead that then makes a seat e times as likely to win.
const SLIP_POINTS: f32 = 2.0;

/// How a playout of `game` ended, but with no win taken for certain that a point or two would turn.
pub(crate) fn allowing_for_slips(game: &impl Game, outcome: Forecast) -> Forecast {
    let slipped =
        Forecast::from_points(game.players(), outcome.points, SLIP_POINTS).among_contenders(game);
    let (sure, unsure) = (outcome.win_chances, slipped.win_chances);
    let greatest =
        |chances: BySeat<f32>| Seat::ALL.map(|seat| chances[seat]).into_iter().fold(0.0, f32::max);
    let share = if greatest(sure) > greatest(unsure) { SLIPS } else { 0.0 };
    let win_chances = BySeat::from_fn(|seat| sure[seat] + share * (unsure[seat] - sure[seat]));
    Forecast { win_chances, ..outcome }
}

/// The power to which win chances are raised, in eighths from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sureness(pub(crate) u8);

impl Sureness {
    /// People meet rungs of about their own strength, so the weakest rung tells the table's.
    pub(crate) fn at<G: Studied>(header: &Header) -> Self {
        let rungs = header.players.iter().filter_map(|player| player.kind.rung());
        G::sureness(rungs.min().unwrap_or(Rung::HARD))
    }

    /// The win chances to show for the mean of some playouts' forecasts.
    pub(crate) fn calibrated(self, win_chances: BySeat<f32>) -> BySeat<f32> {
        let odds = BySeat::from_fn(|seat| self.power_of(win_chances[seat]));
        let total: f32 = Seat::ALL.into_iter().map(|seat| odds[seat]).sum();
        BySeat::from_fn(|seat| odds[seat] / total)
    }

    /// By roots, which unlike powers give the same bits on every platform.
    fn power_of(self, chance: f32) -> f32 {
        let roots = std::iter::successors(Some(chance.sqrt()), |root| Some(root.sqrt()));
        let factors = [4, 2, 1].into_iter().zip(roots);
        factors.filter(|(eighths, _)| self.0 & eighths != 0).map(|(_, root)| root).product()
    }
}

#[cfg(test)]
mod tests {
    use cairn_core::{Options, PlayerCount};
    use cairn_games::GlenMore;

    use super::*;

    #[test]
    fn a_narrow_win_is_doubted_but_not_a_wide_one_or_an_open_game() {
        let game = GlenMore::new(PlayerCount::ALL[0], Options::default());
        let two = |pair: [f32; 2]| BySeat::from_fn(|seat| *pair.get(seat.index()).unwrap_or(&0.0));
        let shown = |chance: f32, lead: f32| {
            let outcome =
                Forecast { win_chances: two([chance, 1.0 - chance]), points: two([lead, 0.0]) };
            allowing_for_slips(&game, outcome).win_chances[Seat::ALL[0]]
        };
        assert!((0.85..0.95).contains(&shown(1.0, 1.0)));
        assert!(shown(1.0, 15.0) > 0.999);
        assert_eq!(shown(0.7, 5.0), 0.7);
    }

    #[test]
    fn the_roots_make_up_the_power() {
        for eighths in 1..8 {
            let power = 0.3_f32.powf(f32::from(eighths) / 8.0);
            assert!((Sureness(eighths).power_of(0.3) - power).abs() < 1e-6, "{eighths}");
        }
    }
}
