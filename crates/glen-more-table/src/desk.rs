//! The desk says what to do next, or what is selected and what can be done with it.

use cairn_core::{Game, Message, Names, message};
use cairn_glen_more::{Activation, Cell, GlenMore, Move, Phase, Plot, Refusal, Resource, Tile};

use crate::choice::{Choice, Picture, Shape, other_payments};
use crate::milestone::Milestone;
use crate::offer::points_left;
use crate::plan::Plan;
use crate::reckoning::verdict;
use crate::scene::{Scene, Selection};
use crate::words;
use crate::{Obstacle, Offer, Purchase, Tap, Wait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    /// Why something cannot be done as it was meant.
    Refusal,
    /// A scoring or the end is near.
    Milestone,
    /// How to go on. It follows the choices.
    Guide,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub tone: Tone,
    pub text: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub title: Message,
    /// What is selected.
    pub subject: Option<Picture>,
    pub notes: Vec<Note>,
    pub choices: Vec<Choice>,
    /// The way to another payment for the planned tile.
    pub repay: Option<Tap>,
}

impl Desk {
    pub fn of(scene: Scene, name: Names) -> Self {
        let selected = match scene.selection {
            Selection::Nothing => None,
            Selection::Chain(tile) => Some(Self::of_chain_tile(scene, tile)),
            Selection::Cell(cell) => Self::of_placed_tile(scene, cell),
            Selection::Card(card) => Some(Self::about(Picture::Card(card), words::kind(card))),
        };
        selected.unwrap_or_else(|| match scene.can_act {
            true => Self::prompting(scene, name),
            false => Self::watching(scene.game, name),
        })
    }

    fn titled(title: Message) -> Self {
        Self { title, subject: None, notes: Vec::new(), choices: Vec::new(), repay: None }
    }

    fn about(subject: Picture, title: Message) -> Self {
        Self { subject: Some(subject), ..Self::titled(title) }
    }

    fn note(&mut self, tone: Tone, text: Message) {
        self.notes.push(Note { tone, text });
    }

    fn announce(&mut self, milestone: Option<Milestone>) {
        if let Some(milestone) = milestone {
            self.note(Tone::Milestone, milestone.sentence());
        }
    }

    fn offer(&mut self, shape: Shape, piece: &'static str, text: Message, tap: Tap) {
        self.choices.push(Choice::new(shape, Picture::Piece(piece), text, tap));
    }

    fn watching(game: &GlenMore, name: Names) -> Self {
        if game.phase() == Phase::Over {
            let mut desk = Self::titled(verdict(game, name));
            desk.offer(Shape::Line, "point", message!("gm-reckoning"), Tap::OpenReckoning);
            return desk;
        }
        Self::titled(match game.next().seat() {
            Some(seat) => message!("gm-playing", name = name(seat)),
            None => message!("gm-chain-moves"),
        })
    }

    fn prompting(scene: Scene, name: Names) -> Self {
        let game = scene.game;
        let mut desk = match game.phase() {
            Phase::Take => Self::choosing(scene, name),
            Phase::Gain { plot, owed } => Self::gaining(game.own().tile(plot), owed),
            _ => Self::activating(scene),
        };
        if let Some(Move::Sell(cube, cell)) = scene.advised() {
            desk.choices.splice(0..0, Choice::of_sale(game, cube, cell));
        }
        if !scene.is_at_home() {
            let (text, tap) = (message!("gm-back-home"), Tap::Show(game.mover(), None));
            desk.choices.insert(0, Choice::new(Shape::Line, Picture::Piece("tile"), text, tap));
        }
        desk
    }

    fn choosing(scene: Scene, name: Names) -> Self {
        let game = scene.game;
        let news = placed_by_rivals(scene, name);
        let (title, guide) = if game.chain().tiles().any(|tile| game.can_take(tile)) {
            let guide = match news.is_empty() {
                true => message!("gm-choose-tile-how"),
                false => message!("gm-news"),
            };
            (message!("gm-choose-tile"), guide)
        } else if game.must_discard() {
            (message!("gm-choose-discard"), message!("gm-choose-discard-how"))
        } else {
            (message!("gm-choose-sale"), message!("gm-choose-sale-how"))
        };
        let mut desk = Self { choices: news, ..Self::titled(title) };
        let milestone = |tile: Option<Tile>| Milestone::after_taking(game, tile?);
        match (milestone(game.chain().tiles().next()), milestone(game.chain().tiles().next_back()))
        {
            (None, Some(far)) if far.ends_game() => {
                desk.note(Tone::Milestone, message!("gm-may-end"))
            }
            (None, Some(far)) => {
                desk.note(Tone::Milestone, message!("gm-may-score", number = far.scoring));
            }
            (near, _) => desk.announce(near),
        }
        desk.note(Tone::Guide, guide);
        desk
    }

