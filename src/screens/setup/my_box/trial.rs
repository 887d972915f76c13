//! "Try this set": the workers play it, a few games at a time.

use cairn_bots::moai::census::Census;
use cairn_core::{Options, PlayerCount, Seat};
use cairn_setup::Trial;
use leptos::prelude::*;

use crate::kit::{Choice, Emblem, Sheet};
use crate::platform::thinker::{self, Thought, Topic};
use crate::platform::words::{say, t};

#[derive(Clone, Copy)]
struct Running {
    trial: RwSignal<Trial>,
    /// What each worker was last asked. Empty once the trial has stopped.
    thoughts: RwSignal<Vec<Option<Thought>>>,
    has_failed: RwSignal<bool>,
}

impl Running {
    fn start(self, trial: Trial) {
        self.stop();
        self.trial.set(trial);
        self.has_failed.set(false);
        self.thoughts.set(vec![None; thinker::capacity()]);
        (0..thinker::capacity()).for_each(|lane| self.ask(lane));
    }

    fn ask(self, lane: usize) {
        let survey = self.trial.write_untracked().next_survey();
        let reply = move |answer: Option<String>| match answer
            .and_then(|json| serde_json::from_str::<Census>(&json).ok())
        {
            Some(census) => {
                self.trial.update(|trial| trial.census = trial.census + census);
                self.ask(lane);
            }
            None => {
                self.has_failed.set(true);
                self.stop();
            }
        };
        let json = survey.and_then(|survey| serde_json::to_string(&survey).ok());
        self.thoughts.write()[lane] = json.map(|json| thinker::send(Topic::SURVEY, &json, reply));
    }

    fn stop(self) {
        let thoughts = self.thoughts.try_update(std::mem::take).unwrap_or_default();
        thoughts.into_iter().flatten().for_each(Thought::cancel);
    }
}

pub(super) fn sheet(options: Options, on_close: Callback<()>) -> AnyView {
    let trial = RwSignal::new(Trial::new(options, PlayerCount::ALL[1]));
    let running = Running { trial, thoughts: RwSignal::default(), has_failed: RwSignal::default() };
    running.start(trial.get_untracked());
    on_cleanup(move || running.stop());
    let is_running = Memo::new(move |_| running.thoughts.read().iter().any(Option::is_some));
    let (played, players) =
        (Memo::new(move |_| trial.read().census.games()), Memo::new(move |_| trial.read().players));
    let toggle = move |_| match is_running.get_untracked() {
        true => running.stop(),
        false => running.start(Trial::new(options, players.get_untracked())),
    };
    let findings = move || match played.get() < Trial::FEWEST {
        true => view! { <p class="muted">{t!("trial-too-few")}</p> }.into_any(),
        false => findings(&trial.read()),
    };
    view! {
        <Sheet title=t!("trial-title") class="box-trial" on_close>
            <Choice
                label=t!("setup-players")
                options=PlayerCount::ALL.map(|count| count.get().to_string()).to_vec()
                chosen=Signal::derive(move || players.get().get() - 2)
                on_choose=move |place: usize| running.start(Trial::new(options, PlayerCount::ALL[place]))
            />
            <div class="box-progress">
                <label>
                    {move || t!("trial-progress", played = played.get(), games = Trial::GAMES)}
                    <progress max=Trial::GAMES value=played />
                </label>
                <button type="button" class="button" disabled=move || played.get() == Trial::GAMES on:click=toggle>
                    {move || if is_running.get() { t!("trial-stop") } else { t!("trial-start") }}
                </button>
            </div>
            {move || running.has_failed.get().then(|| view! { <p class="fault" role="alert">{t!("trial-failed")}</p> })}
            <div class="box-findings" aria-live="polite" aria-busy=move || is_running.get().to_string()>{findings}</div>
            <p class="muted">{t!("trial-lead", games = Trial::GAMES)}</p>
        </Sheet>
    }
    .into_any()
}

fn findings(trial: &Trial) -> AnyView {
    let wins = |seat: Seat| {
        view! { <li><span><Emblem seat /> " " {t!("seat-number", seat = seat.number())}</span> " " <b>{t!("trial-wins", wins = trial.wins(seat))}</b></li> }
    };
    view! {
        <h3>{t!("trial-seats")}</h3>
        <ul>{trial.players.seats().map(wins).collect_view()}</ul>
        <p>{say(&trial.seats())}</p>
        <h3>{t!("trial-how-long")}</h3>
        <p>{say(&trial.length())}</p>
        <h3>{t!("trial-starving")}</h3>
        <p>{say(&trial.hunger())}</p>
    }
    .into_any()
}
