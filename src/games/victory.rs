//! The winner's pieces in the evening sun: on screen, and as a picture to share.

use cairn_core::{Rung, Seat};
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Serialize;
use web_sys::{File, Url};

use super::count_up::CountUp;
use crate::kit::{Button, Detail, Icon, Sheet, face, portrait, seat_class, size_of, speech};
use crate::platform::boot::own_file;
use crate::platform::dates::today;
use crate::platform::settings::setting;
use crate::platform::words::{numeral, say, t};
use crate::platform::{picture, sound};
use crate::session::{Session, TableGame};

/// So that one small statue does not fill the scene. In pixels for each unit.
const LARGEST_SCALE: f32 = 1.3;
/// When the last piece lands, in hundredths of a beat.
const LAST_DELAY: usize = 200;

/// As `public/app/picture.js` reads it.
#[derive(Clone, Serialize)]
pub(super) struct Victory {
    scenery: String,
    verdict: String,
    caption: String,
    ranks: Vec<Rank>,
    /// From the back to the front, with the whole at the origin.
    pieces: Vec<Exhibit>,
    size: [i32; 2],
    /// Each rival that has won, beside its pieces.
    portraits: Vec<Portrait>,
    portraits_file: String,
    /// Whether a rival could have the last word. Room is kept for it, which tells nothing.
    #[serde(skip)]
    has_company: bool,
    /// The rival, its name and its line.
    #[serde(skip)]
    last_word: Option<(Rung, String, String)>,
    #[serde(skip)]
    game: &'static str,
}

#[derive(Clone, Serialize)]
struct Portrait {
    #[serde(skip)]
    rung: Rung,
    /// In the row of twelve.
    place: usize,
    area: [i32; 4],
}

#[derive(Clone, Serialize)]
struct Rank {
    emblem: String,
    name: String,
    points: i32,
}

#[derive(Clone, Default, Serialize)]
pub(super) struct Exhibit {
    pub(super) face: String,
    /// Left, top, width and height. A unit is about a pixel on a tablet.
    pub(super) area: [i32; 4],
    /// Written on its foot.
    pub(super) label: String,
}

impl Victory {
    /// `figures` stand for the winners. A rival's face takes the place of its figure.
    pub(super) fn new<G: TableGame>(
        session: Session<G>,
        verdict: String,
        points: impl Fn(Seat) -> i32,
        mut pieces: Vec<Exhibit>,
        figures: Vec<(Seat, Exhibit)>,
    ) -> Self {
        let rung = |seat: Seat| session.header.read().players[seat.index()].kind.rung();
        let rungs: Vec<_> = figures.iter().map(|&(seat, _)| rung(seat)).collect();
        let first_figure = pieces.len();
        pieces.extend(figures.into_iter().map(|(_, figure)| figure));
        let size = gather(&mut pieces);
        let mut portraits = Vec::new();
        for (figure, rung) in pieces.split_off(first_figure).into_iter().zip(rungs) {
            match rung {
                Some(rung) => {
                    portraits.push(Portrait { rung, place: rung.index(), area: figure.area })
                }
                None => pieces.push(figure),
            }
        }
        let (company, winners) =
            (session.company(), session.with_record(|it| it.position().winners()));
        let last_word = company.as_ref().and_then(|company| company.last_word(&winners));
        let rank = |seat| Rank {
            emblem: emblem(seat),
            name: session.ranked_name(seat),
            points: points(seat),
        };
        Self {
            scenery: scenery(G::NAME),
            verdict,
            caption: format!("{} · Cairn", t!(format!("game-{}", G::NAME))),
            ranks: session.ranked_seats().into_iter().map(rank).collect(),
            pieces,
            size,
            portraits,
            portraits_file: own_file("portraits.svg"),
            has_company: company.is_some(),
            last_word: last_word
                .map(|word| (word.rung, session.name(word.seat), say(&word.line(G::NAME)))),
            game: G::NAME,
        }
    }
}

pub(super) fn scenery(game: &str) -> String {
    own_file(&format!("scenery/{game}-evening.svg"))
}

/// Moves the whole to the origin, and gives its size.
pub(super) fn gather(pieces: &mut [Exhibit]) -> [i32; 2] {
    [0, 1].map(|axis| {
        let start = pieces.iter().map(|piece| piece.area[axis]).min().unwrap_or(0);
        pieces.iter_mut().for_each(|piece| piece.area[axis] -= start);
        pieces.iter().map(|piece| piece.area[axis] + piece.area[axis + 2]).fold(1, i32::max)
    })
}

fn emblem(seat: Seat) -> String {
    face("emblem", [48, 48], &seat_class(seat), Detail::Vector, |face| {
        face.art(&format!("pieces.svg#emblem-{seat}"), [0.0, 0.0, 48.0, 48.0]);
    })
}

/// Counts up a final scoring that has just happened. At its result, the frame may name the winner.
pub(super) fn final_count<G: TableGame>(session: Session<G>, lines: usize) -> CountUp {
    CountUp::new(lines, untrack(|| session.is_in_suspense()), move || {
        sound::play(&[&format!("{}-tune", G::NAME)], true);
        session.end_suspense();
    })
}