    fn gaining(tile: Tile, owed: u8) -> Self {
        let choices = Resource::ALL.map(|cube| Choice::of_resource(cube, vec![Move::Gain(cube)]));
        let title = message!("gm-choose-gain", tile = words::tile(tile), count = owed);
        Self { choices: choices.into(), ..Self::titled(title) }
    }

    fn activating(scene: Scene) -> Self {
        let (game, choices) = (scene.game, best_offers(scene));
        let can_walk = game.steps() > 0 && !game.own().manned().is_empty();
        let title = match (choices.is_empty(), can_walk) {
            (false, _) => message!("gm-activate"),
            (true, true) => message!("gm-move-people"),
            (true, false) => message!("gm-all-done"),
        };
        let mut desk = Self { choices, ..Self::titled(title) };
        desk.announce(Milestone::after_ending(game));
        match game.phase() {
            _ if !can_walk => {}
            Phase::Discarded => desk.note(Tone::Guide, message!("gm-step-after-discard")),
            _ => desk.note(Tone::Guide, message!("gm-steps-how", count = game.steps())),
        }
        if !(game.activatable() - game.reach()).is_empty() {
            desk.note(Tone::Guide, message!("gm-ness-how"));
        }
        desk
    }

    fn of_chain_tile(scene: Scene, tile: Tile) -> Self {
        let mut desk = Self::about(Picture::Unplaced(tile), words::tile_with_line(tile));
        let obstacle =
            || scene.is_in(Phase::Take).then(|| Obstacle::to(scene.game, tile)).flatten();
        if let Some(plan) = scene.plan {
            desk.add_terms(scene.game, plan);
        } else if let Some(obstacle) = obstacle() {
            desk.add_obstacle(scene.game, tile, obstacle);
        } else {
            desk.note(Tone::Plain, words::cost(tile));
        }
        desk
    }

    fn add_terms(&mut self, game: &GlenMore, plan: &Plan) {
        if plan.is_substitute {
            self.note(Tone::Refusal, message!("gm-payment-lost"));
        }
        self.note(Tone::Strong, plan.price(game));
        let milestone = Milestone::after_taking(game, plan.tile);
        if !milestone.is_some_and(Milestone::ends_game) {
            self.note(Tone::Plain, words::wait(&Wait::after(game, plan.tile)));
        }
        self.announce(milestone);
        self.repay = other_payments(game, Purchase::Tile(plan.tile), Some(plan.payment), 1);
    }

    fn add_obstacle(&mut self, game: &GlenMore, tile: Tile, obstacle: Obstacle) {
        self.note(Tone::Refusal, obstacle.reason());
        if let Obstacle::NeedsSale(_, sale) = obstacle {
            self.offer(Shape::Line, "coin", words::sale(&sale), Tap::Play(sale.moves));
        } else if game.must_discard() {
            let discard = Tap::Play(vec![Move::Discard(tile)]);
            self.announce(Milestone::after_taking(game, tile));
            self.offer(Shape::Line, "tile", message!("gm-discard"), discard);
        }
    }

    fn of_placed_tile(scene: Scene, cell: Cell) -> Option<Self> {
        let (game, territory) = (scene.game, scene.game.territory(scene.shown));
        let plot = territory.plot_at(cell)?;
        let tile = territory.tile(plot);
        let mut desk = Self::about(Picture::Placed(tile), words::tile_with_line(tile));
        if !scene.is_at_home() {
            return Some(desk);
        }
        if game.phase() == Phase::Activate {
            desk.add_activations(scene, plot);
        }
        if game.steps() > 0 && territory.members(plot) > 0 && !territory.around(plot).is_empty() {
            desk.note(Tone::Guide, message!("gm-choose-target"));
        }
        if game.check(Move::Promote(cell)).is_ok() {
            let promotion = Tap::Play(vec![Move::Promote(cell)]);
            desk.offer(Shape::Short, "chieftain", message!("gm-promote"), promotion);
        }
        let sales = Resource::ALL.into_iter().filter_map(|cube| Choice::of_sale(game, cube, cell));
        desk.choices.extend(sales);
        Some(desk)
    }

