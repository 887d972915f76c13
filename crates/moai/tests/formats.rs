//! What records, saves and links rely on. A change here breaks games that people have kept.

mod play;

use cairn_core::{Game, Next, Options, PlayerCount, Record, Seed, checksum};
use cairn_moai::{EpochId, Moai, Move, Numbers};
use play::random_game;

/// FNV-1a, which is the same on every platform.
fn digest(moves: impl Iterator<Item = Move>) -> u32 {
    let bytes = moves.flat_map(|mv| format!("{mv}\n").into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The chance moves that `seed` makes when `pick` chooses among the players' moves.
fn luck(seed: u64, players: usize, pick: fn(Vec<Move>) -> Option<Move>) -> Vec<Move> {
    let mut game = Moai::new(cairn_core::PlayerCount::new(players).unwrap(), Default::default());
    let mut luck = Vec::new();
    while let Some(mv) = game.chance_move(Seed(seed)).or_else(|| pick(game.legal_moves())) {
        luck.extend(game.next().seat().is_none().then_some(mv));
        game.play(mv).unwrap();
    }
    luck
}

fn first(moves: Vec<Move>) -> Option<Move> {
    moves.first().copied()
}

fn last(mut moves: Vec<Move>) -> Option<Move> {
    moves.pop()
}

#[test]
fn the_order_of_legal_moves_is_pinned() {
    let mut lists = Vec::new();
    let mut random = cairn_core::Random::new(7);
    for players in cairn_core::PlayerCount::ALL {
        let mut game = Moai::new(players, Default::default());
        while let Some(&mv) = random.choose(&game.legal_moves()) {
            lists.extend(game.legal_moves());
            game.play(mv).unwrap();
        }
    }
    assert_eq!((lists.len(), digest(lists.into_iter())), (8875, 1_168_614_428));
}

#[test]
fn the_queueable_moves_are_pinned() {
    let moves = Moai::new(PlayerCount::ALL[0], Options::default()).queueable_moves();
    assert_eq!((moves.len(), digest(moves.into_iter())), (43, 4_258_109_344));
}

#[test]
fn what_a_seed_deals_is_pinned() {
    let luck = luck(4711, 2, last);
    let opening: Vec<_> = luck[..13].iter().map(Move::to_string).collect();
    assert_eq!(
        opening.join(", "),
        "deal 2, deal 2, deal 1, deal raid, deal 2, deal raid, deal 3, deal 1, deal 2, deal raid, \
         draw boat-1a, draw fire-1a, draw calm-1e"
    );
    assert_eq!(digest(luck.into_iter()), 2_128_699_448);
}

#[test]
fn a_seed_orders_the_stacks_whatever_the_players_do() {
    let part = |luck: &[Move], deals: bool, count| -> Vec<Move> {
        luck.iter().copied().filter(|mv| matches!(mv, Move::Deal(_)) == deals).take(count).collect()
    };
    let (one, other) = (luck(9, 2, first), luck(9, 5, last));
    assert_eq!(part(&one, true, 40), part(&other, true, 40));
    assert_eq!(part(&one, false, 36), part(&other, false, 36));
}

#[test]
fn the_first_card_of_a_seed_has_the_decks_odds() {
    let start = random_game(0)[0].0;
    let is_raid = |&seed: &u64| start.chance_move(Seed(seed)) == "deal raid".parse().ok();
    assert!((740..860).contains(&(0..4000).filter(is_raid).count()));
}

#[test]
fn the_plain_epoch_cards_are_those_of_the_specification() {
    let row = |card: &cairn_moai::EpochCard| {
        let (id, epoch, kind) = (card.id, card.epoch(), card.kind().name());
        format!("{id},{epoch},{kind},{},{},{}", card.wood, card.cards, card.withdraw)
    };
    let rows = Numbers::PLAIN.epoch_cards.iter().map(row);
    assert!(rows.eq(include_str!("epochs.csv").lines().skip(1)));
}

#[test]
fn the_released_sets_of_numbers_are_pinned() {
    let fingerprint = |set: &Numbers| {
        let faces = set.epoch_cards.iter();
        let faces = faces.map(|card| (card.id.to_string(), card.wood, card.cards, card.withdraw));
        let pieces = (set.workers, set.starting_workers, set.cards, set.starting_hand, set.statues);
        let spaces = [set.forest_spaces, set.volcano_spaces, set.fields, set.spare_fields];
        checksum(&format!("{:?}", (faces.collect::<Vec<_>>(), pieces, spaces, set.ruined_fields)))
    };
    let sets = [&Numbers::PLAIN, &Numbers::TUNED, &Numbers::STANDARD];
    assert_eq!(sets.map(fingerprint), [90_977_898, 1_081_480_074, 91_872_832]);
}

#[test]
fn a_standard_game_is_read_and_written_as_it_was_released() {
    let text = include_str!("../../../tests/formats/record-1-moai-standard.cairn");
    let link = include_str!("../../../tests/formats/link-1-moai-standard.txt").trim();
    let record: Record<Moai> = text.parse().unwrap();
    assert_eq!(record.position().position().island().rules.numbers, &Numbers::STANDARD);
    assert_eq!(record.position().next(), Next::Over);
    assert_eq!(record.to_string(), text);
    assert_eq!(record.link_fragment(), link);
    assert_eq!(Record::<Moai>::read_link(link).unwrap().to_string(), text);
}

#[test]
fn every_set_of_numbers_fits_the_engine() {
    for numbers in Numbers::SETS {
        let ids: Vec<EpochId> = numbers.epoch_cards.iter().map(|card| card.id).collect();
        assert!(numbers.option.is_none_or(|option| Moai::OPTIONS.contains(&option)));
        assert!(ids.len() <= 64 && ids.contains(&EpochId::ADMIRAL));
        assert!(ids.is_sorted_by_key(|id| id.epoch));
        assert!(ids.iter().all(|id| id.to_string().parse() == Ok(*id)));
        assert!(ids.iter().all(|id| ids.iter().filter(|other| *other == id).count() == 1));
        assert!(numbers.workers.includes(numbers.starting_workers));
        assert!(numbers.workers.count() <= 40 && numbers.cards.count() <= 80);
        assert!(numbers.forest_spaces.max(numbers.volcano_spaces) <= 6);
        assert!(numbers.ruined_fields.iter().all(|&ruined| ruined < numbers.fields));
    }
}

#[test]
fn unordered_items_are_read_in_any_order_and_written_sorted() {
    for (written, plain) in [
        ("bid raid 3 1 3", "bid 1 3 3 raid"),
        ("birth 3 1", "birth 1 3"),
        ("swap 3@field 1@volcano3", "swap 1@volcano3 3@field"),
        ("swap 2@forest1 2*@boat", "swap 2*@boat 2@forest1"),
    ] {
        assert_eq!(written.parse::<Move>().unwrap().to_string(), plain);
    }
}

#[test]
fn a_move_that_cannot_be_read_says_which_word_is_wrong() {
    for (text, cause) in [
        ("fish 2", "“fish” is not a move"),
        ("place 2", "place 2 forest1"),
        ("place 4 field", "“4” is not 1, 2 or 3"),
        ("place 1 forest10", "“forest10” is not a space"),
        ("place 1 forest0", "“forest0” is not a space"),
        ("bid 1 x", "“x” is not a card"),
        ("rank 6", "“6” is not a seat"),
        ("lose 2*@field", "“2*@field” is not a worker"),
        ("draw calm-é", "“calm-é” is not an epoch card"),
        ("choose fire-1a 2", "2 wood, or 2 boat"),
        ("choose topple-3a 2 999", "statue of height 7"),
        ("choose calm-1a 2 wood", "only a disaster"),
    ] {
        let said = cairn_text::english(&text.parse::<Move>().unwrap_err());
        assert!(said.contains(cause), "{text}: {said}");
    }
}
