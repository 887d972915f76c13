//! The strip over the table of a daily or a shared deal: which it is, and the scores to beat.

use cairn_deals::Table;
use cairn_journal::Date;
use cairn_library::Summary;
use leptos::prelude::*;

use super::par;
use crate::platform::dates::day_and_month;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::library::friend_name;

/// `None` for any other game.
pub(crate) fn goal(save: &Summary) -> Option<AnyView> {
    let (game, date) = (save.game, save.daily.as_deref().and_then(Date::read));
    let deal = save.deal().filter(|deal| untrack(journal).is_listed(deal.key()));
    let title = match date {
        Some(date) => t!("deal-of-day", date = day_and_month(date)),
        None => deal.as_ref().map(|_| t!("deal-title"))?,
    };
    let scores = Memo::new(move |_| {
        let par =
            date.and_then(|date| par(game, date, false)).map(|par| t!("daily-par", par = par));
        let best = deal.as_ref().and_then(|deal| {
            let table = Table::of(&journal(), deal);
            let (name, points) = table.to_beat()?;
            Some(t!("deal-to-beat", points = points, name = friend_name(name)))
        });
        par.into_iter().chain(best).collect::<Vec<_>>().join(" · ")
    });
    Some(
        view! { <p class="goal deal-goal"><span>{title}</span> " " <b>{scores}</b></p> }.into_any(),
    )
}
