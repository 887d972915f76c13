//! Every kind of link, through all that mail, chat apps, scanners and the address bar do to it.

use cairn_core::{Link, LinkedPlace, Record, Sealed};
use cairn_games::{AnyRecord, GlenMore};

use crate::{random_game, refusal, sample};

const BASE: &str = "https://ailsa.example/cairn2/table1/puzzle/";

fn game() -> Record<GlenMore> {
    random_game(2, 1).truncated(60)
}

fn variation() -> Record<GlenMore> {
    let mut line = game().truncated(40);
    let is_other = |mv: &_| *mv != game().moves()[40];
    let moves = cairn_core::Game::legal_moves(line.position());
    line.play(moves.into_iter().find(is_other).unwrap()).unwrap();
    line
}

fn position(place: LinkedPlace) -> Link {
    Link::Position(game().sealed(), Some(place))
}

/// The kinds that Cairn writes.
fn kinds() -> Vec<Link> {
    let invitation = sample("formats/invitation-1.txt");
    let body = invitation.trim()["table1055".len()..][..55].to_owned();
    vec![
        Link::Game(game().sealed()),
        Link::Invitation(Sealed { version: 1, body }),
        Link::Set(Sealed { version: 1, body: "7kQ2xw0Zp4".into() }),
        Link::Deal(Sealed { version: 1, body: "9rT4bz1Qm6".into() }),
        position(LinkedPlace::After(42)),
        position(LinkedPlace::Variation(variation().sealed())),
        Link::Puzzle { game: "glen-more".into(), name: "b2e2a682".into() },
    ]
}

/// Each with its fragment, and a position's also with its game first.
fn spellings() -> Vec<(Link, String)> {
    let mut all: Vec<_> =
        kinds().into_iter().map(|link| (link.clone(), link.to_string())).collect();
    for place in [LinkedPlace::After(42), LinkedPlace::Variation(variation().sealed())] {
        all.push((
            position(place.clone()),
            format!("/analysis/{}/{place}", game().link_fragment()),
        ));
    }
    all
}

fn mark_length(sealed: &str) -> usize {
    sealed.bytes().take_while(u8::is_ascii_alphabetic).count()
}

fn find(text: &str) -> Result<Option<Link>, String> {
    Link::find(text.as_bytes()).map_err(|cause| cause.key.into_owned())
}

fn wrapped(text: &str, width: usize, gap: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(gap)
}

