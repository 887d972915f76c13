//! Cairn's page.

fn main() {
    leptos::mount::mount_to_body(|| "Cairn");
}
