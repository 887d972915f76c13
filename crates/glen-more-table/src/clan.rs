use cairn_core::{Message, Seat, message};
use cairn_glen_more::{Area, Clan, GlenMore, Phase, Resource};

use crate::amount::Amount;
use crate::words;

/// What a player's strip shows.
#[derive(Clone, Debug, PartialEq)]
pub struct ClanSummary {
    clan: Clan,
    /// `None` is hidden.
    pub points: Option<i16>,
    /// The total if the next scoring and the final one took place now.
    pub projected: Option<i16>,
}

impl ClanSummary {
    pub fn of(game: &GlenMore, seat: Seat, hides_points: bool) -> Self {
        let clan = *game.clan(seat);
        let projected = (!hides_points && game.phase() != Phase::Over)
            .then(|| game.reckoning_now(seat).total() + i16::from(game.scoring_now().total(seat)));
        Self { clan, points: (!hides_points).then_some(clan.points), projected }
    }

    /// The three counts that a scoring compares, then coins, tiles and the five resources.
    pub fn goods(&self) -> Vec<Amount> {
        let clan = &self.clan;
        let mut goods = vec![
            Amount::new("barrel", clan.barrels),
            Amount::new("chieftain", Area::Chieftains.count(clan)),
            Amount::new("card", clan.cards.count()),
            Amount::new("coin", clan.coins),
            Amount::new("tile", clan.plots.len() as u16),
        ];
        goods.extend(Resource::ALL.map(|cube| Amount::new(cube.id(), clan.cubes[cube])));
        goods
    }

    /// All of it in words.
    pub fn words(&self) -> Vec<Message> {
        let clan = &self.clan;
        let points = self.points.map(|count| message!("gm-points", count = count));
        let mut goods = vec![points.unwrap_or(message!("gm-points-hidden"))];
        goods.extend(self.projected.map(|count| message!("gm-projected", count = count)));
        goods.extend([
            message!("gm-coins", count = clan.coins),
            message!("gm-barrels", count = clan.barrels),
            message!("gm-chieftains", count = clan.chieftains),
            message!("gm-tams", count = clan.tams),
            message!("gm-cards", count = clan.cards.count()),
            message!("gm-tiles", count = clan.plots.len()),
        ]);
        goods.extend(words::cubes(clan.cubes));
        goods
    }
}
