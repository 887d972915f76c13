//! Even head starts, and a person's own sets from their form to their trial.

use cairn_bots::moai::census::{Census, Count};
use cairn_core::{Link, PlayerCount, Random, Rung};
use cairn_games::GameId;
use cairn_journal::{Entry, Fact, Journal, Line};
use cairn_moai::{EpochKind, FallenStatue, Numbers};
use cairn_setup::{FormCard, Handicaps, OwnSet, Part, Trial};
use cairn_text::english;

fn standard() -> OwnSet {
    OwnSet::new(7, "Jörg’s box".to_owned(), Numbers::STANDARD)
}

fn line(set: &OwnSet) -> Line {
    Line::Entry(Entry { time: 1_790_000_000_000, fact: set.fact() })
}

fn through_link(set: &OwnSet) -> OwnSet {
    let Ok(Some(Link::Set(link))) = Link::find(set.link().at("https://a.example/").as_bytes())
    else {
        panic!("no set")
    };
    OwnSet::from_link(&link, set.id).unwrap()
}

fn any_card(epoch: u8, random: &mut Random) -> FormCard {
    let symbols = [2, 7, 7].map(|count| random.below(count) as u8);
    FormCard { kind: EpochKind::ALL[random.below(6)], epoch, symbols, is_entered: true }
}

#[test]
fn a_wider_gap_gets_a_larger_head_start_within_the_limit() {
    for game in GameId::ALL {
        let handicaps = Handicaps::of(game);
        let by_rating =
            |rung| handicaps.between_ratings(game.rating_of(Rung::LOWEST), game.rating_of(rung));
        let points: Vec<u8> = Rung::all().map(by_rating).collect();
        assert!(points[0] == 0 && points.is_sorted_by(|one, other| one < other), "{points:?}");
        assert!((points[11]..=200).contains(&handicaps.between_ratings(300, 2800)));
        for weaker in Rung::all() {
            let stronger = Rung::all().filter(|&rung| rung >= weaker);
            let points: Vec<u8> =
                stronger.map(|rung| handicaps.between_rungs(weaker, rung)).collect();
            assert!(points[0] == 0 && points.is_sorted(), "{weaker}: {points:?}");
        }
    }
}

#[test]
fn a_form_comes_back_from_the_journal_and_its_link_after_every_edit() {
    let (mut set, mut random) = (standard(), Random::new(1));
    for _ in 0..400 {
        let (before, place) = (set.clone(), random.below(set.cards().len()));
        let outcome = match random.below(8) {
            0 => set.remove_card(place),
            1 | 2 => set.add_card(1 + random.below(3) as u8).map(drop),
            3 => set.add_statue(1 + random.below(4) as u8),
            _ => set.set_card(place, any_card(set.cards()[place].epoch, &mut random)),
        };
        assert!(outcome.is_ok() || set == before);
        assert_eq!(set.numbers.epoch_cards.len(), set.cards().len() + 1);
        assert_eq!(
            OwnSet::all(&Line::all_in(&line(&set).text()).into_iter().collect()),
            [set.clone()]
        );
        assert_eq!(
            (through_link(&set).numbers, through_link(&set).name),
            (set.numbers, set.name.clone())
        );
        assert_eq!(Numbers::of(set.options().unwrap()), Ok(&set.numbers));
    }
    assert_eq!(set.numbers.statues.heights().count(), Numbers::MOST_STATUES);
}

#[test]
fn two_owners_of_one_box_get_one_set_and_a_short_link() {
    let mut random = Random::new(2);
    let mut cards: Vec<FormCard> =
        standard().cards().iter().map(|card| any_card(card.epoch, &mut random)).collect();
    let [one, other] = [(); 2].map(|()| {
        cards
            .chunk_by_mut(|one, other| one.epoch == other.epoch)
            .for_each(|epoch| random.shuffle(epoch));
        let mut set = standard();
        cards.iter().enumerate().for_each(|(place, &card)| set.set_card(place, card).unwrap());
        assert_eq!(set.cards(), cards, "each card has kept its place");
        set
    });
    assert_eq!(one.options(), other.options());
    assert!(one.link().to_string().len() < 200, "{}", one.link());
}

#[test]
fn a_card_that_is_changed_back_leaves_the_standard_set() {
    let mut set = standard();
    let card = set.cards()[3];
    set.set_card(3, FormCard { kind: EpochKind::Fire, ..card }).unwrap();
    set.set_card(3, card).unwrap();
    set.add_statue(20).unwrap();
    set.remove_statue(20);
    assert!(!set.options().unwrap().has_own_rules());
}

