//! What the table's parts show.

use cairn_core::{Game, Next, Record, Seat};
use cairn_glen_more::{Cell, Event, GlenMore, Move, Phase, Resource};
use cairn_glen_more_table::*;
use cairn_glen_more_table::{News, Picker, Purchase, sale_of};
use cairn_text::english;

use crate::{after, each_position, opening};

fn example(name: &str, moves: usize) -> GlenMore {
    let path = format!("{}/../../tests/games/glen-more/{name}.cairn", env!("CARGO_MANIFEST_DIR"));
    let record: Record<GlenMore> = std::fs::read_to_string(path).unwrap().parse().unwrap();
    *record.truncated(moves).position()
}

fn name(seat: Seat) -> String {
    format!("Player {seat}")
}

/// As the mover sees it, with free gains off.
fn seen<T>(game: &GlenMore, selection: Selection, plan: Option<&Plan>, look: fn(Scene) -> T) -> T {
    let (offers, news) = (&all_offers(game, false), &News::default());
    let (can_act, shown) = (game.next().seat().is_some(), game.mover());
    look(Scene { game, can_act, shown, selection, plan, offers, advice: &[], news })
}

fn desk(game: &GlenMore, selection: Selection, plan: Option<&Plan>) -> Desk {
    seen(game, selection, plan, |scene| Desk::of(scene, &name))
}

fn notes(game: &GlenMore, plan: &Plan) -> Vec<String> {
    let notes = desk(game, Selection::Chain(plan.tile), Some(plan)).notes;
    notes.iter().map(|note| english(&note.text)).collect()
}

#[test]
fn a_last_turn_does_not_promise_another() {
    let game = example("2-2-players", 283);
    let plans: Vec<Plan> =
        game.chain().tiles().filter_map(|it| Plan::new(&game, it, None)).collect();
    assert_eq!(notes(&game, &plans[0])[1..], ["The game ends after this turn."]);
    assert!(plans.iter().all(|plan| notes(&game, plan).last().unwrap().contains("game ends")));
}

#[test]
fn a_scoring_comes_exactly_when_it_is_announced() {
    // For each seat: what it was told at its tile, and what has happened since.
    let mut told = [None; 5];
    let mut happened = [None; 5];
    let (mut before, mut last_mover, mut announced) = (None::<GlenMore>, None, 0);
    each_position(40, |game, events| {
        for event in events {
            match *event {
                Event::Took { seat, tile, .. } | Event::Discarded { seat, tile } => {
                    let milestone = Milestone::after_taking(&before.unwrap(), tile);
                    assert_eq!(Milestone::after_ending(game), milestone);
                    (told[seat.index()], happened[seat.index()]) = (Some(milestone), None);
                    last_mover = Some(seat);
                }
                Event::Scored(scoring) => {
                    happened = Seat::ALL.map(|seat| {
                        let is_at_once = last_mover == Some(seat);
                        Some(Milestone { scoring: scoring.number, is_at_once })
                    });
                }
                _ => {}
            }
        }
        let is_due =
            |seat| game.next() == Next::Over || game.phase() == Phase::Take && game.mover() == seat;
        for seat in Seat::ALL.into_iter().filter(|&seat| is_due(seat)) {
            if let Some(milestone) = told[seat.index()].take() {
                assert_eq!(milestone, happened[seat.index()], "seat {seat}\n{game}");
                announced += usize::from(milestone.is_some());
            }
        }
        before = Some(*game);
    });
    assert!(announced > 300, "{announced}");
}

#[test]
fn a_chosen_payment_outlasts_a_sale_or_is_said_to_be_lost() {
    let (mut kept, mut lost) = (0, 0);
    each_position(60, |game, _| {
        for mv in game.legal_moves() {
            let Move::Take { tile, cell, payment } = mv else { continue };
            if Picker::new(game, Purchase::Tile(tile), None).unwrap().payment_count() == 1 {
                continue;
            }
            for sale in Resource::ALL.into_iter().filter_map(|cube| sale_of(game, cube)) {
                let game = after(*game, &[sale]);
                let Some(plan) = Plan::new(&game, tile, Some(payment)) else { continue };
                let is_possible = game.check(mv).is_ok();
                assert_eq!(plan.placing(cell) == Some(mv), is_possible);
                assert_eq!(notes(&game, &plan)[0].contains("no longer possible"), !is_possible);
                *(if is_possible { &mut kept } else { &mut lost }) += 1;
            }
        }
    });
    assert!(kept > 10 && lost > 10, "{kept} {lost}");
}

#[test]
fn only_promoting_the_last_clan_member_warns() {
    let moves = |text: &str| text.split(';').map(|mv| mv.parse().unwrap()).collect::<Vec<Move>>();
    let warns = |text| warning(&opening(""), &moves(text)).is_some();
    assert!(warns("take field-0 1,0; use 0,0; promote 0,0; end"));
    assert!(!warns("take field-0 1,0; use 0,0; move 0,0 1,0; end"));
    assert!(!warns("take village-0 1,0; use 0,0; promote 0,0; end"));
    assert!(warns("take village-0 1,0; use 0,0; promote 0,0; use 1,0; promote 1,0"));
}

