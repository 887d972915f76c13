//! A turn beside the one that the coach holds it against.

use cairn_coach::{Contrast, Difference};
use leptos::prelude::*;

use crate::platform::words::{say, t};

pub(crate) fn contrast_table(contrast: &Contrast) -> AnyView {
    let Contrast { against, when, differences } = contrast;
    let row = |Difference { what, values: [own, other] }: &Difference| {
        view! { <tr><th scope="row">{say(what)}</th><td>{say(own)}</td><td>{say(other)}</td></tr> }
    };
    view! {
        <table class="turn-contrast">
            <thead>
                <tr>
                    <td>{when.as_ref().map(say)}</td>
                    <th scope="col">{t!("coach-this-turn")}</th>
                    <th scope="col">{t!("coach-other-turn", other = against.id())}</th>
                </tr>
            </thead>
            <tbody>{differences.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
