//! Who speaks, and on what occasion.

use cairn_core::{Header, Rung, Seat};

use crate::{Eventful, Incident, Occasion, Remark};

/// A table's rivals, and the people at the device whom they speak to.
#[derive(Clone, Debug, PartialEq)]
pub struct Company {
    rivals: Vec<(Seat, Rung)>,
    listeners: Vec<Seat>,
    is_second: bool,
}

impl Company {
    /// `None` without a rival to speak, or without anyone to listen.
    pub fn of(header: &Header, listeners: Vec<Seat>) -> Option<Self> {
        let players = Seat::ALL.into_iter().zip(&header.players);
        let rivals: Vec<_> =
            players.filter_map(|(seat, player)| Some((seat, player.kind.rung()?))).collect();
        let is_second = header.id.is_some_and(|id| id % 2 == 1);
        (!rivals.is_empty() && !listeners.is_empty()).then_some(Self {
            rivals,
            listeners,
            is_second,
        })
    }

    /// The strongest rival speaks for them all.
    pub fn greeting(&self) -> Option<Remark> {
        self.said_by(self.strongest()?, Occasion::Greeting)
    }

    /// The reactions to a game's `moves`, each given by its events, with the place of the move. To
    /// keep them rare, an occasion gets a word only the first time, and a move only one.
    pub fn reactions<'a, G: Eventful>(
        &self,
        moves: impl Iterator<Item = &'a [G::Event]>,
    ) -> Vec<(usize, Remark)> {
        let mut said = Vec::<(usize, Remark)>::new();
        for (place, events) in moves.enumerate() {
            let incidents = events.iter().filter_map(|it| G::incident(&G::event_seen_by(it, None)));
            let is_new = |new: &Remark| said.iter().all(|(_, old)| old.occasion != new.occasion);
            let remark = incidents.filter_map(|incident| self.reaction(incident)).find(is_new);
            said.extend(remark.map(|remark| (place, remark)));
        }
        said
    }

    fn reaction(&self, incident: Incident) -> Option<Remark> {
        match incident {
            Incident::Scoring(points) => {
                let best = Seat::ALL.into_iter().max_by_key(|&seat| points[seat])?;
                let has_equal = |seat: Seat| seat != best && points[seat] == points[best];
                match self.listeners.contains(&best) {
                    _ if Seat::ALL.into_iter().any(has_equal) => None,
                    true => self.said_by(self.strongest()?, Occasion::Behind),
                    false => self.said_by(best, Occasion::Ahead),
                }
            }
            Incident::Raid { by, victim } if self.listeners.contains(&victim) => {
                self.said_by(by, Occasion::Raiding)
            }
            Incident::Raid { by, victim } if self.listeners.contains(&by) => {
                self.said_by(victim, Occasion::Raided)
            }
            Incident::Raid { .. } => None,
        }
    }

    /// A rival that has won speaks, or else the strongest. Of a win elsewhere, nobody does.
    pub fn last_word(&self, winners: &[Seat]) -> Option<Remark> {
        let occasion = if winners.len() == 1 { Occasion::Won } else { Occasion::Shared };
        winners.iter().find_map(|&seat| self.said_by(seat, occasion)).or_else(|| {
            winners.iter().find(|seat| self.listeners.contains(seat))?;
            self.said_by(self.strongest()?, Occasion::Lost)
        })
    }

    fn strongest(&self) -> Option<Seat> {
        self.rivals.iter().rev().max_by_key(|(_, rung)| rung).map(|&(seat, _)| seat)
    }

    /// `None` unless a rival has the seat.
    fn said_by(&self, seat: Seat, occasion: Occasion) -> Option<Remark> {
        let &(_, rung) = self.rivals.iter().find(|rival| rival.0 == seat)?;
        Some(Remark { seat, rung, occasion, is_second: self.is_second })
    }
}
