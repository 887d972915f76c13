//! A game's head starts and changed numbers, wherever they are told.

use cairn_core::{HeadStart, Message, Names, Options, Seat, message};
use cairn_games::{GameId, with_game};
use cairn_learn::moai::numbers_changes;
use cairn_moai::Numbers;
use cairn_setup::OwnSet;
use leptos::prelude::*;

use crate::platform::route::Route;
use crate::platform::storage::journal;
use crate::platform::words::{say, t};

/// A sentence for each seat that has one.
pub(crate) fn head_starts(game: GameId, options: Options, names: Names) -> Vec<String> {
    let sentence = |(seat, gifts)| t!("head-start-for", name = names(seat), gifts = gifts);
    gifts_by_seat(game, options).into_iter().map(sentence).collect()
}

pub(crate) fn gifts_by_seat(game: GameId, options: Options) -> Vec<(Seat, Vec<Message>)> {
    let amount =
        |given: &HeadStart| message!(format!("gift-{}", given.gift.name), count = given.amount);
    let all = with_game!(game, G => options.head_starts::<G>());
    let by_seat = all.chunk_by(|one, other| one.seat == other.seat);
    by_seat.map(|given| (given[0].seat, given.iter().map(amount).collect())).collect()
}

/// That of this device's set with the same numbers.
fn set_name(options: Options) -> Option<String> {
    let (journal, is_of_standard) =
        (untrack(journal), Numbers::named_by(options).option == Numbers::STANDARD.option);
    let set = journal.sets().find(|(_, set)| is_of_standard && set.changes == options.changes());
    set.map(|(_, set)| set.name.clone()).filter(|name| !name.is_empty())
}

/// In a line or two. `None` if the game has the usual rules.
pub(crate) fn in_brief(game: GameId, options: Options, names: Names) -> Option<String> {
    let mut sentences = head_starts(game, options, names);
    if !options.changes().is_empty() {
        sentences.push(match set_name(options) {
            Some(name) => t!("own-numbers-named", name = name),
            None => t!("own-numbers"),
        });
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// With each changed number, and the house rules. `None` if the game has the usual rules.
pub(crate) fn in_full(game: GameId, options: Options, names: Names) -> Option<AnyView> {
    let brief = in_brief(game, options, names)?;
    let numbers = Numbers::of(options).ok().filter(|_| !options.changes().is_empty());
    let mut lines: Vec<String> =
        numbers.into_iter().flat_map(numbers_changes).map(|it| say(&it)).collect();
    let is_a_set = |name: &&str| Numbers::SETS.iter().any(|set| set.option == Some(name));
    let switches: Vec<&str> = with_game!(game, G => options.names::<G>().collect());
    lines.extend(
        switches
            .iter()
            .filter(|name| !is_a_set(name))
            .map(|name| t!(format!("option-{name}-detail"))),
    );
    let link = numbers.map(|&numbers| {
        let numbers = Numbers { option: Numbers::STANDARD.option, ..numbers };
        let link = OwnSet::new(0, set_name(options).unwrap_or_default(), numbers).link();
        view! { <a class="button quiet" href=Route::Link(link.to_string()).href()>{t!("own-numbers-see")}</a> }
    });
    let content = view! {
        <div class="own-rules">
            <strong>{t!("own-rules")}</strong>
            <p>{brief}</p>
            {list(lines)}
            {link}
        </div>
    };
    Some(content.into_any())
}

pub(crate) fn list(lines: Vec<String>) -> Option<AnyView> {
    let items: Vec<_> = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect();
    (!items.is_empty()).then(|| view! { <ul class="own-list">{items}</ul> }.into_any())
}
