//! What playouts have taught about the turns that follow a candidate. A node stands for a line of
//! turns, whatever chance did between them, and each seat picks what has served it best (PUCT).

use arrayvec::ArrayVec;
use cairn_core::{BySeat, PlayerCount, Random, Seat};

use crate::forecast::decay;
use crate::{Branch, Forecast, Memo, Pick, Playable};

/// Branches past so many are never tried.
const MAX_BRANCHES: usize = 16;
/// About 14 MB. A longer search goes on without growing the tree.
const MAX_NODES: usize = 1 << 18;
/// An untried turn is taken to be this much worse than the tried ones' mean.
const UNTRIED_PENALTY: f32 = 0.02;
/// How strongly a tree tries turns that it knows little about.
const EXPLORATION: f32 = 0.12;
const ROOT: u32 = 0;

/// What search has learnt about the turns that follow one candidate.
pub trait Lookahead<G>: Send + Sync {
    /// Plays down the tree, and one turn beyond it.
    fn descend(&mut self, game: &mut G, luck: &mut Random);

    /// Credits the last descent with how it ended. Returns what that says of the candidate.
    fn learn(&mut self, forecast: Forecast, players: PlayerCount) -> Forecast;
}

/// As [`Playable::play_branch`].
type PlayBranch<G> = fn(&mut G, &mut Random, Pick) -> Memo;

#[derive(Default)]
struct Node {
    turn: (Seat, u8),
    memo: Memo,
    visits: f32,
    total_worths: BySeat<f32>,
    /// The root, which is nobody's child, ends a list.
    first_child: u32,
    next_sibling: u32,
}

pub(crate) struct Tree<G> {
    play_branch: PlayBranch<G>,
    nodes: Vec<Node>,
    /// The nodes of the last descent.
    path: Vec<u32>,
}

impl<G: Playable> Lookahead<G> for Tree<G> {
    fn descend(&mut self, game: &mut G, luck: &mut Random) {
        self.path.clear();
        let mut next = Some(ROOT);
        while let Some(node) = next.take() {
            self.path.push(node);
            if self.node(node).visits == 0.0 {
                return;
            }
            let memo = (self.play_branch)(game, luck, &mut |seat, branches| {
                let (place, child) = self.pick(node, seat, branches);
                next = child.or_else(|| self.grow(node, (seat, branches[place].key)));
                (place, child.map_or(Memo::default(), |child| self.node(child).memo))
            });
            if let Some(child) = next {
                self.nodes[child as usize].memo = memo;
            }
        }
    }

    fn learn(&mut self, forecast: Forecast, players: PlayerCount) -> Forecast {
        let worths = forecast.worths::<G>(players);
        for &node in &self.path {
            let node = &mut self.nodes[node as usize];
            node.visits += 1.0;
            Seat::ALL.into_iter().for_each(|seat| node.total_worths[seat] += worths[seat]);
        }
        forecast
    }
}

impl<G> Tree<G> {
    pub(crate) fn new(play_branch: PlayBranch<G>) -> Self {
        Self { play_branch, nodes: vec![Node::default()], path: Vec::new() }
    }

    fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// The place of the branch to play, and its node if it has one.
    fn pick(&self, parent: u32, seat: Seat, branches: &[Branch]) -> (usize, Option<u32>) {
        let (parent, branches) = (self.node(parent), &branches[..branches.len().min(MAX_BRANCHES)]);
        let mut children = [None; MAX_BRANCHES];
        let mut child = parent.first_child;
        while child != ROOT {
            let Node { turn, next_sibling, .. } = *self.node(child);
            if let Some(place) = branches.iter().position(|branch| (seat, branch.key) == turn) {
                children[place] = Some(child);
            }
            child = next_sibling;
        }

        let most = branches.iter().map(|branch| branch.appeal).fold(f32::MIN, f32::max);
        let odds: ArrayVec<f32, MAX_BRANCHES> =
            branches.iter().map(|branch| decay(most - branch.appeal)).collect();
        let pull = EXPLORATION * parent.visits.sqrt() / odds.iter().sum::<f32>();
        let untried = parent.total_worths[seat] / parent.visits - UNTRIED_PENALTY;
        let (mut best, mut best_promise) = (0, f32::MIN);
        for (place, odds) in odds.into_iter().enumerate() {
            let promise = match children[place].map(|child| self.node(child)) {
                Some(node) => {
                    node.total_worths[seat] / node.visits + pull * odds / (1.0 + node.visits)
                }
                None => untried + pull * odds,
            };
            if promise > best_promise {
                (best, best_promise) = (place, promise);
            }
        }
        (best, children[best])
    }

    fn grow(&mut self, parent: u32, turn: (Seat, u8)) -> Option<u32> {
        let child = (self.nodes.len() < MAX_NODES).then_some(self.nodes.len() as u32)?;
        let next_sibling = std::mem::replace(&mut self.nodes[parent as usize].first_child, child);
        self.nodes.push(Node { turn, next_sibling, ..Node::default() });
        Some(child)
    }
}
