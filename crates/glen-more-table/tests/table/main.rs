//! The table's help, at every position of seeded random games and at chosen ones.

mod showing;
mod table;

use cairn_core::{Game, Message, Next, Options, PlayerCount, Random, Seat, Seed};
use cairn_glen_more::{Activation, Event, Gain, GlenMore, Move, Phase, Resource, Tile};
use cairn_glen_more_table::*;
use cairn_text::english;

fn each_position(games: u64, mut visit: impl FnMut(&GlenMore, &[Event])) {
    for seed in 0..games {
        let mut random = Random::new(seed);
        let mut game = GlenMore::new(PlayerCount::ALL[seed as usize % 4], Options::default());
        while game.next() != Next::Over {
            let mut moves = game.legal_moves();
            moves.retain(|mv| !matches!(mv, Move::Promote(_)) || game.own().member_count() > 1);
            let any = *random.choose(&moves).unwrap();
            let events = game.play(game.chance_move(Seed(seed)).unwrap_or(any)).unwrap();
            visit(&game, &events);
        }
    }
}

fn after(mut game: GlenMore, moves: &[Move]) -> GlenMore {
    moves.iter().for_each(|&mv| _ = game.play(mv).unwrap());
    game
}

/// Plays `moves` on one fixed chain, in a game of two.
fn opening(moves: &str) -> GlenMore {
    let mut game = GlenMore::new(PlayerCount::ALL[0], Options::default());
    let stack = "forest-0b forest-0a quarry-0b field-0 meadow-0 pasture-0 village-0 quarry-0a";
    let start =
        stack.split(' ').chain(["small-fair-1a", "distillery-1a"]).map(|id| format!("draw {id}"));
    for mv in start.chain(moves.split_terminator(';').map(str::to_owned)) {
        game.play(mv.parse().unwrap()).unwrap_or_else(|why| panic!("{mv}: {why:?}\n{game}"));
    }
    game
}

/// The first seat has a forest at 1,0, and has just placed a small fair beside it.
fn at_the_fair() -> GlenMore {
    opening(
        "take forest-0b 1,0; end; draw field-1a; take quarry-0b 1,0; end; draw field-1b;
         roll 1; draw forest-1a; take small-fair-1a 1,1 wood@market",
    )
}

fn tile(id: &str) -> Tile {
    Tile::from_id(id).unwrap()
}

fn all_automatic(mut game: GlenMore) -> (GlenMore, Vec<String>) {
    let mut moves = Vec::new();
    while let Some(mv) = automatic_move(&game, true) {
        game.play(mv).unwrap();
        moves.push(mv.to_string());
    }
    (game, moves)
}

#[test]
fn free_gains_happen_by_themselves_unless_turned_off() {
    let game = opening("take forest-0b 1,0");
    assert_eq!(all_automatic(game).1, ["use 0,0", "use 1,0"]);
    assert_eq!(automatic_move(&game, false), None);
}

#[test]
fn a_cube_that_a_trade_could_buy_waits_for_the_trade_or_the_turns_end() {
    let (game, automatic) = all_automatic(at_the_fair());
    assert_eq!(automatic, ["use 0,0"]);
    assert_eq!(closing_moves(&game, true), ["use 1,0", "end"].map(|mv| mv.parse().unwrap()));
    assert_eq!(closing_moves(&game, false), [Move::End]);
}

#[test]
fn a_fair_offers_the_cheapest_basket_of_each_size_with_its_net_result() {
    let (game, _) = all_automatic(at_the_fair());
    let offers = offers(&game, game.own().plots().newest().unwrap(), true);
    assert_eq!(
        offers.iter().map(|offer| english(&words::offer(offer))).collect::<Vec<_>>(),
        [
            "5 points for 1 wood and 4 coins (buying 1 stone and 1 sheep)",
            "3 points for 1 wood and 2 coins (buying 1 stone)",
            "1 point for 1 wood",
        ]
    );
    assert_eq!(offers[2].moves, ["use 1,0", "use 1,1 wood@1,0"].map(|mv| mv.parse().unwrap()));
}

#[test]
fn the_preview_tells_what_activates_and_how_long_the_wait_is() {
    let game = opening("");
    let payment = sensible_payment(&game, tile("meadow-0")).unwrap();
    let preview = Preview::of(&game, tile("meadow-0"), "0,1".parse().unwrap(), payment);
    let words = english(&words::preview(&preview));
    assert_eq!(words, "Activates Village and Meadow: 1 sheep and 1 movement point.");
    let wait = |id| english(&words::wait(&Wait::after(&game, tile(id))));
    assert_eq!(wait("forest-0b"), "Rivals get 1 turn before your next.");
    assert_eq!(wait("quarry-0b"), "Rivals get 1 to 3 turns before your next.");
}

