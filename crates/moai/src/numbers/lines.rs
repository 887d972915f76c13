//! A set's differences from its named set, as the `set` lines of a record have them.

use cairn_core::{Message, Options, message, whole_number};

use super::limits::{check_card, check_entry, no_admiral};
use super::{Entry, FallenStatue};
use crate::{EpochCard, EpochId, Numbers};

const STATUES: &str = "statues";
const FALLEN_STATUE: &str = "fallen-statue";
const EPOCH_CARD: &str = "epoch-card";
const NONE: &str = "none";

/// `options` with the changes of `lines`; or the place of the line at fault, and the cause.
pub(crate) fn read_changes(options: Options, lines: &[&str]) -> Result<Options, (usize, Message)> {
    let mut numbers = *Numbers::named_by(options);
    let lines: Vec<Vec<&str>> = lines.iter().map(|line| line.split(' ').collect()).collect();
    let mut subjects = Vec::new();
    // Cards are taken out first, so that the order of the lines never matters.
    for takes_out in [true, false] {
        for (place, words) in lines.iter().enumerate() {
            if (words.last() == Some(&NONE)) != takes_out {
                continue;
            }
            let subject = &words[..words.len().min(1 + usize::from(words[0] == EPOCH_CARD))];
            if subjects.contains(&subject) {
                let keyword = format!("set {}", subject.join(" "));
                return Err((place, message!("record-repeated-line", keyword = keyword)));
            }
            subjects.push(subject);
            change(&mut numbers, words).map_err(|cause| (place, cause))?;
        }
    }
    numbers.check().map_err(|flaw| {
        let is_party = |words: &Vec<&str>| flaw.entries.iter().any(|it| it.name() == words[0]);
        (lines.iter().rposition(is_party).unwrap_or_default(), flaw.cause)
    })?;
    Ok(options.with_changes(&numbers.changes()))
}

fn change(numbers: &mut Numbers, words: &[&str]) -> Result<(), Message> {
    let misshapen = |example: String| message!("moai-set-shape", example = example);
    match *words {
        [STATUES, ref heights @ ..] => {
            let heights = counts(heights).ok_or_else(|| misshapen(format!("{STATUES} 4 5 5 6")))?;
            numbers.set_statues(&heights)
        }
        [FALLEN_STATUE, ref worth @ ..] => {
            let worth = FallenStatue::ALL.into_iter().find(|known| [known.name()] == worth);
            numbers.fallen_statue = worth.ok_or(message!("moai-set-fallen-statue"))?;
            Ok(())
        }
        [EPOCH_CARD, id, NONE] => match id.parse()? {
            EpochId::ADMIRAL => Err(no_admiral()),
            id if numbers.epoch_cards.find(id).is_none() => {
                Err(message!("moai-set-no-such-card", card = id.to_string()))
            }
            id => {
                numbers.epoch_cards.remove(id);
                Ok(())
            }
        },
        [EPOCH_CARD, ref rest @ ..] => {
            let symbols = rest.get(1..).and_then(counts).and_then(|all| all.try_into().ok());
            let symbols =
                symbols.ok_or_else(|| misshapen(format!("{EPOCH_CARD} calm-1a 1 5 2")))?;
            let card = EpochCard::new(rest[0].parse()?, symbols);
            check_card(card).and_then(|()| numbers.epoch_cards.put(card))
        }
        _ => {
            let entry = Entry::ALL.into_iter().find(|entry| entry.name() == words[0]);
            let entry = entry.ok_or_else(|| {
                let known =
                    [&Entry::ALL.map(Entry::name)[..], &[STATUES, FALLEN_STATUE, EPOCH_CARD]];
                message!("moai-set-unknown", known = known.concat())
            })?;
            let usual = entry.get(numbers);
            let counts = counts(&words[1..]).filter(|counts| counts.len() == usual.len());
            let counts = counts.ok_or_else(|| misshapen(line(entry.name(), &usual)))?;
            entry.set(numbers, &counts);
            check_entry(entry, &counts)
        }
    }
}

/// Those too large for a byte are past every limit anyway.
fn counts(words: &[&str]) -> Option<Vec<u8>> {
    words.iter().map(|word| Some(whole_number(word)?.min(u8::MAX.into()) as u8)).collect()
}

fn line(subject: &str, counts: &[u8]) -> String {
    counts.iter().fold(subject.to_owned(), |line, count| format!("{line} {count}"))
}

impl Numbers {
    /// How they differ from their named set, as `set` lines without that word.
    pub fn change_lines(&self) -> Vec<String> {
        let (base, mut lines) = (self.base(), Vec::new());
        for entry in Entry::ALL.into_iter().filter(|entry| entry.get(self) != entry.get(base)) {
            lines.push(line(entry.name(), &entry.get(self)));
        }
        if self.statues != base.statues {
            lines.push(line(STATUES, &self.statues.heights().collect::<Vec<_>>()));
        }
        if self.fallen_statue != base.fallen_statue {
            lines.push(format!("{FALLEN_STATUE} {}", self.fallen_statue.name()));
        }
        for card in base.epoch_cards.iter().filter(|card| self.epoch_cards.find(card.id).is_none())
        {
            lines.push(format!("{EPOCH_CARD} {} {NONE}", card.id));
        }
        for card in self.epoch_cards.iter().filter(|card| !base.epoch_cards.contains(card)) {
            lines.push(line(&format!("{EPOCH_CARD} {}", card.id), &card.symbols()));
        }
        lines
    }
}
