//! A backup's way into the library: whose it is, how far it has come, and what it brought.

use cairn_library::{Import, Imported};
use cairn_live::Listing;
use js_sys::{Date, Function, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::kit::{Button, Sheet};
use crate::platform::storage::{change_library, journal, peek_library};
use crate::platform::words::t;

/// How long an import may keep the page from answering.
const SLICE_MILLISECONDS: f64 = 30.0;

#[derive(Clone)]
struct Question {
    text: String,
    /// If the backup has another name than the owner.
    warning: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Importing {
    /// With what takes its answer.
    question: RwSignal<Option<(Question, Function)>, LocalStorage>,
    /// In percent.
    progress: RwSignal<Option<usize>>,
}

impl Default for Importing {
    fn default() -> Self {
        Self { question: RwSignal::new_local(None), progress: RwSignal::default() }
    }
}

impl Importing {
    /// `None` if the question was put aside. Once begun, it goes on when its screen is left.
    pub(super) async fn run(self, mut import: Import) -> Option<Result<String, String>> {
        if !import.is_own() && self.ask(&import).await? {
            import.claim();
        }
        loop {
            let until = Date::now() + SLICE_MILLISECONDS;
            let mut steps = std::iter::repeat_with(|| peek_library(|library| import.step(library)));
            if steps.find(|&goes_on| !goes_on || Date::now() > until) == Some(false) {
                break;
            }
            self.progress.try_set(Some(import.percent()));
            let pause = Promise::new(&mut |resume, _| {
                let _ = window().set_timeout_with_callback(&resume);
            });
            let _ = JsFuture::from(pause).await;
        }
        let tables = peek_library(|library| Listing::hand_over(library, import.tables()));
        // The lists are drawn again once, not after every game.
        let is_journal_stored = change_library(|library| library.refusal().is_none());
        self.progress.try_set(None);
        Some(outcome(&import, tables, is_journal_stored))
    }

    /// Whether the backup is the owner's.
    async fn ask(self, import: &Import) -> Option<bool> {
        let text = match import.name() {
            "" => t!("backup-of-nobody", count = import.games()),
            name => t!("backup-of", name = name, count = import.games()),
        };
        let (theirs, journal) = (import.name(), untrack(journal));
        let is_named = |name: &str| !name.is_empty() && name != t!("name-withheld");
        let differs = is_named(theirs) && is_named(journal.name()) && theirs != journal.name();
        let warning = differs.then(|| t!("backup-other-name", name = journal.name()));
        let question = Question { text, warning };
        drop(journal);
        let answer = Promise::new(&mut |answer, _| {
            _ = self.question.try_set(Some((question.clone(), answer)))
        });
        JsFuture::from(answer).await.ok()?.as_bool()
    }

    pub(super) fn view(self) -> AnyView {
        let answer = move |is_own: Option<bool>| {
            if let Some((_, answer)) = self.question.write().take() {
                let _ = answer.call1(&JsValue::NULL, &is_own.into());
            }
        };
        let question = move |Question { text, warning }| {
            let (not_mine, mine) =
                if warning.is_some() { ("primary", "") } else { ("", "primary") };
            view! {
                <Sheet title=t!("backup-question") on_close=move || answer(None)>
                    <p>{text} " " {warning}</p>
                    <p class="muted">{t!("backup-question-detail")}</p>
                    <div class="actions">
                        <Button class=not_mine label=t!("backup-not-mine") on_press=move || answer(Some(false)) />
                        <Button class=mine label=t!("backup-mine") on_press=move || answer(Some(true)) />
                    </div>
                </Sheet>
            }
        };
        let is_importing = Memo::new(move |_| self.progress.get().is_some());
        let percent = move || self.progress.get().unwrap_or(100).to_string();
        let progress = move || {
            view! { <label class="report field">{t!("library-importing")} <progress max="100" value=percent /></label> }
        };
        view! {
            {move || self.question.get().map(|(asked, _)| question(asked))}
            {move || is_importing.get().then(progress)}
        }
        .into_any()
    }
}

/// An error if anything of it is not safely stored.
fn outcome(import: &Import, tables: usize, is_journal_stored: bool) -> Result<String, String> {
    let report = import.report();
    let Imported { added, updated, already_here, results, puzzles, variations, .. } = report;
    let counted = |count: usize, key: &'static str| (count > 0).then(|| t!(key, count = count));
    let entries = [
        counted(results, "backup-results"),
        counted(puzzles, "backup-puzzles"),
        counted(variations, "backup-variations"),
        counted(report.sets, "backup-sets"),
        counted(report.deals, "backup-deals"),
        counted(tables, "backup-tables"),
        report.name.map(|name| t!("backup-name", name = name)),
    ];
    let entries: Vec<String> = entries.into_iter().flatten().collect();
    let has_news = !entries.is_empty();
    let news = [
        t!("library-imported", added = added, extended = updated, known = already_here),
        match (import.is_own(), has_news) {
            (false, _) => t!("backup-only-games"),
            (true, false) => t!("backup-no-entries"),
            (true, true) => t!("backup-entries", entries = entries),
        },
    ];
    let troubles = [
        counted(report.damaged, "library-imported-damaged"),
        counted(report.without_room, "library-imported-no-room"),
        counted(report.blocked, "library-imported-blocked"),
        counted(report.damaged_entries, "backup-damaged-entries"),
        (has_news && !is_journal_stored).then(|| t!("backup-entries-unstored")),
    ];
    let is_whole = troubles.iter().all(Option::is_none);
    let text = news.into_iter().chain(troubles.into_iter().flatten()).collect::<Vec<_>>().join(" ");
    if is_whole { Ok(text) } else { Err(text) }
}
