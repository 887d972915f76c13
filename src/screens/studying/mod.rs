//! The analysis board with its review, the exercises that follow from it, puzzles and guides.

mod analysis;
mod board;
mod card;
mod exercise;
mod graph;
mod guide;
mod highlights;
mod mistakes;
mod panel;
mod puzzle;
mod puzzle_book;
mod puzzles;
mod report;
mod stage;
mod subject;
mod turn_list;

pub(crate) use analysis::{analysis_page, missing_game, position_page};
pub(crate) use guide::guide_page;
pub(crate) use puzzle::{missing_puzzle, puzzle_page};
pub(crate) use puzzle_book::{load_puzzles, of_day as puzzle_of_day};
pub(crate) use puzzles::puzzles_page;
