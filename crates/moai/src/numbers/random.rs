//! Sets at random, to train and test on.

use cairn_core::Random;

use super::{Entry, EpochCards, FallenStatue};
use crate::{EpochCard, EpochId, Numbers, Statues};

impl Numbers {
    /// A set that makes a game, with each number within half of the standard one: every count,
    /// each symbol and height, and how many statues and cards of each epoch there are.
    pub fn near_standard(random: &mut Random) -> Self {
        let mut near = |usual: u8| usual - usual / 2 + random.below(usize::from(usual | 1)) as u8;
        let standard = &Self::STANDARD;
        let mut numbers = loop {
            let mut numbers = *standard;
            for entry in Entry::ALL {
                let counts: Vec<u8> = entry.get(standard).into_iter().map(&mut near).collect();
                entry.set(&mut numbers, &counts);
            }
            if numbers.check().is_ok() {
                break numbers;
            }
        };
        let heights: Vec<u8> = standard.statues.heights().collect();
        let count = usize::from(near(heights.len() as u8));
        let heights = (0..count).map(|place| near(heights[place * heights.len() / count]));
        numbers.statues = Statues::try_of(&heights.collect::<Vec<_>>()).unwrap_or(standard.statues);
        numbers.epoch_cards = EpochCards::of(&[EpochCard::new(EpochId::ADMIRAL, [0; 3])]);
        let (_admiral, others) = standard.epoch_cards.split_last().expect("it has cards");
        for cards in others.chunk_by(|one, other| one.epoch() == other.epoch()) {
            let count = usize::from(near(cards.len() as u8));
            for place in 0..count {
                let like = cards[place * cards.len() / count];
                let symbols = like.symbols().map(&mut near);
                numbers.epoch_cards.add(like.kind(), like.epoch(), symbols).expect("they fit");
            }
        }
        numbers.fallen_statue = FallenStatue::ALL[random.below(2)];
        numbers
    }

    /// A set that makes a game, from anywhere within the limits, and often at one of them.
    pub fn anywhere(random: &mut Random) -> Self {
        let mut numbers = *Self::SETS[random.below(Self::SETS.len())];
        let mut up_to = |most: usize| match random.below(4) {
            0 => [0, 1, most, most][random.below(4)].min(most),
            _ => random.below(most + 1),
        };
        for entry in Entry::ALL.repeat(4) {
            let (mut changed, mut counts) = (numbers, entry.get(&numbers));
            let most = usize::from(*entry.limits().end());
            let share = if up_to(1) == 0 { most } else { most / counts.len() };
            counts.fill_with(|| up_to(share) as u8);
            entry.set(&mut changed, &counts);
            if changed.check().is_ok() {
                numbers = changed;
            }
        }
        let tallest = usize::from(Statues::TALLEST);
        let heights = (0..up_to(Self::MOST_STATUES)).map(|_| 1 + up_to(tallest - 1) as u8);
        numbers.statues = Statues::try_of(&heights.collect::<Vec<_>>()).unwrap_or(numbers.statues);
        numbers.fallen_statue = FallenStatue::ALL[up_to(1)];
        for _ in 0..up_to(numbers.epoch_cards.len() - 1) {
            let id = numbers.epoch_cards[up_to(numbers.epoch_cards.len() - 2)].id;
            numbers.epoch_cards.remove(id);
        }
        for _ in 0..up_to(EpochCards::MOST) {
            let (kind, epoch) = (EpochCards::KINDS[up_to(5)], 1 + up_to(2) as u8);
            let symbols = Self::MOST_SYMBOLS.map(|most| up_to(most.into()) as u8);
            // A full set takes no more.
            let _ = numbers.epoch_cards.add(kind, epoch, symbols);
        }
        numbers
    }
}
