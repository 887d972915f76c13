//! The foot of the final sheet.

use leptos::prelude::*;

use super::bar::Bar;
use super::history::analyse;
use crate::kit::Button;
use crate::platform::words::t;
use crate::session::{Session, TableGame};

/// The arguments are those of [`Offers`](super::Offers).
pub(super) fn sequel<G: TableGame>(
    session: Session<G>,
    verdict: Callback<(), Option<String>>,
    summary: ViewFn,
    over: ViewFn,
) -> ViewFn {
    let review = Callback::new(move |()| analyse(session, None));
    ViewFn::from(move || foot(session.verdict(), verdict, &summary, review, over.clone()))
}

fn foot(
    text: String,
    verdict: Callback<(), Option<String>>,
    summary: &ViewFn,
    review: Callback<()>,
    over: ViewFn,
) -> AnyView {
    view! {
        {summary.run()}
        <Bar class="over" text note=Memo::new(move |_| verdict.run(()))>
            <Button icon="stats" label=t!("review") on_press=review />
            {over.run()}
        </Bar>
    }
    .into_any()
}
