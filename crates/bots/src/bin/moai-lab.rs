fn main() -> std::io::Result<()> {
    cairn_bots::run_moai_lab()
}
