use cairn_kernels::{self as kernels, BLOCK, Block};

use crate::Input;
use crate::inputs::ONE;

/// A weight is a whole number of parts, of which so many make 1.
pub(crate) const WEIGHT_PARTS: f32 = 256.0;
/// The same for a hidden unit, which therefore lies between -16 and 16.
pub(crate) const UNIT_PARTS: f32 = WEIGHT_PARTS * ONE as f32;

/// The hidden units before they are rectified. They are sums, so a part of a description that
/// stays the same is fed once, and the rest on top of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer<const BLOCKS: usize>(pub(crate) [Block; BLOCKS]);

impl<const BLOCKS: usize> Layer<BLOCKS> {
    pub const ZERO: Self = Self([Block([0; BLOCK]); BLOCKS]);
}

/// Rows of weights, one weight for each hidden unit. A game decides which rows are inputs, which
/// are outputs, and which hold plain numbers that it learns beside them.
///
/// A row is as wide as the layer that it is used with, and is counted in rows of that width from
/// the start. So one net can hold wide rows first, and narrow ones after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Net {
    pub(crate) blocks: Vec<Block>,
}

impl Net {
    /// `layer` with what `inputs` add to it.
    #[inline]
    pub fn feed<const N: usize>(&self, layer: &Layer<N>, inputs: &[Input]) -> Layer<N> {
        let mut sums = Layer::ZERO;
        kernels::feed(&self.blocks, inputs, &layer.0, &mut sums.0);
        sums
    }

    /// The output whose weights are in `row`.
    #[inline]
    pub fn output<const N: usize>(&self, row: usize, layer: &Layer<N>) -> f32 {
        let sum = kernels::weigh(&layer.0, &self.blocks[row * N..][..N]);
        sum as f32 * (1.0 / (UNIT_PARTS * WEIGHT_PARTS))
    }

    /// One weight, counted through all rows.
    #[inline]
    pub fn weight(&self, index: usize) -> f32 {
        f32::from(self.blocks[index / BLOCK].0[index % BLOCK]) * (1.0 / WEIGHT_PARTS)
    }

    /// The low bytes of all weights, then their high bytes. Each is an `i16` in zigzag order (0,
    /// -1, 1, -2), so that nearly all high bytes are zero, and compress to nothing.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.blocks.iter().flat_map(|block| block.0);
        let zigzag = weights.map(|weight| ((weight << 1) ^ (weight >> 15)).to_le_bytes());
        zigzag.clone().map(|[low, _]| low).chain(zigzag.map(|[_, high]| high)).collect()
    }

    /// Reads what [`Self::to_bytes`] wrote, unless that was not a net of `count` weights.
    pub fn from_bytes(count: usize, bytes: &[u8]) -> Option<Self> {
        let (low, high) = bytes.split_at_checked(count).filter(|(_, high)| high.len() == count)?;
        Some(Self::from_fn(count, |index| {
            let zigzag = u16::from_le_bytes([low[index], high[index]]);
            (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed()
        }))
    }

    pub(crate) fn from_fn(count: usize, weight: impl Fn(usize) -> i16) -> Self {
        let block = |first: usize| Block(std::array::from_fn(|lane| weight(first + lane)));
        Self { blocks: (0..count).step_by(BLOCK).map(block).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Inputs;

    fn net() -> Net {
        Net::from_fn(4 * 128, |index| (index * 7919 % 1201) as i16 - 600)
    }

    #[test]
    fn an_output_is_the_weighted_sum_of_the_rectified_units() {
        let (net, mut inputs) = (net(), Inputs::starting_at(1));
        inputs.flag(true);
        inputs.amount(-3_i8, 4);
        inputs.fraction(0.5);
        let expected = |width: usize| -> f32 {
            let weight = |row: usize, unit| net.weight(row * width + unit);
            let unit = |unit| weight(1, unit) - 0.75 * weight(2, unit) + 0.5 * weight(3, unit);
            (0..width).map(|place| unit(place).max(0.0) * weight(0, place)).sum()
        };
        let layer = net.feed(&Layer::<2>::ZERO, inputs.active());
        assert!((net.output(0, &layer) - expected(128)).abs() < 1e-3);
        let narrow = net.feed(&Layer::<1>::ZERO, inputs.active());
        assert!((net.output(0, &narrow) - expected(64)).abs() < 1e-3);

        let (first, rest) = inputs.active().split_at(1);
        assert_eq!(net.feed(&net.feed(&Layer::ZERO, rest), first), layer);
    }

    #[test]
    fn weights_are_read_as_they_were_written_and_only_at_their_size() {
        let extremes = Net::from_fn(64, |index| [i16::MIN, -1, 0, i16::MAX][index % 4]);
        assert_eq!(Net::from_bytes(64, &extremes.to_bytes()), Some(extremes));
        let bytes = net().to_bytes();
        assert_eq!(Net::from_bytes(512, &bytes), Some(net()));
        assert_eq!(
            [384, 640, 1152].map(|count| Net::from_bytes(count, &bytes)),
            [None, None, None]
        );
    }
}
