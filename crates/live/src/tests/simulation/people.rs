//! What people do. They go to a table when the home page says that it waits for them.

use std::sync::LazyLock;

use cairn_core::{
    Bot, Game, Header, Name, Next, Options, Player, PlayerCount, PlayerKind, Random, Record, Seat,
    Seed,
};
use cairn_games::{AnyRecord, GameId, with_game, with_record};

use super::{Plan, World};
use crate::tests::name;
use crate::tests::rig::address;
use crate::tests::scene::PEOPLE;
use crate::{Action, LiveGame, Occupant, Opening, Play, Status, Turn};

/// Games of two that are a few turns from their ends, so that many runs see a real end.
static LATE_GAMES: LazyLock<Vec<AnyRecord>> = LazyLock::new(|| {
    let game =
        |seed: u64| with_game!(GameId::ALL[seed as usize % 2], G => late_game::<G>(seed).into());
    (0..8).map(game).collect()
});

fn late_game<G: Game>(seed: u64) -> Record<G> {
    let players = PEOPLE[..2].iter().map(|person| Player::person(name(person))).collect();
    let header = Header { players, seed: Some(Seed(seed)), ..Header::default() };
    let (mut record, mut random) = (Record::<G>::new(header).unwrap(), Random::new(seed));
    while record.position().next() != Next::Over {
        let chance = record.position().chance_move(Seed(seed));
        record
            .play(
                chance.unwrap_or_else(|| *random.choose(&record.position().legal_moves()).unwrap()),
            )
            .unwrap();
    }
    record.truncated(record.moves().len() - 20)
}

