//! The accuracy of one's own reviewed games, for the statistics.

use cairn_core::Seat;
use leptos::prelude::*;

use crate::kit::{LineChart, Series};
use crate::platform::words::t;

const LATEST: usize = 30;

/// `accuracies` has the earliest first.
pub(super) fn accuracy_trend(accuracies: &[u8]) -> AnyView {
    let shown = &accuracies[accuracies.len().saturating_sub(LATEST)..];
    let values: Vec<i32> = shown.iter().map(|&percent| percent.into()).collect();
    let Some(&latest) = values.last() else { return ().into_any() };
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
