//! Seeded random games, which hold the fast path to the checked one.

use cairn_core::{Game, Message, Next, Options, PlayerCount, Random, Seed};
use cairn_glen_more::{
    Cell, Chain, Event, GlenMore, Item, Move, Payment, Phase, Resource, Source, Tile,
};

/// Visits each position of a game, with the move then played and its events. Odd seeds favour
/// far cells, which makes long, thin territories.
fn play_out(seed: u64, mut visit: impl FnMut(&GlenMore, Move, &[Event])) -> GlenMore {
    let mut random = Random::new(seed);
    let mut game = GlenMore::new(PlayerCount::ALL[seed as usize / 2 % 4], Options::default());
    let eastward = |mv: &&Move| match **mv {
        Move::Take { tile, cell, .. } => 2 * cell.x + i8::from(tile.kind().members() > 0),
        Move::Walk { from, to } if to.x > from.x => i8::MAX,
        Move::Use(_, payment) if payment.items().is_empty() => 100,
        Move::End => 0,
        _ => -1,
    };
    while game.next() != Next::Over {
        let (before, mut moves) = (game, game.legal_moves());
        if !seed.is_multiple_of(5) {
            moves.retain(|mv| !matches!(mv, Move::Promote(_)) || game.own().member_count() > 1);
        }
        random.shuffle(&mut moves);
        let chosen = if seed % 2 == 1 { moves.iter().max_by_key(eastward) } else { moves.first() };
        let mv = game.chance_move(Seed(seed)).or(chosen.copied()).unwrap();
        let events = game.play(mv).unwrap();
        visit(&before, mv, &events);
    }
    game
}

/// Moves that are legal or nearly so: on every cell about the territory, with varied payments.
fn candidates(game: &GlenMore, random: &mut Random) -> Vec<Move> {
    let own = game.own();
    let placed: Vec<Cell> = own.plots().iter().map(|plot| own.cell(plot)).collect();
    let about = |cell: &Cell| {
        [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)].map(|(x, y)| cell.offset(x, y))
    };
    let mut items = vec![Item::Barrel, Item::Chieftain];
    items.extend(own.manned().iter().map(|plot| Item::Member(own.cell(plot))));
    for cube in Resource::ALL {
        items.push(Item::Cube(cube, Source::Market));
        items.extend(
            own.holding(cube).iter().map(|at| Item::Cube(cube, Source::Tile(own.cell(at)))),
        );
    }
    let mut payment = || {
        let size = random.below(4);
        Payment::new((0..size).map(|_| *random.choose(&items).unwrap())).unwrap()
    };
    let mut moves = vec![Move::End, Move::Gain(Resource::Wood), Move::Roll(0), Move::Roll(3)];
    moves.extend(Tile::all().flat_map(|tile| [Move::Draw(tile), Move::Discard(tile)]));
    for tile in game.chain().tiles().filter(|_| game.phase() == Phase::Take) {
        let mut payments = vec![payment(), Payment::NOTHING];
        game.for_each_tile_payment(tile.cost(), &mut |paid| {
            payments.push(game.notate_payment(&paid))
        });
        for cell in placed.iter().flat_map(about) {
            moves.extend(payments.iter().map(|&payment| Move::Take { tile, cell, payment }));
        }
    }
    for &from in &placed {
        moves.extend([Move::Promote(from), Move::UseFor(from, Resource::Sheep)]);
        moves.extend(Resource::ALL.map(|cube| Move::Sell(cube, from)));
        moves.extend(placed.iter().map(|&to| Move::Walk { from, to }));
        moves.extend((0..8).map(|_| Move::Use(from, payment())));
    }
    moves
}

#[test]
fn a_move_passes_the_check_just_if_it_is_listed() {
    let (mut random, mut refusals, mut widest) = (Random::new(1), Vec::new(), 0);
    for seed in 0..24 {
        play_out(seed, |game, played, _| {
            let listed = game.legal_moves();
            assert!(listed.is_sorted_by(|one, other| one < other), "listed twice:\n{game}");
            for mv in candidates(game, &mut random).into_iter().chain(listed.iter().copied()) {
                let checked = game.check(mv);
                assert_eq!(checked.is_ok(), listed.binary_search(&mv).is_ok(), "{mv}\n{game}");
                refusals.extend(checked.err().filter(|_| random.below(500) == 0));
            }
            if let Move::Take { cell, .. } = played {
                widest = widest.max(cell.x);
            }
        });
    }
    assert!(widest >= 8, "no territory grew long: {widest}");
    for refusal in refusals {
        let words = cairn_text::english(&Message::from(refusal));
        assert!(!words.contains(['⟦', '{']), "{words}");
    }
}

