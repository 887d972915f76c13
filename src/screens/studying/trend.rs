//! The accuracy of one's own reviewed games, for the statistics.

use cairn_core::Seat;
use cairn_games::GameId;
use leptos::prelude::*;

use crate::kit::{LineChart, Series};
use crate::platform::storage::peek_library;
use crate::platform::words::t;

const LATEST: usize = 30;

pub(crate) fn accuracy_trend(game: GameId) -> AnyView {
    let mut values: Vec<i32> = peek_library(|library| {
        let accuracy = |listed: cairn_library::Listed| {
            let accuracy = library.kept(&listed.key.kept_name("accuracy"))?.parse().ok()?;
            (library.entry(&listed.key)?.summary()?.game == game).then_some(accuracy)
        };
        library.list().into_iter().filter_map(accuracy).take(LATEST).collect()
    });
    let Some(&latest) = values.first() else { return ().into_any() };
    values.reverse();
    let (count, sum) = (values.len() as i32, values.iter().sum::<i32>());
    let text = t!("trend-text", latest = latest, mean = (sum + count / 2) / count, count = count);
    let series = vec![Series { seat: Seat::FIRST, name: t!("trend-key"), values }];
    view! {
        <div class="accuracy-trend">
            <h3>{t!("report-accuracy")}</h3>
            <p>{text}</p>
            {(count > 1).then(|| view! { <LineChart label=t!("trend-key") series range=0..=100 /> })}
        </div>
    }
    .into_any()
}
