//! A list of choices as one mixed-radix number, written in letters and digits. The first choice
//! and the first character are the least significant.

use crate::Name;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = ALPHABET.len() as u64;
const LONGEST_INNER: usize = 511;
const LONGEST_NAME_IN_BYTES: usize = Name::MAX_LENGTH * 4;
const LIMB_WIDTH: usize = 5;
/// Small enough that a limb times a radix of up to 2³² fits in 64 bits.
const LIMB: u64 = BASE.pow(LIMB_WIDTH as u32);

/// The lowest `width` characters of `number`.
pub(super) fn fixed(mut number: u64, width: usize) -> String {
    let mut next = |_| {
        let character = ALPHABET[(number % BASE) as usize];
        number /= BASE;
        char::from(character)
    };
    (0..width).map(&mut next).collect()
}

/// The number that at most ten `characters` spell.
pub(super) fn value(characters: &[u8]) -> Option<u64> {
    characters.iter().rev().try_fold(0, |higher, character| {
        Some(higher * BASE + ALPHABET.iter().position(|known| known == character)? as u64)
    })
}

#[derive(Default)]
pub struct Writer {
    /// Each choice and its radix.
    choices: Vec<(u64, u64)>,
}

impl Writer {
    pub fn put(&mut self, choice: usize, radix: usize) {
        debug_assert!(choice < radix);
        self.choices.push((choice as u64, radix as u64));
    }

    pub fn put_flag(&mut self, flag: bool) {
        self.put(flag.into(), 2);
    }

    pub fn put_u32(&mut self, number: u32) {
        self.choices.push((number.into(), 1 << 32));
    }

    pub fn put_name(&mut self, name: &Name) {
        self.put(name.as_str().len(), LONGEST_NAME_IN_BYTES + 1);
        name.as_str().bytes().for_each(|byte| self.put(byte.into(), 256));
    }

    /// The text of another such number.
    pub fn put_digits(&mut self, digits: &str) {
        self.put(digits.len(), LONGEST_INNER + 1);
        for digit in digits.bytes() {
            self.put(value(&[digit]).expect("it is a digit") as usize, ALPHABET.len());
        }
    }

    /// At least one character.
    pub fn finish(self) -> String {
        let mut limbs = vec![0];
        for &(choice, radix) in self.choices.iter().rev() {
            let mut carry = choice;
            for limb in &mut limbs {
                let product = *limb * radix + carry;
                (*limb, carry) = (product % LIMB, product / LIMB);
            }
            while carry > 0 {
                limbs.push(carry % LIMB);
                carry /= LIMB;
            }
        }
        let mut text: String = limbs.into_iter().map(|limb| fixed(limb, LIMB_WIDTH)).collect();
        text.truncate(text.trim_end_matches('0').len().max(1));
        text
    }
}

/// Past the end of its number it gives zeros, so only a checksum tells that all was there.
#[derive(Clone, Debug)]
pub struct Reader {
    limbs: Vec<u64>,
}

impl Reader {
    pub fn new(text: &str) -> Option<Self> {
        let limbs = text.as_bytes().chunks(LIMB_WIDTH).map(value).collect::<Option<_>>()?;
        Some(Self { limbs })
    }

    /// A choice below `radix`, or 0 if there is none.
    pub fn take(&mut self, radix: usize) -> usize {
        self.divide(radix.max(1) as u64) as usize
    }

    pub fn take_from<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.take(choices.len())).copied()
    }

    pub fn take_flag(&mut self) -> bool {
        self.take(2) == 1
    }

    pub fn take_u32(&mut self) -> u32 {
        self.divide(1 << 32) as u32
    }

    pub fn take_name(&mut self) -> Option<Name> {
        let bytes = (0..self.take(LONGEST_NAME_IN_BYTES + 1)).map(|_| self.take(256) as u8);
        Name::new(&String::from_utf8(bytes.collect()).ok()?).ok()
    }

    pub fn take_digits(&mut self) -> String {
        let length = self.take(LONGEST_INNER + 1);
        (0..length).map(|_| char::from(ALPHABET[self.take(ALPHABET.len())])).collect()
    }

    pub fn is_used_up(&self) -> bool {
        self.limbs.iter().all(|&limb| limb == 0)
    }

    fn divide(&mut self, radix: u64) -> u64 {
        let mut remainder = 0;
        for limb in self.limbs.iter_mut().rev() {
            let dividend = remainder * LIMB + *limb;
            (*limb, remainder) = (dividend / radix, dividend % radix);
        }
        remainder
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn choices_come_back_in_order() {
        let mut random = Random::new(1);
        let radices: Vec<usize> = (0..500).map(|_| 1 + random.below(5000)).collect();
        let choices: Vec<usize> = radices.iter().map(|&radix| random.below(radix)).collect();
        let mut writer = Writer::default();
        writer.put_u32(u32::MAX);
        choices.iter().zip(&radices).for_each(|(&choice, &radix)| writer.put(choice, radix));

        let mut reader = Reader::new(&writer.finish()).unwrap();
        assert_eq!(reader.take_u32(), u32::MAX);
        assert_eq!(radices.iter().map(|&radix| reader.take(radix)).collect::<Vec<_>>(), choices);
        assert!(reader.is_used_up());
    }

    #[test]
    fn the_least_significant_comes_first() {
        let mut writer = Writer::default();
        writer.put(3, 10);
        writer.put(7, 8);
        assert_eq!(writer.finish(), "B1", "73 is 11 + 1 × 62");
    }
}