#[test]
fn a_scoring_in_the_log_keeps_points_apart_from_names() {
    let game = example("2-2-players", 283);
    let line =
        cairn_glen_more_table::describe(&Event::Scored(game.scoring_now()), &Seat::ALL[..2], &name)
            .unwrap();
    let [one, two] = [0, 1].map(|seat| game.scoring_now().total(Seat::ALL[seat]));
    let expected = format!("Scoring 3: {one} points for Player 1 and {two} points for Player 2.");
    assert_eq!(english(&line), expected);
}

#[test]
fn every_choice_of_the_desk_is_legal_and_has_words() {
    let mut plays = 0;
    each_position(4, |game, _| {
        let cells = game.own().plots().iter().map(|plot| Selection::Cell(game.own().cell(plot)));
        let tiles = game.chain().tiles().map(Selection::Chain);
        for selection in cells.chain(tiles).chain([Selection::Nothing]) {
            let desk = desk(game, selection, None);
            let texts = desk.choices.iter().map(|choice| &choice.text);
            for text in texts.chain(desk.notes.iter().map(|note| &note.text)).chain([&desk.title]) {
                assert!(!english(text).contains(['⟦', '{']), "{text:?}");
            }
            for choice in desk.choices {
                if let Tap::Play(moves) = choice.tap {
                    after(*game, &moves);
                    plays += 1;
                }
            }
        }
    });
    assert!(plays > 1000, "{plays}");
}

#[test]
fn a_turn_never_moves_the_land_and_every_open_cell_can_be_panned_to() {
    let (mut bounds, mut pans) = ([None; 5], 0);
    each_position(8, |game, _| {
        let kept = &mut bounds[game.mover().index()];
        let now = Bounds::with_room(game, game.mover(), *kept);
        if game.phase() == Phase::Activate {
            assert_eq!(Some(now), *kept);
        }
        *kept = Some(now);
        let framing = Framing { bounds: now, size: (300.0, 200.0), target: 44.0 };
        let tiles = game.chain().tiles().filter(|_| game.phase() == Phase::Take);
        for plan in tiles.filter_map(|tile| Plan::new(game, tile, None)) {
            let open = seen(game, Selection::Chain(plan.tile), Some(&plan), open_cells);
            assert!(open.iter().all(|cell| cell.yields().len() <= 4));
            let cells: Vec<Cell> = cells_to_show(&[], &open);
            let shot = framing.showing(framing.resting(), &cells);
            assert!(shot.scale >= 44.0 && shot.scale == framing.resting().scale);
            assert_eq!(framing.beyond(shot, &cells[..1]), [false; 4]);
            assert_eq!(framing.beyond(framing.whole(), &cells), [false; 4]);
            assert!(shot == framing.resting() || shot.scale > framing.whole().scale);
            pans += usize::from(shot != framing.resting());
        }
    });
    assert!(pans > 20, "{pans}");
}

#[test]
fn the_lines_of_a_reckoning_add_up_to_its_totals() {
    let adds_up = |game: &GlenMore, lines: Vec<Line>, total: &dyn Fn(Seat) -> Option<i16>| {
        let (last, lines) = lines.split_last().unwrap();
        for seat in game.players().seats() {
            assert_eq!(
                lines.iter().map(|line| line.points[seat]).sum::<Option<i16>>(),
                total(seat)
            );
            assert_eq!(last.points[seat], total(seat));
        }
    };
    let mut all = Vec::new();
    each_position(8, |game, events| {
        all.extend_from_slice(events);
        if game.phase() == Phase::Over {
            adds_up(game, final_lines(game, cairn_core::Options::default(), all.iter()), &|seat| {
                Some(game.clan(seat).points)
            });
            return all.clear();
        }
        let is_hidden = |seat| seat != Seat::FIRST;
        let projected = |seat| ClanSummary::of(game, seat, is_hidden(seat)).projected;
        adds_up(game, forecast_lines(game, &is_hidden), &projected);
    });
}

#[test]
fn each_size_gets_its_own_layout() {
    let layout = |width: f32, height: f32, rem: f32| Layout::fitting(width / rem, height / rem);
    assert_eq!(layout(1024.0, 640.0, 16.0), Layout::Wide);
    assert_eq!(layout(820.0, 1130.0, 16.0), Layout::Tall);
    assert_eq!(layout(360.0, 590.0, 16.0), Layout::Phone);
    assert_eq!(layout(375.0, 505.0, 16.0), Layout::ShortPhone);
    assert_eq!(layout(510.0, 283.0, 16.0), Layout::Sideways);
    assert_eq!(layout(1180.0, 770.0, 32.0), Layout::Sideways);
}

#[test]
fn a_full_tile_that_only_loch_ness_reaches_offers_its_sale_and_yield_in_one_tap() {
    let desk = desk(&example("full-fair", 393), Selection::Cell(Cell::new(0, -1)), None);
    let moves = ["sell stone@0,-1", "use 0,-1"].map(|mv| mv.parse().unwrap());
    assert_eq!(desk.choices[0].tap, Tap::Play(moves.into()));
    assert_eq!(english(&desk.choices[0].text), "Sell 1 stone for 1 coin, then get 1 stone");
}
