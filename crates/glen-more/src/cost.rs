use std::slice;

use crate::Resource::{Cattle, Grain, Sheep, Stone, Wood};
use crate::{Basket, ByResource, Gain};

/// What taking a tile costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Cubes(&'static Basket),
    /// Any two different resources.
    TwoDifferent,
    Barrel,
    /// A clan member or a chieftain.
    Person,
}

impl Cost {
    /// The sets of cubes that pay it: none for a barrel or a person, the empty one if it is free.
    #[inline]
    pub fn baskets(self) -> &'static [Basket] {
        match self {
            Self::Free => &[Basket::EMPTY],
            Self::Cubes(basket) => slice::from_ref(basket),
            Self::TwoDifferent => &DIFFERENT[UP_TO[1]..UP_TO[2]],
            Self::Barrel | Self::Person => &[],
        }
    }
}

/// An activation that is paid for with cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    Distillery,
    SheepButcher,
    CattleButcher,
    MixedButcher,
    SmallFair,
    MiddleFair,
    LargeFair,
    Grocer,
    Bridge,
}

impl Trade {
    /// The sets of cubes that it accepts, smaller ones first.
    #[inline]
    pub fn baskets(self) -> &'static [Basket] {
        match self {
            Self::Distillery => const { &[Basket::of(&[Grain])] },
            Self::SheepButcher => const { &[Basket::of(&[Sheep]), Basket::of(&[Sheep; 2])] },
            Self::CattleButcher => const { &[Basket::of(&[Cattle]), Basket::of(&[Cattle; 2])] },
            Self::MixedButcher => const { &[Basket::of(&[Sheep, Cattle])] },
            Self::SmallFair => &DIFFERENT[..UP_TO[3]],
            Self::MiddleFair => &DIFFERENT[..UP_TO[4]],
            Self::LargeFair => &DIFFERENT,
            Self::Grocer => &ANY_THREE,
            Self::Bridge => const { &[Basket::of(&[Wood, Stone])] },
        }
    }

    /// What it gives for one of its baskets that holds so many cubes.
    #[inline]
    pub fn reward(self, cubes: u8) -> Gain {
        match self {
            Self::Distillery => Gain::Barrels(1),
            Self::SheepButcher | Self::CattleButcher => Gain::Points(2 * cubes.min(2)),
            Self::MixedButcher => Gain::Points(5),
            Self::SmallFair | Self::MiddleFair | Self::LargeFair => {
                Gain::Points([0, 1, 3, 5, 8, 12][usize::from(cubes.min(5))])
            }
            Self::Grocer => Gain::Points(8),
            Self::Bridge => Gain::Points(7),
        }
    }
}

/// How many of [`DIFFERENT`] hold at most 0, 1, 2, 3 and 4 cubes.
const UP_TO: [usize; 5] = [0, 5, 15, 25, 30];

/// Every choice of different resources, by size.
static DIFFERENT: [Basket; 31] = baskets(1, 5, 1);
static ANY_THREE: [Basket; 35] = baskets(3, 3, 3);

/// All baskets of `smallest` to `largest` cubes, with at most `alike` of one resource.
const fn baskets<const N: usize>(smallest: u8, largest: u8, alike: u8) -> [Basket; N] {
    let base = alike as u32 + 1;
    let mut found = [Basket::EMPTY; N];
    let (mut count, mut size) = (0, smallest);
    while size <= largest {
        let mut number = 0;
        while number < base.pow(5) {
            let (mut digits, mut place, mut total) = ([0; 5], 0, 0);
            while place < 5 {
                digits[place] = (number / base.pow(place as u32) % base) as u8;
                total += digits[place];
                place += 1;
            }
            if total == size {
                found[count] = ByResource(digits);
                count += 1;
            }
            number += 1;
        }
        size += 1;
    }
    assert!(count == N);
    found
}
