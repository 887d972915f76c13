use cairn_core::{BySeat, Seat};
use cairn_glen_more::{ByResource, Event, Gain, Item, Payment, Source, Tile};

/// What has changed since a seat last ended a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub drawn: Vec<Tile>,
    /// What each rival placed, the latest last.
    pub placed: BySeat<Vec<Tile>>,
    pub points: BySeat<u16>,
    /// How far rivals moved each row's level.
    pub market: ByResource<i8>,
}

impl News {
    /// `events` are the whole game's, the latest first. Before the first turn nothing is new.
    pub fn for_seat<'a>(viewer: Seat, events: impl Iterator<Item = &'a Event>) -> Self {
        let mut news = Self::default();
        let mut drawn = Vec::new();
        for event in events {
            match *event {
                Event::Drew(tile) => drawn.push(tile),
                Event::Ended(seat) => {
                    news.drawn.append(&mut drawn);
                    if seat == viewer {
                        break;
                    }
                }
                Event::Took { seat, tile, payment, .. } if seat != viewer => {
                    news.placed[seat].insert(0, tile);
                    news.note_purchases(&payment);
                }
                Event::Used { seat, payment, gain, .. } if seat != viewer => {
                    news.note_purchases(&payment);
                    if let Gain::Points(points) = gain {
                        news.points[seat] += u16::from(points);
                    }
                }
                Event::Sold { seat, resource, .. } if seat != viewer => news.market[resource] -= 1,
                Event::Scored(scoring) => {
                    for seat in Seat::ALL {
                        news.points[seat] += u16::from(scoring.total(seat));
                    }
                }
                _ => {}
            }
        }
        news
    }

    fn note_purchases(&mut self, payment: &Payment) {
        for item in payment.items() {
            if let Item::Cube(resource, Source::Market) = *item {
                self.market[resource] += 1;
            }
        }
    }
}
