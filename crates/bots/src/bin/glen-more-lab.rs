fn main() -> std::io::Result<()> {
    cairn_bots::lab::run()
}
