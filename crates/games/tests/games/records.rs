//! The text form, as people save, paste and edit it.

use cairn_core::{MAX_INPUT_BYTES, MAX_MOVES, Record};
use cairn_games::{AnyRecord, GlenMore, with_record};

use crate::{random_game, refusal};

const HEADER: &str = "cairn 1\ngame glen-more\nseat human Ailsa\nseat hard\n";

fn plain(input: impl AsRef<[u8]>) -> String {
    with_record!(AnyRecord::read(input.as_ref()).unwrap(), record => record.to_string())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_spelling_gives_the_plain_form() {
    let text = random_game::<GlenMore>(3, 3).to_string();
    let (header, moves) = text.split_once("\n\n").unwrap();
    let respell = |moves: String| format!("{header}\n{moves}");
    let quoted: String = text.lines().map(|line| format!("> > {line}\n")).collect();
    let spellings = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n \t\n"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{a0} "),
        text.replace(',', " , "),
        text.replace('-', "\u{2212}"),
        text.replace('-', "–"),
        text.replace("cairn", "Cairn").replace("seat human", "SEAT Human").replace("die", "DIE"),
        text.replace("option die\n", "option die\noption die # again\n"),
        text.trim_end().to_owned(),
        respell(moves.to_uppercase()),
        respell(moves.replace('\n', "# a comment\n# another\n")),
        respell(moves.lines().map(with_items_reversed).collect()),
        format!("\u{feff}{text}"),
        format!("Look at this cairn 1 game:\ncairn is fun\n```\n{text}```\nWell?"),
        format!("{text}-- \nAilsa\ncairn 2"),
        format!("You wrote:\n{quoted}> > ```\nThanks"),
    ];
    for (place, spelling) in spellings.iter().enumerate() {
        assert_ne!(*spelling, text, "spelling {place} tests nothing");
        assert_eq!(plain(spelling), text, "spelling {place}");
    }
    assert_eq!(plain(utf16(&text, u16::to_le_bytes)), text);
    assert_eq!(plain(utf16(&text, u16::to_be_bytes)), text);
    assert_eq!(plain([b"Gr\xfc\xdfe\n", text.as_bytes(), b"# \xe9"].concat()), text);
}

fn with_items_reversed(line: &str) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    match words[0] {
        "take" => words[3..].reverse(),
        "use" => words[2..].reverse(),
        _ => {}
    }
    words.join(" ") + "\n"
}

