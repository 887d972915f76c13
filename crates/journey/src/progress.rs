//! How a try stands.

use cairn_core::{Message, Next, Record, message};
use cairn_games::GameId;

use crate::{Challenge, Judged, Measure, Need, Tally};

/// So many points behind, the bar of a win or a lead is empty.
const FAR_BEHIND: i16 = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// What each star asks on top of those before it.
    pub stars: [Vec<Reading>; 3],
    /// If the game ended now. Once it is over, for good.
    pub earned: u8,
    pub is_over: bool,
}

/// How one need stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub condition: Message,
    /// A few letters, such as "Barrels 3/5".
    pub gauge: Message,
    /// From 0 to 1, and 1 only while it is met.
    pub share: f32,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It may still be undone, until the game is over.
    Met,
    Open,
    /// For good.
    Lost,
}

impl Challenge {
    /// `record` must be [a try at this challenge](Self::of).
    pub fn progress<G: Judged>(&self, record: &Record<G>) -> Progress {
        let (position, tally) =
            (record.position(), Tally::of(record, self.prepared(), self.seat()));
        let is_given_up = !record.resignations().is_empty();
        let is_over = is_given_up || position.next() == Next::Over;
        let value = |measure| match measure {
            // A tie is no win until the end has broken it, or made it a shared one.
            Measure::Win if !is_over => (tally.value(position, Measure::Lead) > 0).into(),
            _ => tally.value(position, measure),
        };
        self.read(&value, is_over, is_given_up)
    }

    /// None until the game has been played to its end.
    pub fn stars<G: Judged>(&self, record: &Record<G>) -> u8 {
        let progress = self.progress(record);
        if progress.is_over { progress.earned } else { 0 }
    }

    /// The stars for a game that ends with these values.
    pub fn earned(&self, value: &dyn Fn(Measure) -> i16) -> u8 {
        let is_met = |need: &Need| need.shortfall(value(need.measure)) == 0;
        self.needs.iter().take_while(|needs| needs.iter().all(is_met)).count() as u8
    }

    fn read(&self, value: &dyn Fn(Measure) -> i16, is_over: bool, is_given_up: bool) -> Progress {
        // Glen More's table shows the points so far, and calls what the lead goes by a forecast.
        let is_forecast = self.game == GameId::GlenMore && !is_over;
        let reading = |&need: &Need| {
            let is_spent = need.is_limit && need.measure.never_falls();
            let state = match need.shortfall(value(need.measure)) {
                0 if !is_given_up => State::Met,
                _ if is_over || is_spent => State::Lost,
                _ => State::Open,
            };
            // A win is told by the lead.
            let now =
                value(if need.measure == Measure::Win { Measure::Lead } else { need.measure });
            let share = match state {
                State::Met => 1.0,
                State::Open => share(need, now),
                State::Lost => 0.0,
            };
            Reading {
                condition: need.condition(),
                gauge: gauge(need, now, is_forecast),
                share,
                state,
            }
        };
        let stars = self.needs.map(|needs| needs.iter().map(reading).collect());
        Progress { stars, earned: if is_given_up { 0 } else { self.earned(value) }, is_over }
    }
}

/// Of a need that is still open.
fn share(need: Need, now: i16) -> f32 {
    let empty_at = match need.measure {
        Measure::Win | Measure::Lead => -FAR_BEHIND,
        _ if need.is_limit => return f32::from(need.bound + 1) / f32::from(now + 1),
        _ => now.min(0),
    };
    (f32::from(now - empty_at) / f32::from(need.bound - empty_at)).max(0.0)
}

fn gauge(need: Need, now: i16, is_forecast: bool) -> Message {
    let what = Message::new(["gauge-", need.measure.name()].concat());
    let about = if is_forecast && matches!(need.measure, Measure::Win | Measure::Lead) {
        "≈"
    } else {
        ""
    };
    let written =
        |value| if need.measure.is_difference() { signed(value) } else { value.to_string() };
    let (figure, bound) = (format!("{about}{}", written(now)), written(need.bound));
    match need.measure {
        Measure::Win if now > 0 => message!("gauge-ahead", count = format!("{about}{now}")),
        Measure::Win if now < 0 => message!("gauge-behind", count = format!("{about}{}", -now)),
        Measure::Win => message!("gauge-level"),
        Measure::FewerTiles => {
            message!("gauge-within", what = what, now = signed(-now), bound = signed(-need.bound))
        }
        _ if need.is_limit => message!("gauge-within", what = what, now = figure, bound = bound),
        _ if now > need.bound => message!("gauge-passed", what = what, now = figure),
        _ => message!("gauge-towards", what = what, now = figure, bound = bound),
    }
}

/// A sign tells a difference to the rival from a count.
fn signed(difference: i16) -> String {
    format!("{}{}", ["−", "", "+"][(difference.signum() + 1) as usize], difference.abs())
}
