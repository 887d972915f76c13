use super::{Table, seat};
use crate::{Phase, Statues};

fn winners(table: Table) -> Vec<usize> {
    table.at(Phase::Over).position.winners().map(|seat| seat.number()).collect()
}

#[test]
fn points_are_statues_and_living_workers_and_two_for_each_wood() {
    let mut table = Table::new(2).statues(1, &[3, 8]).wood(1, 2).boats(1, 1).hand(1, "3");
    table.holdings(1).fallen = Statues::of(&[5]);
    let table = table.board(1, "3@field").reserve(1, "1 2");
    assert_eq!(table.position.score(seat(1)).total(), 11 + 2 + 3 + 4);
}

#[test]
fn nobody_has_won_before_the_end() {
    assert_eq!(Table::new(2).wood(1, 9).placing().position.winners().count(), 0);
}

#[test]
fn a_tie_goes_to_the_tallest_standing_statue() {
    assert_eq!(winners(Table::new(3).statues(1, &[4, 4]).statues(2, &[3, 5]).wood(3, 4)), [2]);
}

#[test]
fn a_fallen_statue_is_worth_nothing_if_the_numbers_say_so() {
    let numbers =
        crate::Numbers { fallen_statue: crate::FallenStatue::Nothing, ..crate::Numbers::PLAIN };
    let rules = numbers.options().unwrap().into();
    let mut position = crate::Position::new(cairn_core::PlayerCount::ALL[0], rules);
    position.clans[cairn_core::Seat::FIRST].holdings.fallen = Statues::of(&[14]);
    assert_eq!(position.score(cairn_core::Seat::FIRST).total(), 9);
}

#[test]
fn a_fallen_statue_breaks_no_tie() {
    let mut table = Table::new(2).statues(2, &[3, 4]);
    table.holdings(1).fallen = Statues::of(&[14]);
    assert_eq!(winners(table), [2]);
}

#[test]
fn a_tie_with_equal_statues_is_shared() {
    assert_eq!(winners(Table::new(3).statues(1, &[5]).statues(3, &[5]).wood(2, 2)), [1, 3]);
}
