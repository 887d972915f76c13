//! Pieces that fly across the table, so that one sees where a cube or a point came from.

use cairn_glen_more_table::{Amount, Cargo, Stop, slot_of, sounds, waves};
use leptos::prelude::*;

use super::face;
use super::pieces::{beside, picture};
use super::state::State;
use crate::games::sketch::Sketch;
use crate::games::sound::hear;
use crate::kit::{Flight, Flights};

/// More moves at once than this are being skipped, not watched.
const MOST_STEPS: usize = 14;
/// From one wave to the next, in beats.
const STAGGER: f32 = 0.4;
/// Many waves follow each other faster, so as to be over before the next move.
const LATEST_START: f32 = 1.0;

pub(super) fn flights(state: State) -> AnyView {
    let flights = Flights::default();
    Effect::new(move || {
        let fresh = state.session.fresh.read();
        let events = fresh.iter().flat_map(|step| &step.events);
        hear(state.session, &events.clone().flat_map(sounds).collect::<Vec<_>>());
        let waves = waves(events);
        if fresh.len() > MOST_STEPS || waves.is_empty() {
            return;
        }
        let stagger = STAGGER.min(LATEST_START / waves.len() as f32);
        flights.launch(move || {
            let numbered = waves.into_iter().enumerate();
            let all =
                numbered.flat_map(|(number, wave)| wave.into_iter().map(move |it| (number, it)));
            let flight =
                |(number, (cargo, from, to)): (usize, (Cargo, Stop, Option<Stop>))| Flight {
                    picture: (move || untrack(|| drawn(cargo))).into(),
                    from: selectors(state, from),
                    to: to.map(|to| selectors(state, to)),
                    delay: number as f32 * stagger,
                };
            all.map(flight).collect()
        });
    });
    flights.layer()
}

fn drawn(cargo: Cargo) -> Sketch {
    match cargo {
        Cargo::Pieces(Amount { piece, count: 1 }) if piece != "point" => {
            beside(piece, String::new())
        }
        Cargo::Pieces(Amount { piece, count }) => beside(piece, count.to_string()),
        Cargo::Member(seat) => picture(face::person("member", seat)),
        Cargo::Tile(tile) => {
            Sketch::new("i", "pictured gm-flying-tile").with("data-face", &face::tile(tile, true))
        }
    }
}

/// A stop, and then what it is folded into on a small screen.
fn selectors(state: State, stop: Stop) -> Vec<String> {
    let strip = |seat| format!(".gm-strip[data-seat='{seat}']");
    match stop {
        Stop::Cell(seat, cell) if state.shown.get() == seat => {
            vec![format!("[data-cell='{cell}']")]
        }
        Stop::Cell(seat, _) => vec![strip(seat)],
        Stop::Strip(seat, piece) => {
            vec![format!("{} [data-piece={piece}]", strip(seat)), strip(seat)]
        }
        Stop::Market(row) => vec![format!("[data-row={}]", row.id())],
        Stop::Chain(place) => slot_of(&state.game.read(), place)
            .iter()
            .map(|slot| format!("[data-slot='{slot}']"))
            .collect(),
        Stop::Desk => vec![".gm-desk".into()],
    }
}