/// It is empty until the count is done. Its button skips the count, and then offers the picture.
pub(super) fn scene(victory: Victory, count: CountUp, other_button: AnyView) -> AnyView {
    let scenery = format!("url({})", victory.scenery);
    let has_company = victory.has_company;
    let (victory, is_sharing) = (StoredValue::new(victory), RwSignal::new(false));
    let stage = NodeRef::new();
    let room = size_of(stage, (0.0, 0.0));
    let measures = move || {
        let ([width, height], room) = (victory.read_value().size, room.get());
        let unit = (room.0 / width as f32).min(room.1 / height as f32).min(LARGEST_SCALE);
        format!("--unit:{}e-3px;--width:{width};--height:{height}", (unit * 1000.0) as i32)
    };
    let pieces = move || {
        let pieces = if count.is_done() { victory.read_value().pieces.clone() } else { Vec::new() };
        let total = pieces.len();
        let exhibit = |(place, Exhibit { face, area, label })| {
            let style = placing(area, place * LAST_DELAY / total);
            view! { <i class="pictured" data-face=face style=style><b>{label}</b></i> }
        };
        pieces.into_iter().enumerate().map(exhibit).collect_view()
    };
    let faces = move || {
        let face =
            |it: &Portrait| view! { <i style=placing(it.area, LAST_DELAY)>{portrait(it.rung)}</i> };
        count.is_done().then(|| victory.read_value().portraits.iter().map(face).collect_view())
    };
    let last_word = move || {
        let (rung, name, line) =
            victory.read_value().last_word.clone().filter(|_| count.is_done())?;
        Some(speech(rung, name, setting(|settings| settings.rivals_speak).then_some(line)))
    };
    let totals = move || {
        let total = |Rank { emblem, name, points }: Rank| {
            let points = numeral(points);
            view! { <span><i class="pictured" data-face=emblem /> <span>{name}</span> <b>{points}</b></span> }
        };
        count
            .is_done()
            .then(|| victory.read_value().ranks.clone().into_iter().map(total).collect_view())
    };
    let heading = move || match count.is_done() {
        true => victory.read_value().verdict.clone(),
        false => t!("victory-counting"),
    };
    let press = move |_| if count.is_done() { is_sharing.set(true) } else { count.skip() };
    view! {
        <div class="victory" class:has-company=has_company style:background-image=scenery>
            <h2 aria-live="polite">{heading}</h2>
            <p class="victory-totals" data-many={victory.read_value().ranks.len() > 3} aria-hidden="true">{totals}</p>
            <div class="victory-stage" node_ref=stage aria-hidden="true"><div style=measures>{pieces} {faces}</div></div>
            {last_word}
            <div class="victory-buttons">
                {other_button}
                <button type="button" class="button" on:click=press>
                    {move || view! { <Icon name=if count.is_done() { "picture" } else { "skip" } /> }}
                    <span>{move || if count.is_done() { t!("victory-picture-short") } else { t!("victory-skip") }}</span>
                </button>
            </div>
        </div>
        <Show when=move || is_sharing.get()>
            <Portal>{picture_sheet(victory.get_value(), is_sharing)}</Portal>
        </Show>
    }
    .into_any()
}

fn placing([x, y, width, height]: [i32; 4], delay: usize) -> String {
    format!("--x:{x};--y:{y};--width:{width};--height:{height};--delay:{delay}")
}

fn picture_sheet(victory: Victory, is_open: RwSignal<bool>) -> AnyView {
    let name = format!("{}-{}.png", victory.game, today());
    let (json, verdict) = (serde_json::to_string(&victory).unwrap_or_default(), victory.verdict);
    // None while it is drawn; then the file and whether it can be shared, unless that failed.
    let drawn = RwSignal::new_local(None::<Option<(File, bool)>>);
    spawn_local(async move {
        let file = picture::draw(&json, &name).await;
        let can_share = match &file {
            Some(file) => picture::can_share(file).await,
            None => false,
        };
        drawn.try_set(Some(file.map(|file| (file, can_share))));
    });
    let body = move || match drawn.get() {
        None => view! { <div class="victory-picture" /> }.into_any(),
        Some(None) => view! { <p role="alert">{t!("victory-picture-failed")}</p> }.into_any(),
        Some(Some((file, can_share))) => finished_picture(file, can_share, verdict.clone()),
    };
    view! { <Sheet title=t!("victory-picture") class="wide" on_close=move || is_open.set(false)>{body}</Sheet> }
        .into_any()
}

fn finished_picture(file: File, can_share: bool, verdict: String) -> AnyView {
    let (url, name) = (Url::create_object_url_with_blob(&file).unwrap_or_default(), file.name());
    let (file, to_revoke) = (StoredValue::new_local(file), url.clone());
    on_cleanup(move || drop(Url::revoke_object_url(&to_revoke)));
    let share = move || picture::share(&file.read_value());
    view! {
        <img class="victory-picture" src=url.clone() alt=verdict />
        <div class="actions">
            <a class="button" href=url download=name><Icon name="download" /> {t!("victory-save")}</a>
            {can_share.then(|| view! { <Button icon="share" class="primary" label=t!("victory-share") on_press=share /> })}
        </div>
    }
    .into_any()
}
