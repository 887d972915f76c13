//! Every challenge is proved, and says what it means in every language.

use std::collections::BTreeSet;

use cairn_bots::{Playable, turn_alike};
use cairn_core::{Game, Name, Next, Player, Record, Rung, Seat, Seed};
use cairn_games::{GameId, GlenMore, Moai, with_game};
use cairn_journey::{Challenge, Judged, Measure, State, Tally};
use cairn_text::{Catalogue, languages};

fn all() -> impl Iterator<Item = &'static Challenge> {
    GameId::ALL.into_iter().flat_map(Challenge::all)
}

/// If this fails after a change to the computer players, run `cairn-lab GAME challenges prove`.
fn witnesses_hold<G: Playable + Judged>() {
    for challenge in Challenge::all(GameId::of::<G>()) {
        let (id, witness) = (challenge.id, challenge.witness::<G>().unwrap());
        let mut record = challenge.start::<G>().unwrap();
        while let rest @ [next, ..] = &witness.moves()[record.moves().len()..] {
            let due = match record.position().next().seat() {
                None => vec![record.position().chance_move(record.header().seed.unwrap()).unwrap()],
                Some(seat) => record.bot_of(seat).map_or(vec![*next], |it| turn_alike(&record, it)),
            };
            assert!(rest.starts_with(&due), "{id}: after {} moves", record.moves().len());
            due.into_iter().for_each(|mv| drop(record.play(mv).unwrap()));
        }
        assert_eq!((record.position().next(), challenge.stars(&record)), (Next::Over, 3), "{id}");
    }
}

#[test]
fn every_witness_of_glen_more_earns_three_stars_against_the_shipped_rival() {
    witnesses_hold::<GlenMore>();
}

#[test]
fn every_witness_of_moai_earns_three_stars_against_the_shipped_rival() {
    witnesses_hold::<Moai>();
}

#[test]
fn every_stop_has_two_challenges_of_glen_more_and_one_of_moai() {
    for (game, each) in [(GameId::GlenMore, 2), (GameId::Moai, 1)] {
        let stops = (1..=12).flat_map(|stop| std::iter::repeat_n(stop, each));
        assert!(Challenge::all(game).iter().map(|challenge| challenge.stop).eq(stops));
    }
}

#[test]
fn a_start_has_the_person_next_the_stops_rival_and_no_star() {
    for challenge in all() {
        with_game!(challenge.game, G => {
            let start = challenge.start::<G>().unwrap();
            assert_eq!(start.position().next(), Next::Seat(challenge.seat()));
            let rungs: Vec<_> = start.header().players.iter().map(|it| it.kind.rung()).collect();
            assert_eq!(rungs[..2], [None, Some(challenge.rival())]);
            assert!(rungs[2..].iter().all(|rung| rung.is_some() && *rung < rungs[1]));
            let progress = challenge.progress(&start);
            assert_eq!((progress.earned, progress.is_over), (0, false), "{}", challenge.id);
            assert!(progress.stars.concat().iter().all(|need| need.state != State::Lost));
            assert_eq!(challenge.notes().prepared, start.moves().len());
        });
    }
    assert_eq!(all().map(|it| it.id).collect::<BTreeSet<_>>().len(), all().count());
}

#[test]
fn a_record_tells_its_challenge() {
    for challenge in all() {
        with_game!(challenge.game, G => {
            let mut record = challenge.witness::<G>().unwrap();
            record.set_id(7);
            record.set_player(Seat::FIRST, Player::person(Name::new("Ailsa").unwrap()));
            assert_eq!(Challenge::of(&record), Some(challenge));
            assert_eq!(Challenge::of(&record.truncated(challenge.prepared())), Some(challenge));
            assert_eq!(Challenge::of(&record.truncated(challenge.prepared() - 1)), None);

            let (mut other_deal, mut other_rival) = (record.clone(), record);
            other_deal.set_seed(Seed(1));
            other_rival.set_player(Seat::ALL[1], Rung::new(challenge.stop % 12 + 1).unwrap().player("", &[]));
            assert_eq!([&other_deal, &other_rival].map(Challenge::of), [None; 2]);
        });
    }
}

