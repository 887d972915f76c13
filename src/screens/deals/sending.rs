//! The links that leave a deal's page: the challenge, which holds no move, and results, which do.

use cairn_core::Name;
use cairn_deals::Table;
use leptos::prelude::*;

use crate::kit::Button;
use crate::platform::storage::journal;
use crate::platform::words::t;
use crate::screens::daily::take_challenge;
use crate::screens::naming::{name_field, rename_owner};
use crate::screens::share::{app_address, link_sheet};

#[derive(Clone, Copy, PartialEq)]
enum Sent {
    Challenge,
    Own,
    All,
}

impl Sent {
    fn title(self) -> String {
        match self {
            Self::Challenge => t!("deal-send-challenge"),
            Self::Own => t!("deal-send-own"),
            Self::All => t!("deal-send-all"),
        }
    }
}

/// The likeliest first.
fn offered(table: &Table) -> Vec<Sent> {
    let has_others = table.rows.iter().any(|row| !row.is_own && row.game.moves.is_some());
    match table.is_played {
        false => vec![Sent::Challenge],
        true if has_others => vec![Sent::All, Sent::Own, Sent::Challenge],
        true if table.has_friends() => vec![Sent::Own, Sent::Challenge],
        true => vec![Sent::Challenge, Sent::Own],
    }
}

pub(super) fn sending(table: Memo<Table>) -> AnyView {
    // Several friends who have all kept their names to themselves could not be told apart.
    let is_nameless = ["", &t!("name-withheld")].contains(&untrack(journal).name());
    let open = RwSignal::new((take_challenge() && !is_nameless).then_some(Sent::Challenge));
    let offered = Memo::new(move |_| (offered(&table.read()), table.read().is_played));
    let buttons = move || {
        let (offered, is_played) = offered.get();
        let button = |(place, sent): (usize, Sent)| {
            let class = if place == 0 && is_played { "primary" } else { "" };
            let (icon, label) = match sent {
                Sent::Challenge if place > 0 => ("flag", t!("deal-challenge")),
                Sent::Challenge => ("flag", sent.title()),
                _ => ("share", sent.title()),
            };
            view! { <Button icon class label on_press=move || open.set(Some(sent)) /> }
        };
        offered.into_iter().enumerate().map(button).collect_view()
    };
    let close = Callback::new(move |()| open.set(None));
    let name = move || {
        let field = name_field(
            Name::default(),
            Callback::new(drop),
            Callback::new(|name| rename_owner(&name)),
        );
        view! { <label class="name-field">{t!("deal-your-name")} {field}</label> }
    };
    let asks_name = Memo::new(move |_| is_nameless && offered.read().1);
    view! {
        <div class="deal-sending">{move || asks_name.get().then(name)} {buttons}</div>
        {move || open.get().and_then(|sent| untrack(|| sheet(&table.read(), sent, close)))}
    }
    .into_any()
}

fn sheet(table: &Table, sent: Sent, close: Callback<()>) -> Option<AnyView> {
    let (link, about) = match sent {
        Sent::Challenge => (table.invitation()?, t!("deal-about-challenge")),
        Sent::Own => (table.own_results()?, t!("deal-about-results")),
        Sent::All => match table.all_results()? {
            (link, 0) => (link, t!("deal-about-results")),
            (link, count) => {
                (link, [t!("deal-about-results"), t!("deal-left-out", count = count)].join(" "))
            }
        },
    };
    Some(link_sheet(sent.title(), about, link.at(&app_address()), ().into_any(), close, None))
}
