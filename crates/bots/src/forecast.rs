use cairn_core::{BySeat, Game, PlayerCount, Seat};

/// How a game is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// They add up to 1.
    pub win_chances: BySeat<f32>,
    /// Final points. Only their differences count.
    pub points: BySeat<f32>,
}

impl Forecast {
    /// From expected final points, where a lead of `spread` makes a seat e times as likely to win.
    pub fn from_points(players: PlayerCount, points: BySeat<f32>, spread: f32) -> Self {
        let most = players.seats().map(|seat| points[seat]).fold(f32::MIN, f32::max);
        let mut win_chances = BySeat::default();
        let mut total = 0.0;
        for seat in players.seats() {
            win_chances[seat] = decay((most - points[seat]) / spread);
            total += win_chances[seat];
        }
        for seat in players.seats() {
            win_chances[seat] /= total;
        }
        Self { win_chances, points }
    }

    /// The result of a game that is over.
    pub(crate) fn of_result<G: Game>(game: &G) -> Self {
        let mut result = Self::default();
        let winners = game.winners();
        for &seat in &winners {
            result.win_chances[seat] = 1.0 / winners.len() as f32;
        }
        for seat in game.players().seats() {
            result.points[seat] = game.points(seat) as f32;
        }
        result
    }

    /// With no chance for a seat that has resigned, however well it stands.
    pub fn among_contenders(mut self, game: &impl Game) -> Self {
        if game.seats_in_contest().count() < game.players().get() {
            let total: f32 = game.seats_in_contest().map(|seat| self.win_chances[seat]).sum();
            let chance =
                |seat| if game.has_resigned(seat) { 0.0 } else { self.win_chances[seat] / total };
            self.win_chances = BySeat::from_fn(chance);
        }
        self
    }

    /// What search makes of it for `seat`: the win chance, and `per_point` for the lead.
    pub fn worth(&self, players: PlayerCount, seat: Seat, per_point: f32) -> f32 {
        self.win_chances[seat] + per_point * self.lead(players, seat)
    }

    /// The points by which `seat` leads its strongest rival.
    pub fn lead(&self, players: PlayerCount, seat: Seat) -> f32 {
        let rivals = players.seats().filter(|&rival| rival != seat);
        self.points[seat] - rivals.map(|rival| self.points[rival]).fold(f32::MIN, f32::max)
    }
}

/// Nearly e to the power of `-x`. Unlike `exp`, it gives the same bits on every platform.
#[inline]
pub(crate) fn decay(x: f32) -> f32 {
    let small = x.min(30.0) / 16.0;
    let root = 1.0 / (1.0 + small * (1.0 + small * (0.5 + small / 6.0)));
    (0..4).fold(root, |power, _| power * power)
}

/// Softmax.
pub(crate) fn shares(logarithms: Vec<f32>) -> Vec<f32> {
    let most = logarithms.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = logarithms.into_iter().map(|logarithm| decay(most - logarithm)).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

/// The place in `odds` at which their running sum passes `mark`, if it does.
pub(crate) fn place_at(mut mark: f32, odds: impl IntoIterator<Item = f32>) -> Option<usize> {
    odds.into_iter().position(|odds| {
        mark -= odds;
        mark < 0.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_of_one_spread_is_e_times_as_likely_to_win() {
        let points = BySeat::from_fn(|seat| [14.0, 10.0, -500.0, 99.0, 99.0][seat.index()]);
        let chances = Forecast::from_points(PlayerCount::ALL[1], points, 4.0).win_chances;
        let [first, second, third, absent, _] = Seat::ALL.map(|seat| chances[seat]);
        assert!((first / second - std::f32::consts::E).abs() < 1e-3);
        assert!((first + second - 1.0).abs() < 1e-6);
        assert!(third < 1e-6 && absent == 0.0);
    }
}
