use cairn_core::{BySeat, Game, Seat};

/// What one move did. It leaves out the move itself, which may be a secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Step<G: Game> {
    /// `None` is chance.
    pub mover: Option<Seat>,
    pub events: Vec<G::Event>,
    pub ends_turn: bool,
    /// Each seat's points afterwards.
    pub points: BySeat<i32>,
}

impl<G: Game> Step<G> {
    pub(crate) fn new(mover: Option<Seat>, mv: G::Move, events: Vec<G::Event>, after: &G) -> Self {
        let players = after.players();
        let points = BySeat::from_fn(|seat| if players.has(seat) { after.points(seat) } else { 0 });
        Self { mover, events, ends_turn: G::ends_turn(mv), points }
    }

    pub(crate) fn seen_by(&self, viewer: Option<Seat>) -> Self {
        let events = self.events.iter().map(|event| G::event_seen_by(event, viewer)).collect();
        Self { events, ..*self }
    }
}

/// The places in `steps` where a seat's turn begins.
pub fn turn_starts<G: Game>(steps: &[Step<G>]) -> Vec<usize> {
    let begins_turn = |&place: &usize| {
        let mover = steps[place].mover;
        let before = place.checked_sub(1).map(|earlier| &steps[earlier]);
        mover.is_some() && before.is_none_or(|before| before.mover != mover || before.ends_turn)
    };
    (0..steps.len()).filter(begins_turn).collect()
}
