//! What is heard at the table. The sounds are named as in `public/app/sounds.js`.

use cairn_glen_more::{Event, Gain};

/// The sounds of one event, in order. A scoring has its own, as it is counted up.
pub fn sounds(event: &Event) -> Vec<&'static str> {
    let (coins, sound) = match *event {
        Event::Took { coins, .. } => (coins, Some("tile")),
        Event::Used { coins, gain, .. } => (coins, sound_of(gain)),
        Event::Gained { gain, .. } => (0, sound_of(gain)),
        Event::Sold { coins, .. } => (coins, None),
        Event::Rolled { .. } => (0, Some("die")),
        Event::Discarded { .. } => (0, Some("card")),
        Event::Walked { .. } | Event::Promoted { .. } => (0, Some("steps")),
        _ => (0, None),
    };
    sound.into_iter().chain((coins > 0).then_some("coins")).collect()
}

fn sound_of(gain: Gain) -> Option<&'static str> {
    match gain {
        Gain::Cube(_) => Some("cube"),
        Gain::Members(_) => Some("worker"),
        Gain::Barrels(_) => Some("barrel"),
        Gain::Coins(_) => Some("coins"),
        Gain::Points(_) => Some("points"),
        Gain::Card => Some("card"),
        Gain::Step => None,
    }
}
