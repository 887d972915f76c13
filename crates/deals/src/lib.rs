//! One deal for many. Each person plays a [`Deal`](cairn_journal::Deal) alone, links carry their
//! tries to each other, and the journal gathers them. `docs/daily.md` describes it.

mod arrival;
mod check;
mod link;
mod parting;
mod question;
mod table;

pub use arrival::{Arrived, receive};
pub use check::is_as_dealt;
pub use link::Letter;
pub use parting::{Parting, parting};
pub use question::{Audit, Question, answer};
pub use table::{Proof, Row, Table};