fn escaped(text: &str, is_kept: fn(u8) -> bool) -> String {
    let spell = |byte| if is_kept(byte) { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(spell).collect()
}

fn scanned(link: &str) -> String {
    let inner = escaped(link, |byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
    format!("https://scan.example/?url={inner}&data=05")
}

fn in_address_bar(text: &str) -> String {
    escaped(text, |byte| byte.is_ascii_graphic() && !b"<>\"`".contains(&byte))
}

/// All the ways in which the link with this fragment may arrive.
fn manglings(fragment: &str) -> Vec<String> {
    let link = format!("{BASE}#{fragment}");
    let mut all = vec![
        fragment.to_owned(),
        format!("#{fragment}\n"),
        format!("\u{feff}{fragment}\r\n"),
        format!("<{link}>"),
        format!("({link})."),
        format!("[my game]({link})"),
        format!("« {link} »"),
        format!("<html><a href=\"{link}\">"),
        format!("Our Cairn game, #cairn at table 1, 100% fun: {link} and it is your turn."),
        format!("Paste cairn 1 of these, {fragment}, into the library"),
        link.replace('#', "?utm_source=chat&x=1#"),
        wrapped(&link, 72, "\r\n"),
        wrapped(&link, 32, "\n> ") + "\nAilsa",
        scanned(&link),
        scanned(&scanned(&link)),
    ];
    for hash in ["%23", "%2523", "=23", "-23", "&#35;", "*", "%2=\r\n3"] {
        all.push(format!("https://scan.example/?u=cairn%2F{hash}{fragment}&data=05"));
    }
    for mark in "\u{ad}\u{200b}\u{200d}\u{200e}\u{202a}\u{202c}\u{2060}\u{2069}\u{fe0f}".chars() {
        all.push(format!("{mark}{}{mark}", wrapped(&link, 1, &mark.to_string())));
    }
    for width in 1..=5 {
        all.push(wrapped(&scanned(&link), width, "=\r\n"));
        all.push(wrapped(&scanned(&link), width, "\n> "));
    }
    for (before, after) in (0..=link.len()).map(|place| link.split_at(place)) {
        for gap in ["=\r\n", "=\n> ", "= ", "=", "=20\r\n", "=0D=0A", " ", "\u{202c}"] {
            all.push(format!("Gr=C3=BC=C3=9Fe {before}{gap}{after}=20\r\nAilsa"));
        }
    }
    let followed: Vec<_> = all.iter().map(|text| in_address_bar(text)).collect();
    [all, followed].concat()
}

#[test]
fn every_kind_survives_every_mangling() {
    for (link, fragment) in spellings() {
        for text in manglings(&fragment) {
            assert_eq!(find(&text), Ok(Some(link.clone())), "{text:?}");
        }
    }
}

#[test]
fn a_cut_anywhere_after_the_mark_is_named() {
    for link in kinds() {
        let fragment = link.to_string();
        let mark = fragment[1..].find('/').map_or(mark_length(&fragment), |slash| slash + 2);
        for cut in (mark..fragment.len()).map(|end| format!("{BASE}#{}", &fragment[..end])) {
            for text in [cut.clone(), format!("({cut})"), scanned(&cut)] {
                assert_eq!(find(&text), Err("link-cut".into()), "{text}");
            }
            for text in [format!("{cut} you see"), wrapped(&cut, 1, "\n")] {
                assert!(refusal(&text).contains("cut"), "{text}");
            }
            let again = format!("{cut}\nSorry, that was cut: {}", link.at(BASE));
            assert_eq!(find(&again), Ok(Some(link.clone())), "{again}");
        }
    }
}

#[test]
fn a_position_with_its_game_first_is_refused_if_cut_in_either_game() {
    let (game, line) = (game().link_fragment(), variation().link_fragment());
    let whole = format!("#/analysis/{game}/{line}");
    let without_place = whole.len() - line.len() - 1;
    for end in ("#/analysis/".len()..whole.len()).filter(|&end| end != without_place) {
        assert_eq!(find(&whole[..end]), Err("link-cut".into()), "{end}");
    }
}

#[test]
fn an_altered_link_never_opens() {
    for link in kinds() {
        let (fragment, sealed) = match &link {
            Link::Puzzle { .. } => continue,
            Link::Position(game, _) => (link.to_string(), Link::Game(game.clone()).to_string()),
            Link::Game(_) | Link::Invitation(_) | Link::Set(_) | Link::Deal(_) => {
                (link.to_string(), link.to_string())
            }
        };
        for place in fragment.len() - sealed.len() + mark_length(&sealed) + 1..fragment.len() {
            let (before, rest) = fragment.split_at(place);
            let others = ["", "0", "z", "Q", "é", "-", "77"].into_iter();
            for other in others.filter(|other| !other.eq_ignore_ascii_case(&rest[..1])) {
                let text = refusal(format!("#{before}{other}{}", &rest[1..]));
                assert!(text.contains("cut"), "{place} {other}: {text}");
            }
        }
        assert!(refusal(format!("{fragment}x")).contains("changed"));
        let later = fragment
            .replace("cairn1", "cairn9")
            .replace("table1", "table9")
            .replace("deal1", "deal9")
            .replace("box1", "box9");
        assert_eq!(find(&later), Err("link-later-version".into()));
    }
}

#[test]
fn floods_and_sentences_are_no_links() {
    for mark in ["#cairn1", "#table1", "#moaibox1", "#/analysis/", "#/puzzle/", "%25"] {
        assert!(!matches!(find(&mark.repeat(90_000)), Ok(Some(_))), "{mark}");
    }
    assert!(refusal(format!("#cairn1{}", "z".repeat(500_000))).contains("far longer"));
    let of_save = format!("{BASE}#/analysis/00000000000000ab/{}", game().link_fragment());
    for text in ["a comfortable table for 4, é", BASE, &format!("{BASE}#/library"), &of_save] {
        assert_eq!(find(text), Ok(None), "{text}");
    }
}

#[test]
fn letter_case_means_nothing_in_an_invitation_or_a_puzzles_link() {
    let theme = Link::Puzzle { game: "moai".into(), name: "epoch-card".into() };
    for link in kinds().into_iter().chain([theme]) {
        let found = find(&format!("{} then", link.at(BASE)).to_uppercase());
        let is_caseless = matches!(link, Link::Invitation(_) | Link::Puzzle { .. });
        assert_eq!(found.ok().flatten(), Some(link).filter(|_| is_caseless));
    }
}

#[test]
fn a_positions_link_reads_as_the_moves_up_to_it() {
    let read = |place| AnyRecord::read(position(place).at(BASE).as_bytes());
    assert_eq!(read(LinkedPlace::After(42)), Ok(game().truncated(42).into()));
    assert_eq!(read(LinkedPlace::Variation(variation().sealed())), Ok(variation().into()));
    let of_other_game = LinkedPlace::Variation(random_game::<GlenMore>(3, 1).sealed());
    for place in [LinkedPlace::After(61), of_other_game] {
        assert!(refusal(position(place).at(BASE)).contains("changed"));
    }
}

#[test]
fn an_invitation_is_no_game_and_says_so() {
    assert!(refusal(sample("formats/invitation-1.txt")).contains("invitation"));
}
