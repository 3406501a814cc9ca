//! The `manhattan` program.

fn main() -> std::process::ExitCode {
    rooster::manhattan::main()
}
