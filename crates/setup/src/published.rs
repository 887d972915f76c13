//! How a set compares with what is published of the box. A difference is told, never forbidden.

use cairn_core::{Message, message};
use cairn_moai::{Entry, Numbers};

/// It keeps every published number.
const PUBLISHED: &Numbers = &Numbers::STANDARD;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Counts(Entry),
    EpochCards,
    Statues,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub agrees: bool,
    pub text: Message,
}

impl Part {
    /// `None` if nothing is published of it.
    pub fn compare(self, numbers: &Numbers) -> Option<Comparison> {
        let (own, published) = (self.figures(numbers)?, self.figures(PUBLISHED)?);
        let (agrees, total) = (own == published, own[0]);
        let is_total = !matches!(
            self,
            Self::Counts(Entry::StartingWorkers | Entry::StartingHand | Entry::RuinedFields)
        );
        let text = match (agrees, is_total) {
            (true, true) => message!("box-total-agrees", total = total),
            (false, true) => message!("box-total-differs", total = total, published = published),
            (true, false) => message!("box-agrees"),
            (false, false) => message!("box-differs", published = published),
        };
        Some(Comparison { agrees, text })
    }

    fn figures(self, numbers: &Numbers) -> Option<Vec<usize>> {
        let counts = |entry: Entry| entry.get(numbers).into_iter().map(usize::from);
        Some(match self {
            Self::EpochCards => vec![numbers.epoch_cards.len()],
            Self::Statues => vec![numbers.statues.heights().count()],
            Self::Counts(entry @ (Entry::Workers | Entry::Cards)) => vec![counts(entry).sum()],
            Self::Counts(
                entry @ (Entry::StartingWorkers | Entry::StartingHand | Entry::RuinedFields),
            ) => counts(entry).collect(),
            Self::Counts(_) => return None,
        })
    }
}
