//! Properties of seeded random games, for each game alike.

use cairn_core::{Game, Next, PackedRecord, Packer, Random, Record, Seed, Unpacked};
use cairn_games::{GameId, with_game};

use crate::{game_with_own_rules, random_game};

macro_rules! for_every_game {
    ($($property:ident),* $(,)?) => {
        mod passes {$(
            #[test]
            fn $property() {
                for game in super::GameId::ALL {
                    super::with_game!(game, G => super::games::<G>().for_each(super::$property));
                }
            }
        )*}
    };
}

for_every_game!(
    the_list_of_moves_and_the_check_agree,
    a_game_ends_with_winners_and_no_moves,
    records_round_trip,
    links_round_trip,
    saves_round_trip_through_undo,
    truncating_gives_the_earlier_record,
    a_resampled_world_gives_the_same_view,
);

fn games<G: Game>() -> impl Iterator<Item = Record<G>> {
    let tables =
        (2..=5).flat_map(|players| (0..4).map(move |game| (players, players as u64 * 4 + game)));
    let with_own_rules =
        tables.clone().step_by(2).map(|(players, number)| game_with_own_rules(players, number));
    tables.map(|(players, number)| random_game(players, number)).chain(with_own_rules)
}

/// The record before its first move, and after each.
fn stages<G: Game>(record: &Record<G>) -> impl Iterator<Item = Record<G>> {
    let mut moves = record.moves().iter();
    std::iter::successors(Some(record.truncated(0)), move |before| {
        let mut after = before.clone();
        after.play(*moves.next()?).unwrap();
        Some(after)
    })
}

fn the_list_of_moves_and_the_check_agree<G: Game>(record: Record<G>) {
    let mut random = Random::new(1);
    for stage in stages(&record) {
        let position = stage.position();
        let legal = position.legal_moves();
        let mut texts: Vec<String> = legal.iter().map(ToString::to_string).collect();
        texts.sort();
        assert!(texts.is_sorted_by(|one, other| one < other), "a move is listed twice:\n{stage}");
        // Moves of other moments of the game are the near misses.
        for pool in [&legal[..], record.moves()].repeat(8) {
            let Some(&mv) = random.choose(pool) else { continue };
            let mut after = position.clone();
            match after.play(mv) {
                Ok(_) => assert!(legal.contains(&mv), "{mv} is not listed:\n{stage}"),
                Err(_) => assert!(!legal.contains(&mv) && after == *position, "{mv}:\n{stage}"),
            }
            assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }
}

fn a_game_ends_with_winners_and_no_moves<G: Game>(record: Record<G>) {
    for stage in stages(&record) {
        let position = stage.position();
        let is_over = position.next() == Next::Over;
        assert_eq!(position.legal_moves().is_empty(), is_over);
        assert_eq!(!position.winners().is_empty(), is_over);
        assert_eq!(position.chance_move(Seed(1)).is_some(), position.next() == Next::Chance);
    }
    let end = record.position();
    let most = end.players().seats().map(|seat| end.points(seat)).max();
    assert!(end.winners().iter().all(|&seat| Some(end.points(seat)) == most));
    assert_eq!(end.progress(), 100);
}

fn records_round_trip<G: Game>(record: Record<G>) {
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
    assert_eq!(record.with_turn_comments(&|seat| format!("seat {seat}\nend")).parse(), Ok(record));
}

fn links_round_trip<G: Game>(record: Record<G>) {
    let mut random = Random::new(2);
    for mut stage in stages(&record).step_by(97).chain([record.clone()]) {
        queue_something(&mut stage, &mut random);
        assert_eq!(Record::read_link(&stage.link_fragment()).as_ref(), Ok(&stage));
        // Recorded chance moves stand, whatever the seed would give.
        stage.set_seed(Seed(random.next_u64()));
        assert_eq!(Record::read_link(&stage.link_fragment()), Ok(stage));
    }
}

fn saves_round_trip_through_undo<G: Game>(record: Record<G>) {
    let mut random = Random::new(3);
    let mut packer = Packer::default();
    for count in [0, 1, 8, 9, 150, 147, 16, usize::MAX, 200] {
        let mut stage = record.truncated(count);
        queue_something(&mut stage, &mut random);
        if count == 200 {
            stage.set_seed(Seed(7));
        }
        let packed = packer.pack(&stage);
        assert_eq!(packed, Packer::default().pack(&stage));
        assert_eq!(PackedRecord::read(&packed).unwrap().unpack(), Some(Unpacked::Whole(stage)));
    }
}

fn queue_something<G: Game>(record: &mut Record<G>, random: &mut Random) {
    let queueable = record.position().queueable_moves();
    for seat in record.position().players().seats() {
        let moves = (0..random.below(4)).filter_map(|_| random.choose(&queueable).copied());
        record.set_queue(seat, moves.collect());
    }
}

fn truncating_gives_the_earlier_record<G: Game>(record: Record<G>) {
    for stage in stages(&record).step_by(13) {
        assert_eq!(record.truncated(stage.moves().len()), stage);
    }
}

fn a_resampled_world_gives_the_same_view<G: Game>(record: Record<G>) {
    let mut random = Random::new(4);
    for stage in stages(&record).step_by(5) {
        let position = stage.position();
        for viewer in position.players().seats().map(Some).chain([None]) {
            let view = position.view(viewer);
            let world = G::sample(&view, &mut random);
            assert_eq!(world.view(viewer), view, "for {viewer:?}:\n{stage}");
            if viewer.is_some() && viewer == position.next().seat() {
                assert_eq!(world.legal_moves(), position.legal_moves(), "{stage}");
            }
        }
    }
}
