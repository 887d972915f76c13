//! Bids and queues that are prepared while a rival is to move.

use cairn_core::{Game, Options, PlayerCount, Seat};
use cairn_moai::{Moai, Move, Phase, Refusal, Space, Strength, View, Zone};
use cairn_moai_table::{Decision, Draft, Outcome, Tap};

use crate::at_every_step;

fn tapped(view: &View, draft: Draft, tap: Tap) -> Draft {
    let outcome = Decision::early(view, draft).unwrap().tap(tap);
    let Outcome::Drafted(draft) = outcome else { panic!("{tap} gives {outcome:?}") };
    draft
}

#[test]
fn only_a_seat_that_has_still_to_bid_or_to_place_can_prepare() {
    at_every_step(4, |game, _| {
        assert_eq!(Decision::early(&game.view(None), Draft::default()), None);
        for seat in game.players().seats() {
            let may = match game.position().island().phase {
                Phase::Bid { seat: next } => seat > next,
                Phase::Place { seat: next } => {
                    seat != next && !game.position().clan(seat).reserve.is_empty()
                }
                _ => false,
            };
            assert_eq!(Decision::early(&game.view(Some(seat)), Draft::default()).is_some(), may);
        }
    });
}

fn two_clans_until(is_due: fn(Phase) -> bool) -> (Moai, Seat) {
    let mut game = Moai::new(PlayerCount::ALL[0], Options::default());
    while !is_due(game.position().island().phase) {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let waiting = game.players().seats().find(|&seat| Some(seat) != game.next().seat());
    (game, waiting.unwrap())
}

#[test]
fn a_half_made_bid_outlasts_a_rivals_bid_but_is_never_another_seats() {
    let (mut game, me) = two_clans_until(|phase| matches!(phase, Phase::Bid { .. }));
    let before = game.view(Some(me));
    let card = before.own().unwrap().hand.kinds().next().unwrap();
    let draft = tapped(&before, Draft::default(), Tap::Raise(card));
    let bid = Move::Bid(draft.bid);
    assert_eq!(
        Decision::early(&before, draft.clone()).unwrap().tap(Tap::Play(bid)),
        Outcome::Play(bid)
    );
    assert_eq!(draft.carried(&before, &game.view(Some(Seat::FIRST))), Draft::default());

    game.play(game.legal_moves()[0]).unwrap();
    assert_eq!(draft.carried(&before, &game.view(Some(me))), draft);
    game.play(bid).unwrap();
    assert_eq!(draft.carried(&before, &game.view(Some(me))), Draft::default());
}

#[test]
fn a_queue_drafted_early_is_cut_where_a_rival_takes_its_space() {
    let (mut game, me) = two_clans_until(|phase| matches!(phase, Phase::Place { .. }));
    let (before, volcano) = (game.view(Some(me)), Space::new(Zone::Volcano, 1).unwrap());
    let idle = Decision::early(&before, Draft::default()).unwrap();
    assert_eq!(idle.tap(Tap::Space(Space::FIELD)), Outcome::Inquiry);
    let taps = [Tap::BeginQueue, Tap::Space(Space::FIELD), Tap::Space(volcano)];
    let draft = taps.into_iter().fold(Draft::default(), |draft, tap| tapped(&before, draft, tap));

    game.play(Move::Place(Strength::One, volcano)).unwrap();
    let carried = draft.carried(&before, &game.view(Some(me)));
    assert_eq!(carried.queue, Some(vec![Move::Place(Strength::Three, Space::FIELD)]));

    game.play(Move::Place(Strength::One, Space::FIELD)).unwrap();
    let queue = Draft { queue: Some(Vec::new()), ..Draft::default() };
    let refused = Decision::early(&game.view(Some(me)), queue).unwrap().tap(Tap::Space(volcano));
    assert_eq!(refused, Outcome::Refused(Refusal::VolcanoTaken(volcano)));
}
