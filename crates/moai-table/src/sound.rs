//! What is heard at the table. The sounds are named as in `public/app/sounds.js`.

use cairn_moai::Event;

/// A whole room hears it, so it depends on nothing that an onlooker cannot see.
pub fn sound(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Dealt { .. } | Event::Drawn(_) | Event::BidSealed { .. } => "card",
        Event::Chose { .. } => "tile",
        Event::BidShown { .. } | Event::TurnedUp { .. } => "flip",
        Event::OrderSet { .. } => "points",
        Event::Placed { .. } | Event::Swapped { .. } => "worker",
        Event::Returned { .. } => "steps",
        Event::WoodTaken { .. } => "axe",
        Event::Carved { .. } => "statue",
        Event::Struck { .. } | Event::Raided { .. } => "disaster",
        Event::Lost { .. } => "loss",
        Event::Born { .. } => "birth",
        Event::BoatBuilt { .. } => "boat",
        _ => return None,
    })
}
