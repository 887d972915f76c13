//! The challenges of the journey. `docs/challenges.md` has the method.
//!
//! ```
//! use cairn_games::{GameId, GlenMore};
//! use cairn_journey::Challenge;
//!
//! let challenge = &Challenge::all(GameId::GlenMore)[0];
//! let start = challenge.start::<GlenMore>().unwrap();
//! assert_eq!(Challenge::of(&start), Some(challenge));
//! assert_eq!(challenge.progress(&start).earned, 0);
//! assert_eq!(challenge.stars(&challenge.witness::<GlenMore>().unwrap()), 3);
//! ```
//!
//! The list and its words link neither the rules nor a record. Only [`Challenge::start`] and
//! [`Challenge::witness`] link the records.

mod challenge;
mod glen_more;
mod measure;
mod moai;
mod need;
mod progress;
mod proof;
mod tally;

pub use challenge::Challenge;
pub use measure::Measure;
pub use need::Need;
pub use progress::{Progress, Reading, State};
pub use proof::Proof;
pub use tally::{Judged, Tally};
