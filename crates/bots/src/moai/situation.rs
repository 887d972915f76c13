//! What one seat can tell of a position at a glance, as inputs of the net.
//! It reads no rival's secret, so playouts cannot act on what a player would not know.

use cairn_core::{BySeat, Seat};
use cairn_moai::{
    BySpace, Card, Clan, EpochKind, Group, Island, Phase, Position, Space, Spaces, Strength, Zone,
};
use cairn_neural::Inputs;

pub(super) struct Situation<'a> {
    pub(super) position: &'a Position,
    pub(super) seat: Seat,
    pub(super) clan: &'a Clan,
    /// Food less all living workers, since those in the reserve will eat too.
    pub(super) surplus: i8,
    /// The clan's totals on the volcano, the greatest first.
    pub(super) crews: [u8; 3],
    /// The tallest free statues.
    pub(super) tallest: [u8; 3],
    /// The strongest rival's apparent total on each forest space.
    pub(super) opposition: BySpace<u8>,
    /// In store, and likely from the forest this round.
    pub(super) expected_wood: f32,
    pub(super) points: BySeat<u16>,
    pub(super) best_rival_points: u16,
}

/// A group's total as rivals see it, with each face-down worker as a 2.
pub fn apparent(group: Group) -> u8 {
    group.up.total() + 2 * group.down.count()
}

pub(super) fn apparent_surplus(clan: &Clan) -> i8 {
    let food = apparent(clan.board.at(Space::FIELD)) + apparent(clan.board.at(Space::BOAT));
    food as i8 - clan.living() as i8
}

pub(super) fn apparent_best_crew(clan: &Clan) -> u8 {
    held(clan, Zone::Volcano).map(|space| apparent(clan.board.at(space))).max().unwrap_or(0)
}

pub(super) fn held(clan: &Clan, zone: Zone) -> Spaces {
    clan.board.occupied() & zone.spaces()
}

/// A rough chance that `total` takes the wood against `opposition`.
pub(super) fn claim(total: u8, opposition: u8) -> f32 {
    match (total, opposition) {
        (0, _) => 0.0,
        (_, 0) => 1.0,
        _ => (0.5 + 0.25 * (f32::from(total) - f32::from(opposition))).clamp(0.0, 1.0),
    }
}

/// After this one, or with it until its cards are drawn.
pub(super) fn rounds_to_come(island: &Island) -> f32 {
    let cards = island.cards_to_come().count() as f32;
    if island.last_round { 0.0 } else { cards / (island.players.get() + 1) as f32 }
}

impl<'a> Situation<'a> {
    pub(super) fn new(position: &'a Position, seat: Seat) -> Self {
        let (island, clan) = (position.island(), position.clan(seat));
        let mut points = BySeat::default();
        let mut opposition = BySpace::<u8>::default();
        let mut best_rival_points = 0;
        points[seat] = position.score(seat).total();
        for rival in position.rivals(seat) {
            points[rival] = position.score(rival).total();
            best_rival_points = best_rival_points.max(points[rival]);
            let rival = position.clan(rival);
            for space in held(rival, Zone::Forest) {
                opposition[space] = opposition[space].max(apparent(rival.board.at(space)));
            }
        }
        let total = |space| clan.board.at(space).total();
        let claims = island.wood.map(|space| claim(total(space), opposition[space]));
        Self {
            position,
            seat,
            clan,
            surplus: clan.board.food() as i8 - clan.living() as i8,
            crews: greatest_three(held(clan, Zone::Volcano).map(total)),
            tallest: tallest_three(island),
            expected_wood: f32::from(clan.holdings.wood) + claims.sum::<f32>(),
            opposition,
            points,
            best_rival_points,
        }
    }

    pub(super) fn describe(&self, inputs: &mut Inputs) {
        inputs.fraction(1.0);
        self.describe_island(inputs);
        self.describe_clan(inputs);
        self.describe_rivals(inputs);
        self.describe_step(inputs);
    }

    fn describe_island(&self, inputs: &mut Inputs) {
        let island = self.position.island();
        let rounds = rounds_to_come(island);
        inputs.case(island.players.get() - 2, 4);
        inputs.scaled(rounds, 6);
        inputs.scaled((3.0 - rounds).max(0.0), 2);
        inputs.flag(island.last_round);
        inputs.flag(island.birdman == self.seat);
        inputs.scaled(island.wood.len() as u8, 3);
        inputs.scaled(self.position.empty_fields(), 4);
        inputs.flag(island.can_erode());
        inputs.scaled(island.fields, 3 * island.players.get() as u8);
        inputs.scaled(island.rules.numbers.spare_fields, 4);
        inputs.scaled(self.tallest[0], 12);
        inputs.scaled(self.tallest[2], 12);
    }

    fn describe_clan(&self, inputs: &mut Inputs) {
        let Clan { holdings, hand, reserve, board, .. } = self.clan;
        Card::ALL.into_iter().for_each(|card| inputs.scaled(hand[card].min(5), 2));
        Strength::ALL.into_iter().for_each(|strength| inputs.scaled(reserve[strength], 2));
        inputs.scaled(holdings.wood.min(6), 2);
        inputs.scaled(self.expected_wood.min(3.0), 2);
        inputs.scaled(holdings.boats, 2);
        inputs.flag(self.clan.has_free_boat());
        inputs.scaled(self.clan.living(), 10);
        inputs.scaled((-self.surplus).max(0), 3);
        inputs.scaled(self.surplus.max(0), 3);
        inputs.scaled(board.at(Space::FIELD).count(), 4);
        inputs.scaled(held(self.clan, Zone::Forest).len() as u8, 2);
        inputs.scaled(held(self.clan, Zone::Forest).map(|at| board.at(at).total()).sum::<u8>(), 6);
        inputs.scaled(self.crews[0], 8);
        inputs.scaled(self.crews[1], 8);
        inputs.scaled(holdings.card.map_or(0, |card| card.withdraw), 4);
        inputs.flag(holdings.card.is_some_and(|card| card.kind() == EpochKind::Boat));
    }

