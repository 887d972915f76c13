//! Games and matches between computer players, for any [`Game`](cairn_core::Game).
//!
//! ```
//! use cairn_arena::Match;
//! use cairn_core::{Game, Options, Random, Seat};
//! use cairn_moai::{Moai, View};
//!
//! // A contender is any function from a seat's view to its next moves.
//! let at_random = |view: &View, _: Seat, random: &mut Random| {
//!     let moves = Moai::sample(view, random).legal_moves();
//!     vec![*random.choose(&moves).unwrap()]
//! };
//!
//! // Two deals, each played from both seats.
//! let series = Match { games: 4, seed: 1, options: Options::default() };
//! let standings = series.play::<Moai>(&[&at_random, &at_random], |_finished_game| {});
//! assert_eq!(standings[0].wins.mean + standings[1].wins.mean, 1.0);
//! println!("The first won {}", standings[0].wins);
//! ```

mod contender;
mod game;
mod series;
mod standing;

pub use contender::{Contender, Seated, cpu_ms, cpu_time, take_turn};
pub use game::{Effort, Played, play_game};
pub use series::Match;
pub use standing::{Share, Standing};
