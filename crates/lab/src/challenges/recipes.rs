//! What each challenge's start must be like.

use cairn_core::{Bot, Game, Record, Rung, Seat};
use cairn_games::GameId;
use cairn_journey::Measure::*;
use cairn_journey::{Challenge, Need};

use super::attempt::{Attempt, Challenged};

pub(super) struct Recipe {
    id: &'static str,
    /// The rung that plays the person's seat up to the start. Its leaning shapes the position.
    forerunner: u8,
    /// The [progress](Game::progress) at which it starts.
    pub from: u8,
    /// The rungs of any seats besides the person's and the rival's.
    company: &'static [u8],
    /// More lines of the header.
    twist: &'static str,
    /// Moai: the epoch cards that are taken out.
    removed: &'static str,
    /// How things must stand.
    opening: &'static [Need],
    /// Glen More: for each, the person has a tile with it in its id.
    tiles: &'static [&'static str],
}

const fn recipe(id: &'static str, forerunner: u8, from: u8, opening: &'static [Need]) -> Recipe {
    Recipe { id, forerunner, from, company: &[], twist: "", removed: "", opening, tiles: &[] }
}

const EVEN: &[Need] = &[Lead.at_least(-10), Lead.at_most(3)];
const BEHIND: &[Need] = &[Lead.at_least(-10), Lead.at_most(-1)];

/// Every field is ruined, and most cards of the first epoch bring a boat.
const NO_FIELDS: &str = "set ruined-fields 17 17 17 17\nset starting-workers 1 1 1\n\
    head-start 1 wood 5\nhead-start 2 wood 5\n\
    set epoch-card boat-1f 1 5 3\nset epoch-card boat-1g 1 5 3\nset epoch-card boat-1h 1 4 3\n\
    set epoch-card boat-1i 1 4 3\nset epoch-card boat-1j 1 4 2\nset epoch-card boat-1k 1 5 2";
const MOST_CALM_CARDS: &str = "calm-1a calm-1b calm-1c calm-1d calm-1e calm-1f";
/// Without them a game of two has four rounds, and no disaster.
const ALL_BUT_ELEVEN: &str = "calm-1b boat-1c boat-1d boat-2 erosion-2a erosion-2b erosion-2c \
    erosion-2d fire-2a fire-2b fire-2c fire-2d sickness-2a sickness-2b sickness-2c sickness-2d \
    sickness-2e erosion-3a erosion-3b fire-3 sickness-3 topple-3a topple-3b topple-3c";

