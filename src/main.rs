//! Cairn's page. Of its folders, each uses only those that follow it here: `screens`, `games`,
//! `table`, `session`, `kit`, `platform`.

#![expect(unreachable_pub, reason = "`#[component]` makes public items")]

mod app;
mod games;
mod kit;
mod platform;
mod screens;
mod session;
mod table;

fn main() {
    platform::boot::catch_faults();
    leptos::mount::mount_to_body(app::App);
}
