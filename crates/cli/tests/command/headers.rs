//! `--header`: a game's set-up from a file or a link.

use cairn_core::Random;
use cairn_moai::{Moai, Numbers};
use cairn_setup::OwnSet;

use super::faults::assert_fails;
use super::*;

const PLAY: &str = "play --game moai --seats greedy,random --seed 1 --header -";

#[test]
fn random_set_ups_are_played_to_their_ends() {
    for seed in 0..6 {
        let lines = Numbers::anywhere(&mut Random::new(seed)).options().unwrap().lines::<Moai>();
        let header = lines.join("\n") + "\nhead-start 2 wood 3\n";
        let record = answer(PLAY, &header);
        assert!(record.contains(&header), "{record}");
        assert_eq!(json("replay -", &record)["over"], true);
        assert_eq!(answer("play --header -", &record), record, "a whole record serves as a header");
    }
}

#[test]
fn a_link_stands_for_its_set_or_its_games_header() {
    let set = OwnSet::new(0, "Mine".into(), Numbers { fields: 20, ..Numbers::STANDARD });
    let record = answer(PLAY, "option standard\nset fields 20");
    for link in [set.link().at("https://a.example/"), answer("link -", &record)] {
        assert_eq!(
            answer(&format!("play --seats greedy,random --seed 1 --header {link}"), ""),
            record
        );
        assert_fails(run(&mut command(PLAY), &link[..link.len() - 5]), 1, "cut");
    }
    assert_fails(run(&mut command("replay -"), set.link().to_string()), 1, "holds no game");
}

#[test]
fn in_a_match_a_head_start_stays_with_its_player() {
    for game in GAMES {
        let call = format!("arena --game {game} --seats greedy,greedy --games 4 --header -");
        assert_eq!(json(&call, "head-start 2 points 200")["players"][1]["win_share"], 1.0);
    }
}

#[test]
fn a_bad_header_is_refused_by_its_line() {
    for (header, words) in [
        ("option mercy\nheadstart 1 points 5", "line 2, “headstart 1 points 5”: this is neither"),
        ("head-start 3 points 5", "line 1, “head-start 3 points 5”"),
        ("set epoch-card admiral none", "never end"),
        ("cairn 2\ngame glen-more", "line 2, “game glen-more”: the game to be played is moai"),
        ("cairn 9", "later format"),
        ("# nothing", "no header lines"),
        ("{\\rtf1 set fields 20}", "RTF"),
    ] {
        assert_fails(run(&mut command(PLAY), header), 1, words);
    }
    for (call, flag) in
        [("", "--game"), ("--game moai", "--seats"), ("--game moai --seats easy,easy", "--seed")]
    {
        assert_fails(
            run(&mut command(&format!("play --header - {call}")), "set fields 20"),
            2,
            flag,
        );
    }
}