impl World<'_> {
    pub(super) fn open_table(&mut self) {
        let (everybody, page) = (self.rig.devices.len(), self.rig.open(0));
        let (relays, mut people) = (self.some_relays(), 2 + self.rig.random.below(everybody - 1));
        let (game, table) = if self.one_in(8) {
            people = 2;
            with_record!(self.rig.random.choose(&LATE_GAMES).unwrap().clone(), mut record => {
                record.set_id(self.rig.random.next_u64());
                self.go_live(page, &relays, record)
            })
        } else {
            let game = GameId::ALL[self.rig.random.below(2)];
            (game, with_game!(game, G => self.rig.host::<G>(page, &relays, PEOPLE[0])))
        };
        self.rig.act(page, &table, Action::NoteInvited);
        if people < 5 && self.one_in(4) {
            self.rig.act(page, &table, Action::SeatComputer(None, computer()));
        }
        self.plans.push(Plan {
            game,
            invitation: self.rig.status(page, &table).invitation,
            name: table,
            people: (0..people).collect(),
            games: if self.rig.random.below(6) == 0 { 2 } else { 1 },
            patience: if self.rig.random.below(200) == 0 {
                usize::MAX
            } else {
                10 + self.rig.random.below(30)
            },
        });
        self.rig.close(page);
    }

    fn go_live<G: LiveGame>(
        &mut self,
        page: usize,
        relays: &[usize],
        record: Record<G>,
    ) -> (GameId, String) {
        let relays: Vec<_> = relays.iter().map(|&relay| address(relay)).collect();
        let opening = Opening::Game(record.into(), vec![Seat::FIRST]);
        (
            GameId::of::<G>(),
            self.rig.with(page, |tables, library| tables.host(library, &relays, opening)).unwrap(),
        )
    }

    /// The honest one, and perhaps others, in any order.
    fn some_relays(&mut self) -> Vec<usize> {
        let mut relays: Vec<usize> = (0..4).filter(|&relay| relay == 0 || self.one_in(3)).collect();
        self.rig.random.shuffle(&mut relays);
        relays
    }

    pub(super) fn act(&mut self, page: usize) {
        let place = self.rig.random.below(self.plans.len());
        if let Some(status) = self.find_table(page, place) {
            with_game!(self.plans[place].game, G => self.act_at::<G>(page, place, &status));
        }
    }

    /// Somebody whose device lacks a table of theirs opens its invitation.
    pub(super) fn find_table(&mut self, page: usize, place: usize) -> Option<Status> {
        let (plan, open) = (&self.plans[place], &self.rig.pages[&page]);
        let person =
            Some(self.owners[open.device]).filter(|person| plan.people.contains(person))?;
        if open.tables.status(&plan.name).is_none() {
            self.rig.lead(page);
            self.rig.follow(page, &plan.invitation, Some(name(PEOPLE[person])));
        }
        self.rig.pages[&page].tables.status(&plan.name)
    }

    /// Answers what is asked about seats and relays. Returns whether there was anything.
    pub(super) fn answer(&mut self, page: usize, status: &Status) -> bool {
        let (table, person) =
            (&status.standing.name, name(PEOPLE[self.owners[self.rig.pages[&page].device]]));
        let own = status.places().iter().find(|place| place.player.given_name() == person.as_str());
        let action = match own {
            _ if !status.unnamed_relays().is_empty() => Action::AgreeTo(status.unnamed_relays()),
            _ if !status.own_seats().is_empty() || !status.is_known => return false,
            Some(own) => Action::Claim(own.chair, person),
            None if status.game_number == 0 => Action::Arrive(person),
            None => return false,
        };
        self.rig.act(page, table, action);
        true
    }

    fn act_at<G: LiveGame>(&mut self, page: usize, place: usize, status: &Status) {
        let (table, plan) = (&status.standing.name, &self.plans[place]);
        let people = status.places().iter().filter(|place| place.player.is_person()).count();
        let may_start = people >= plan.people.len() && status.game_number < plan.games;
        if status.standing.unstored.is_some() {
            self.count("tables unstored");
        }
        if self.answer(page, status) {
            return;
        }
        match &status.standing.turn {
            Turn::Lobby | Turn::Over { .. } if may_start && self.one_in(3) => {
                self.rig.act(page, table, Action::StartAfter(status.game_number));
            }
            Turn::MyAnswer if status.undo.is_some() => {
                let grants = !self.one_in(4);
                self.give_up::<G>(page, table, Action::AnswerUndo(grants));
            }
            Turn::Mine
                if status.undo.as_ref().is_none_or(|undo| !undo.refusers.is_empty())
                    || self.one_in(10) =>
            {
                // A tab that is used takes the lead, though now and then too late.
                if !self.one_in(10) {
                    self.rig.lead(page);
                }
                let shown = Some(table.as_str()).filter(|_| self.rig.random.below(2) == 0);
                self.rig.with(page, |tables, library| tables.show(library, shown));
                while self.make_a_move::<G>(page, place) && !self.one_in(8) {}
            }
            Turn::Others(_) => self.meddle::<G>(page, place, status),
            _ => {}
        }
    }

    /// Returns whether the same seat is still next.
    fn make_a_move<G: LiveGame>(&mut self, page: usize, place: usize) -> bool {
        let table = self.plans[place].name.clone();
        let Some(status) = self.rig.pages[&page].tables.status(&table) else { return false };
        let is_playing =
            |seat: &Seat| status.due.contains(seat) && !status.places()[seat.index()].has_resigned;
        let Some(seat) = status.own_seats().into_iter().find(is_playing) else { return false };
        let mut record = self.rig.record::<G>(page, &table);
        if record.position().next() != Next::Seat(seat) {
            let Ok(bid) = "bid".parse() else { unreachable!("only a bid is made early") };
            self.rig.with(page, |tables, library| {
                tables.play(library, &table, Play::<G>::Plan(seat, vec![bid]))
            });
            return false;
        }
        let played = self.rig.pages[&page]
            .tables
            .table::<G>(&table)
            .unwrap()
            .shared
            .game
            .as_ref()
            .unwrap()
            .choices
            .0
            .len();
        if played > self.plans[place].patience {
            record.resign(seat).unwrap();
            self.rig
                .with(page, |tables, library| tables.play(library, &table, Play::Moves(record)));
            return false;
        }
        record.play(*self.rig.random.choose(&record.position().legal_moves()).unwrap()).unwrap();
        self.rig.with(page, |tables, library| {
            tables.play(library, &table, Play::Moves(record.clone()))
        });
        self.note_move(page, &table, &status, &record);
        record.position().next() == Next::Seat(seat)
    }

    fn meddle<G: LiveGame>(&mut self, page: usize, place: usize, status: &Status) {
        let (table, Some(&seat)) = (&status.standing.name, status.own_seats().first()) else {
            return;
        };
        match self.rig.random.below(300) {
            0 => {
                let friend =
                    status.places().iter().find(|place| place.occupant == Occupant::Elsewhere);
                let Some(friend) = friend.filter(|_| status.places().len() > 2) else { return };
                self.count("seats handed to the computer");
                let stand_in = Player::new(computer().kind, friend.player.name.clone());
                self.rig.act(page, table, Action::SeatComputer(Some(friend.chair), stand_in));
            }
            1..3 => {
                self.count("relay lists changed");
                let relays = self.some_relays().into_iter().map(address).collect();
                self.rig.act(page, table, Action::SetRelays(relays));
                self.plans[place].invitation = self.rig.status(page, table).invitation;
            }
            3..12 => {
                let shared =
                    self.rig.pages[&page].tables.table::<G>(table).unwrap().shared_move_count();
                let back = 1 + self.rig.random.below(6);
                self.give_up::<G>(page, table, Action::AskUndo(shared.saturating_sub(back)));
            }
            12..60 if G::HAS_SECRETS => {
                let queueable = G::new(PlayerCount::ALL[0], Options::default()).queueable_moves();
                let queue =
                    (0..3).filter_map(|_| self.rig.random.choose(&queueable).copied()).collect();
                self.rig.with(page, |tables, library| {
                    tables.play(library, table, Play::<G>::Plan(seat, queue))
                });
            }
            _ => {}
        }
    }
}

fn computer() -> Player {
    Player::new(PlayerKind::Computer(Bot::Easy), Name::default())
}
