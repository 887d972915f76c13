//! What people do at a table.

use cairn_core::{Name, Options, Player, Record, Seat};
use cairn_sitting::Notes;

use super::{Client, Thought};
use crate::{LiveGame, Notice, Occupant};

/// What is the same in every game.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Asks for a seat under this name. It may lead to a [`SeatChoice`](crate::SeatChoice).
    Arrive(Name),
    /// Answers a seat choice: the newcomer is somebody new.
    SitDownAsNew,
    /// Answers a seat choice: they want no seat.
    Watch,
    /// Plays this chair here too, or takes it over. The name is for a chair that has none.
    Claim(usize, Name),
    /// Takes a chair of this device off its person's other devices.
    PlayOnlyHere(usize),
    Rename(usize, Name),
    KeepSeat,
    /// In this chair, or else in a new one.
    SeatComputer(Option<usize>, Player),
    Remove(usize),
    SetOptions(Options),
    AllowHints(bool),
    /// Starts the game that follows the one of this number, unless somebody has.
    StartAfter(u32),
    /// Asks to take back the turn that has the record's move at this place.
    AskUndo(usize),
    AnswerUndo(bool),
    NoteHint(Seat),
    /// These relays have been named to the device's owner.
    AgreeTo(Vec<String>),
    SetRelays(Vec<String>),
    /// The invitation has been shared or copied.
    NoteInvited,
    Dismiss(Notice),
    /// Gives up this device's seats in a lobby, and forgets it.
    Leave,
}

/// What depends on the game.
pub enum Play<G: LiveGame> {
    /// The game as it stands on screen, after people here have moved or resigned.
    Moves(Record<G>),
    /// Returns to so many moves, within the turn that has not been shared.
    TakeBack(usize),
    /// A seat's sealed bid or queue, or none.
    Plan(Seat, Vec<G::Move>),
    Computer(Thought, Vec<G::Move>),
    /// The screen has had so many moves of the game with this id, and has noted this of them.
    Shown(u64, usize, Notes),
}

impl<G: LiveGame> Client<G> {
    pub(crate) fn act(&mut self, action: Action) {
        self.note_activity();
        let table = &mut self.table;
        match action {
            Action::Arrive(name) => table.memo.newcomer = Some(name.as_str().to_owned()),
            Action::SitDownAsNew => table.admit_as_new(),
            Action::Watch => table.memo.newcomer = None,
            Action::Claim(chair, name) => table.claim(chair, &name),
            Action::PlayOnlyHere(chair) => table.keep_chair_here(chair),
            Action::Rename(chair, name) => table.rename(chair, &name),
            Action::KeepSeat => table.keep_seat(),
            Action::SeatComputer(chair, computer) => table.seat_computer(chair, &computer),
            Action::Remove(chair) => table.remove(chair),
            Action::SetOptions(options) => table.set_options(options),
            Action::AllowHints(are_allowed) => table.allow_hints(are_allowed),
            Action::StartAfter(number) if number == table.game_number() => table.start(),
            Action::StartAfter(_) => {}
            Action::AskUndo(place) => table.ask_undo(place),
            Action::AnswerUndo(grants) => table.answer_undo(grants),
            Action::NoteHint(seat) => table.note_hint(seat),
            Action::AgreeTo(relays) => table.agree_to(&relays),
            Action::SetRelays(relays) => table.set_relays(&relays),
            Action::NoteInvited => table.memo.invited = true,
            Action::Dismiss(notice) => table.dismiss(&notice),
            Action::Leave if table.game_number() == 0 => {
                let own =
                    table.places().into_iter().filter(|place| place.occupant == Occupant::Here);
                own.for_each(|place| table.remove(place.chair));
                (table.memo.leaving, table.memo.newcomer) = (true, None);
            }
            Action::Leave => {}
        }
    }

    pub(crate) fn play(&mut self, play: Play<G>) {
        match play {
            Play::Moves(record) => self.table.play(&record),
            Play::TakeBack(count) => self.table.take_back(count),
            Play::Plan(seat, moves) => self.table.plan(seat, &moves),
            Play::Computer(thought, moves) => {
                if thought.point == self.point() && self.table.next_bot() == Some(thought.bot) {
                    self.table.play_for_computer(&moves);
                }
            }
            Play::Shown(id, count, notes) => self.note_shown(id, count, notes),
        }
    }
}