#[test]
fn the_fast_path_reaches_the_same_positions_as_the_checked_one() {
    for seed in 0..24 {
        play_out(seed, |game, _, _| {
            game.for_each_action(&mut |action| {
                let (mut fast, mut checked) = (*game, *game);
                fast.apply(action, &mut |_| {});
                checked.play(game.notate(action)).unwrap();
                assert!(fast == checked, "{}\n{game}", game.notate(action));
            });
        });
    }
}

#[test]
fn the_narrow_queries_agree_with_the_list_of_moves() {
    for seed in 0..60 {
        play_out(seed, |game, _, _| {
            let listed = game.legal_moves();
            for tile in game.chain().tiles().filter(|_| game.phase() == Phase::Take) {
                let takes =
                    |mv: &Move| matches!(mv, Move::Take { tile: same, .. } if *same == tile);
                assert_eq!(game.can_take(tile), listed.iter().any(takes), "{tile}\n{game}");
                let payable =
                    tile.cost().baskets().iter().filter(|&&cubes| game.bill(cubes).is_some());
                for payment in payable.map(|&cubes| game.payment(cubes)) {
                    for cell in game.own().placements(tile.line()) {
                        assert!(listed.contains(&game.notate(Move::Take { tile, cell, payment })));
                    }
                }
            }
        });
    }
}

#[test]
fn every_tile_is_always_in_just_one_place_and_coins_and_cubes_add_up() {
    for seed in 0..60 {
        let (mut gone, mut minted) = (Vec::new(), None);
        play_out(seed, |game, _, events| {
            let mut tiles: Vec<Tile> =
                game.stacks().to_come().chain(game.chain().tiles()).collect();
            let mut coins: i32 = Resource::ALL
                .map(|row| [0, 1, 3, 6][usize::from(game.market().level(row))])
                .iter()
                .sum();
            for seat in game.players().seats() {
                let (clan, territory) = (game.clan(seat), game.territory(seat));
                tiles.extend(
                    clan.plots
                        .iter()
                        .map(|plot| territory.tile(plot))
                        .filter(|&tile| tile != Tile::START),
                );
                coins += i32::from(clan.coins)
                    - clan.cards.iter().map(|card| i32::from(card.coins())).sum::<i32>();
                for cube in Resource::ALL {
                    let on_tiles: u8 =
                        clan.plots.iter().map(|plot| territory.cubes(plot)[cube]).sum();
                    assert_eq!(clan.cubes[cube], on_tiles);
                }
            }
            tiles.extend(&gone);
            tiles.sort();
            assert_eq!(tiles, Tile::all().collect::<Vec<_>>());
            assert_eq!(*minted.get_or_insert(coins), coins);
            gone.extend(events.iter().filter_map(|event| match *event {
                Event::Dropped(tile)
                | Event::Rolled { tile, .. }
                | Event::Discarded { tile, .. } => Some(tile),
                _ => None,
            }));
        });
    }
}

#[test]
fn the_fullest_game_fits_the_pool_of_plots() {
    // Five players who always take the nearest tile leave none behind.
    let mut fullest = 0;
    for seed in 0..300 {
        let mut game = GlenMore::new(PlayerCount::ALL[3], Options::default());
        while game.next() != Next::Over {
            let moves = game.legal_moves();
            let nearest = game.chain().tiles().find_map(|tile| {
                moves.iter().find(|mv| matches!(mv, Move::Take { tile: same, .. } if *same == tile))
            });
            let other = moves.iter().find(|mv| matches!(mv, Move::Use(..))).or(moves.last());
            game.play(game.chance_move(Seed(seed)).or(nearest.or(other).copied()).unwrap())
                .unwrap();
            assert!(game.chain().places().len() <= Chain::LENGTH);
        }
        fullest = fullest.max(game.players().seats().map(|seat| game.standing(seat).tiles).sum());
    }
    assert!((50..=64).contains(&fullest), "{fullest}");
}
