use cairn_core::Game;
use cairn_moai::{Space, Spaces, Zone};
use cairn_moai_table::{Piece, Room, Scene, is_tie_broken, routes};

use crate::at_every_step;

#[test]
fn piles_fit_their_space_count_every_worker_and_sum_only_what_is_seen() {
    let (room, mut summed) = (Room::on_island(360.0, 280.0, &cairn_moai::Numbers::STANDARD), 0);
    at_every_step(8, |game, _| {
        let viewer = game.next().seat();
        let scene = Scene::new(&game.view(viewer), &[], &[]);
        for space in Spaces::INLAND {
            let piles = scene.piles(space, room);
            let most = if space.zone() == Zone::Forest { room.in_forest } else { room.on_volcano };
            assert!(piles.len() <= most);
            for seat in game.players().seats() {
                let group = game.position().clan(seat).board.at(space);
                let seen = if viewer == Some(seat) { group.all() } else { group.up };
                let theirs = piles.iter().filter(|pile| pile.seat == seat);
                let sums = theirs.fold([0; 3], |[count, total, unseen], pile| {
                    [count + pile.count, total + pile.seen_total, unseen + pile.unseen]
                });
                assert_eq!(sums, [group.count(), seen.total(), group.count() - seen.count()]);
            }
            summed += piles.iter().filter(|pile| pile.count > 1).count();
        }
    });
    assert!(summed > 0);
}

#[test]
fn every_field_and_boat_is_drawn_with_its_worker() {
    at_every_step(8, |game, _| {
        let (scene, island) = (Scene::new(&game.view(None), &[], &[]), game.position().island());
        for (space, plots) in [(Space::FIELD, scene.fields()), (Space::BOAT, scene.boats())] {
            let manned = plots.iter().filter(|plot| matches!(plot.piece, Some(Piece::Workers(_))));
            assert_eq!(manned.clone().count(), scene.tokens(space).len());
            assert!(manned.clone().all(|plot| plot.ground != "field-ruined"));
        }
        let sound = scene.fields().into_iter().filter(|plot| plot.ground == "field");
        assert_eq!(sound.count(), usize::from(island.fields));
    });
}

#[test]
fn a_rivals_face_down_worker_flies_without_its_number() {
    let mut flown = 0;
    at_every_step(4, |game, mv| {
        let events = game.clone().play(mv).unwrap();
        for route in events.iter().flat_map(|event| routes(event.seen_by(None))) {
            if let Piece::Workers(pile) = route.piece {
                assert_eq!(route.piece.number().is_some(), pile.face == cairn_moai::Face::Up);
                flown += 1;
            }
        }
    });
    assert!(flown > 100);
}

#[test]
fn a_broken_tie_is_told_unless_the_loser_has_resigned() {
    let mut ties = 0;
    at_every_step(8, |game, _| {
        let seats = game.players().seats();
        let best = seats.clone().map(|seat| game.rank(seat)).max().unwrap();
        let lost_on_height = |&seat: &_| game.points(seat) == best.0 && game.rank(seat) != best;
        let (losers, mut game): (Vec<_>, _) = (seats.filter(lost_on_height).collect(), *game);
        assert_eq!(is_tie_broken(&game.view(None)), !losers.is_empty());
        losers.iter().for_each(|&seat| game.resign(seat));
        assert!(!is_tie_broken(&game.view(None)));
        ties += losers.len();
    });
    assert!(ties > 0);
}
