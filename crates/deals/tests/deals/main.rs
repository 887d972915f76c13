//! Friends who share a deal, each with a device in memory.

mod checks;
mod formats;
mod friends;
mod own;

use cairn_bots::{Playable, play_alike, turn_alike};
use cairn_core::{Bot, Game, Link, Name, Next, Record, Rung};
use cairn_deals::{Arrived, Audit, Letter, Row, Table, answer, receive};
use cairn_games::{GameId, GlenMore};
use cairn_journal::{Deal, Fact};
use cairn_library::memory::Memory;
use cairn_library::{Key, Library};
use cairn_sitting::{Notes, Unrated};

fn deal_of<G: Game>(lines: &str) -> Deal {
    let record: Record<G> = format!("cairn 2\ngame {}\n{lines}", G::NAME).parse().unwrap();
    Deal::of(GameId::of::<G>(), record.header()).unwrap()
}

/// The person has the second seat, and a head start.
fn deal() -> Deal {
    deal_of::<GlenMore>("seat easy\nseat human\nhead-start 2 coins 3\nseed 4711")
}

fn rung(number: u8) -> Bot {
    Bot::Rung(Rung::new(number).unwrap())
}

/// The person plays on as `manner` would, against rivals that answer alike.
fn play_out<G: Playable>(mut record: Record<G>, manner: Bot) -> Record<G> {
    play_alike(&mut record);
    while record.position().next() != Next::Over {
        turn_alike(&record, manner).into_iter().for_each(|mv| drop(record.play(mv).unwrap()));
        play_alike(&mut record);
    }
    record
}

fn start<G: Game>(deal: &Deal, name: &str, id: u64) -> Record<G> {
    let mut record = Record::new(deal.header(&Name::new(name).unwrap())).unwrap();
    record.set_id(id);
    record
}

struct Friend {
    memory: Memory,
    library: Library<Memory>,
}

impl Friend {
    /// `luck` tells their games' ids from those of the others.
    fn new(name: &str, luck: u64) -> Self {
        let memory = Memory::default();
        memory.luck.set(luck);
        let library = memory.tab();
        library.note([Fact::Name(name.to_owned())]);
        Self { memory, library }
    }

    fn begin<G: Game>(&self, deal: &Deal) -> Key {
        let header = deal.header(&Name::new(self.library.journal().name()).unwrap());
        let notes = Notes { unrated: Some(Unrated::KnownDeal), ..Notes::default() };
        self.library.create(&Record::<G>::new(header).unwrap(), &notes, None)
    }

    /// Opens a save at a table, where `play` changes it.
    fn go_on<G: Game>(&self, key: &Key, play: impl FnOnce(Record<G>) -> Record<G>) -> Record<G> {
        let (mut open, record, notes) = self.library.open::<G>(key).unwrap();
        let record = play(record);
        assert_eq!(open.sync(&self.library, &record, &notes), None);
        record
    }

    /// A whole game of [`deal`], and its points.
    fn play(&self, manner: Bot) -> (Key, i32) {
        let key = self.begin::<GlenMore>(&deal());
        let record = self.go_on::<GlenMore>(&key, |record| play_out(record, manner));
        (key, record.position().points(deal().seat))
    }

    /// As it is pasted from a chat.
    fn open(&self, link: Option<Link>) -> Arrived {
        let text = format!("Beat this deal! <{}>.", link.unwrap().at("https://a.example/deal1/"));
        let Ok(Some(Link::Deal(link))) = Link::find(text.as_bytes()) else { panic!("{text}") };
        receive(&self.library, &link).unwrap()
    }

    /// Opens the page of [`deal`].
    fn look(&self) -> Table {
        self.open(Letter::of(&deal()).link());
        self.table()
    }

    fn table(&self) -> Table {
        Table::of(&self.library.journal(), &deal())
    }

    /// Does what the page does with a worker.
    fn audit(&self, deal: &Deal) -> Table {
        let table = Table::of(&self.library.journal(), deal);
        for row in &table.rows {
            let Some(question) = table.audit(row) else { continue };
            let mut verdict = Audit::SoFar(0);
            while let Audit::SoFar(sound) = verdict {
                let json = answer(&question.clone().after(sound).json()).unwrap();
                verdict = serde_json::from_str(&json).unwrap();
            }
            self.library.note(row.game.audit(deal.key(), verdict == Audit::Agrees));
        }
        Table::of(&self.library.journal(), deal)
    }

    /// Another device of theirs, after a backup.
    fn restored(&self, is_own: bool) -> Self {
        let other = Self::new("", 99);
        let mut import = other.library.import(self.library.backup().as_bytes()).unwrap();
        if is_own {
            import.claim();
        }
        while import.step(&other.library) {}
        assert_eq!(import.report().deals, usize::from(is_own));
        other
    }
}

/// Somebody who has played [`deal`] as `manner` does, and then shared it.
fn player(name: &str, luck: u64, manner: Bot) -> Friend {
    let friend = Friend::new(name, luck);
    friend.look();
    friend.play(manner);
    friend
}

fn row<'a>(table: &'a Table, name: &str) -> &'a Row {
    table.rows.iter().find(|row| row.game.name == name).unwrap()
}
