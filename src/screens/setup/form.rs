//! Choosing the seats and options of a new game.

use cairn_core::{
    HeadStart, Header, MAX_SEATS, Name, Options, Player, PlayerCount, Random, Seat, Seed,
    whole_number,
};
use cairn_games::{GameId, with_game};
use cairn_sitting::{Holding, Notes, Unrated};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

use super::head_start::name_of;
use super::numbers::with_numbers_of;
use super::{Entrant, OptionsDraft, PlayerRow, head_start, options, refusal, remembered_options};
use crate::kit::{
    Art, Choice, Icon, Page, Switch, chosen_player, own_rules, player_name, player_option,
};
use crate::platform::bookmark::Bookmark;
use crate::platform::random_number;
use crate::platform::route::Route;
use crate::platform::words::t;
use crate::screens::naming::remember;
use crate::screens::new_game::{create, owner};
use crate::screens::rival::offered_rung;
use crate::session::TableGame;

#[derive(Clone, Copy)]
struct Draft {
    count: RwSignal<usize>,
    /// All five, so that a seat taken away and added again keeps its name.
    seats: RwSignal<Vec<DraftSeat>>,
    is_shuffled: RwSignal<bool>,
    options: RwSignal<Options>,
    /// As it was typed.
    deal: RwSignal<String>,
}

/// What a [`Draft`] holds, for after a reload or a visit to My box. The settings keep its numbers.
#[derive(Serialize, Deserialize)]
struct Typed {
    count: usize,
    /// Who plays, their name, and whether they are elsewhere.
    seats: Vec<(String, String, bool)>,
    is_shuffled: bool,
    options: Vec<String>,
    /// A seat's index, a gift and its amount.
    head_starts: Vec<(usize, String, u8)>,
    deal: String,
}

#[derive(Clone)]
struct DraftSeat {
    player: Player,
    is_elsewhere: bool,
}

impl DraftSeat {
    fn is_here(&self) -> bool {
        !self.is_elsewhere && self.player.is_person()
    }

    fn is_friend(&self) -> bool {
        self.is_elsewhere && self.player.kind.bot().is_none()
    }
}

pub(super) fn setup<G: TableGame>() -> AnyView {
    let start = |draft: Draft| {
        let (header, holding) = seated(draft);
        let mut notes = Notes { holding, unclaimed: draft.guest().is_some(), ..Notes::default() };
        if notes.unclaimed {
            notes.mark(Unrated::Guest);
        }
        if header.seed.is_some() {
            notes.mark(Unrated::ChosenDeal);
        }
        draft.lone_name().inspect(remember);
        if let Some(table) = create::<G>(header, notes, None) {
            table.replace();
        }
    };
    form(GameId::of::<G>(), remembered_options::<G>(), start)
}

impl Draft {
    fn typed(self, game: GameId) -> Typed {
        let seat = |DraftSeat { player, is_elsewhere }: &DraftSeat| {
            (player_option(player), player.given_name().to_owned(), *is_elsewhere)
        };
        let options = self.options.get();
        let (names, head_starts): (Vec<_>, _) =
            with_game!(game, G => (options.names::<G>().collect(), options.head_starts::<G>()));
        let head_start = |it: HeadStart| (it.seat.index(), it.gift.name.to_owned(), it.amount);
        Typed {
            count: self.count.get(),
            seats: self.seats.read().iter().map(seat).collect(),
            is_shuffled: self.is_shuffled.get(),
            options: names.into_iter().map(str::to_owned).collect(),
            head_starts: head_starts.into_iter().map(head_start).collect(),
            deal: self.deal.get(),
        }
    }

    fn take_up(self, game: GameId, typed: Typed) {
        for (seat, (option, name, is_elsewhere)) in self.seats.write().iter_mut().zip(typed.seats) {
            let player = chosen_player(&option, Name::new(&name).unwrap_or_default());
            *seat = DraftSeat { player, is_elsewhere };
        }
        let mut options = with_game!(game, G => Options::named::<G>(&typed.options));
        for (seat, gift, amount) in typed.head_starts {
            let seat = Seat::ALL[seat.min(MAX_SEATS - 1)];
            options =
                with_game!(game, G => options.with_head_start::<G>(seat, &gift, amount.into()))
                    .unwrap_or(options);
        }
        if game == GameId::Moai {
            options = with_numbers_of(options, self.options.get_untracked());
        }
        self.options.set(options);
        self.count.set(typed.count.clamp(2, MAX_SEATS));
        self.is_shuffled.set(typed.is_shuffled);
        self.deal.set(typed.deal);
    }

