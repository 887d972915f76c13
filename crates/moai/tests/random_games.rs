//! What must hold at every step of any game.

mod play;

use std::collections::HashSet;

use cairn_core::{Game, Message, PlayerCount, Random};
use cairn_moai::{Crew, Moai, Move, Numbers, Space, Spaces, Zone};
use play::random_game;

fn positions(games: u64) -> impl Iterator<Item = (Moai, Move)> {
    let with_any_numbers = |seed| {
        let mut random = Random::new(seed);
        let options = Numbers::anywhere(&mut random).options().unwrap();
        play::play(Moai::new(PlayerCount::ALL[seed as usize % 4], options), seed, random)
    };
    (0..games).flat_map(random_game).chain((0..games / 4).flat_map(with_any_numbers))
}

#[test]
fn workers_cards_and_statues_are_conserved() {
    for (game, _) in positions(60) {
        let (position, island) = (game.position(), game.position().island());
        let numbers = island.rules.numbers;
        let mut cards = position.deck() + island.discards;
        let mut statues: Vec<u8> = island.statues.heights().collect();
        for clan in position.seats().map(|seat| position.clan(seat)) {
            let placed = Spaces::ALL.fold(Crew::EMPTY, |sum, at| sum + clan.board.at(at).all());
            assert_eq!(placed + clan.reserve + clan.supply, numbers.workers, "{game}");
            assert_eq!(placed.count(), clan.board.count());
            assert!(clan.board.at(Space::BOAT).count() <= clan.holdings.boats);
            cards = cards + clan.hand;
            statues.extend(clan.holdings.standing.heights().chain(clan.holdings.fallen.heights()));
        }
        statues.sort_unstable();
        assert_eq!(cards, numbers.cards, "{game}");
        assert!(statues.into_iter().eq(numbers.statues.heights()), "{game}");
        assert!(position.empty_fields() <= island.fields);
        for space in Zone::Volcano.spaces() {
            let holds = |&seat: &_| position.clan(seat).board.occupied().has(space);
            assert!(position.seats().filter(holds).count() < 2, "{game}");
        }
    }
}

#[test]
fn the_fast_path_agrees_with_the_checked_one() {
    for (mut game, mv) in positions(40) {
        let mut fast = *game.position();
        fast.play_unchecked(mv);
        game.play(mv).unwrap();
        assert_eq!(&fast, game.position());
    }
}

#[test]
fn the_check_accepts_just_the_listed_moves_and_explains_the_rest() {
    let seen: HashSet<Move> = positions(8).flat_map(|(game, _)| game.legal_moves()).collect();
    let mut refusals = HashSet::new();
    for (game, _) in positions(4) {
        let listed = game.legal_moves();
        let legal: HashSet<Move> = listed.iter().copied().collect();
        assert_eq!(legal.len(), listed.len());
        for &mv in &seen {
            let checked = game.position().check(mv);
            assert_eq!(checked.is_ok(), legal.contains(&mv), "{mv} in\n{game}");
            if let Err(refusal) = checked
                && refusals.insert(std::mem::discriminant(&refusal))
            {
                let text = cairn_text::english(&Message::from(refusal));
                assert!(!text.contains(['⟦', '{']), "{text}");
            }
        }
    }
    assert!(refusals.len() > 20);
    assert!(seen.iter().all(|mv| mv.to_string().parse() == Ok(*mv)));
}

#[test]
fn a_view_lists_the_viewers_moves_and_nobody_elses() {
    for (game, _) in positions(12) {
        for seat in game.players().seats() {
            let is_next = game.next().seat() == Some(seat);
            let expected = if is_next { game.legal_moves() } else { Vec::new() };
            assert_eq!(game.view(Some(seat)).legal_moves(), expected);
        }
    }
}

#[test]
fn an_openly_forced_move_is_the_only_one_in_every_world() {
    let mut random = Random::new(1);
    let mut forced = 0;
    for (game, _) in positions(40).filter(|(game, _)| game.view(None).is_openly_forced()) {
        let world = Moai::sample(&game.view(None), &mut random);
        assert_eq!((game.legal_moves().len(), world.legal_moves().len()), (1, 1), "{game}");
        forced += 1;
    }
    assert!(forced > 1000);
}

#[test]
fn progress_never_falls() {
    for seed in 0..8 {
        assert!(random_game(seed).iter().map(|(game, _)| game.progress()).is_sorted());
    }
}