    fn add_activations(&mut self, scene: Scene, plot: Plot) {
        let (game, cell) = (scene.game, scene.game.own().cell(plot));
        let mut offers: Vec<&Offer> = scene.offers.iter().filter(|it| it.cell == cell).collect();
        let advised = advised_offer(scene);
        if let Some(advised) = advised.as_ref().filter(|it| it.cell == cell && !offers.contains(it))
        {
            offers.insert(0, advised);
        }
        let activation = game.check_activation(plot);
        match activation {
            Err(Refusal::Loch | Refusal::OutOfReach | Refusal::AlreadyUsed) => {}
            Err(refusal) => self.note(Tone::Refusal, refusal.into()),
            Ok(Activation::Trade(trade)) if offers.is_empty() => {
                if let Some(Err(refusal)) = trade.baskets().first().map(|&it| game.check_bill(it)) {
                    self.note(Tone::Refusal, refusal.into());
                }
            }
            Ok(_) if !game.reach().contains(plot) => {
                self.note(Tone::Plain, message!("gm-uses-ness"))
            }
            Ok(_) => {}
        }
        if activation == Ok(Activation::ProduceAny) {
            let choice = |cube| Choice::of_resource(cube, vec![Move::UseFor(cell, cube)]);
            return self.choices.extend(Resource::ALL.map(choice));
        }
        let shapes = [Shape::Line].into_iter().chain(std::iter::repeat(Shape::Pictured));
        self.choices
            .extend(shapes.zip(&offers).map(|(shape, offer)| Choice::of_offer(shape, offer)));
        offers.retain(|offer| offer.moves.len() == 1);
        let preferred = offers.first().map(|offer| offer.payment);
        if let Some(tap) = other_payments(game, Purchase::Activation(cell), preferred, offers.len())
        {
            self.offer(Shape::Short, "any-resource", message!("gm-change-payment"), tap);
        }
    }
}

fn advised_offer(scene: Scene) -> Option<Offer> {
    Offer::of(scene.game, vec![scene.advised()?])
}

/// The best offer of each tile in reach: the advised one, then trades, then what is free.
fn best_offers(scene: Scene) -> Vec<Choice> {
    let (game, advised) = (scene.game, advised_offer(scene));
    let cells = game.reach().iter().map(|plot| game.own().cell(plot));
    let mut best: Vec<&Offer> = cells
        .filter(|&cell| advised.as_ref().is_none_or(|advised| advised.cell != cell))
        .filter_map(|cell| scene.offers.iter().find(|offer| offer.cell == cell))
        .collect();
    best.sort_by_key(|offer| {
        (offer.moves.len() == 1 && offer.payment.items().is_empty(), offer.sale.coins)
    });
    let choice = |offer: &Offer| match offer.moves[..] {
        [Move::UseFor(cell, _)] => {
            let any = message!("gm-choices", count = 1);
            let text = message!("gm-named", name = words::tile(offer.tile), text = any);
            let tap = Tap::Show(game.mover(), Some(cell));
            Choice::new(Shape::Line, Picture::Placed(offer.tile), text, tap)
        }
        _ => Choice::of_named_offer(offer),
    };
    advised.iter().map(Choice::of_named_offer).chain(best.into_iter().map(choice)).collect()
}

/// The tiles that rivals placed since the viewer's last turn. Each leads to where it lies.
fn placed_by_rivals(scene: Scene, name: Names) -> Vec<Choice> {
    let mut choices = Vec::new();
    for seat in scene.game.players().seats() {
        let territory = scene.game.territory(seat);
        for plot in territory.plots().iter() {
            let tile = territory.tile(plot);
            if scene.news.placed[seat].contains(&tile) {
                let text = message!("gm-named", name = name(seat), text = words::tile(tile));
                let tap = Tap::Show(seat, Some(territory.cell(plot)));
                choices.push(Choice::new(Shape::Pictured, Picture::Placed(tile), text, tap));
            }
        }
    }
    choices
}

/// What ending the turn now would leave unused.
pub fn unused(game: &GlenMore) -> Option<Message> {
    let steps = if game.own().manned().is_empty() { 0 } else { game.steps() };
    let points = points_left(game);
    let mut left = Vec::new();
    left.extend((points > 0).then(|| message!("gm-points", count = points)));
    left.extend((steps > 0).then(|| message!("gm-steps", count = steps)));
    (!left.is_empty()).then(|| message!("gm-unused", things = left))
}
