//! The tree of `--steps`: a line per node, indented by its depth.

use std::io::{self, Write};

use crate::mines::solve::{Step, Trace};
use crate::text::counted;

/// The nodes that are drawn.
pub const MOST_STEPS: usize = 300;

pub fn write_steps(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    for step in &trace.steps {
        write_step(out, step)?;
    }
    if trace.nodes > trace.steps.len() {
        writeln!(out, "... only the first {MOST_STEPS} nodes are drawn")?;
    }
    let ending = match trace.is_finished {
        true => "",
        false => ", the limit for a field of this size; the full solver takes over",
    };
    writeln!(out, "{}{ending}", counted(trace.nodes, "node"))
}

fn write_step(out: &mut impl Write, step: &Step) -> io::Result<()> {
    let (mines, upper_bound, incumbent) = (step.mines, step.upper_bound, step.incumbent);
    write!(out, "{:1$}", "", 2 * step.depth)?;
    match step.decision {
        Some(([row, col], true)) => write!(out, "({row},{col}) mine")?,
        Some(([row, col], false)) => write!(out, "({row},{col}) empty")?,
        None => write!(out, "start")?,
    }
    write!(out, ": mines {mines}, bound {upper_bound}")?;
    if upper_bound <= incumbent {
        write!(out, ", pruned: {upper_bound} <= {incumbent}")?;
    } else if step.is_leaf {
        write!(out, ", new best: {mines} > {incumbent}")?;
    }
    writeln!(out)
}
