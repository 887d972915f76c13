//! The strip above a challenge's table: its goal, and how each star stands.

use cairn_journey::{Reading, State};
use cairn_progress::awarded;
use leptos::portal::Portal;
use leptos::prelude::*;

use super::brief::{gauge, sheet};
use super::stars::star;
use super::trying::{Attempt, make_way_for, try_again};
use crate::kit::{Icon, IconButton};
use crate::platform::words::{say, t};

pub(super) fn strip(attempt: Attempt) -> AnyView {
    let (challenge, progress, key) = (attempt.challenge, attempt.progress(), super::saved_key());
    let action = match key {
        Some(key) => {
            make_way_for(key);
            let again = move || try_again(challenge);
            view! { <IconButton icon="rematch" label=t!("journey-start-again") on_press=again /> }
                .into_any()
        }
        None => pause_button(attempt),
    };
    let cells = move || {
        let (progress, is_assisted) = (progress.read(), attempt.is_assisted.get());
        let cell = |(number, needs): (u8, &Vec<Reading>)| {
            let is_lit = number <= awarded(progress.earned, is_assisted);
            let is_barred = number > awarded(number, is_assisted);
            view! {
                <span class=if is_barred { "goal-cell is-barred" } else { "goal-cell" }>
                    {star(is_lit)} {telling(needs).map(gauge)}
                </span>
            }
            .into_any()
        };
        (1..).zip(&progress.stars).map(cell).collect::<Vec<_>>()
    };
    let task = challenge.conditions()[0].iter().map(say).collect::<Vec<_>>().join(" · ");
    let is_open = RwSignal::new(false);
    view! {
        <button type="button" class="goal-button" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            <span class="goal-task"><b>{task}</b> " " {say(&challenge.title())}</span>
            <span class="goal-cells">{cells}</span>
        </button>
        {action}
        {move || is_open.get().then(|| view! { <Portal>{sheet(attempt, false, is_open)}</Portal> })}
    }
    .into_any()
}

/// There is room for one need of each star: the one that stands in its way.
pub(super) fn telling(needs: &[Reading]) -> Option<&Reading> {
    let in_state = |state| needs.iter().find(|need| need.state == state);
    in_state(State::Lost).or(in_state(State::Open)).or(needs.first())
}

fn pause_button(attempt: Attempt) -> AnyView {
    let is_paused = RwSignal::new(false);
    Effect::new(move || {
        if is_paused.get() {
            attempt.hold.run(());
        }
    });
    view! {
        <button
            type="button"
            class="icon-button"
            data-repeats
            aria-label=t!("journey-pause")
            aria-pressed=move || is_paused.get().to_string()
            on:click=move |_| is_paused.update(|is_paused| *is_paused ^= true)
        >
            {move || view! { <Icon name=if is_paused.get() { "play" } else { "pause" } /> }}
        </button>
    }
    .into_any()
}
