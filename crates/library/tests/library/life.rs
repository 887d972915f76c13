//! A person's life with Cairn, seeded: games, undos, renames, deletions, variations and puzzles, in
//! two tabs on each of two devices that swap backups, while storage fills up and writes fail.
//!
//! Whatever was done while no banner showed is promised, and every page that opens later must
//! have it. `LIVES=10000 cargo test --release -p cairn-library life` lives longer.

use std::collections::{BTreeMap, BTreeSet};

use cairn_core::{Game, Header, Name, Next, Player, Random, Record, Rung, Seat};
use cairn_games::{GameId, GlenMore};
use cairn_journal::Fact;
use cairn_library::{Key, Library, OpenGame, OtherTab};
use cairn_sitting::{Aids, Notes, Sitting, Unrated, Upcoming};

use crate::{Memory, import, saved_games};

const GAME: GameId = GameId::GlenMore;
const STEPS: usize = 80;
type Moves = Vec<<GlenMore as Game>::Move>;

struct Tab {
    library: Library<Memory>,
    table: Option<(OpenGame<GlenMore>, Sitting<GlenMore>)>,
}

/// What a device has shown as kept.
#[derive(Clone, Default)]
struct Promised {
    /// By a game's id: how many endings, on any device, had come by the one that was kept.
    results: BTreeMap<u64, usize>,
    games: Vec<(u64, Moves)>,
    variations: Vec<(Record<GlenMore>, Moves)>,
    puzzles: BTreeSet<String>,
}

struct Life {
    random: Random,
    devices: [Memory; 2],
    /// Two for each device.
    tabs: [Tab; 4],
    promised: [Promised; 2],
    /// By a game's id, in their order: the person's points, and whether they had a hint.
    endings: BTreeMap<u64, Vec<(i32, bool)>>,
}

