//! The page's end of the web workers in which the computer thinks.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use cairn_bots::request::READY;
use cairn_core::{Game, Header, Record};
use leptos::prelude::{TimeoutHandle, set_timeout, set_timeout_with_handle, untrack, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

/// Long enough to load the worker over a slow network.
const PATIENCE: Duration = Duration::from_secs(20);
/// A worker is started afresh after a failure, which may only have been a sleeping tab.
const FAILURES_IN_A_ROW: u8 = 3;
const MOST_WORKERS: usize = 4;

/// Which crate a question is for. `worker/` goes by these names.
#[derive(Clone, Copy)]
pub(crate) struct Topic(&'static str);

impl Topic {
    pub(crate) const TASK: Self = Self("task");
    pub(crate) const STUDY: Self = Self("study");
    pub(crate) const DEAL: Self = Self("deal");
    pub(crate) const SURVEY: Self = Self("survey");
}

/// A question that has been put.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Thought(u32);

struct Question {
    thought: Thought,
    text: String,
    reply: Box<dyn FnOnce(Option<String>)>,
}

struct Thinker {
    worker: Worker,
    is_ready: bool,
    /// With the timer that gives up on it.
    question: Option<(Question, Option<TimeoutHandle>)>,
}

#[derive(Default)]
struct Pool {
    thinkers: Vec<Thinker>,
    waiting: VecDeque<Question>,
    asked: u32,
    failures: u8,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
    static ON_MESSAGE: Closure<dyn Fn(MessageEvent)> = Closure::new(receive);
    static ON_ERROR: Closure<dyn Fn(Event)> = Closure::new(|event: Event| {
        event.prevent_default();
        fail(&event.target().into());
    });
}

/// How many questions can be worked on at once.
pub(crate) fn capacity() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(2, MOST_WORKERS)
}

/// Unless the thought is cancelled, `reply` runs, and always later. It gets the answer's JSON, or
/// `None` if the worker has failed.
pub(crate) fn send(
    Topic(topic): Topic,
    json: &str,
    reply: impl FnOnce(Option<String>) + 'static,
) -> Thought {
    let reply = Box::new(|answer| untrack(|| reply(answer)));
    POOL.with_borrow_mut(|pool| pool.put([topic, json].join(" "), reply))
}

/// Lets workers be started again, however often they have failed.
pub(crate) fn forget_failures() {
    POOL.with_borrow_mut(|pool| pool.failures = 0);
}

/// The text of the first `count` moves of `record`, which tells nothing of the draws to come.
pub(crate) fn without_seed<G: Game>(record: &Record<G>, count: usize) -> String {
    let header = Header { seed: None, ..record.header().clone() };
    let mut text = Record::<G>::new(header).map(|start| start.to_string()).unwrap_or_default();
    for mv in record.moves().iter().take(count) {
        text += &format!("\n{mv}");
    }
    text
}

pub(crate) fn parse_moves<G: Game>(moves: &[String]) -> Vec<G::Move> {
    moves.iter().map_while(|mv| mv.parse().ok()).collect()
}

impl Thought {
    /// A worker hears nothing while it thinks, so the one that has begun on this is ended.
    pub(crate) fn cancel(self) {
        // Dropped outside the pool, as a reply may own anything.
        let _cancelled = POOL.with_borrow_mut(|pool| {
            let place = pool.waiting.iter().position(|question| question.thought == self);
            let waiting = place.and_then(|place| pool.waiting.remove(place));
            let has_it = |it: &Thinker| it.question.as_ref().is_some_and(|it| it.0.thought == self);
            waiting.or_else(|| pool.dismiss(has_it))
        });
    }
}

fn receive(event: MessageEvent) {
    let (text, sender) = (event.data().as_string().unwrap_or_default(), event.target().into());
    let answered = POOL.with_borrow_mut(|pool| {
        let thinker = pool.thinkers.iter_mut().find(|thinker| thinker.is(&sender))?;
        if text == READY {
            thinker.is_ready = true;
            thinker.begin();
            return None;
        }
        let answered = thinker.release();
        pool.failures = 0;
        pool.hand_out();
        answered
    });
    if let Some(question) = answered {
        (question.reply)((text != "null").then_some(text));
    }
}

fn fail(worker: &JsValue) {
    let unanswered = POOL.with_borrow_mut(|pool| {
        pool.failures = pool.failures.saturating_add(1);
        pool.dismiss(|thinker| thinker.is(worker))
    });
    if let Some(question) = unanswered {
        (question.reply)(None);
    }
}

impl Pool {
    fn put(&mut self, text: String, reply: Box<dyn FnOnce(Option<String>)>) -> Thought {
        self.asked += 1;
        self.waiting.push_back(Question { thought: Thought(self.asked), text, reply });
        self.hand_out();
        Thought(self.asked)
    }

    /// A further worker is started only when all are busy.
    fn hand_out(&mut self) {
        while let Some(question) = self.waiting.pop_front() {
            let is_idle = |thinker: &Thinker| thinker.question.is_none();
            let has_room = self.thinkers.len() < capacity() && self.failures < FAILURES_IN_A_ROW;
            if has_room && !self.thinkers.iter().any(is_idle) {
                self.thinkers.extend(Thinker::start());
            }
            if self.thinkers.is_empty() {
                set_timeout(|| (question.reply)(None), Duration::ZERO);
            } else if let Some(idle) = self.thinkers.iter_mut().find(|thinker| is_idle(thinker)) {
                idle.take(question);
            } else {
                return self.waiting.push_front(question);
            }
        }
    }

    /// Ends a worker, and gives what it was asked.
    fn dismiss(&mut self, is_it: impl Fn(&Thinker) -> bool) -> Option<Question> {
        let mut thinker = self.thinkers.remove(self.thinkers.iter().position(is_it)?);
        thinker.worker.terminate();
        self.hand_out();
        thinker.release()
    }
}

impl Thinker {
    fn start() -> Option<Self> {
        let worker = Worker::new(&crate::platform::boot::own_file("worker.js")).ok()?;
        ON_MESSAGE.with(|listener| worker.set_onmessage(Some(listener.as_ref().unchecked_ref())));
        ON_ERROR.with(|listener| worker.set_onerror(Some(listener.as_ref().unchecked_ref())));
        Some(Self { worker, is_ready: false, question: None })
    }

    fn is(&self, worker: &JsValue) -> bool {
        *worker == ***self.worker
    }

    fn take(&mut self, question: Question) {
        let worker = self.worker.clone();
        let watchdog = set_timeout_with_handle(move || fail(&worker), PATIENCE).ok();
        self.question = Some((question, watchdog));
        self.begin();
    }

    fn begin(&self) {
        if let Some((question, _)) = self.question.as_ref().filter(|_| self.is_ready) {
            let _ = self.worker.post_message(&question.text.as_str().into());
        }
    }

    fn release(&mut self) -> Option<Question> {
        let (question, watchdog) = self.question.take()?;
        watchdog.inspect(TimeoutHandle::clear);
        Some(question)
    }
}