#[test]
fn a_tile_without_a_cell_says_what_is_missing_for_its_own_line() {
    let reason = |game: &GlenMore, id| english(&Obstacle::to(game, tile(id)).unwrap().reason());
    assert!(
        reason(&opening(""), "distillery-1a").contains("other than the ends of river and road")
    );
    each_position(30, |game, _| {
        for tile in game.chain().tiles() {
            let reason = Obstacle::to(game, tile).map(|obstacle| english(&obstacle.reason()));
            let mentions = |words| reason.as_ref().is_some_and(|reason| reason.contains(words));
            assert!(!mentions("your river") || tile.line().has_river(), "{tile}: {reason:?}");
            assert!(!mentions("your road") || tile.line().has_road(), "{tile}: {reason:?}");
        }
    });
}

#[test]
fn news_is_what_others_did_since_my_last_turn() {
    let (mut game, mut events) = (opening(""), Vec::new());
    let moves =
        "take forest-0b 1,0; end; draw field-1a; take quarry-0b 1,0; use 1,0; sell stone@1,0; end";
    moves.split(';').for_each(|mv| events.extend(game.play(mv.parse().unwrap()).unwrap()));
    let news = News::for_seat(Seat::FIRST, events.iter().rev());
    assert_eq!(news.drawn, [tile("field-1a")]);
    assert_eq!(news.placed[Seat::ALL[1]], [tile("quarry-0b")]);
    assert_eq!(news.market[Resource::Stone], -1);
    assert_eq!(News::for_seat(Seat::ALL[1], events.iter().rev()), News::default());
}

#[test]
fn an_automatic_move_never_pays_chooses_or_uses_loch_ness() {
    each_position(30, |game, _| {
        let Some(mv) = automatic_move(game, true) else { return };
        let events = { *game }.play(mv).unwrap();
        let [Event::Used { payment, tile, .. }] = events[..] else { panic!("{events:?}") };
        assert!(payment.items().is_empty());
        assert_ne!(tile.kind().activation(), Some(Activation::ProduceAny));
    });
}

#[test]
fn each_tile_has_a_payment_with_cells_or_else_an_obstacle_and_a_sale_that_works() {
    let mut sales = 0;
    each_position(60, |game, _| {
        for tile in game.chain().tiles().filter(|_| game.phase() == Phase::Take) {
            match Obstacle::to(game, tile) {
                None => assert!(
                    !cells_for(game, tile, sensible_payment(game, tile).unwrap()).is_empty()
                ),
                Some(Obstacle::NeedsSale(_, sale)) => {
                    sales += 1;
                    assert!(after(*game, &sale.moves).can_take(tile));
                    assert!(!after(*game, &sale.moves[..sale.moves.len() - 1]).can_take(tile));
                }
                Some(_) => assert!(!game.after_selling_all().can_take(tile), "{tile}\n{game}"),
            }
        }
    });
    assert!(sales > 20, "{sales}");
}

#[test]
fn an_offer_brings_what_it_says() {
    each_position(30, |game, _| {
        let seat = game.mover();
        for offer in game.own().plots().iter().flat_map(|plot| offers(game, plot, true)) {
            let (old, new) = (game.clan(seat), *after(*game, &offer.moves).clan(seat));
            assert_eq!(new.coins + offer.coins, old.coins + offer.sale.coins);
            match offer.gain {
                Gain::Points(points) => assert!(new.points >= old.points + i16::from(points)),
                Gain::Barrels(count) => assert_eq!(new.barrels, old.barrels + u16::from(count)),
                _ => {}
            }
        }
    });
}

#[test]
fn every_legal_payment_can_be_picked() {
    each_position(16, |game, _| {
        for mv in game.legal_moves() {
            let (purchase, payment) = match mv {
                Move::Take { tile, payment, .. } => (Purchase::Tile(tile), payment),
                Move::Use(cell, payment) => (Purchase::Activation(cell), payment),
                _ => continue,
            };
            let wanted = Picker::new(game, purchase, Some(payment)).unwrap();
            let mut picker = Picker::new(game, purchase, None).unwrap();
            for (row, parts) in wanted.rows().enumerate() {
                let part = wanted.picked(row).unwrap();
                assert!(parts.contains(&part));
                picker.pick(row, part);
            }
            assert!(picker.is_legal() && picker.payment() == Some(payment), "{mv}");
        }
    });
}

#[test]
fn every_event_obstacle_and_turn_has_words() {
    let name = |seat: Seat| format!("P{seat}");
    let is_whole =
        |message: Message| assert!(!english(&message).contains(['⟦', '{']), "{message:?}");
    Tile::all().map(words::tile).for_each(is_whole);
    each_position(8, |game, events| {
        for event in events.iter().filter(|event| !matches!(event, Event::Ended(_))) {
            is_whole(cairn_glen_more_table::describe(event, &Seat::ALL, &name).unwrap());
        }
        let obstacles = game.chain().tiles().filter_map(|tile| Obstacle::to(game, tile));
        obstacles.for_each(|obstacle| is_whole(obstacle.reason()));
        game.legal_moves()
            .first()
            .into_iter()
            .for_each(|&mv| is_whole(cairn_glen_more_table::describe_turn(game, &[mv])));
    });
}
