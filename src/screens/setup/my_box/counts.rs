//! The parts of a set that are plain counts.

use cairn_core::Seat;
use cairn_learn::moai::card_name;
use cairn_moai::{Card, Entry, Strength};
use cairn_setup::Part;
use leptos::prelude::*;

use super::{Editing, fault, section};
use crate::games::moai::face::{CardFace, WorkerFace};
use crate::kit::Stepper;
use crate::platform::words::{say, t};

pub(super) fn sections(editing: Editing) -> AnyView {
    use Entry::*;
    let rows = |entries: &[Entry]| entries.iter().map(|&entry| row(editing, entry)).collect_view();
    let island = [ForestSpaces, VolcanoSpaces, Fields, RuinedFields, SpareFields];
    (
        section(t!("box-cards"), rows(&[Cards, StartingHand])),
        section(t!("box-workers"), rows(&[Workers, StartingWorkers])),
        section(t!("box-island"), rows(&island)),
    )
        .into_any()
}

/// What one of a row's counts is of, in words and as it is shown.
fn caption(entry: Entry, place: usize) -> (String, AnyView) {
    match entry {
        Entry::Cards => {
            let card = Card::ALL[place];
            (say(&card_name(card)), view! { <CardFace card /> }.into_any())
        }
        Entry::Workers | Entry::StartingWorkers => {
            let strength = Strength::ALL[place];
            let face = view! { <WorkerFace seat=Seat::FIRST strength=Some(strength) /> };
            (t!("box-strength", strength = strength.get()), face.into_any())
        }
        _ => {
            let text = t!("box-players", count = place + 2);
            (text.clone(), text.into_any())
        }
    }
}

fn row(editing: Editing, entry: Entry) -> AnyView {
    let (title, counts) = (
        t!(format!("moai-entry-{}", entry.name())),
        editing.memo(move |set| entry.get(&set.numbers)),
    );
    let length = counts.read_untracked().len();
    let stepper = |place: usize| {
        let value = Signal::derive(move || counts.read()[place]);
        let on_change = move |count| {
            let mut counts = counts.get_untracked();
            counts[place] = count;
            editing.change(|set| entry.set(&mut set.numbers, &counts));
        };
        if length == 1 {
            return view! { <Stepper label=title.clone() range=entry.limits() value on_change /> }
                .into_any();
        }
        let (what, caption) = caption(entry, place);
        view! { <Stepper label=format!("{title}: {what}") caption range={0..=*entry.limits().end()} value on_change /> }.into_any()
    };
    let steppers = (0..length).map(stepper).collect_view();
    // Under the last of the rows that are at odds, so that it moves none of them.
    let flaw = editing.memo(move |set| {
        set.numbers
            .check()
            .err()
            .filter(|flaw| flaw.entries.last() == Some(&entry))
            .map(|flaw| flaw.cause)
    });
    view! {
        <div class="box-counts" class:is-single={length == 1}>
            {(length > 1).then(|| view! { <strong>{title.clone()}</strong> })}
            <div class="steppers">{steppers}</div>
            {editing.comparison(Part::Counts(entry))}
            {move || flaw.get().map(fault)}
        </div>
    }
    .into_any()
}