#[rustfmt::skip]
const RECIPES: &[Recipe] = &[
    recipe("market-day", 6, 71, EVEN).owning(&["fair"]),
    recipe("less-is-more", 5, 62, &[FewerTiles.at_least(1), FewerTiles.at_most(2), Lead.at_least(-8), Lead.at_most(-1)]),
    recipe("prime-cuts", 2, 58, EVEN).owning(&["butcher", "meadow", "pasture"]),
    recipe("good-neighbours", 4, 58, EVEN),
    recipe("the-gathering", 5, 55, &[ChieftainLead.at_least(-2), ChieftainLead.at_most(-1), Lead.at_least(-8), Lead.at_most(6)]),
    recipe("twenty-behind", 9, 50, &[Lead.at_least(-21), Lead.at_most(-19)]).with("head-start 2 points 25"),
    recipe("water-of-life", 8, 52, &[BarrelLead.at_least(-2), BarrelLead.at_most(-1), Lead.at_most(6)]).owning(&["distillery", "field"]),
    recipe("last-orders", 8, 45, &[Barrels.at_least(2), Lead.at_least(-10), Lead.at_most(5)]).among(&[2]),
    recipe("twelve-tiles", 7, 42, &[Tiles.at_most(6), Lead.at_least(-8), Lead.at_most(-1)]).among(&[3, 2]),
    recipe("broad-acres", 7, 55, &[MoreTiles.at_least(2), MoreTiles.at_most(3), Lead.at_least(-10), Lead.at_most(2)]),
    recipe("full-basket", 6, 70, EVEN).owning(&["forest", "quarry", "meadow", "pasture", "field"]),
    recipe("full-purse", 7, 50, &[Coins.at_most(6), Lead.at_least(-8), Lead.at_most(4)]).among(&[4]),
    recipe("grand-tour", 8, 50, &[CardLead.at_least(-2), CardLead.at_most(-1), Lead.at_least(-8), Lead.at_most(6)]),
    recipe("the-monster", 9, 62, EVEN).owning(&["loch-ness", "fair"]),
    recipe("home-grown", 9, 58, BEHIND),
    recipe("the-laird", 7, 60, &[CardPoints.at_most(12), Lead.at_least(-8), Lead.at_most(5)]).owning(&["duart-castle"]),
    recipe("one-great-turn", 9, 65, EVEN).owning(&["fair"]),
    recipe("crowded-glen", 9, 35, &[Lead.at_least(-14), Lead.at_most(-5)]).among(&[8, 7, 6]),
    recipe("not-a-drop", 9, 60, &[Barrels.at_most(0), BarrelLead.at_most(-3), Lead.at_least(-12), Lead.at_most(-1)]),
    recipe("clean-sweep", 10, 58, &[AreasLed.at_most(1), Lead.at_least(-10), Lead.at_most(0)]),
    recipe("last-to-leave", 10, 74, &[Members.at_least(3), Lead.at_least(-8), Lead.at_most(0)]),
    recipe("village-by-village", 7, 71, &[Lead.at_least(-6), Lead.at_most(-1)]).with("head-start 1 coins 8"),
    recipe("photo-finish", 10, 76, &[Lead.at_least(-2), Lead.at_most(-1)]),
    recipe("the-summit", 10, 71, &[AreasLed.at_most(1), Lead.at_least(0), Lead.at_most(6)]).among(&[10]),

    recipe("first-statues", 4, 0, &[]).without(ALL_BUT_ELEVEN),
    recipe("timber", 4, 55, EVEN),
    recipe("colossus", 5, 55, &[Tallest.at_most(9), Lead.at_least(-10), Lead.at_most(3)]),
    recipe("after-you", 6, 62, BEHIND),
    recipe("hungry-season", 7, 55, EVEN).with("set cards 11 11 10 8"),
    recipe("call-the-bluff", 7, 55, EVEN),
    recipe("no-fields", 9, 55, &[Boats.at_least(3), Workers.at_least(5), Lead.at_least(-8), Lead.at_most(-1)]).with(NO_FIELDS).without(MOST_CALM_CARDS),
    recipe("many-hands", 8, 55, &[Workers.at_most(12), Lead.at_least(-8), Lead.at_most(4)]),
    recipe("the-avenue", 9, 55, &[Statues.at_most(3), Lead.at_least(-8), Lead.at_most(4)]),
    recipe("broad-daylight", 10, 50, BEHIND).among(&[9]).with("option open-workers"),
    recipe("what-stands", 10, 64, &[Lead.at_least(-9), Lead.at_most(-4)]).with("set fallen-statue nothing"),
    recipe("sails-in-sight", 10, 80, &[Lead.at_least(-5), Lead.at_most(-1)]),
];

impl Recipe {
    const fn among(self, company: &'static [u8]) -> Self {
        Self { company, ..self }
    }

    const fn with(self, twist: &'static str) -> Self {
        Self { twist, ..self }
    }

    const fn without(self, removed: &'static str) -> Self {
        Self { removed, ..self }
    }

    const fn owning(self, tiles: &'static [&'static str]) -> Self {
        Self { tiles, ..self }
    }

    pub(super) fn of(challenge: &Challenge) -> Option<&'static Self> {
        RECIPES.iter().find(|recipe| recipe.id == challenge.id)
    }

    pub(super) fn forerunner(&self) -> Bot {
        Rung::new(self.forerunner).map_or(Bot::Hard, Bot::Rung)
    }

    /// Without a seed.
    pub(super) fn header<G: Game>(&self, challenge: &Challenge) -> Record<G> {
        let rungs =
            [challenge.stop].into_iter().chain(self.company.iter().copied()).filter_map(Rung::new);
        let seats = "seat human\n".repeat(2 + self.company.len());
        let numbers = if challenge.game == GameId::Moai { "option standard" } else { "" };
        let removed =
            self.removed.split_whitespace().map(|id| format!("set epoch-card {id} none\n"));
        let removed: String = removed.collect();
        let text = format!("cairn 2\ngame {}\n{seats}{numbers}\n{removed}{}", G::NAME, self.twist);
        let mut record: Record<G> = text.parse().expect("a recipe's header is sound");
        for (&seat, rung) in Seat::ALL[1..].iter().zip(rungs) {
            record.set_player(seat, rung.player("", &[]));
        }
        record
    }

    /// No start does that has a star already.
    pub(super) fn suits<G: Challenged>(&self, start: &Attempt<G>) -> bool {
        let owned = start.record.position().tiles(start.challenge.seat());
        let has_tile = |wanted: &&str| owned.iter().any(|id| id.contains(wanted));
        let is_met = |need: &Need| need.shortfall(start.value(need.measure)) == 0;
        start.stars() == 0 && self.tiles.iter().all(has_tile) && self.opening.iter().all(is_met)
    }
}