#[test]
fn a_name_is_the_rest_of_its_line() {
    for name in
        ["", "No. #1", ", Jr", "<b>Ailsa</b>", "A  B , C – D", "> ```", "--", &"山".repeat(40)]
    {
        let record: Record<GlenMore> = format!("{HEADER}seat easy \t{name} \n").parse().unwrap();
        assert_eq!(record.header().players[2].name.as_str(), name);
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

#[test]
fn the_header_is_written_in_one_order() {
    assert_eq!(
        plain(
            "cairn 1\nid 18446744073709551615\nseed 0\noption hidden-points\nseat flat\n\
               option die\nseat human B\ngame glen-more"
        ),
        "cairn 1\ngame glen-more\nseat flat\nseat human B\noption die\noption hidden-points\n\
         seed 0\nid 18446744073709551615\n\n"
    );
}

#[test]
fn a_download_says_whose_turn_it_is() {
    let text = random_game::<GlenMore>(2, 0).with_turn_comments(&|seat| format!("seat {seat}"));
    assert_eq!(text.matches("\n# seat ").count(), text.matches("\nend\n").count());
}

#[test]
fn a_refusal_has_the_number_the_text_and_the_cause() {
    assert_eq!(
        refusal(format!("Hello\r\n{HEADER}\r\n> Seed  x # mine")),
        "line 7, “Seed  x # mine”: this must be a whole number from 0 to 18446744073709551615"
    );
    let long_name = format!("seat human {}", "x".repeat(41));
    for (lines, number, cause) in [
        ("seed 18446744073709551616", 5, "whole number"),
        ("id +1", 5, "whole number"),
        ("seed 1\nseed 1", 6, "only one “seed”"),
        ("game moai", 5, "only one “game”"),
        ("option mercy", 5, "it has die and hidden-points"),
        ("seat expert:30 Fast", 5, "computer player"),
        ("seat human A\u{1b}[31m", 5, "control characters"),
        (&long_name, 5, "at most 40"),
        ("seat easy\nseat easy\nseat easy\nseat easy", 8, "at most 5 seats"),
        ("draw forest-0a\nseed 1", 6, "before the first move"),
        ("dance", 5, ""),
        ("draw forest-0a\n\ndraw forest-0a", 7, ""),
    ] {
        let text = refusal(format!("{HEADER}{lines}"));
        assert!(text.starts_with(&format!("line {number}, ")) && text.contains(cause), "{text}");
        assert!(!text.contains(char::is_control), "{text:?}");
    }
}

#[test]
fn a_header_that_cannot_be_played_is_refused() {
    for (input, cause) in [
        (&b""[..], "there is no game here"),
        (b"cairn 3\nanything", "needs updating"),
        (b"cairn 99999999999999999999", "needs updating"),
        (b"cairn 0", "no such version"),
        (b"cairn 1\nseat human", "must name the game"),
        (b"cairn 1\ngame chess", "line 2, “game chess”: the game “chess” is unknown"),
        (b"cairn 1\ngame moai\nseat human", "this one has 1"),
        (b"cairn 1\ngame moai\nseat human\ndeal 1", "this one has 1"),
        (b"cairn 1\ngame moai\nseat human\nseet human", "line 4, “seet human”: this is neither"),
        (b"cairn 1\ngame moai\nseat flat\nseat human", "line 3, “seat flat”: this computer"),
        (b"cairn 1\ngame moai\nseat human J\xf6rg", "save the file as UTF-8"),
    ] {
        assert!(refusal(input).contains(cause), "{}", refusal(input));
    }
}

#[test]
fn oversized_input_is_refused_before_any_move_is_tried() {
    let padded = |size: usize| format!("{HEADER}{}", "#".repeat(size - HEADER.len()));
    assert!(AnyRecord::read(padded(MAX_INPUT_BYTES).as_bytes()).is_ok());
    assert!(refusal(padded(MAX_INPUT_BYTES + 1)).contains("larger than 1 MB"));

    let with_moves = |count| refusal(format!("{HEADER}{}", "end\n".repeat(count)));
    assert!(with_moves(MAX_MOVES).starts_with("line 5,"));
    assert!(with_moves(MAX_MOVES + 1).contains("at most 20000 moves"));
    assert!(refusal(format!("{HEADER}{}", "x".repeat(500_000))).len() < 1000);
}

#[test]
fn a_refused_id_names_those_that_are_near_it() {
    for (game, id, near) in [
        (
            "glen-more",
            "forest",
            "forest-0a, forest-0b, forest-1a, forest-1b, forest-2 and forest-3.",
        ),
        ("glen-more", "ness", "The nearest id is loch-ness."),
        ("glen-more", "cawdor-castel", "cawdor-castle"),
        ("glen-more", "forrest-2", "are forest-2, "),
        ("moai", "admirl", "The nearest id is admiral"),
        ("moai", "fire", "fire-2a"),
    ] {
        let refusal = refusal(format!("cairn 1\ngame {game}\nseat human\nseat human\ndraw {id}"));
        assert!(refusal.contains(near), "{refusal}");
    }
    let far = refusal("cairn 1\ngame glen-more\nseat human\nseat human\ndraw xyzzy");
    assert!(far.ends_with("no tile called “xyzzy”."), "{far}");
}

#[test]
fn the_manual_lists_every_tile() {
    let manual = crate::sample("../docs/glen-more.md");
    for tile in cairn_glen_more::Tile::all() {
        let is_its_stack = |row: &&str| row.starts_with(&format!("| {} |", tile.stack().unwrap()));
        assert!(
            manual.lines().find(is_its_stack).unwrap().contains(&format!("`{tile}`")),
            "{tile}"
        );
    }
}
