//! Games leaving and reaching this device, as links and files.

mod file;
mod link;
mod outlets;
mod receive;
mod sheet;

pub(crate) use file::{RecordFile, SecretsWarning};
pub(crate) use link::{app_address, link_of};
pub(crate) use outlets::{copy, copy_link, download, send_link, share_text};
pub(crate) use receive::receive;
pub(crate) use sheet::{ShareSheet, link_sheet};
