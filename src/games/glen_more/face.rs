//! The faces of tiles and cards, drawn from the engine's tables. A face is given as the `data-face`
//! of its element.

use cairn_core::{Game, Seat};
use cairn_glen_more::numbers::*;
use cairn_glen_more::{Activation, Cost, Frame, Gain, GlenMore, Kind, Resource, Tile, Trade};
use cairn_glen_more_table::Picture;
use cairn_learn::glen_more::best_deal;
pub(super) use cairn_learn::glen_more::{card_help, kind_help, kind_name};

use crate::kit::{self, Area, Detail, Drawing, Glyph, row_width, seat_class};

const WHOLE: Area = [0.0, 0.0, 100.0, 100.0];
/// A scene steps aside for a river that bends round it.
const BESIDE_RIVER: Area = [-2.0, 7.0, 90.0, 90.0];
const ARROW: &str = "›";

/// Once `is_placed`, its cost and gain make room for cubes and people.
pub(super) fn tile(tile: Tile, is_placed: bool) -> String {
    tile_face(tile, is_placed, Detail::Bitmap)
}

/// A placed tile that stays crisp however large.
pub(super) fn zoomed(tile: Tile) -> String {
    tile_face(tile, true, Detail::Vector)
}

/// A special place's card.
pub(super) fn card(card: Kind) -> String {
    card_face(card, Detail::Bitmap)
}

/// A symbol of `pieces.svg`.
pub(super) fn piece(id: &str) -> String {
    let draw = |face: &mut Drawing| face.art(&format!("pieces.svg#{id}"), [0.0, 0.0, 48.0, 48.0]);
    kit::face(id, [48, 48], "gm", Detail::Bitmap, draw)
}

/// A `figure` or a clan `member`, with its seat's colour and emblem.
pub(super) fn person(id: &str, seat: Seat) -> String {
    person_face(id, seat, Detail::Bitmap)
}

pub(super) fn person_face(id: &str, seat: Seat, detail: Detail) -> String {
    kit::face(id, [60, 60], &seat_class(seat), detail, |face| {
        face.art(&format!("pieces.svg#{id}"), [0.0, 0.0, 60.0, 60.0]);
        face.plate("face-plate", [19.5, 25.5, 21.0, 21.0], 10.5);
        face.art(&format!("pieces.svg#emblem-{seat}"), [22.5, 28.5, 15.0, 15.0]);
    })
}

pub(super) fn of(picture: Picture) -> String {
    match picture {
        Picture::Piece(id) => piece(id),
        Picture::Unplaced(it) => tile(it, false),
        Picture::Placed(it) => tile(it, true),
        Picture::Card(it) => card(it),
    }
}

/// What later turns will show, the soonest first: people, the other side of the tiles on the
/// chain, pieces, the tiles to come, and the cards.
pub(super) fn coming(game: &GlenMore) -> impl Iterator<Item = String> + use<> {
    let pieces = ["step", "member", "any-resource", "die-2", "die-3"].map(Picture::Piece);
    let mut pictures: Vec<_> = game.chain().tiles().map(Picture::Placed).chain(pieces).collect();
    for it in game.stacks().to_come() {
        pictures.extend([Picture::Unplaced(it), Picture::Placed(it)]);
    }
    pictures.extend(Kind::ALL.into_iter().filter(|kind| kind.has_card()).map(Picture::Card));
    let members = game.players().seats().map(|seat| person("member", seat));
    members.chain(pictures.into_iter().map(of))
}

pub(super) fn tile_face(tile: Tile, is_placed: bool, detail: Detail) -> String {
    // Placed tiles of one kind and line look alike, and share a face.
    let key = match is_placed {
        true => [tile.kind().id(), ["", "|", "-", "+"][tile.line() as usize]].concat(),
        false => tile.id().to_owned(),
    };
    kit::face(&key, [100, 100], if is_placed { "placed" } else { "unplaced" }, detail, |face| {
        landscape(face, tile);
        face.art(&format!("pieces.svg#frame-{}", frame_id(tile.frame())), [82.0, 1.0, 17.0, 17.0]);
        if let Some(activation) = tile.kind().activation() {
            let glyphs = activation_glyphs(activation);
            let size = if glyphs.len() > 2 { 17.0 } else { 20.0 };
            let width = row_width(&glyphs, size) + 7.0;
            face.plate("face-plate", [50.0 - width / 2.0, 71.0, width, 23.0], 9.0);
            face.row(glyphs, [50.0, 82.5], size);
        }
        if !is_placed {
            cost(face, tile.cost());
            gains(face, tile.kind());
        }
    })
}

pub(super) fn card_face(card: Kind, detail: Detail) -> String {
    kit::face(card.id(), [100, 140], "place-card", detail, |face| {
        face.plate("face-plate", [1.0, 1.0, 98.0, 138.0], 9.0);
        let area = [5.0, 5.0, 90.0, 90.0];
        face.art(&format!("glen-more.svg#ground-{}", frame_id(card.frame())), area);
        if card.frame() == Frame::Blue {
            face.art("glen-more.svg#river-straight", area);
        }
        face.art(&format!("glen-more.svg#scene-{}", card.id()), area);
        let (effect, tams) = (card_glyphs(card), repeated("tam", card.tams()));
        let tams_middle = if effect.is_empty() { 116.0 } else { 78.0 };
        face.row(tams, [50.0, tams_middle], 28.0);
        face.row(effect, [50.0, 116.0], 27.0);
    })
}

