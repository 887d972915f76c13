use cairn_core::message;
use cairn_glen_more::numbers::*;
use cairn_glen_more::{Chain, DIE_FACES, Market, Tile};

use crate::Section;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Pieces,
    Chain,
    /// Where a tile shows what.
    Anatomy,
    /// A territory, with the tiles that a new one activates.
    Reach,
    Leads,
    Tiles,
    Places,
}

/// The rules reference, in the order of a game.
pub fn rules() -> Vec<Section<Figure>> {
    let stack = |number| Tile::all().filter(|tile| tile.stack() == Some(number)).count();
    let stacks: Vec<usize> = (0..4).map(stack).collect();
    let section = Section::new;
    vec![
        section(message!("rules-gm-aim"), "pieces.svg#point", Some(Figure::Pieces))
            .rule(message!("rules-gm-aim-summary"))
            .rule(message!("rules-gm-aim-start", coins = STARTING_COINS))
            .rule(message!("rules-gm-aim-resources")),
        section(message!("rules-gm-chain"), "pieces.svg#figure", Some(Figure::Chain))
            .rule(message!("rules-gm-chain-order"))
            .rule(message!("rules-gm-chain-refill", length = Chain::LENGTH, stacks = stacks))
            .rule(message!("rules-gm-chain-die", faces = DIE_FACES.to_vec())),
        section(message!("rules-gm-take"), "pieces.svg#tile", Some(Figure::Anatomy))
            .rule(message!("rules-gm-take-pay"))
            .rule(message!("rules-gm-take-place"))
            .rule(message!("rules-gm-take-lines"))
            .rule(message!("rules-gm-take-gain"))
            .ruling(message!("rules-gm-take-discard")),
        section(message!("rules-gm-activate"), "pieces.svg#wood", Some(Figure::Reach))
            .rule(message!("rules-gm-activate-reach"))
            .rule(message!("rules-gm-activate-full", limit = MAX_CUBES_ON_TILE)),
        section(message!("rules-gm-people"), "pieces.svg#chieftain", None)
            .rule(message!("rules-gm-people-steps"))
            .rule(message!("rules-gm-people-chieftains"))
            .ruling(message!("rules-gm-people-last")),
        section(message!("rules-gm-market"), "pieces.svg#coin", None)
            .rule(message!("rules-gm-market-rows", top = Market::TOP_LEVEL))
            .rule(message!("rules-gm-market-sell"))
            .rule(message!("rules-gm-market-buy")),
        section(message!("rules-gm-scoring"), "pieces.svg#barrel", Some(Figure::Leads))
            .rule(message!("rules-gm-scoring-when"))
            .rule(message!("rules-gm-scoring-areas")),
        section(message!("rules-gm-end"), "pieces.svg#tam", None)
            .rule(message!("rules-gm-end-reckoning", penalty = -POINTS_PER_EXTRA_TILE))
            .rule(message!("rules-gm-end-winner")),
        section(message!("rules-gm-tiles"), "pieces.svg#village", Some(Figure::Tiles)),
        section(message!("rules-gm-places"), "pieces.svg#card", Some(Figure::Places))
            .rule(message!("rules-gm-places-cards"))
            .ruling(message!("rules-gm-places-lochs")),
        section(message!("rules-options"), "pieces.svg#die", None)
            .ours(message!("option-die-detail"))
            .rule(message!("option-hidden-points-detail")),
    ]
}