    /// The name of the one person at this device, if there is just one.
    fn lone_name(self) -> Option<Name> {
        let seats = self.seats.read();
        let mut here = seats[..self.count.get()].iter().filter(|seat| seat.is_here());
        here.next().filter(|_| here.next().is_none()).map(|seat| seat.player.name.clone())
    }

    /// A lone person with another name than the owner's, whose result may be none of the owner's.
    fn guest(self) -> Option<Name> {
        let (name, owner) = (self.lone_name()?, owner().name);
        let has_friends = self.seats.read()[..self.count.get()].iter().any(DraftSeat::is_friend);
        let are_named = !name.as_str().is_empty() && !owner.as_str().is_empty();
        (are_named && name != owner && !has_friends).then_some(name)
    }

    fn options_in_use(self) -> Options {
        self.options.get().reseated(&|seat| (seat.index() < self.count.get()).then_some(seat))
    }

    fn entrants(self, game: GameId) -> Vec<Entrant> {
        let is_owner_alone = self.lone_name().is_some() && self.guest().is_none();
        let seats = self.seats.read()[..self.count.get()].to_vec();
        let players = Player::all_told_apart(seats.iter().map(|seat| seat.player.clone()));
        let entrant = |((seat, player), drafted): ((Seat, Player), &DraftSeat)| {
            Entrant::new(
                game,
                player_name(Some(&player), seat),
                &player,
                is_owner_alone && drafted.is_here(),
            )
        };
        Seat::ALL.into_iter().zip(players).zip(&seats).map(entrant).collect()
    }

    /// `None` leaves it to chance. A long number may have been pasted in groups.
    fn seed(self) -> Result<Option<Seed>, ()> {
        let typed = self.deal.read();
        let groups: Vec<&str> = typed
            .trim()
            .split(|mark: char| mark.is_whitespace() || ",.'’".contains(mark))
            .collect();
        let digits = Some(groups.concat())
            .filter(|_| groups[1..].iter().all(|it| it.len() == 3))
            .ok_or(())?;
        match whole_number(&digits).and(digits.parse().ok()) {
            _ if digits.is_empty() => Ok(None),
            number => number.map(|number| Some(Seed(number))).ok_or(()),
        }
    }
}

/// A head start goes with its player to whichever seat.
fn seated(draft: Draft) -> (Header, Holding) {
    let mut order = Seat::ALL[..draft.count.get()].to_vec();
    if draft.is_shuffled.get() {
        Random::new(random_number()).shuffle(&mut order);
    }
    let seats: Vec<DraftSeat> =
        order.iter().map(|seat| draft.seats.read()[seat.index()].clone()).collect();
    let here = Seat::ALL.into_iter().zip(&seats).filter(|(_, seat)| seat.is_here());
    let holding = match seats.iter().any(DraftSeat::is_friend) {
        true => Holding::Only(here.map(|(seat, _)| seat).collect()),
        false => Holding::Everyone,
    };
    let header = Header {
        players: Player::all_told_apart(seats.into_iter().map(|seat| seat.player)),
        options: draft.options.get().reseated(&|seat| order.get(seat.index()).copied()),
        seed: draft.seed().unwrap_or_default(),
        id: None,
    };
    (header, holding)
}

fn deal_field(draft: Draft) -> AnyView {
    let remark = move || match draft.seed() {
        Ok(_) => view! { <small>{t!("setup-deal-detail")}</small> }.into_any(),
        Err(()) => {
            let text = t!("record-bad-number", largest = u64::MAX.to_string());
            view! { <p class="fault" role="alert">{text}</p> }.into_any()
        }
    };
    view! {
        <label class="setup-deal">
            {t!("setup-deal")}
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                value=draft.deal.get_untracked()
                placeholder=t!("setup-deal-random")
                aria-invalid=move || draft.seed().is_err().then_some("true")
                on:input=move |event| draft.deal.set(event_target_value(&event))
            />
        </label>
        {remark}
    }
    .into_any()
}

