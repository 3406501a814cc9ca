//! The `manhattan` program.

#[global_allocator]
static ALLOCATOR: rooster::Allocator = rooster::Allocator;

fn main() -> std::process::ExitCode {
    rooster::manhattan::main()
}
