use cairn_bots::{Breadth, Limit, Playable, greedy, think};
use cairn_coach::analysis::analyse;
use cairn_coach::{Difference, Studied, read_moves, turns};
use cairn_core::{Bot, Game, Message, Next, Random, Record, Seat, Seed, message};
use cairn_glen_more::{Activation, Area, Gain, GlenMore, Kind, Line, Move, Place, Tile};
use cairn_glen_more_table::words;

use super::{Met, decisions, number, part, text};
use crate::{greedy_game, names, play, said};

const CATALOGUE: &str = include_str!("../../../../../locales/en/glen-more-coach.ftl");

/// A turn, and what came of it when `greedy` played on until its seat was next again.
struct Outcome {
    before: GlenMore,
    turn: Vec<Move>,
    after: GlenMore,
    seat: Seat,
    /// How many turns of rivals came first. `None` if the game ended.
    wait: Option<usize>,
    last: GlenMore,
}

impl Outcome {
    fn of(before: GlenMore, turn: Vec<Move>) -> Self {
        let (mut after, seat) = (before, before.mover());
        turn.iter().for_each(|&mv| drop(after.play(mv).unwrap()));
        let (mut last, mut turns) = (after, 0);
        while last.next() != Next::Over && last.next() != Next::Seat(seat) {
            turns += usize::from(last.next() != Next::Chance);
            let moves =
                last.chance_move(Seed(1)).map_or_else(|| greedy::<GlenMore>(&last), |mv| vec![mv]);
            moves.into_iter().for_each(|mv| drop(last.play(mv).unwrap()));
        }
        Self { before, turn, after, seat, wait: last.next().seat().map(|_| turns), last }
    }

    fn placed(&self) -> Option<Tile> {
        let tiles = |game: &GlenMore| {
            let own = game.territory(self.seat);
            Vec::from_iter(own.plots().iter().map(|plot| own.tile(plot)))
        };
        tiles(&self.after).into_iter().find(|tile| !tiles(&self.before).contains(tile))
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.before.players().seats().filter(|&seat| seat != self.seat)
    }

    fn gain(&self, measure: impl Fn(&GlenMore) -> i64) -> i64 {
        measure(&self.after) - measure(&self.before)
    }

    fn card_points(&self, game: &GlenMore) -> i64 {
        let end = game.reckoning_now(self.seat);
        (end.duart_castle + end.iona_abbey + end.loch_morar).into()
    }

    fn bears_out(&self, reason: &Message, met: &mut Met) -> bool {
        met.note(reason);
        let (seat, clan) = (self.seat, self.after.clan(self.seat));
        let is = |name, value: i64| number(reason, name) == value;
        let lead = |game: &GlenMore| {
            let count = |seat| i64::from(area(reason).count(game.clan(seat)));
            count(seat) - self.rivals().map(count).min().unwrap()
        };
        let leads_by = |by| {
            lead(&self.after) == by
                && self.gain(lead) > 0
                && is("scoring", self.after.stacks().next_scoring().into())
        };
        let size = |seat| self.after.clan(seat).plots.len() as i64;
        match reason.key.strip_prefix("gm-why-").unwrap() {
            "both" => {
                ["first", "second"].iter().all(|name| self.bears_out(part(reason, name), met))
            }
            "goods" => is("cubes", clan.cubes.total().into()) && is("coins", clan.coins.into()),
            "points" => is("points", self.gain(|game| game.clan(seat).points.into())),
            "coins" => is("coins", self.gain(|game| game.clan(seat).coins.into())),
            "final-cards" => is("points", self.gain(|game| self.card_points(game))),
            "ahead" => {
                leads_by(number(reason, "lead"))
                    && is("points", self.after.scoring_now().of(seat, area(reason)).points.into())
            }
            "level" => leads_by(0),
            "behind" => leads_by(-number(reason, "gap")),
            "again" => self.wait == Some(0),
            "small" => is("fewer", self.rivals().map(size).max().unwrap() - size(seat)),
            "denies" => self.could_go_to_a_rival(self.placed().unwrap()),
            "ness" => self.placed().unwrap().kind() == Kind::LochNess && self.wait.is_some(),
            "members" => is("members", self.after.territory(seat).member_count().into()),
            unknown => panic!("{unknown} is not checked"),
        }
    }