impl Life {
    fn new(seed: u64) -> Self {
        let first = Memory::default();
        let second = Memory { clock: first.clock.clone(), ..Memory::default() };
        first.luck.set(2 * seed);
        second.luck.set(2 * seed + 1);
        let devices = [first, second];
        let tabs = [0, 0, 1, 1].map(|device| Tab { library: devices[device].tab(), table: None });
        Self {
            random: Random::new(seed),
            devices,
            tabs,
            promised: Default::default(),
            endings: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        let tab = self.random.below(4);
        let memory = self.devices[tab / 2].clone();
        match self.random.below(24) {
            0..=1 => self.begin(tab),
            2..=3 => self.open(tab),
            4..=10 => self.play(tab),
            11 => self.undo(tab),
            12 => self.rename(tab),
            13 => self.delete(tab),
            14..=15 => self.vary(tab),
            16..=17 => self.try_puzzle(tab),
            18 => self.bring_backup(tab),
            19 => self.reload(tab),
            20 => memory.room.set(Some(memory.used() + self.random.below(300))),
            21 => memory.writes_left.set(Some(self.random.below(4))),
            _ => {
                mend(&memory);
                self.tabs[tab].library.retry();
            }
        }
    }

    fn shows_no_banner(&self, tab: usize) -> bool {
        let library = &self.tabs[tab].library;
        library.unsaved().is_empty() && library.refusal().is_none()
    }

    fn any_save(&mut self, tab: usize) -> Option<Key> {
        self.random.choose(&self.tabs[tab].library.list()).map(|save| save.key.clone())
    }

    fn begin(&mut self, tab: usize) {
        let players = vec![Player::person(Name::default()), Rung::LOWEST.player("", &[])];
        let record = Record::<GlenMore>::new(Header { players, ..Header::default() }).unwrap();
        let key = self.tabs[tab].library.create(&record, &Notes::default(), None);
        self.sit_down(tab, &key);
    }

    fn open(&mut self, tab: usize) {
        self.any_save(tab).inspect(|key| self.sit_down(tab, key));
    }

    fn sit_down(&mut self, tab: usize, key: &Key) {
        let Tab { library, table } = &mut self.tabs[tab];
        let aids =
            Aids { automatic_move: |_, _| None, is_openly_forced: |_| false, reveals: |_| false };
        *table = library
            .open(key)
            .map(|(open, record, notes)| (open, Sitting::new(record, notes, aids, true)));
    }

    /// As the page does after every change.
    fn save(&mut self, tab: usize) {
        let Tab { library, table: Some((open, sitting)) } = &mut self.tabs[tab] else { return };
        match open.sync(library, sitting.latest(), sitting.notes()) {
            Some(OtherTab::Moved(record, notes)) => sitting.follow_tab(*record, notes),
            Some(OtherTab::Conflict) => {
                let key = open.key().clone();
                self.sit_down(tab, &key);
            }
            None => {}
        }
    }

    fn play(&mut self, tab: usize) {
        let (random, Some((_, sitting))) = (&mut self.random, &mut self.tabs[tab].table) else {
            return;
        };
        if sitting.upcoming() == Upcoming::Over {
            return;
        }
        if random.below(8) == 0 {
            sitting.mark(Unrated::Hint);
        }
        for _ in 0..[5, 40, 2000][random.below(3)] {
            let mv = random.choose(&sitting.record().position().legal_moves()).copied();
            match (sitting.upcoming(), mv) {
                (Upcoming::Move(_), _) => sitting.advance(),
                (Upcoming::Thought(..), Some(mv)) => assert!(sitting.plan(vec![mv])),
                (Upcoming::Decision(_), Some(mv)) => sitting.decide(&[mv]).unwrap(),
                _ => break,
            }
        }
        let (record, had_hint) =
            (sitting.record().clone(), sitting.notes().unrated == Some(Unrated::Hint));
        let (id, is_over) = (record.header().id.unwrap(), record.position().next() == Next::Over);
        if is_over {
            self.endings
                .entry(id)
                .or_default()
                .push((record.position().points(Seat::FIRST), had_hint));
        }
        self.save(tab);
        if self.shows_no_banner(tab) {
            let promised = &mut self.promised[tab / 2];
            promised.games.push((id, record.moves().to_vec()));
            if is_over {
                promised.results.entry(id).or_insert(self.endings[&id].len());
            }
        }
    }

    fn undo(&mut self, tab: usize) {
        self.save(tab);
        let Some((_, sitting)) = &mut self.tabs[tab].table else { return };
        sitting.undo();
        let id = sitting.record().header().id;
        self.promised[tab / 2].games.retain(|(game, _)| Some(*game) != id);
        self.save(tab);
    }

    fn rename(&mut self, tab: usize) {
        let name = Name::new(&format!("Name {}", self.random.below(100))).unwrap();
        let Tab { library, table } = &mut self.tabs[tab];
        library.note([Fact::Name(name.as_str().to_owned())]);
        if let Some((open, sitting)) = table {
            library.rename(open.key(), name.as_str());
            sitting.set_player(Seat::FIRST, Player::person(name));
        }
        self.save(tab);
    }

    fn delete(&mut self, tab: usize) {
        let Some(key) = self.any_save(tab) else { return };
        let library = &self.tabs[tab].library;
        self.promised[tab / 2].games.retain(|(game, _)| Some(*game) != key.id());
        match (library.delete(&key), self.random.below(3)) {
            (Some(deleted), 0) => library.restore(&deleted),
            (_, 1) => library.empty_bin(),
            _ => {}
        }
    }

    /// Adds a variation, plays one on, or deletes one.
    fn vary(&mut self, tab: usize) {
        let key = self.any_save(tab);
        let (library, random) = (&self.tabs[tab].library, &mut self.random);
        let Some(game) = key.and_then(|key| library.record::<GlenMore>(&key)) else { return };
        let before = library.variations(&game);
        let mut after = before.clone();
        let mut line = match random.below(3) {
            0 if let Some(deleted) = after.pop() => {
                for promised in &mut self.promised {
                    promised.variations.retain(|(_, line)| !deleted.moves().starts_with(line));
                }
                return library.change_variations(&game, &before, &after);
            }
            1 if let Some(line) = after.pop() => line,
            _ => game.truncated(random.below(game.moves().len())),
        };
        for _ in 0..6 {
            random.choose(&line.position().legal_moves()).map(|&mv| line.play(mv));
        }
        if !game.moves().starts_with(line.moves()) {
            after.push(line.clone());
            library.change_variations(&game, &before, &after);
            if self.shows_no_banner(tab) {
                self.promised[tab / 2].variations.push((game, line.moves().to_vec()));
            }
        }
    }

    fn try_puzzle(&mut self, tab: usize) {
        let (library, id) = (&self.tabs[tab].library, self.random.below(12).to_string());
        library.note([library.journal().try_at(GAME, &id, self.random.below(2) == 0)]);
        if self.shows_no_banner(tab) {
            self.promised[tab / 2].puzzles.insert(id);
        }
    }

    /// From the other device.
    fn bring_backup(&mut self, tab: usize) {
        let (device, source) = (tab / 2, (tab + 2) % 4);
        let report = import(&self.tabs[tab].library, self.tabs[source].library.backup()).unwrap();
        if self.shows_no_banner(tab) {
            let (theirs, ours) = (self.promised[1 - device].clone(), &mut self.promised[device]);
            for (id, count) in theirs.results {
                ours.results.entry(id).and_modify(|own| *own = count.min(*own)).or_insert(count);
            }
            ours.variations.extend(theirs.variations);
            ours.puzzles.extend(theirs.puzzles);
            if report.without_room == 0
                && self.shows_no_banner(source)
                && self.shows_no_banner(tab ^ 1)
            {
                self.promised[device].games.extend(theirs.games);
            }
        }
    }

    /// Closes the page, with all that it held in memory, and checks the one that opens.
    fn reload(&mut self, tab: usize) {
        self.tabs[tab] = Tab { library: self.devices[tab / 2].tab(), table: None };
        let (library, promised) = (&self.tabs[tab].library, &self.promised[tab / 2]);
        let (journal, saves) = (library.journal(), saved_games(library));
        for (id, &count) in &promised.results {
            let result = journal.results_with_id(*id).next().expect("a result is lost");
            let is_it = |&(points, had_hint): &(i32, bool)| {
                points == result.own().unwrap().points && (result.unrated.is_some() || !had_hint)
            };
            assert!(self.endings[id][..count].iter().any(is_it), "a result has changed");
        }
        for (id, moves) in &promised.games {
            let holds = |save: &Record<GlenMore>| {
                save.header().id == Some(*id) && save.moves().starts_with(moves)
            };
            assert!(saves.iter().any(holds), "moves are lost");
        }
        for (game, moves) in &promised.variations {
            let kept = library.variations(game);
            assert!(kept.iter().any(|line| line.moves().starts_with(moves)), "a variation is lost");
        }
        let progress =
            journal.puzzle_progress(GAME, promised.puzzles.iter().map(|id| (id.as_str(), None)));
        assert_eq!(progress.tried(), promised.puzzles.len(), "a puzzle is lost");
    }

    fn end(mut self) -> Promised {
        self.devices.iter().for_each(mend);
        (0..4).for_each(|tab| self.reload(tab));
        [0, 2].into_iter().for_each(|tab| self.bring_backup(tab));
        (0..4).for_each(|tab| self.reload(tab));
        let [one, other] = [&self.tabs[0].library, &self.tabs[2].library];
        assert_eq!(one.journal(), other.journal());
        assert_eq!(one.journal().career(GAME), other.journal().career(GAME));
        for (ours, theirs) in [(one, other), (other, one)] {
            let theirs = saved_games(theirs);
            for game in saved_games(ours) {
                assert!(
                    theirs.iter().any(|it| it.moves().starts_with(game.moves())),
                    "the devices differ"
                );
            }
        }
        std::mem::take(&mut self.promised[0])
    }
}

fn mend(memory: &Memory) {
    memory.room.set(None);
    memory.writes_left.set(None);
}

#[test]
fn nothing_shown_as_kept_is_lost_and_devices_agree() {
    let lives = std::env::var("LIVES").map_or(40, |lives| lives.parse().unwrap());
    let mut kept = [0; 4];
    let live = |seed| {
        let mut life = Life::new(seed);
        (0..STEPS).for_each(|_| life.step());
        life.end()
    };
    let has_failed = |&seed: &u64| {
        let Ok(Promised { results, games, variations, puzzles }) =
            std::panic::catch_unwind(|| live(seed))
        else {
            return true;
        };
        let counts = [results.len(), games.len(), variations.len(), puzzles.len()];
        kept.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        false
    };
    assert_eq!((0..lives).filter(has_failed).collect::<Vec<_>>(), [0; 0], "the seeds that failed");
    println!("results, games, variations and puzzles that were promised: {kept:?}");
    assert!(kept.iter().all(|&sum| sum as u64 >= lives));
}
