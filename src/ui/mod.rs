//! The small components that every screen uses.

mod chart;
mod form;
mod icon;
mod notice;
mod page;
mod paint;
mod sheet;
mod sprite;

pub(crate) use chart::{LineChart, Series};
pub(crate) use form::{Choice, Switch};
pub(crate) use icon::{Art, Button, Emblem, Icon, IconButton, seat_class};
pub(crate) use notice::{Banner, Notices, notify};
pub(crate) use page::Page;
pub(crate) use paint::after_paint;
pub(crate) use sheet::{Confirm, Sheet, is_sheet_open};
pub(crate) use sprite::sprite;
