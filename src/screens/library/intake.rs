//! Takes records, links and backups: chosen, dropped or pasted.

use cairn_core::{MAX_INPUT_BYTES, Message, decode_text, message};
use cairn_library::{Import, ImportReport, MAX_BACKUP_BYTES, is_backup};
use js_sys::{Date, Promise, Uint8Array};
use leptos::ev::{dragover, drop, paste};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, File, FileList};

use crate::kit::{Icon, notify};
use crate::platform::route::Route;
use crate::platform::storage::{change_library, peek_library};
use crate::platform::words::t;
use crate::screens::share::receive;

/// How long an import may keep the page from answering.
const SLICE_MILLISECONDS: f64 = 30.0;

#[derive(Clone, Copy)]
pub(super) struct Intake {
    reports: RwSignal<Vec<Result<String, String>>>,
    /// In percent, while a backup is being imported.
    progress: RwSignal<Option<usize>>,
}

enum Taken {
    Game(Route),
    Backup(Import),
}

impl Intake {
    /// Takes what is dropped on the page or pasted into it, while the calling component lives.
    pub(super) fn listen() -> Self {
        let intake = Self { reports: RwSignal::default(), progress: RwSignal::default() };
        let listeners = [
            window_event_listener(dragover, |event| event.prevent_default()),
            window_event_listener(drop, move |event| {
                event.prevent_default();
                intake.take_transfer(event.data_transfer());
            }),
            window_event_listener(paste, move |event| {
                if !crate::kit::is_sheet_open() {
                    intake.take_transfer(event.unchecked_ref::<ClipboardEvent>().clipboard_data());
                }
            }),
        ];
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
        intake
    }

    fn take_transfer(self, transfer: Option<DataTransfer>) {
        let Some(transfer) = transfer else { return };
        let text = transfer.get_data("text/plain").unwrap_or_default();
        match transfer.files().filter(|files| files.length() > 0) {
            Some(files) => self.take_files(&files),
            None if text.is_empty() => {}
            None => {
                if let Err(refusal) = self.take_text(&text) {
                    self.reports.set(vec![Err(refusal)]);
                }
            }
        }
    }

    /// A refusal is left to the caller to show.
    pub(super) fn take_text(self, text: &str) -> Result<(), String> {
        match take(text.as_bytes()).map_err(|cause| t!("library-refused", cause = cause))? {
            Taken::Game(table) => table.go(),
            Taken::Backup(import) => {
                spawn_local(async move { self.tell(vec![self.import(import).await]) })
            }
        }
        Ok(())
    }

    /// A single game is opened; several only join the library.
    pub(super) fn take_files(self, files: &FileList) {
        let files: Vec<File> = (0..files.length()).filter_map(|place| files.get(place)).collect();
        spawn_local(async move {
            let mut reports = Vec::new();
            for file in &files {
                let name = file.name();
                reports.push(match contents(file).await.and_then(|bytes| take(&bytes)) {
                    Ok(Taken::Game(table)) if files.len() == 1 => return table.go(),
                    Ok(Taken::Game(_)) => Ok(t!("library-file-added", file = name)),
                    Ok(Taken::Backup(import)) => self.import(import).await,
                    Err(cause) => Err(t!("library-file-refused", file = name, cause = cause)),
                });
            }
            self.tell(reports);
        });
    }

    /// Goes on when its screen is left.
    async fn import(self, mut import: Import) -> Result<String, String> {
        self.reports.try_set(Vec::new());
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
        // The lists are drawn again once, not after every game.
        change_library(|_| ());
        self.progress.try_set(None);
        outcome(import.report())
    }

    fn tell(self, reports: Vec<Result<String, String>>) {
        if let Some(Ok(unshown) | Err(unshown)) =
            self.reports.try_set(reports).and_then(|mut all| all.pop())
        {
            notify(unshown);
        }
    }

    /// What became of the last things taken.
    pub(super) fn reports(self) -> AnyView {
        let reports = move || self.reports.get().into_iter().map(report).collect_view();
        let is_importing = Memo::new(move |_| self.progress.get().is_some());
        let percent = move || self.progress.get().unwrap_or(100).to_string();
        let progress = move || {
            view! { <label class="report field">{t!("library-importing")} <progress max="100" value=percent /></label> }
        };
        view! { {move || is_importing.get().then(progress)} {reports} }.into_any()
    }
}

pub(super) fn report(outcome: Result<String, String>) -> AnyView {
    let (class, icon, text) = match outcome {
        Ok(text) => ("report", "check", text),
        Err(text) => ("report refusal", "warning", text),
    };
    view! { <p class=class role="alert"><Icon name=icon /> <span>{text}</span></p> }.into_any()
}

fn take(bytes: &[u8]) -> Result<Taken, Message> {
    if !is_backup(bytes) {
        let invitation = || cairn_together::find_invitation(&decode_text(bytes)).map(Route::Link);
        return receive(bytes).or_else(|cause| invitation().ok_or(cause)).map(Taken::Game);
    }
    peek_library(|library| library.begin_import(bytes)).map(Taken::Backup)
}

/// An error if any game is not safely stored.
fn outcome(report: ImportReport) -> Result<String, String> {
    let ImportReport { added, updated, already_here, damaged, without_room, blocked, .. } = report;
    let mut text = t!("library-imported", added = added, extended = updated, known = already_here);
    let troubles = [
        (damaged > 0).then(|| t!("library-imported-damaged", count = damaged)),
        (without_room > 0).then(|| t!("library-imported-no-room", count = without_room)),
        (blocked > 0).then(|| t!("library-imported-blocked", count = blocked)),
    ];
    text.extend(troubles.iter().flatten().flat_map(|trouble| [" ", trouble]));
    if troubles.iter().all(Option::is_none) { Ok(text) } else { Err(text) }
}

/// Of an oversized file, only enough for its reader to refuse it.
async fn contents(file: &File) -> Result<Vec<u8>, Message> {
    let start = first_bytes(file, MAX_INPUT_BYTES + 1).await?;
    if is_backup(&start) { first_bytes(file, MAX_BACKUP_BYTES + 1).await } else { Ok(start) }
}

async fn first_bytes(file: &File, count: usize) -> Result<Vec<u8>, Message> {
    let unreadable = |_| message!("library-file-unreadable");
    let part = file.slice_with_i32_and_i32(0, count as i32).map_err(unreadable)?;
    let buffer = JsFuture::from(part.array_buffer()).await.map_err(unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
