//! Helps with an id that was mistyped.

/// Enough for all of Glen More's villages.
const MOST: usize = 12;
const MOST_GUESSES: usize = 5;
/// In Jaro-Winkler similarity, from 0 to 1.
const ALIKE: f64 = 0.8;
/// Longer than any id.
const LONGEST_WORD: usize = 40;

/// Those of `ids` that have `word` in them, or else the few that are spelt most like it.
pub fn ids_near(word: &str, mut ids: Vec<String>) -> Vec<String> {
    let word: String = word.chars().take(LONGEST_WORD).collect();
    if ids.iter().any(|id| id.contains(&word)) {
        return ids.into_iter().filter(|id| id.contains(&word)).take(MOST).collect();
    }
    let likeness = |id: &String| strsim::jaro_winkler(&word, id);
    let mut guesses = Vec::new();
    // Not by a sort, of which the page would have to carry another copy.
    while let Some(best) = ids.iter().map(likeness).reduce(f64::max).filter(|&best| best >= ALIKE) {
        guesses.extend(ids.extract_if(.., |id| likeness(id) == best));
    }
    guesses.truncate(MOST_GUESSES);
    guesses
}
