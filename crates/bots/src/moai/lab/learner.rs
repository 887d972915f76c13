//! Gradients of the net's outputs, and Adam's steps along them.

use cairn_core::Random;

use crate::moai::net::{Head, Inputs, Net, Row, WIDTH};

pub(super) struct Learner {
    pub(super) net: Net,
    gradient: Net,
    /// Adam's running means of each weight's gradient, and of its square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Learner {
    pub(super) fn new(mut net: Net) -> Self {
        let moments = vec![[0.0; 2]; net.weights_mut().len()];
        Self { net, gradient: Net::from_bytes(&[]), moments, steps: 0 }
    }

    /// A net that knows nothing, with small weights that make its units differ.
    pub(super) fn untrained(random: &mut Random) -> Self {
        let mut net = Net::from_bytes(&[]);
        net.weights_mut().fill_with(|| 0.3 * (random.fraction() - 0.5));
        Self::new(net)
    }

    /// Asks that the output for `hidden` rise by `delta`. Returns what that asks of each unit.
    pub(super) fn raise_output(&mut self, head: Head, hidden: &Row, delta: f32) -> Row {
        let weights = &self.net.heads[head as usize][0];
        add_scaled(
            &mut self.gradient.heads[head as usize][0],
            &hidden.map(|unit| unit.max(0.0)),
            delta,
        );
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { delta * weights[unit] } else { 0.0 })
    }

    /// Passes what is asked of each unit on to the weights of `inputs`.
    pub(super) fn raise_units(&mut self, head: Head, inputs: &Inputs, deltas: &Row) {
        for (row, value) in inputs.entries() {
            add_scaled(&mut self.gradient.heads[head as usize][row], deltas, value);
        }
    }

    pub(super) fn hidden(&self, head: Head, inputs: &Inputs) -> Row {
        self.net.accumulate(head, [0.0; WIDTH], inputs)
    }

    pub(super) fn step(&mut self, rate: f32) {
        const KEPT: [f32; 2] = [0.9, 0.995];
        self.steps += 1;
        let [mean_scale, square_scale] = KEPT.map(|kept| 1.0 / (1.0 - kept.powi(self.steps)));
        let weights = self.net.weights_mut().iter_mut().zip(self.gradient.weights_mut());
        for ((weight, gradient), [mean, square]) in weights.zip(&mut self.moments) {
            let gradient = std::mem::take(gradient);
            if gradient != 0.0 {
                *mean += (1.0 - KEPT[0]) * (gradient - *mean);
                *square += (1.0 - KEPT[1]) * (gradient * gradient - *square);
                *weight += rate * *mean * mean_scale / ((*square * square_scale).sqrt() + 1e-3);
            }
        }
    }

    /// As [`Net::from_bytes`] reads them. Weights of inputs that never came are zero.
    pub(super) fn into_bytes(mut self) -> Vec<u8> {
        let weights = self.net.weights_mut().iter().zip(&self.moments);
        let used = weights.map(|(&weight, &[_, square])| if square > 0.0 { weight } else { 0.0 });
        used.flat_map(|weight| (((weight.to_bits() + 0x8000) >> 16) as u16).to_le_bytes()).collect()
    }
}

pub(super) fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value * scale;
    }
}
