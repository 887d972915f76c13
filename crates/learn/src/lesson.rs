use cairn_core::{Game, Message, Record, Seat, message};

/// The seat that every lesson is played from. The other one is the computer's.
pub const LEARNER: Seat = Seat::FIRST;

/// How a step is got past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// By reading it.
    Read,
    /// By making the learner's moves that stand under it.
    Play,
}

/// One card of the coach.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub task: Task,
    pub title: Message,
    pub text: Message,
    /// A symbol of a sprite, such as `pieces.svg#coin`.
    pub picture: &'static str,
    /// The `data-spot` of the part of the table that the text speaks of.
    pub spot: Option<&'static str>,
    /// How many moves of the script come before it.
    pub(crate) start: usize,
}

/// A tutorial: a game's record, cut into steps by comments of the form
/// `# read|play KEY PICTURE [SPOT]`. The record's seed must deal its chance moves.
#[derive(Clone, Debug)]
pub struct Lesson<G: Game> {
    pub(crate) script: Record<G>,
    /// Who makes each move of the script.
    movers: Vec<Option<Seat>>,
    pub(crate) steps: Vec<Step>,
}

impl<G: Game> Lesson<G> {
    /// `source` is one of this crate's own files, each of which a test plays through.
    pub(crate) fn parse(source: &'static str) -> Self {
        let script: Record<G> = source.parse().expect("a lesson is a legal record");
        let (_header, body) = source.split_once("\n#").expect("a lesson has steps");
        let (mut steps, mut moves) = (Vec::new(), 0);
        for line in body.lines().skip(1).filter(|line| !line.is_empty()) {
            match line.strip_prefix('#') {
                Some(comment) => steps.extend(parse_step(G::NAME, comment, moves)),
                None => moves += 1,
            }
        }
        Self { movers: movers(&script), script, steps }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The game as it stands when a step begins.
    pub fn record_at(&self, step: usize) -> Record<G> {
        self.script.truncated(self.start(step))
    }

    /// The computer's next moves, or none once `record` has left the script.
    pub fn rival_moves(&self, record: &Record<G>) -> Vec<G::Move> {
        let rival = record.position().next().seat();
        let played = movers(record).into_iter().filter(|&mover| mover == rival).count();
        let mut position = record.position().clone();
        let is_playable =
            |&mv: &G::Move| position.next().seat() == rival && position.play(mv).is_ok();
        self.scripted(rival, usize::MAX).skip(played).take_while(is_playable).collect()
    }

    /// The learner's moves up to the end of `step` that `played` lacks, in the script's order.
    /// Order is otherwise ignored, as the table makes free gains in an order of its own.
    pub(crate) fn missing(&self, step: usize, played: &[G::Move]) -> Vec<G::Move> {
        let mut unmatched = played.to_vec();
        let is_missing = |mv: &G::Move| {
            let place = unmatched.iter().position(|made| made == mv);
            place.map(|place| unmatched.swap_remove(place)).is_none()
        };
        self.scripted(Some(LEARNER), self.start(step + 1)).filter(is_missing).collect()
    }

    fn start(&self, step: usize) -> usize {
        self.steps.get(step).map_or(self.script.moves().len(), |step| step.start)
    }

    fn scripted(&self, seat: Option<Seat>, end: usize) -> impl Iterator<Item = G::Move> {
        let moves = self.script.moves().iter().zip(&self.movers).take(end);
        moves.filter(move |(_, mover)| **mover == seat).map(|(&mv, _)| mv)
    }
}

fn parse_step(game: &str, comment: &'static str, start: usize) -> Option<Step> {
    let mut words = comment.split_whitespace();
    let task = match words.next()? {
        "read" => Task::Read,
        "play" => Task::Play,
        _ => return None,
    };
    let key = format!("learn-{game}-{}", words.next()?);
    let title = message!(format!("{key}-title"));
    Some(Step {
        task,
        title,
        text: message!(key),
        picture: words.next()?,
        spot: words.next(),
        start,
    })
}

pub(crate) fn movers<G: Game>(record: &Record<G>) -> Vec<Option<Seat>> {
    record.replay().map(|step| step.mover()).collect()
}
