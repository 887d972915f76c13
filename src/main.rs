//! Cairn's page. Of its folders, each uses only those that follow it here: `screens`, `games`,
//! `table`, `session`, `kit`, `platform`.

#![expect(unreachable_pub, reason = "`#[component]` makes public items")]

mod app;
mod games;
#[allow(dead_code, unused_imports)]
mod kit;
mod platform;
mod screens;
#[allow(dead_code)]
mod session;
mod table;

fn main() {
    platform::boot::catch_faults();
    leptos::mount::mount_to_body(app::App);
}
