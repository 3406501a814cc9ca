//! The `takuzu` program. Its code is in the library, under `src/takuzu/`.

/// Ends the program with a message and an exit code, instead of a crash, if memory runs out.
#[global_allocator]
static ALLOCATOR: rooster::Allocator = rooster::Allocator;

fn main() -> std::process::ExitCode {
    rooster::takuzu::main()
}
