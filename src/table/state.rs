//! What a screen hands to the frame, and what the frame has open.

use cairn_sitting::UndoLoss;
use leptos::prelude::*;

use super::stake::Stake;

/// A button of the menu.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) icon: &'static str,
    pub(crate) label: String,
    /// Makes its sheet, given what closes it.
    pub(crate) sheet: Callback<Callback<()>, AnyView>,
}

/// All that the frame shows but knows nothing of.
pub(crate) struct Offers {
    /// A tutorial's card, of constant size.
    pub(crate) coach: Option<AnyView>,
    /// The strip of a challenge or a deal, of constant size.
    pub(crate) goal: Option<AnyView>,
    pub(crate) banners: Option<AnyView>,
    /// A small button beside the status.
    pub(crate) chip: Option<AnyView>,
    /// The first is in the top bar too.
    pub(crate) menu: Vec<Entry>,
    /// The dock's buttons while a friend is to move, given what opens the first entry. Without
    /// them no dock is shown then, and the curtain offers no link.
    pub(crate) waiting: Option<Callback<Callback<()>, AnyView>>,
    /// What a finished game means for the person's record.
    pub(crate) verdict: Callback<(), Option<String>>,
    /// The final sheet's rows: progress, and the review's findings.
    pub(crate) summary: ViewFn,
    /// The final sheet's buttons, after Review.
    pub(crate) over: ViewFn,
    /// Starts a new game from so many moves.
    pub(crate) branch: Callback<usize>,
    /// Asks the others to go back to so many moves, in place of an undo of what they have.
    pub(crate) take_back: Option<Callback<usize>>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Panel {
    Menu,
    Log,
    Rules,
    Resign,
    Undo(UndoLoss),
    /// An entry, by its place in the menu.
    Offered(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) panel: RwSignal<Option<Panel>>,
    pub(super) stake: Stake,
    pub(super) menu: StoredValue<Vec<Entry>>,
    pub(super) waiting: Option<Callback<Callback<()>, AnyView>>,
    pub(super) branch: Callback<usize>,
    pub(super) take_back: Option<Callback<usize>>,
    /// In a tutorial, which has no game to lose.
    pub(super) is_coached: bool,
}

impl Frame {
    pub(super) fn opener(self, panel: Panel) -> Callback<()> {
        Callback::new(move |()| self.panel.set(Some(panel.clone())))
    }
}