    fn describe_rivals(&self, inputs: &mut Inputs) {
        let (mut reserve, mut crew, mut hands, mut wood, mut living, mut hunger) =
            (0, 0, 0, 0, 0, 0);
        for rival in self.position.rivals(self.seat) {
            let rival = self.position.clan(rival);
            reserve = rival.reserve.count().max(reserve);
            crew = apparent_best_crew(rival).max(crew);
            hands += rival.hand.count();
            wood += rival.holdings.wood;
            living += rival.living();
            hunger += (-apparent_surplus(rival)).max(0) as u8;
        }
        let rivals = self.position.island().players.get() as u8 - 1;
        inputs.scaled(
            Zone::Forest.spaces().map(|space| u16::from(self.opposition[space])).sum::<u16>(),
            6,
        );
        inputs.scaled(reserve, 4);
        inputs.scaled(crew, 8);
        inputs.scaled(hands, 4 * rivals);
        inputs.scaled(wood, 2 * rivals);
        inputs.scaled(living, 10 * rivals);
        inputs.scaled(hunger, 3 * rivals);
    }

    fn describe_step(&self, inputs: &mut Inputs) {
        let island = self.position.island();
        match island.phase {
            Phase::Bid { .. } => return self.describe_offer(inputs),
            Phase::Withdraw { left, .. } => inputs.scaled(left, 3),
            Phase::Feed { hunger, .. } => inputs.scaled(hunger, 3),
            _ => inputs.fraction(0.0),
        }
        let place = island.order.iter().position(|&seat| seat == self.seat).unwrap_or(0);
        inputs.scaled(place as u8, island.players.get() as u8 - 1);
    }

    fn describe_offer(&self, inputs: &mut Inputs) {
        let offer = self.position.island().offered();
        for kind in &EpochKind::ALL[..EpochKind::Admiral as usize] {
            inputs.scaled(offer.clone().filter(|card| card.kind() == *kind).count() as u8, 2);
        }
        for numbers in [
            offer.clone().map(|card| card.cards).collect::<Range>(),
            offer.map(|card| card.withdraw).collect(),
        ] {
            inputs.scaled(numbers.most, 4);
            inputs.scaled(numbers.most.saturating_sub(numbers.least), 2);
        }
        inputs.scaled(self.clan.holdings.standing.tallest().unwrap_or(0), 12);
    }

    /// What the judge is told beside that, at the start of a round.
    pub(super) fn describe_prospects(&self, inputs: &mut Inputs) {
        let (island, Clan { board, holdings, supply, .. }) = (self.position.island(), self.clan);
        for zone in Zone::ALL {
            for strength in Strength::ALL {
                let there = held(self.clan, zone).map(|space| board.at(space).all()[strength]);
                inputs.scaled(there.sum::<u8>(), 2);
            }
        }
        for space in Zone::Forest.spaces().take(6) {
            inputs.fraction(claim(board.at(space).total(), self.opposition[space]));
        }
        for (crew, tallest) in self.crews.into_iter().zip(self.tallest) {
            inputs.scaled(island.statues.tallest_up_to(crew.min(tallest)).unwrap_or(0), 8);
        }
        let strength = board.occupied().map(|space| board.at(space).total()).sum::<u8>()
            + self.clan.reserve.total();
        inputs.scaled(strength, 20);
        inputs.scaled(f32::from(strength) * rounds_to_come(island), 120);
        inputs.scaled(f32::from(board.food()) * rounds_to_come(island), 60);
        inputs.scaled(supply.count().min(3), 3);
        inputs.scaled(holdings.standing.tallest().unwrap_or(0), 12);
        inputs.scaled(island.statues.heights().map(f32::from).sum::<f32>(), 120);
        let (mut count, mut symbols) = (0_u8, [0.0; 3]);
        for card in island.cards_to_come() {
            count += 1;
            symbols =
                std::array::from_fn(|place| symbols[place] + f32::from(card.symbols()[place]));
        }
        let [wood, dealt, withdrawn] = symbols;
        inputs.scaled(wood, 16);
        for total in [dealt, withdrawn] {
            inputs.scaled(total / f32::from(count.max(1)), 4);
        }
        Strength::ALL.into_iter().for_each(|strength| inputs.scaled(supply[strength].min(6), 4));
    }
}

struct Range {
    least: u8,
    most: u8,
}

impl FromIterator<u8> for Range {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self { least: u8::MAX, most: 0 }, |range, number| Self {
            least: range.least.min(number),
            most: range.most.max(number),
        })
    }
}

fn greatest_three(numbers: impl Iterator<Item = u8>) -> [u8; 3] {
    numbers.fold([0; 3], |[first, second, third], number| {
        [first.max(number), second.max(first.min(number)), third.max(second.min(number))]
    })
}

fn tallest_three(island: &Island) -> [u8; 3] {
    let mut tallest = [0; 3];
    let (mut height, mut taken) = (island.statues.tallest().unwrap_or(0), 0);
    for place in &mut tallest {
        if taken == island.statues.copies(height) {
            (height, taken) =
                (island.statues.tallest_up_to(height.saturating_sub(1)).unwrap_or(0), 0);
        }
        (*place, taken) = (height, taken + 1);
    }
    tallest
}