#[test]
fn stars_come_only_with_a_game_played_to_its_end() {
    let challenge = &Challenge::all(GameId::GlenMore)[0];
    let witness = challenge.witness::<GlenMore>().unwrap();
    let almost: Record<_> = witness.truncated(witness.moves().len() - 1);
    assert_eq!((challenge.progress(&almost).earned, challenge.stars(&almost)), (3, 0));
    for seat in [Seat::FIRST, Seat::ALL[1]] {
        let mut resigned = almost.clone();
        resigned.resign(seat).unwrap();
        assert_eq!(challenge.stars(&resigned), 0);
    }
}

#[test]
fn progress_is_sound_and_in_every_language_all_along_a_witness() {
    let catalogues: Vec<_> = languages().map(|language| Catalogue::new([language])).collect();
    for challenge in all() {
        let mut messages = vec![challenge.title(), challenge.goal(), challenge.idea()];
        with_game!(challenge.game, G => {
            let witness = challenge.witness::<G>().unwrap();
            for count in (challenge.prepared()..=witness.moves().len()).rev().step_by(17) {
                for need in challenge.progress(&witness.truncated(count)).stars.concat() {
                    assert!((0.0..=1.0).contains(&need.share) && need.state != State::Lost);
                    messages.extend([need.condition, need.gauge]);
                }
            }
        });
        for said in catalogues.iter().flat_map(|it| messages.iter().map(|message| it.say(message)))
        {
            assert!(!said.contains(['⟦', '{', '$']), "{said}");
        }
    }
}

/// The person's moves after the start, as text.
fn own_moves<G: Game>(challenge: &Challenge, witness: &Record<G>) -> Vec<String> {
    let steps = witness.replay().skip(challenge.prepared());
    steps
        .filter(|step| step.mover() == Some(challenge.seat()))
        .map(|step| step.mv.to_string())
        .collect()
}

#[test]
fn the_measures_agree_with_the_moves_and_the_result() {
    for challenge in all() {
        with_game!(challenge.game, G => {
            let (witness, seat) = (challenge.witness::<G>().unwrap(), challenge.seat());
            let (end, tally) = (witness.position(), Tally::of(&witness, challenge.prepared(), seat));
            let moves = own_moves(challenge, &witness);
            let times = |word: &str| moves.iter().map(|mv| mv.matches(word).count() as i32).sum();
            let bids = moves.iter().filter(|mv| mv.starts_with("bid"));
            let best = end.players().seats().skip(1).map(|rival| end.points(rival)).max().unwrap();
            for (measure, expected) in [
                (Measure::Bought, times("@market")),
                (Measure::Carved, times("carve")),
                (Measure::Births, times("birth")),
                (Measure::Toppled, times("topple")),
                (Measure::CardsBid, bids.map(|bid| bid.matches(' ').count() as i32).sum()),
                (Measure::Lead, end.points(seat) - best),
                (Measure::Win, end.winners().contains(&seat).into()),
            ] {
                assert_eq!(i32::from(tally.value(end, measure)), expected, "{} {measure:?}", challenge.id);
            }
        });
    }
}

#[test]
fn a_limit_that_was_passed_is_lost_at_once() {
    let challenge = Challenge::find("after-you").unwrap();
    let mut record = challenge.start::<Moai>().unwrap();
    let states = |record: &Record<Moai>| challenge.progress(record).stars[2][0].state;
    assert_eq!(states(&record), State::Met);
    let bids = record.position().legal_moves().into_iter();
    record.play(bids.max_by_key(|bid| bid.to_string().len()).unwrap()).unwrap();
    assert_eq!(states(&record), State::Lost);
}

#[test]
fn a_gauge_tells_a_count_from_a_difference_and_a_forecast() {
    for (id, gauges) in [
        ("water-of-life", ["Barrels −1/+1", "Barrels −1/+5"]),
        ("twenty-behind", ["Win: ≈19 behind", "Lead ≈−19/+20"]),
        ("market-day", ["Fairs 0/8", "Fairs 0/16"]),
    ] {
        let challenge = Challenge::find(id).unwrap();
        let [first, _, third] = challenge.progress(&challenge.start::<GlenMore>().unwrap()).stars;
        assert_eq!([first, third].map(|needs| cairn_text::english(&needs[0].gauge)), gauges);
    }
}
