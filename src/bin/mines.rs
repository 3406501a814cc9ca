//! The `mines` program.

fn main() -> std::process::ExitCode {
    rooster::mines::main()
}
