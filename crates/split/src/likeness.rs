//! An order of functions in which each resembles those just before, since gzip looks back only 32 KB.

use std::cmp::Reverse;
use std::collections::HashMap;

/// Functions are alike by how many runs of so many bytes they share.
const RUN: usize = 6;
/// A run that is in more functions than this tells nothing.
const COMMON: usize = 100;
/// A function is compared with so many before it.
const RECENT: usize = 4;

/// The places of `bodies`. Next comes the likest of those left, or else the first of them.
pub(crate) fn chained(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<Vec<u64>> = bodies.iter().map(|body| some_runs(body)).collect();
    let mut holders = HashMap::<u64, Vec<usize>>::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(body));
    }
    holders.retain(|_, bodies| (2..=COMMON).contains(&bodies.len()));
    let (mut order, mut is_left) = (Vec::<usize>::new(), vec![true; bodies.len()]);
    let (mut shared, mut first_left) = (vec![0_u32; bodies.len()], 0);
    while order.len() < bodies.len() {
        let mut alike = Vec::new();
        for others in order
            .iter()
            .rev()
            .take(RECENT)
            .flat_map(|&last| &runs[last])
            .filter_map(|run| holders.get(run))
        {
            for &other in others.iter().filter(|&&other| is_left[other]) {
                alike.extend((shared[other] == 0).then_some(other));
                shared[other] += 1;
            }
        }
        while !is_left[first_left] {
            first_left += 1;
        }
        let likest = alike.iter().copied().max_by_key(|&other| (shared[other], Reverse(other)));
        alike.into_iter().for_each(|other| shared[other] = 0);
        let next = likest.unwrap_or(first_left);
        is_left[next] = false;
        order.push(next);
    }
    order
}

/// Half of them, picked by their bytes so that every function picks the same.
fn some_runs(body: &[u8]) -> Vec<u64> {
    let mut last = 0_u64;
    let run = |&byte: &u8| {
        last = (last << 8 | u64::from(byte)) % (1 << (8 * RUN));
        (last.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 63 == 0).then_some(last)
    };
    let mut runs: Vec<u64> = body.iter().filter_map(run).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}