fn form(id: GameId, first_options: Options, start: fn(Draft)) -> AnyView {
    let game = id.name();
    let rivals = offered_rung(id).neighbourhood().into_iter().map(|rung| rung.player("", &[]));
    let players = std::iter::once(owner()).chain(rivals).take(MAX_SEATS);
    let seats = players.map(|player| DraftSeat { player, is_elsewhere: false }).collect();
    let draft = Draft {
        count: RwSignal::new(2),
        seats: RwSignal::new(seats),
        is_shuffled: RwSignal::new(false),
        options: RwSignal::new(first_options),
        deal: RwSignal::default(),
    };
    if let Some(typed) = Bookmark::NEW_GAME.get(id as u32) {
        draft.take_up(id, typed);
    }
    Effect::new(move || _ = Bookmark::NEW_GAME.set(id as u32, draft.typed(id)));
    on_cleanup(|| {
        if !matches!(Route::current(), Route::Box(_)) {
            Bookmark::NEW_GAME.clear();
        }
    });
    let row = move |seat: Seat| {
        let DraftSeat { player, is_elsewhere } = draft.seats.read_untracked()[seat.index()].clone();
        let on_change = move |player| draft.seats.write()[seat.index()].player = player;
        let on_move = move |away| draft.seats.write()[seat.index()].is_elsewhere = away;
        view! { <PlayerRow game=id seat player is_elsewhere on_change on_move /> }
    };
    let has_friends = Memo::new(move |_| {
        draft.seats.read()[..draft.count.get()].iter().any(DraftSeat::is_friend)
    });
    let chosen = OptionsDraft {
        game: id,
        options: Memo::new(move |_| draft.options_in_use()),
        entrants: Memo::new(move |_| draft.entrants(id)),
        on_change: Callback::new(move |options| draft.options.set(options)),
    };
    let own_rules =
        move || own_rules::in_brief(id, chosen.options.get(), &|seat| name_of(chosen, seat));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match document().query_selector("[aria-invalid]") {
            Ok(Some(field)) => drop(field.unchecked_into::<web_sys::HtmlElement>().focus()),
            _ => start(draft),
        }
    };
    view! {
        <Page title=t!("setup-title", game = t!(format!("game-{game}")))>
            <form class="card stack setup" on:submit=submit>
                <Art id=format!("covers.svg#{game}") class="cover" />
                <Choice
                    label=t!("setup-players")
                    options=PlayerCount::ALL.map(|count| count.get().to_string()).to_vec()
                    chosen=Signal::derive(move || draft.count.get() - 2)
                    on_choose=move |place: usize| draft.count.set(PlayerCount::ALL[place].get())
                />
                <For each=move || Seat::ALL[..draft.count.get()].to_vec() key=|seat| *seat children=row />
                <Show when=move || has_friends.get()>
                    <div class="setup-friends">
                        <p class="muted">{t!("setup-by-link")}</p>
                        <a class="button" href=Route::Live(game.to_owned()).href()><Icon name="link" /> {t!("home-friends")}</a>
                    </div>
                </Show>
                {move || draft.guest().map(|name| view! {
                    <p class="muted">{t!("setup-guest", name = name.as_str(), owner = owner().name.as_str())}</p>
                })}
                <Switch
                    label=t!("setup-shuffle")
                    checked=draft.is_shuffled
                    on_change=move |wanted| draft.is_shuffled.set(wanted)
                />
                {head_start(chosen)}
                {options(chosen)}
                <p class="muted" hidden=move || !draft.options.get().changes().is_empty()>{t!(format!("game-{game}-note"))}</p>
                {deal_field(draft)}
                <p class="muted" hidden=move || !chosen.options.get().has_own_rules()>{t!("setup-own-rules-unrated")}</p>
                {move || refusal(chosen).map(|text| view! { <p class="fault" role="alert">{text}</p> })}
                <div class="setup-start">
                    {move || own_rules().map(|text| view! { <small>{text}</small> })}
                    <button type="submit" class="button primary"><Icon name="play" /> {t!("setup-start")}</button>
                </div>
            </form>
        </Page>
    }
    .into_any()
}
