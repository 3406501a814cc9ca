//! The `takuzu` program.

fn main() -> std::process::ExitCode {
    rooster::takuzu::main()
}
