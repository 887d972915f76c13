//! Playouts are steadier than real players, who throw leads away, so their win chances are drawn
//! towards even: the further, the weaker the table.

use cairn_core::{BySeat, Header, Rung, Seat};

use crate::Studied;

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
    use super::*;

    #[test]
    fn the_roots_make_up_the_power() {
        for eighths in 1..8 {
            let power = 0.3_f32.powf(f32::from(eighths) / 8.0);
            assert!((Sureness(eighths).power_of(0.3) - power).abs() < 1e-6, "{eighths}");
        }
    }
}