    fn could_go_to_a_rival(&self, tile: Tile) -> bool {
        let place = |place| self.before.chain().position(place);
        self.rivals().any(|rival| {
            place(Place::Figure(rival)) < place(Place::Tile(tile))
                && !self.before.territory(rival).placements(tile.line()).is_empty()
        })
    }

    /// Whether `value` is what this turn has of `what`, beside the `other` turn.
    fn has(&self, what: &Message, value: &Message, other: &Self) -> bool {
        let (seat, clan, own) =
            (self.seat, self.after.clan(self.seat), self.after.territory(self.seat));
        let is = |count: i64| *value == message!("coach-number", value = count);
        let holds = |holds| value.key == if holds { "coach-yes" } else { "coach-no" };
        let scoring = |seat| self.after.scoring_now().of(seat, area(what));
        let lines = [Line::Plain, Line::River, Line::Road];
        match what.key.strip_prefix("gm-coach-").unwrap() {
            "points" => is(self.gain(|game| game.clan(seat).points.into())),
            "coins" => is(clan.coins.into()),
            "final-cards" => is(self.card_points(&self.after)),
            "area" => {
                let (count, points) = (area(what).count(clan), scoring(seat).points);
                is(count.into())
                    || *value == message!("gm-coach-scoring", count = count, points = points)
            }
            "area-rival" => {
                is(self.rivals().map(|rival| scoring(rival).points).max().unwrap().into())
            }
            "leaves" if value.key == "coach-nothing" => true,
            "leaves" => self.after.chain().tiles().chain(self.before.chain().tiles()).any(|tile| {
                words::tile(tile) == *part(value, "tile")
                    && self.after.chain().position(Place::Tile(tile)).is_some()
                    && other.after.chain().position(Place::Tile(tile)).is_none()
                    && self.could_go_to_a_rival(tile)
            }),
            "one-more-turn" => holds(self.wait.is_some()),
            "again" => holds(self.wait == Some(0)),
            "jump" => {
                let is_named = |place| matches!(place, Place::Tile(tile) if self.turn.iter().any(|mv| mv.to_string().split(' ').nth(1) == Some(tile.id())));
                is(self.before.chain().places().position(is_named).unwrap() as i64)
            }
            "cubes" => is(clan.cubes.total().into()),
            "other-cubes" => {
                let cubes = words::cubes(clan.cubes.without(other.after.clan(seat).cubes));
                *value == message!("coach-list", items = cubes)
            }
            "members" => is(own.member_count().into()),
            "line" => holds(
                !own.placements(lines[if text(what, "line") == "river" { 1 } else { 2 }])
                    .is_empty(),
            ),
            "best-site" => {
                let cells = lines.into_iter().flat_map(|line| own.placements(line));
                is(cells.map(|cell| own.around_cell(cell).len()).max().unwrap_or(0) as i64)
            }
            "member-at" => own.manned().iter().any(|plot| words::cell(own.cell(plot)) == *value),
            "brings" => self.brings(value),
            unknown => panic!("{unknown} is not checked"),
        }
    }

    fn brings(&self, promise: &Message) -> bool {
        let kind = self.placed().map(Tile::kind);
        match (promise.key.as_ref(), kind.and_then(Kind::activation)) {
            ("coach-nothing", None) => kind != Some(Kind::LochNess),
            ("gm-coach-step", Some(Activation::Step)) => true,
            ("gm-coach-ness", _) => kind == Some(Kind::LochNess),
            ("gm-coach-source", Some(Activation::Produce(cube))) => {
                text(promise, "resource") == cube.id()
            }
            ("gm-coach-source", Some(Activation::ProduceAny)) => text(promise, "resource") == "any",
            ("gm-coach-income", Some(Activation::Points(points))) => {
                number(promise, "points") == i64::from(points)
            }
            ("gm-coach-outlet", Some(Activation::Trade(trade))) => {
                let reward =
                    |count| if let Gain::Points(points) = trade.reward(count) { points } else { 0 };
                trade.baskets().iter().map(|it| i64::from(reward(it.total()))).max()
                    == Some(number(promise, "points"))
            }
            ("gm-coach-still", _) => kind == Some(Kind::Distillery),
            _ => false,
        }
    }

