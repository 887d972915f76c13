//! What setting a game up works out, without a screen: the head start that makes it even, and a
//! person's own sets of Moai's numbers, from their form to their link and their trial.

mod even;
mod own_set;
mod published;
mod set_link;
mod trial;

pub use even::Handicaps;
pub use own_set::{FormCard, OwnSet};
pub use published::{Comparison, Part};
pub use trial::Trial;
