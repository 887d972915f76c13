//! Refused records, wrong calls and failing streams.

use super::*;

/// A failure prints nothing but its message, which goes to standard error.
pub(crate) fn assert_fails(output: Output, status: i32, words: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{message}");
    assert!(message.contains(words) && !message.contains('⟦'), "no “{words}” in: {message}");
}

#[test]
fn every_call_refuses_a_bad_record_by_its_line() {
    for game in GAMES {
        let record = midgame(game).0 + "draw nothing\n";
        for call in ["replay -", "moves -", "record -", "link -", "think - --bot greedy"] {
            let line = format!("line {}, “draw nothing”", record.lines().count());
            assert_fails(run(&mut command(call), &record), 1, &line);
        }
    }
}

#[test]
fn what_is_no_record_is_refused() {
    for input in [&b""[..], b"hello", b"\xff\xfe\x00\xd8", b"\x89PNG\r\n\x1a\n\0\0"] {
        assert_fails(run(&mut command("replay -"), input), 1, "cairn: ");
    }
}

#[test]
fn a_cut_link_is_refused_also_as_an_argument() {
    let link = answer("link -", example("moai"));
    let cut = &link[..link.len() - 20];
    assert_fails(run(&mut command("replay -"), cut), 1, "link");
    assert_fails(run(&mut command(&format!("replay {cut}")), ""), 1, "link");
}

#[test]
fn every_kind_of_link_is_read_or_refused_by_its_kind() {
    let fragment = answer("link -", example("moai")).split_once('#').unwrap().1.trim().to_owned();
    let moves = |call: &str| answer(call, "").split_once("\n\n").unwrap().1.lines().count();
    assert_eq!(moves(&format!("record https://a.example/#/analysis/at/40/{fragment}")), 40);
    assert_eq!(moves(&format!("record https://a.example/#/analysis/{fragment}/41")), 41);
    let puzzle = &json("puzzles --game moai", "")[0];
    let link = format!("https://a.example/#/puzzle/moai/{}", puzzle["id"].as_str().unwrap());
    assert_eq!(answer(&format!("record {link}"), ""), puzzle["record"]);
    for (link, cause) in [
        (&link[..link.len() - 1], "cut short"),
        ("#/puzzle/moai/00000000", "puzzle that is unknown"),
        (&format!("#/analysis/{fragment}/"), "cut short"),
        (include_str!("../../../../tests/formats/invitation-1.txt").trim(), "invitation"),
    ] {
        assert_fails(run(&mut command(&format!("replay {link}")), ""), 1, cause);
    }
}

#[test]
fn input_that_never_ends_is_refused() {
    let mut child = command("replay -").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'\n'; 4096]).is_ok() {}
    assert_fails(child.wait_with_output().unwrap(), 1, "1 MB");
}

#[test]
fn a_wrong_call_names_its_fault() {
    let calls = [
        ("", "Usage"),
        ("dance", "dance"),
        ("replay", "FILE"),
        ("replay missing.cairn", "cannot read missing.cairn"),
        ("replay moai", "cannot read moai"),
        ("play --game chess --seats easy,easy --seed 1", "glen-more and moai"),
        ("play --game moai --seats easy --seed 1", "2 to 5 seats"),
        ("play --game moai --seats easy,easy,easy,easy,easy,easy --seed 1", "2 to 5 seats"),
        ("play --game moai --seats easy,human --seed 1", "the computer players are random,"),
        ("play --game moai --seats easy,flat --seed 1", "flat does not play moai"),
        ("play --game moai --seats easy,easy --seed 1 --option die", "no option “die”"),
        ("play --game moai --seats easy,easy --seed 18446744073709551616", "--seed"),
        ("think moai/1-2-players.cairn --bot flat", "flat does not play moai"),
        ("play --game moai --seats easy,exec:missing.py --seed 1", "cannot read missing.py"),
        ("think - --bot rung-13", "rung-12"),
        ("think - --bot expert:soon", "milliseconds"),
        ("think - --bot expert --ms NaN", "milliseconds"),
        ("think - --bot expert --ms inf", "milliseconds"),
        ("arena --game moai --seats easy,easy --games 0", "--games"),
    ];
    for (call, words) in calls {
        assert_fails(run(&mut command(call), ""), 2, words);
    }
}

#[test]
fn a_reader_that_leaves_early_is_no_fault() {
    let mut child = command("record -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(example("moai").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_refusal_keeps_its_status_when_nobody_reads_messages() {
    let mut child = command("record -").spawn().unwrap();
    drop(child.stderr.take());
    drop(child.stdin.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_fails(run(command("record -").stdout(full), example("moai")), 2, "cannot write");
}

#[test]
fn messages_follow_the_locale() {
    for (locale, words) in
        [("fr_CA.UTF-8", "impossible de lire"), ("de", "nicht lesen"), ("ja_JP", "cannot read")]
    {
        assert_fails(run(command("replay missing.cairn").env("LC_ALL", locale), ""), 2, words);
    }
}