    fn ends_in(&self, finish: &Message) -> bool {
        let (end, seat) = (&self.last, self.seat);
        let margin = i64::from(
            end.points(seat) - self.rivals().map(|rival| end.points(rival)).max().unwrap(),
        );
        let (wins, is_alone) = (end.winners().contains(&seat), end.winners().len() == 1);
        end.next() == Next::Over
            && match finish.key.strip_prefix("gm-coach-").unwrap() {
                "wins-by" => number(finish, "points") == margin,
                "loses-by" => number(finish, "points") == -margin,
                "wins-tie" => margin == 0 && wins && is_alone,
                "shares-win" => wins && !is_alone,
                "loses-tie" => margin == 0 && !wins,
                unknown => panic!("{unknown} is not checked"),
            }
    }
}

fn area(clause: &Message) -> Area {
    match text(clause, "area") {
        "barrels" => Area::Barrels,
        "cards" => Area::Cards,
        _ => Area::Chieftains,
    }
}

fn check_pair([one, other]: [&Outcome; 2], met: &mut Met) {
    let comparison = GlenMore::compare(&one.before, &one.turn, &other.turn);
    let context = || format!("{:?} and {:?} in\n{}", one.turn, other.turn, one.before);
    for (_, Difference { what, values }) in &comparison.differences {
        let is_true = one.has(what, &values[0], other) && other.has(what, &values[1], one);
        assert!(is_true && values[0] != values[1], "{what:?}: {values:?} for {}", context());
        [what, &values[0], &values[1]].into_iter().for_each(|clause| met.note(clause));
    }
    if let Some(ending) = &comparison.decisive {
        let others = part(ending, if ending.key == "gm-coach-ending" { "other" } else { "one" });
        assert!(
            one.ends_in(part(ending, "one")) && other.ends_in(others),
            "{ending:?} for {}",
            context()
        );
        [ending, others].into_iter().for_each(|clause| met.note(clause));
    }
}

#[test]
fn every_reason_and_every_difference_is_true_of_the_positions() {
    let (mut met, mut random) = (Met::default(), Random::new(1));
    for game in decisions::<GlenMore>(16) {
        let mut turns = game.candidates(3, Breadth::Any, &mut random);
        turns.push(think::<GlenMore>(&game, Bot::Random, Limit::Work, &mut random));
        let outcomes: Vec<_> = turns.into_iter().map(|turn| Outcome::of(game, turn)).collect();
        for outcome in &outcomes {
            let reason = game.reason(&outcome.turn);
            assert!(
                outcome.bears_out(&reason, &mut met),
                "{reason:?} for {:?} in\n{game}",
                outcome.turn
            );
            check_pair([outcome, &outcomes[0]], &mut met);
        }
    }
    assert_eq!(met.missed(CATALOGUE, "gm-why-"), [""; 0]);
    let mut missed = met.missed(CATALOGUE, "gm-coach-");
    // A title, the summary, and results that are level on points, which few games have.
    missed.retain(|key| !["twin", "short", "tie", "shares"].iter().any(|word| key.contains(word)));
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_discarded_tile_adds_nothing() {
    let text = include_str!("../../../../../tests/games/faults/hint-on-a-discard.cairn");
    let record: Record<GlenMore> = text.parse().unwrap();
    for hint in analyse(&record, None, &[]).unwrap().best {
        assert!(hint.moves.iter().any(|mv| mv.starts_with("discard")));
        assert!(!said(&hint.in_words(&names)).contains("yields"), "{hint:?}");
    }
}

#[test]
fn a_foreseen_line_is_legal_and_ends_with_the_named_rival_taking_the_better_tile() {
    let (game, mut lines) = (greedy_game::<GlenMore>(2), 0);
    for turn in turns(&game).into_iter().take(24) {
        let (mut record, played) =
            (game.truncated(turn.start), game.moves()[turn.start..turn.end].to_vec());
        let analysis = analyse(&record, None, &[played]).unwrap();
        let Some(sequel) =
            analysis.rated[0].sequel.as_ref().filter(|_| analysis.rated[0].grade.is_error())
        else {
            continue;
        };
        let taken = |moves: &[String]| {
            Some(moves.iter().rfind(|mv| mv.starts_with("take"))?.split(' ').nth(1)?.to_owned())
        };
        assert!(sequel.line.starts_with(&analysis.rated[0].moves));
        assert_eq!(taken(&sequel.line), taken(&analysis.best[0].moves));
        play(&mut record, &read_moves::<GlenMore>(&sequel.line).unwrap());
        assert!(record.position().mover() == sequel.rival && sequel.rival != turn.seat);
        let opening = format!("{} is then likely to take", names(sequel.rival));
        assert!(said(&analysis.rated[0].sentence(&names)).starts_with(&opening));
        lines += 1;
    }
    assert!(lines > 0);
}
