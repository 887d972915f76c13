fn main() {
    cairn_study::run_lab();
}
