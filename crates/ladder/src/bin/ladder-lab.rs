fn main() {
    cairn_ladder::lab::run();
}
