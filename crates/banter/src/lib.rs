//! What the rivals say, and when. It follows from open facts alone: who sits where, the events as an
//! onlooker sees them, and the places at the end. The words are in `locales/*/banter-table.ftl`.

mod company;
mod incident;
mod remark;

pub use company::Company;
pub use incident::{Eventful, Incident};
pub use remark::{Occasion, Remark};