fn landscape(face: &mut Drawing, tile: Tile) {
    let (kind, line) = (tile.kind(), tile.line());
    let is_on_water =
        tile.frame() == Frame::Blue || matches!(kind, Kind::Bridge | Kind::CastleStalker);
    face.art(&format!("glen-more.svg#ground-{}", frame_id(tile.frame())), WHOLE);
    if line.has_river() {
        face.art(
            if is_on_water { "glen-more.svg#river-straight" } else { "glen-more.svg#river" },
            WHOLE,
        );
    }
    if line.has_road() {
        face.art("glen-more.svg#road", WHOLE);
    }
    let area = if line.has_river() && !is_on_water { BESIDE_RIVER } else { WHOLE };
    face.art(&format!("glen-more.svg#scene-{}", kind.id()), area);
}

fn cost(face: &mut Drawing, cost: Cost) {
    let glyphs = match cost {
        Cost::Free => return,
        Cost::Cubes(basket) => basket.cubes().map(cube).collect(),
        Cost::TwoDifferent => vec![any(), Glyph::Text("≠".to_owned()), any()],
        Cost::Barrel => repeated("barrel", 1),
        Cost::Person => repeated("member", 1),
    };
    face.plate("face-plate face-cost", [1.0, 1.0, 25.0, glyphs.len() as f32 * 19.0 + 6.0], 7.0);
    for (place, glyph) in glyphs.into_iter().enumerate() {
        face.row(vec![glyph], [13.5, 13.5 + place as f32 * 19.0], 20.0);
    }
}

/// What a card brings is shown on the card.
fn gains(face: &mut Drawing, kind: Kind) {
    let mut gains =
        if kind.has_card() { repeated("card", 1) } else { repeated("barrel", kind.barrels()) };
    gains.extend(repeated("member", kind.members()));
    if gains.is_empty() {
        return;
    }
    let height = gains.len() as f32 * 17.0 + 6.0;
    face.plate("face-plate face-gain", [77.0, 99.0 - height, 22.0, height], 7.0);
    for (place, glyph) in gains.into_iter().enumerate() {
        face.row(vec![glyph], [88.0, 87.5 - place as f32 * 17.0], 18.0);
    }
}

fn activation_glyphs(activation: Activation) -> Vec<Glyph> {
    match activation {
        Activation::Produce(resource) => vec![cube(resource)],
        Activation::ProduceAny => vec![any()],
        Activation::Points(amount) => points(amount),
        Activation::Step => repeated("step", 1),
        Activation::Trade(trade) => trade_glyphs(trade),
    }
}

/// The best deal that it offers.
fn trade_glyphs(trade: Trade) -> Vec<Glyph> {
    let (basket, reward) = best_deal(trade);
    let up_to = Glyph::Text(format!("≤{}", basket.total()));
    let mut glyphs = match trade {
        Trade::Distillery | Trade::MixedButcher | Trade::Bridge => {
            basket.cubes().map(cube).collect()
        }
        Trade::SheepButcher => vec![up_to, cube(Resource::Sheep)],
        Trade::CattleButcher => vec![up_to, cube(Resource::Cattle)],
        Trade::SmallFair | Trade::MiddleFair | Trade::LargeFair => vec![up_to, any()],
        Trade::Grocer => vec![Glyph::number(basket.total()), any()],
    };
    glyphs.push(Glyph::Text(ARROW.to_owned()));
    match reward {
        Gain::Points(amount) => glyphs.extend(points(amount)),
        Gain::Barrels(count) => glyphs.extend(repeated("barrel", count)),
        _ => {}
    }
    glyphs
}

fn card_glyphs(card: Kind) -> Vec<Glyph> {
    let text = |text: &str| Glyph::Text(text.to_owned());
    let each = |what, amount| [what, text(ARROW)].into_iter().chain(points(amount)).collect();
    match card {
        Kind::CastleStalker => vec![text("+"), Glyph::piece("member")],
        Kind::ArmadaleCastle => repeated("coin", card.coins()),
        Kind::CastleOfMey => {
            vec![Glyph::piece("chieftain"), text("×"), Glyph::number(MEY_CHIEFTAIN_WORTH)]
        }
        Kind::DuartCastle => each(Glyph::piece("village"), DUART_CASTLE_POINTS),
        Kind::IonaAbbey => each(Glyph::piece("frame-yellow"), IONA_ABBEY_POINTS),
        Kind::LochMorar => each(Glyph::piece("frame-green"), LOCH_MORAR_POINTS),
        Kind::LochLochy => repeated("any-resource", LOCH_LOCHY_CUBES),
        Kind::LochNess => vec![text("+1"), Glyph::piece("tile")],
        Kind::LochShiel => vec![Glyph::piece("tile"), text("+"), any()],
        Kind::LochOich => repeated("tile", 3),
        _ => repeated("barrel", card.barrels()),
    }
}

fn frame_id(frame: Frame) -> &'static str {
    match frame {
        Frame::Grey => "grey",
        Frame::Yellow => "yellow",
        Frame::Green => "green",
        Frame::Brown => "brown",
        Frame::Blue => "blue",
    }
}

fn cube(resource: Resource) -> Glyph {
    Glyph::piece(resource.id())
}

fn any() -> Glyph {
    Glyph::piece("any-resource")
}

fn points(amount: u8) -> Vec<Glyph> {
    vec![Glyph::number(amount), Glyph::piece("point")]
}

fn repeated(piece: &str, count: u8) -> Vec<Glyph> {
    (0..count).map(|_| Glyph::piece(piece)).collect()
}
