//! Cairn's page.

#![expect(unreachable_pub, reason = "`#[component]` makes public items")]

mod app;
mod daily;
mod drawing;
mod glen_more;
mod home;
mod learn;
mod library;
mod moai;
mod new_game;
mod offline;
mod route;
mod screens;
mod session;
mod settings;
mod setup;
mod share;
mod stats;
mod storage;
mod table;
mod text;
mod ui;

fn main() {
    offline::catch_faults();
    leptos::mount::mount_to_body(app::App);
}
