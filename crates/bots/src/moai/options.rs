//! The moves worth weighing: the legal ones, less those that are like another or plainly worse.

use arrayvec::ArrayVec;
use cairn_core::{MAX_SEATS, Seat};
use cairn_moai::{
    Card, Cards, Crew, Face, Move, Phase, Position, Space, Spaces, Strength, Target, Worker, Zone,
};

/// More than any decision has once it is thinned out.
pub(super) const MOST_OPTIONS: usize = 384;
/// A bid has at most this many cards, or else all the numbered ones.
const BID_CARDS: u8 = 3;

pub(super) type MoveList = ArrayVec<Move, MOST_OPTIONS>;

/// Adds at least one move for `seat`, which is next.
pub(super) fn list_options(position: &Position, seat: Seat, options: &mut MoveList) {
    let clan = position.clan(seat);
    let mut add = |mv| options.push(mv);
    match position.island().phase {
        Phase::Bid { .. } => visit_bids(clan.hand, add),
        Phase::Place { .. } if clan.reserve.is_empty() => visit_swaps(position, seat, add),
        Phase::Place { .. } => {
            for space in distinct_spaces(position, seat) {
                clan.reserve.kinds().for_each(|strength| add(Move::Place(strength, space)));
            }
        }
        _ => position.visit_moves(|mv| match mv {
            // Of two equal workers, the one to give up is the one that rivals have seen.
            Move::Lose(worker) | Move::Withdraw(worker)
                if worker.face == Face::Down
                    && clan.board.has(Worker { face: Face::Up, ..worker }) => {}
            _ => add(mv),
        }),
    }
}

fn visit_bids(hand: Cards, mut visit: impl FnMut(Move)) {
    for threes in 0..=hand[Card::Three].min(BID_CARDS) {
        for twos in 0..=hand[Card::Two].min(BID_CARDS - threes) {
            for ones in 0..=hand[Card::One].min(BID_CARDS - threes - twos) {
                visit(Move::Bid(Cards::of([ones, twos, threes, 0])));
            }
        }
    }
    let all = Cards::from_fn(|card| if card == Card::Raid { 0 } else { hand[card] });
    if all.count() > BID_CARDS {
        visit(Move::Bid(all));
    }
}

/// Swaps that trade one space's weakest worker for another's strongest.
fn visit_swaps(position: &Position, seat: Seat, mut visit: impl FnMut(Move)) {
    visit(Move::Pass);
    let board = &position.clan(seat).board;
    let mut extremes = ArrayVec::<[Worker; 2], { Space::COUNT }>::new();
    for space in board.occupied() {
        let mut found: Option<[Worker; 2]> = None;
        board.visit(space.into(), |worker| {
            found = Some([found.map_or(worker, |[weakest, _]| weakest), worker])
        });
        extremes.extend(found);
    }
    for &[weakest, _] in &extremes {
        for &[_, strongest] in &extremes {
            if weakest.strength < strongest.strength && weakest.space != strongest.space {
                visit(Move::swap(weakest, strongest));
            }
        }
    }
}

/// The open spaces, but of empty ones that are alike only the first.
fn distinct_spaces(position: &Position, seat: Seat) -> Spaces {
    let open = position.open_spaces(seat);
    let wood = position.island().wood;
    let empty =
        position.seats().fold(open, |empty, seat| empty - position.clan(seat).board.occupied());
    let alike = [wood, Zone::Forest.spaces() - wood, Zone::Volcano.spaces()];
    alike.into_iter().fold(open, |kept, alike| {
        let mut later = alike & empty;
        later.next();
        kept - later
    })
}

/// All that a seat sees of a space, which is everything but its number: its zone, whether it has
/// wood, its own hidden workers, and each clan's open workers and count of hidden ones.
type Look = (Zone, bool, [u8; 3], [([u8; 3], u8); MAX_SEATS]);

/// A worker's strength and whether it lies face up, and the look of the space.
type Spot = (Option<Strength>, bool, Look);

/// `mv` without the numbers of its spaces. Moves that the net rates alike are told apart by this.
pub(super) fn spots(position: &Position, seat: Seat, mv: Move) -> [Option<Spot>; 2] {
    let counts = |crew: Crew| Strength::ALL.map(|strength| crew[strength]);
    let look = |space: Space| {
        let group = |seat| position.clan(seat).board.at(space);
        let seen = Seat::ALL.map(|seat| (counts(group(seat).up), group(seat).down.count()));
        (space.zone(), position.island().wood.has(space), counts(group(seat).down), seen)
    };
    let spot =
        |Worker { strength, space, face }| Some((Some(strength), face == Face::Up, look(space)));
    match mv {
        Move::Place(strength, space) => [Some((Some(strength), false, look(space))), None],
        Move::Carve(space) | Move::Choose(_, Some(Target::Workers(_, space))) => {
            [Some((None, false, look(space))), None]
        }
        Move::Lose(worker) | Move::Withdraw(worker) => [spot(worker), None],
        Move::Swap(one, other) => [spot(one), spot(other)],
        _ => [None, None],
    }
}
