//! The page's end of the web worker in which the computer thinks.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use cairn_core::{Game, Header, Record};
use cairn_session::task::{Answer, READY, Request, Task};
use leptos::prelude::{TimeoutHandle, set_timeout, set_timeout_with_handle, untrack};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

/// Long enough to load the worker over a slow network.
const PATIENCE: Duration = Duration::from_secs(20);
/// A worker is started afresh after a failure, which may only have been a sleeping tab.
const FAILURES_IN_A_ROW: u8 = 3;

type Reply = Box<dyn FnOnce(Option<Answer>)>;

#[derive(Default)]
struct Thinker {
    worker: Option<Worker>,
    is_ready: bool,
    /// Only the first has been sent.
    waiting: VecDeque<(String, Reply)>,
    watchdog: Option<TimeoutHandle>,
    failures: u8,
}

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::default();
    static ON_MESSAGE: Closure<dyn Fn(MessageEvent)> = Closure::new(receive);
    static ON_ERROR: Closure<dyn Fn(Event)> = Closure::new(|event: Event| {
        event.prevent_default();
        fail();
    });
}

/// Sets a task on the position after `count` moves of `record`. `reply` always runs, and always
/// later; it gets `None` if the worker has failed.
pub(crate) fn ask<G: Game>(
    record: &Record<G>,
    count: usize,
    task: Task,
    reply: impl FnOnce(Option<Answer>) + 'static,
) {
    let header = Header { seed: None, ..record.header().clone() };
    let mut text = Record::<G>::new(header).map(|start| start.to_string()).unwrap_or_default();
    for mv in record.moves().iter().take(count) {
        text += &format!("\n{mv}");
    }
    let random = crate::platform::random_number() as u32;
    let request = Request { game: G::NAME.to_owned(), record: text, random, task };
    let reply = Box::new(|answer| untrack(|| reply(answer)));
    enqueue(serde_json::to_string(&request).unwrap_or_default(), reply);
}

pub(crate) fn parse_moves<G: Game>(moves: &[String]) -> Vec<G::Move> {
    moves.iter().map_while(|mv| mv.parse().ok()).collect()
}

fn enqueue(request: String, reply: Reply) {
    THINKER.with_borrow_mut(|thinker| {
        thinker.waiting.push_back((request, reply));
        if thinker.waiting.len() == 1 {
            thinker.send_first();
        }
    });
}

fn receive(event: MessageEvent) {
    let text = event.data().as_string().unwrap_or_default();
    let reply = THINKER.with_borrow_mut(|thinker| {
        let answered = if text == READY { None } else { thinker.waiting.pop_front() };
        thinker.is_ready = true;
        if answered.is_some() {
            thinker.failures = 0;
        }
        thinker.send_first();
        answered
    });
    if let Some((_, reply)) = reply {
        reply(serde_json::from_str(&text).ok());
    }
}

fn fail() {
    let unanswered = THINKER.with_borrow_mut(|thinker| {
        if let Some(worker) = thinker.worker.take() {
            worker.terminate();
        }
        thinker.stop_watchdog();
        thinker.is_ready = false;
        thinker.failures = thinker.failures.saturating_add(1);
        std::mem::take(&mut thinker.waiting)
    });
    for (_, reply) in unanswered {
        reply(None);
    }
}

impl Thinker {
    fn send_first(&mut self) {
        self.stop_watchdog();
        let Some((request, _)) = self.waiting.front() else { return };
        if self.worker.is_none() && self.failures < FAILURES_IN_A_ROW {
            self.worker = spawn();
        }
        let Some(worker) = &self.worker else { return set_timeout(fail, Duration::ZERO) };
        if self.is_ready {
            let _ = worker.post_message(&request.into());
        }
        self.watchdog = set_timeout_with_handle(fail, PATIENCE).ok();
    }

    fn stop_watchdog(&mut self) {
        if let Some(watchdog) = self.watchdog.take() {
            watchdog.clear();
        }
    }
}

fn spawn() -> Option<Worker> {
    let worker = Worker::new(&crate::platform::boot::own_file("worker.js")).ok()?;
    ON_MESSAGE.with(|listener| worker.set_onmessage(Some(listener.as_ref().unchecked_ref())));
    ON_ERROR.with(|listener| worker.set_onerror(Some(listener.as_ref().unchecked_ref())));
    Some(worker)
}
