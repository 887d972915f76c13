//! What differs between two moves. A move shows little at once, so both are played on in the same
//! worlds of the mover's view, and their mean outcomes are compared.

use cairn_bots::Playable;
use cairn_bots::trial::{Gap, Round, mean};
use cairn_core::{Game, Random, Seat, message};
use cairn_moai::{Moai, Move, Position, Space, View, Zone};

use crate::comparison::{Comparison, decimal};
use crate::weighing::SURE;
use crate::{Studied, percent};

const WORLDS: usize = 40;

type Measure = fn(&Position, Seat) -> f32;

/// Each with its message, and about how many points one of it is worth.
const MEASURES: [(&str, f32, Measure); 6] = [
    ("moai-coach-statues", 1.0, statue_points),
    ("moai-coach-wood", 4.0, |end, seat| end.clan(seat).holdings.wood.into()),
    ("moai-coach-workers", 2.0, |end, seat| end.clan(seat).living().into()),
    ("moai-coach-cards", 0.8, |end, seat| end.clan(seat).hand.count().into()),
    ("moai-coach-boats", 2.0, |end, seat| end.clan(seat).holdings.boats.into()),
    ("moai-coach-rival", -1.0, |end, seat| {
        end.rivals(seat).map(|rival| end.score(rival).total()).max().unwrap_or(0).into()
    }),
];

fn statue_points(end: &Position, seat: Seat) -> f32 {
    (end.score(seat).standing + end.score(seat).fallen).into()
}

pub(super) fn compare(view: &View, turns: [&[Move]; 2]) -> Comparison {
    let (seat, island) = (view.viewer().unwrap_or_default(), view.island());
    let world = Moai::sample(view, &mut Random::new(0));
    let ends = play_on(view, turns, world.horizon());
    let looks_further = world.horizon() > 1 && !island.last_round;
    let [reason, others] = turns.map(|turn| world.reason(turn));
    let round = if looks_further { "next" } else { "this" };
    let mut found = Comparison {
        opening: (reason != others).then_some(reason),
        when: Some(message!("moai-coach-horizon", round = round)),
        decisive: differ_only_in_number(view, turns).then(|| message!("moai-coach-regrowth")),
        ..Comparison::default()
    };
    let means = |measure: Measure| {
        let values = |place: usize| ends.iter().map(move |pair| measure(&pair[place], seat));
        let gap = Gap::of(values(0).zip(values(1)).map(|(one, other)| one - other));
        (gap.exceeds(SURE) && gap.mean.abs() >= 0.1)
            .then(|| [0, 1].map(|place| mean(values(place))))
    };
    for (key, worth, measure) in MEASURES {
        if let Some([one, other]) = means(measure) {
            found.add(worth * (one - other), message!(key), [one, other].map(decimal));
        }
    }
    if let [Move::Bid(_)] = turns[0]
        && let Some([one, other]) = means(|end, seat| (end.island().birdman == seat).into())
    {
        let values = [one, other].map(|share| message!("coach-percent", percent = percent(share)));
        found.add(3.0 * (one - other), message!("moai-coach-first"), values);
    }
    found
}

/// Whether both send one worker to the forest, to spaces that look alike, with a round to follow.
fn differ_only_in_number(view: &View, turns: [&[Move]; 2]) -> bool {
    let [&[Move::Place(strength, one)], &[Move::Place(others, other)]] = turns else {
        return false;
    };
    let island = view.island();
    let look = |space: Space| {
        let workers = |seat| {
            Vec::from_iter(view.workers(seat, space).iter().map(|it| (it.strength, it.face)))
        };
        (space.zone(), island.wood.has(space), Vec::from_iter(island.players.seats().map(workers)))
    };
    strength == others
        && one.zone() == Zone::Forest
        && look(one) == look(other)
        && !island.last_round
}

fn play_on(view: &View, turns: [&[Move]; 2], rounds: u32) -> Vec<[Position; 2]> {
    let mut random = Random::new(0);
    let in_a_world = |_| {
        let Round { world, luck } = Round::<Moai>::draw(view, &mut random);
        let last = world.stage() + rounds as u8;
        turns.map(|turn| {
            let (mut game, mut luck) = (world, luck.clone());
            turn.iter().for_each(|&mv| game.apply(mv));
            (game.stage()..last).for_each(|_| game.play_to_forecast(&mut luck));
            *game.position()
        })
    };
    (0..WORLDS).map(in_a_world).collect()
}