#[test]
fn a_set_that_makes_no_game_yet_is_kept_and_a_deleted_one_is_gone() {
    let mut set = standard();
    set.numbers.fields = 3;
    let mut journal = Journal::from_iter([line(&set)]);
    assert!(english(&OwnSet::find(&journal, 7).unwrap().options().unwrap_err()).contains("ruined"));
    journal.add(Line::Entry(journal.entry_for(Fact::Set(7, None), 0).unwrap()));
    journal.add(line(&set));
    assert_eq!(OwnSet::all(&journal), []);
}

#[test]
fn a_total_is_compared_with_the_published_one() {
    let mut set = standard();
    set.remove_card(0).unwrap();
    set.numbers.ruined_fields[0] = 7;
    let said =
        |part: Part| part.compare(&set.numbers).map(|found| (found.agrees, english(&found.text)));
    assert_eq!(
        said(Part::EpochCards),
        Some((false, "35 in all; the published number is 36".into()))
    );
    assert_eq!(said(Part::Statues), Some((true, "21 in all, as published".into())));
    assert_eq!(
        said(Part::Counts(cairn_moai::Entry::RuinedFields)),
        Some((false, "Published: 8, 5, 2 and 0".into()))
    );
    assert_eq!(said(Part::Counts(cairn_moai::Entry::Fields)), None);
}

/// If this fails, the code is wrong: the sample never changes.
#[test]
fn the_sample_link_and_line_are_written_again() {
    let mut set = standard();
    (set.numbers.fields, set.numbers.fallen_statue) = (20, FallenStatue::Nothing);
    set.set_card(
        0,
        FormCard { kind: EpochKind::Fire, epoch: 1, symbols: [2, 3, 4], is_entered: true },
    )
    .unwrap();
    set.add_statue(16).unwrap();
    let sample = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/formats/set-1.txt"
    ));
    assert_eq!(format!("{}\n{}\n", set.link(), line(&set).text()), sample.unwrap());
    assert_eq!(through_link(&set).numbers, set.numbers);
}

fn tried(numbers: Numbers) -> Trial {
    let mut trial = Trial::new(numbers.options().unwrap(), PlayerCount::ALL[1]);
    for _ in 0..2 {
        trial.census = trial.census + trial.next_survey().unwrap().run().unwrap();
    }
    trial
}

#[test]
fn a_trial_finds_the_hunger_and_the_length_that_a_set_has() {
    let mut barren = Numbers { fields: 1, ruined_fields: [1; 4], ..Numbers::STANDARD };
    for card in Numbers::STANDARD.epoch_cards.iter().filter(|card| card.epoch() == 1) {
        barren.epoch_cards.remove(card.id);
    }
    let [usual, barren] = [Numbers::STANDARD, barren].map(tried);
    assert!(
        english(&barren.hunger()).contains("often die out")
            && !english(&usual.hunger()).contains("often die out")
    );
    assert!((8.0..=9.0).contains(&usual.census.mean(Count::Rounds)));
    assert!((4.0..=6.0).contains(&barren.census.mean(Count::Rounds)));
}

#[test]
fn a_trial_calls_seats_uneven_only_beyond_chance_and_asks_for_all_its_games() {
    let mut trial = Trial::new(Default::default(), PlayerCount::ALL[0]);
    let mut said = |wins: [f32; 2]| {
        trial.census = Census::default();
        trial.census.wins[..2].copy_from_slice(&wins);
        trial.census.counts[Count::Games as usize] = (wins[0] + wins[1]) as u32;
        english(&trial.seats())
    };
    assert!(said([12.0, 8.0]).starts_with("It is too early to tell."));
    assert!(said([310.0, 290.0]).starts_with("Yes"));
    assert!(said([240.0, 360.0]).starts_with("No. Seat 2 is ahead: it wins 60%"));
    assert_eq!(
        std::iter::from_fn(|| trial.next_survey()).map(|survey| survey.games).sum::<u32>(),
        Trial::GAMES
    );
}

#[test]
fn a_second_set_of_one_name_is_numbered() {
    let second = standard().told_apart(&[standard()]);
    assert_eq!(standard().told_apart(std::slice::from_ref(&second)).name, "Jörg’s box");
    assert_eq!(standard().told_apart(&[standard(), second]).name, "Jörg’s box 3");
}

#[test]
fn a_set_without_statues_starts_no_game_but_is_kept_and_its_old_games_open() {
    let mut set = standard();
    Numbers::STANDARD.statues.heights().for_each(|height| set.remove_statue(height));
    assert_eq!(set.options().unwrap_err().key, "box-no-statues");
    assert_eq!(through_link(&set).numbers, set.numbers);
    let stored = set.numbers.options().unwrap();
    assert_eq!(stored.check::<cairn_moai::Moai>(PlayerCount::ALL[0]), Ok(()));
    set.add_statue(5).unwrap();
    assert!(set.options().is_ok());
}
