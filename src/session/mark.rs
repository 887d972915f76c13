use leptos::prelude::*;

/// A turn to draw on the table, such as one of the coach's best or the one that was played.
#[derive(Clone, PartialEq)]
pub(crate) struct Mark<Move> {
    pub(crate) moves: Vec<Move>,
    /// A rank, or a grade's sign.
    pub(crate) label: String,
    /// `advice`, or a grade's id.
    pub(crate) kind: &'static str,
}

impl<Move> Mark<Move> {
    pub(crate) fn badge(&self) -> AnyView {
        view! { <i class="mark" data-kind=self.kind>{self.label.clone()}</i> }.into_any()
    }
}

/// The marks that point at each spot, given where a move points.
pub(crate) fn by_spot<Move: Copy, Spot: PartialEq>(
    marks: &[Mark<Move>],
    spot_of: impl Fn(Move) -> Option<Spot>,
) -> Vec<(Spot, Vec<&Mark<Move>>)> {
    let mut spots: Vec<(Spot, Vec<_>)> = Vec::new();
    for mark in marks {
        let Some(spot) = mark.moves.iter().find_map(|&mv| spot_of(mv)) else { continue };
        match spots.iter_mut().find(|(known, _)| *known == spot) {
            Some((_, marks)) => marks.push(mark),
            None => spots.push((spot, vec![mark])),
        }
    }
    spots
}
