//! The table.

pub(crate) mod face;

use cairn_core::{Message, message};
use cairn_games::Moai;
use leptos::prelude::*;

use crate::session::Session;
use crate::table::Table;

impl Table for Moai {
    fn table(session: Session<Self>) -> AnyView {
        let position = move || session.with_record(|record| record.position().to_string());
        view! { <pre>{position}</pre> }.into_any()
    }

    fn describe(_: &Self::Event, _: Session<Self>) -> Option<Message> {
        None
    }

    fn describe_turn(_: &Self::View, _: &[Self::Move], _: Session<Self>) -> Message {
        message!("hint")
    }

    fn pause_before(_: Self::Move, _: &Self::View, _: bool) -> f32 {
        0.0
    }

    fn automatic_move(_: &Self::View, _: bool) -> Option<Self::Move> {
        None
    }
}
