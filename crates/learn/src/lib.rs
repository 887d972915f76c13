//! What teaches the games, in no language yet: a sentence for each piece, the rules reference, and
//! the tutorials. Every number in the first two is read from the engines.

pub mod glen_more;
mod lesson;
pub mod moai;
mod progress;
mod reference;

pub use lesson::{LEARNER, Lesson, Step, Task};
pub use progress::Progress;
pub use reference::{Paragraph, Section, Source};
