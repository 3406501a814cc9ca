//! What the searches of one field share.

use super::pool::Pool;
use super::statistics::Recorder;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub pool: &'a Pool,
    pub recorder: &'a Recorder,
    /// The bytes that one decision diagram may take.
    pub diagram_memory: usize,
}
