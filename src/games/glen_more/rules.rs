//! Glen More's reference, with its illustrations and tables.

use cairn_glen_more::{Kind, Line, Resource, Tile, points_for_lead};
use cairn_learn::glen_more::{Figure, cost_help};
use leptos::prelude::*;

use super::face::{card_face, kind_help, kind_name, tile_face};
use crate::kit::figure::{anatomy, art, captioned, keyed, list, named};
use crate::kit::reference::{Folding, reference};
use crate::kit::{Art, Detail};
use crate::platform::words::{say, t};

pub(super) fn rules(folding: Folding) -> AnyView {
    reference(cairn_learn::glen_more::rules(), figure, folding)
}

fn figure(figure: Figure) -> AnyView {
    match figure {
        Figure::Pieces => pieces(),
        Figure::Chain => chain(),
        Figure::Anatomy => anatomy(
            tile("distillery-1b", false, ""),
            vec![
                ("pieces.svg#stone", t!("rules-gm-figure-cost")),
                ("pieces.svg#frame-yellow", t!("rules-gm-figure-frame")),
                ("pieces.svg#grain", t!("rules-gm-figure-activation")),
                ("pieces.svg#barrel", t!("rules-gm-figure-gain")),
            ],
        ),
        Figure::Reach => reach(),
        Figure::Leads => leads(),
        Figure::Tiles => catalogue(|kind| !kind.has_card()),
        Figure::Places => catalogue(Kind::has_card),
    }
}

/// Any id but a stack tile's gives the start village.
fn tile(id: &str, placed: bool, class: &str) -> AnyView {
    face(Tile::from_id(id).unwrap_or(Tile::START), placed, class)
}

fn face(tile: Tile, placed: bool, class: &str) -> AnyView {
    pictured(tile_face(tile, placed, Detail::Vector), &format!("gm-rules-tile {class}"))
}

fn pictured(face: String, class: &str) -> AnyView {
    view! { <i class=format!("face pictured {class}") data-face=face /> }.into_any()
}

fn pieces() -> AnyView {
    let resources = Resource::ALL.map(|resource| (resource.id(), say(&resource.name())));
    let others =
        ["any-resource", "barrel", "coin", "point", "member", "chieftain", "tam", "step", "card"];
    let others = others.map(|id| (id, t!("rules-gm-piece", piece = id)));
    let piece = |(id, name)| keyed(format!("pieces.svg#{id}"), name);
    list(
        "rules-figure rules-key rules-pieces",
        resources.into_iter().chain(others).map(piece).collect(),
    )
}

fn chain() -> AnyView {
    let pawn = |seat| {
        view! { <Art id="pieces.svg#figure" class=format!("rules-art seat-{seat}") /> }.into_any()
    };
    let offer = |id| tile(id, false, "");
    let places = vec![pawn(1), offer("meadow-1"), offer("village-1b"), pawn(2), offer("forest-1a")];
    captioned("rules-row", places, t!("rules-gm-figure-chain"))
}

fn reach() -> AnyView {
    let cells = [
        ("meadow-1", "rules-idle"),
        ("forest-0a", ""),
        ("quarry-1a", "rules-new"),
        ("small-fair-1b", "rules-idle"),
        ("start-village", ""),
        ("field-0", ""),
    ];
    let tiles = cells.map(|(id, class)| tile(id, true, class));
    captioned("rules-territory", tiles.into(), t!("rules-gm-figure-reach"))
}

fn leads() -> AnyView {
    let most = points_for_lead(u16::MAX);
    let longest = (0..).find(|&lead| points_for_lead(lead) == most).unwrap_or(0);
    let lead = |lead| format!("{lead}{}", if lead == longest { "+" } else { "" });
    let row = |head: String, cells: Vec<String>| {
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view();
        view! { <tr><th scope="row">{head}</th> {cells}</tr> }
    };
    let points = (0..=longest).map(|lead| points_for_lead(lead).to_string());
    view! {
        <table class="rules-table">
            {row(t!("rules-gm-lead"), (0..=longest).map(lead).collect())}
            {row(t!("rules-gm-points"), points.collect())}
        </table>
    }
    .into_any()
}

fn catalogue(is_listed: fn(Kind) -> bool) -> AnyView {
    let kinds = Kind::ALL.into_iter().filter(|&kind| is_listed(kind));
    list("rules-catalogue", kinds.map(kind_entry).collect())
}

fn kind_entry(kind: Kind) -> AnyView {
    let tiles =
        list("rules-copies", Tile::all().filter(|tile| tile.kind() == kind).map(copy).collect());
    let picture = match kind.has_card() {
        true => pictured(card_face(kind, Detail::Vector), "gm-rules-card"),
        false => art(format!("glen-more.svg#scene-{}", kind.id())),
    };
    let words = view! { <p>{say(&kind_help(kind))}</p> {tiles} };
    named(picture, say(&kind_name(kind)), words)
}

/// One tile of the box, over the number of its stack.
fn copy(tile: Tile) -> AnyView {
    let line = match tile.line() {
        Line::Plain => "plain",
        Line::River => "river",
        Line::Road | Line::Both => "road",
    };
    let label = t!("rules-gm-copy", line = line, cost = cost_help(tile.cost()));
    view! {
        <li>
            <div role="img" aria-label=label>{face(tile, false, "")}</div>
            <small>{t!("rules-gm-stack", stack = tile.stack().unwrap_or(0))}</small>
        </li>
    }
    .into_any()
}
