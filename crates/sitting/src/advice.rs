/// What is left of `advice` once `played` has been played: nothing if that began another way.
/// Moves that make themselves may come in any order, and a move may be advised twice.
pub fn advice_after<Move: Copy + PartialEq>(advice: &[Move], played: &[Move]) -> Vec<Move> {
    if played.first().is_some_and(|first| !advice.contains(first)) {
        return Vec::new();
    }
    let mut left = advice.to_vec();
    for mv in played {
        if let Some(place) = left.iter().position(|advised| advised == mv) {
            left.remove(place);
        }
    }
    left
}

#[cfg(test)]
mod tests {
    use super::advice_after;

    #[test]
    fn a_move_advised_twice_is_crossed_off_once() {
        let advice = ["gain wood", "gain wood", "end"];
        assert_eq!(advice_after(&advice, &["gain wood"]), ["gain wood", "end"]);
        assert_eq!(advice_after(&advice, &["gain wood", "use 0,0", "gain wood"]), ["end"]);
    }

    #[test]
    fn another_move_ends_the_advice() {
        assert!(advice_after(&["gain wood", "end"], &["gain stone"]).is_empty());
    }
}
