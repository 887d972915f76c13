//! A deal's link, which `docs/formats.md` describes.

use cairn_core::digits::{Reader, Writer};
use cairn_core::{Link, MAX_SEATS, Message, Name, Record, Sealed, message};
use cairn_games::{AnyRecord, with_game, with_record};
use cairn_journal::{Deal, Marks, Try};

const MOST_GAMES: usize = 63;
/// What [`Writer::put_digits`] takes at once.
const PIECE: usize = 511;
const MOST_PIECES: usize = 15;
const VERSIONS: usize = 10;
const LEAST_POINTS: i32 = -1024;
const POINTS: usize = 4096;

/// What a deal's link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub deal: Deal,
    /// The sender's own score, without its moves.
    pub score: Option<Try>,
    /// Whole games, none of which has been checked.
    pub games: Vec<(AnyRecord, Marks)>,
}

impl Letter {
    /// Of the deal alone.
    pub fn of(deal: &Deal) -> Self {
        Self { deal: deal.clone(), score: None, games: Vec::new() }
    }

    /// `None` if it is more than a link can hold.
    pub fn link(&self) -> Option<Link> {
        let (mut out, header) = (Writer::default(), self.deal.header(&Name::default()));
        put_game(
            with_game!(self.deal.game, G => Record::<G>::new(header).ok()?.sealed()),
            &mut out,
        );
        out.put_flag(self.score.is_some());
        self.score.iter().for_each(|score| put_score(score, &mut out));
        out.put(Some(self.games.len()).filter(|&count| count <= MOST_GAMES)?, MOST_GAMES + 1);
        for (record, marks) in &self.games {
            put_marks(*marks, &mut out);
            put_game(with_record!(record, record => record.sealed()), &mut out);
        }
        Some(Sealed { version: 1, body: out.finish() }).filter(Sealed::fits).map(Link::Deal)
    }

    pub fn read(link: &Sealed) -> Result<Self, Message> {
        let from = &mut Reader::new(&link.body).ok_or_else(altered)?;
        let start = take_game(from)?;
        let deal = with_record!(&start, it => Deal::of(start.game(), it.header()));
        let score = from.take_flag().then(|| take_score(from).ok_or_else(altered)).transpose()?;
        let mut games = Vec::new();
        for _ in 0..from.take(MOST_GAMES + 1) {
            let marks = take_marks(from);
            games.push((take_game(from)?, marks));
        }
        Ok(Self { deal: deal.filter(|_| from.is_used_up()).ok_or_else(altered)?, score, games })
    }
}

fn altered() -> Message {
    message!("link-altered")
}

fn put_game(Sealed { version, body }: Sealed, out: &mut Writer) {
    out.put(version.into(), VERSIONS);
    out.put(body.len().div_ceil(PIECE), MOST_PIECES + 1);
    for start in (0..body.len()).step_by(PIECE) {
        out.put_digits(&body[start..body.len().min(start + PIECE)]);
    }
}

fn take_game(from: &mut Reader) -> Result<AnyRecord, Message> {
    let version = from.take(VERSIONS) as u8;
    let body = (0..from.take(MOST_PIECES + 1)).map(|_| from.take_digits()).collect();
    Ok(AnyRecord::read(Link::Game(Sealed { version, body }).to_string().as_bytes())?)
}

fn put_marks(Marks { assisted, is_repeat, is_alike }: Marks, out: &mut Writer) {
    [assisted, is_repeat, is_alike].into_iter().for_each(|flag| out.put_flag(flag));
}

fn take_marks(from: &mut Reader) -> Marks {
    Marks { assisted: from.take_flag(), is_repeat: from.take_flag(), is_alike: from.take_flag() }
}

fn put_score(score: &Try, out: &mut Writer) {
    put_marks(score.marks, out);
    out.put_u32(score.id as u32);
    out.put_u32((score.id >> 32) as u32);
    out.put_name(&Name::new(&score.name).unwrap_or_default());
    let points = score.points.map(|points| (points - LEAST_POINTS).clamp(1, POINTS as i32 - 1));
    out.put(points.unwrap_or(0) as usize, POINTS);
    out.put(usize::from(score.place).clamp(1, MAX_SEATS) - 1, MAX_SEATS);
}

fn take_score(from: &mut Reader) -> Option<Try> {
    Some(Try {
        marks: take_marks(from),
        id: u64::from(from.take_u32()) | u64::from(from.take_u32()) << 32,
        name: from.take_name()?.as_str().to_owned(),
        points: Some(from.take(POINTS) as i32).filter(|&it| it > 0).map(|it| it + LEAST_POINTS),
        place: from.take(MAX_SEATS) as u8 + 1,
        moves: None,
    })
}
