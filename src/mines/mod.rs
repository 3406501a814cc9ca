//! As many mines as the flags allow.

mod field;
mod solve;

pub use field::Sign;

#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
