use cairn_core::Seat;
use cairn_moai::{Cards, Crew, EpochCard, Moai, Phase, Space, Spaces, Statues, Strength, View};
use serde_json::{Value, json};

use super::Shown;

impl Shown for Moai {
    fn shown(view: &View) -> Value {
        let island = view.island();
        let own = view.own().map(|own| {
            let down = Spaces::ALL.filter(|&space| !own.board.at(space).down.is_empty());
            json!({
                "hand": cards(own.hand),
                "bid": own.bid.map(cards),
                "reserve": crew(own.reserve),
                "supply": crew(own.supply),
                "face_down": Value::from_iter(down.map(|space| (space.to_string(), crew(own.board.at(space).down)))),
                "dealt": cards(view.dealt()),
            })
        });
        let mut shown = json!({
            "rules": {
                "numbers": island.rules.numbers.option.unwrap_or("plain"),
                "open_workers": island.rules.open_workers,
                "mercy": island.rules.mercy,
            },
            "round": island.round,
            "last_round": island.last_round,
            "phase": phase(island.phase),
            "birdman": island.birdman,
            "order": *island.order,
            "wood": spaces(island.wood),
            "fields": island.fields,
            "statues": heights(island.statues),
            "offered": Value::from_iter(island.offered().map(epoch_card)),
            "epoch_cards_to_come": Value::from_iter(island.cards_to_come().map(epoch_card)),
            "deck": {"size": view.deck_size(), "made_of": cards(island.made_deck), "discards": cards(island.discards)},
            "own": own,
            "seats": Value::from_iter(island.players.seats().map(|seat| clan(view, seat))),
        });
        let changes = island.rules.numbers.change_lines();
        if !changes.is_empty() {
            shown["rules"]["set"] = changes.into();
        }
        shown
    }
}

fn phase(phase: Phase) -> Value {
    let mut shown = match phase {
        Phase::Rank { settled } => json!({"settled": settled}),
        Phase::Sickness { taker, space, .. } => json!({"by": taker, "space": space.to_string()}),
        Phase::Award { space } => json!({"space": space.to_string()}),
        Phase::Carve { unused, .. } => json!({"unused": spaces(unused)}),
        Phase::Feed { hunger, .. } => json!({"hunger": hunger}),
        Phase::Raided { raider, hunger, strength, .. } => {
            json!({"by": raider, "hunger": hunger, "strength": strength.get()})
        }
        Phase::Withdraw { left, given, .. } => json!({"left": left, "given": given}),
        _ => json!({}),
    };
    shown["name"] = phase.name().into();
    shown
}

fn clan(view: &View, seat: Seat) -> Value {
    let (clan, holdings) = (view.clan(seat), view.clan(seat).holdings);
    let hidden = |count: u8, [least, most]: [Crew; 2]| {
        let counts = |crew: Crew| Strength::ALL.map(|strength| crew[strength]);
        json!({"count": count, "at_least": counts(least), "at_most": counts(most)})
    };
    let group = |space: Space| {
        let down = hidden(clan.face_down(space), clan.bounds_on(space));
        (space.to_string(), json!({"face_up": crew(clan.shown[space]), "face_down": down}))
    };
    let unseen = clan.reserve_size() + Spaces::ALL.map(|space| clan.face_down(space)).sum::<u8>();
    json!({
        "points": clan.score().total(),
        "wood": holdings.wood,
        "boats": holdings.boats,
        "standing": heights(holdings.standing),
        "fallen": heights(holdings.fallen),
        "epoch_card": holdings.card.map(epoch_card),
        "struck": holdings.struck,
        "hand_size": clan.hand_size,
        "bid": clan.bid.map(cards),
        "reserve": hidden(clan.reserve_size(), clan.bounds_on_reserve()),
        "unseen": hidden(unseen, clan.bounds_on_unseen()),
        "board": Value::from_iter(Spaces::ALL.filter(|&space| clan.count_on(space) > 0).map(group)),
    })
}

fn epoch_card(card: EpochCard) -> Value {
    json!({"id": card.id.to_string(), "wood": card.wood, "cards": card.cards, "withdraw": card.withdraw})
}

fn cards(cards: Cards) -> Value {
    cards.pieces().map(|card| card.to_string()).collect()
}

fn crew(crew: Crew) -> Value {
    crew.pieces().map(Strength::get).collect()
}

fn heights(statues: Statues) -> Value {
    statues.heights().collect()
}

fn spaces(spaces: Spaces) -> Value {
    spaces.map(|space| space.to_string()).collect()
}
