fn main() -> std::io::Result<()> {
    cairn_bots::run_glen_more_lab()
}
