//! Has a worker check the rivals' moves in the friends' games, one game after another.

use cairn_deals::{Audit, Table};
use leptos::prelude::*;

use crate::platform::storage::note;
use crate::platform::thinker::{Topic, send};

/// For as long as the calling component is there.
pub(super) fn audit_rivals(table: Memo<Table>) {
    // The games' ids; and of one game, how many moves are sound so far.
    let (done, progress) = (RwSignal::new(Vec::new()), RwSignal::new((0, 0)));
    let next = Memo::new(move |_| {
        let (table, done) = (table.read(), done.read());
        let mut open = table.rows.iter().filter(|row| !done.contains(&row.game.id));
        open.find_map(|row| Some((row.game.clone(), table.audit(row)?)))
    });
    Effect::new(move || {
        let Some((game, question)) = next.get() else { return };
        let (deal, (id, sound)) = (table.read_untracked().deal.key(), progress.get());
        let question = question.after(if id == game.id { sound } else { 0 });
        let thought = send(Topic::DEAL, &question.json(), move |answer| {
            let audit = answer.and_then(|json| serde_json::from_str(&json).ok());
            if let Some(Audit::SoFar(sound)) = audit {
                return progress.set((game.id, sound));
            }
            done.write().push(game.id);
            audit
                .and_then(|audit| game.audit(deal, audit == Audit::Agrees))
                .into_iter()
                .for_each(note);
        });
        on_cleanup(move || thought.cancel());
    });
}
