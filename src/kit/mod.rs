//! The small components that every screen uses.

mod button;
mod chart;
mod drawing;
mod face;
pub(crate) mod figure;
mod flights;
mod form;
mod icon;
mod keys;
mod name;
mod notice;
pub(crate) mod own_rules;
mod page;
mod qr;
pub(crate) mod reference;
mod rival;
mod sheet;
mod size;
mod sound;
mod sprite;
mod tap_guard;

pub(crate) use button::{Button, IconButton};
pub(crate) use chart::{LineChart, Series};
pub(crate) use drawing::{Area, Drawing, Glyph, row_width};
pub(crate) use face::{Detail, face, prepare_faces};
pub(crate) use flights::{Flight, Flights, is_motion_unwanted};
pub(crate) use form::{Choice, Stepper, Switch};
pub(crate) use icon::{Art, Emblem, Icon, seat_class};
pub(crate) use keys::{focus_first, key_name, shortcut, walk_by_arrows};
pub(crate) use name::player_name;
pub(crate) use notice::{Banner, Note, Notices, notify};
pub(crate) use page::Page;
pub(crate) use qr::qr_code;
pub(crate) use rival::{
    chosen_player, name_with_rung, player_option, portrait, rival_badge, rival_card, rival_options,
    rung_strength, rung_title, speech,
};
pub(crate) use sheet::{Confirm, Sheet, is_sheet_open};
pub(crate) use size::size_of;
pub(crate) use sound::{MuteButton, SoundSettings};
pub(crate) use sprite::sprite;
pub(crate) use tap_guard::{TapGuard, finger_level};
