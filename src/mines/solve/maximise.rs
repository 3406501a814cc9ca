//! Round-robin scheduling of the components, until the maximum of each is proved.
//!
//! Every open component gets a slice of work, and the next slice is twice as long. So a hard
//! component keeps no other waiting, and under a time limit each of them has been worked on. A
//! [job](super::job) keeps all its state from one slice to the next, so no work is done twice.

use super::bound::counting;
use super::component::Component;
use super::effort::Work;
use super::heuristic::rounding::round;
use super::job::Job;
use super::partition::Partition;
use super::presolve::again::reduce_for_any;
use super::root::Root;
use super::stages::Stages;
use super::task::Goal;
use super::technique::Context;

/// A component that waits for the walk to its first optimum, with a tight partition if one is
/// known.
pub type Unwalked = (Root, Option<Partition>);

pub struct Maximiser<'a> {
    stages: &'a Stages,
    pub open: Vec<Job>,
    pub unwalked: Vec<Unwalked>,
    slice: Work,
}

impl<'a> Maximiser<'a> {
    pub fn new(stages: &'a Stages, roots: Vec<Root>) -> Self {
        let jobs = roots.into_iter().map(|root| Job::new(root, &stages.task));
        Self {
            stages,
            open: jobs.collect(),
            unwalked: Vec::new(),
            slice: stages.task.effort.first_slice,
        }
    }

    /// Gives each open job one slice.
    pub fn share_out_slice(&mut self) {
        let context = self.stages.context();
        let shares = memory_shares(&self.open, context.memory);
        let jobs = self.open.drain(..).zip(shares).collect();
        let cells = |(job, _): &(Job, usize)| job.root().component.cells();
        let advanced = self.stages.each(jobs, cells, |(mut job, memory)| {
            self.advance(&mut job, Context { memory, ..context });
            job
        });
        for job in advanced {
            if !job.has_ended() {
                self.open.push(job);
            } else if job.goal == Goal::First {
                self.keep_for_walk(job);
            }
        }
        self.slice = self.slice.saturating_mul(2);
    }

    /// Lets `job` take turns until it has ended or spent its slice, and publishes each gain.
    fn advance(&self, job: &mut Job, context: Context) {
        let mut spent = 0;
        while !job.has_ended() && spent < self.slice && !context.is_late() {
            let (cutoff, gap) = (job.root().cutoff, job.root().gap());
            spent += context.metered(|context| job.turn(context)).1;
            if (cutoff, gap) != (job.root().cutoff, job.root().gap()) {
                self.stages.publish(job.root(), gap - job.root().gap());
            }
        }
    }

    fn keep_for_walk(&mut self, job: Job) {
        let (root, partition) = job.finish();
        if !root.is_solved() {
            let pieces = self.reduce_further(&root);
            self.open.extend(pieces.into_iter().map(Job::for_piece));
        }
        // The counting bound has found the first optimum of a small component already.
        if !counting::suits(&root.component) {
            self.unwalked.push((root, partition));
        }
    }

    /// The maximum needs no first optimum, so it is proved on the pieces that `--any` would leave.
    fn reduce_further(&self, root: &Root) -> Vec<Root> {
        let (certain, pieces) = reduce_for_any(&root.component, |_| None);
        // Rounding the incumbent keeps most of its mines, so the pieces do not start from nothing.
        let hints: Vec<f32> = root.incumbent.iter().map(|&mine| mine.into()).collect();
        let start = |piece: Component| Root::new(round(&piece, &piece.take_from(&hints)), piece);
        let pieces: Vec<Root> = pieces.into_iter().map(start).collect();
        if let Some(incumbent) = &mut *self.stages.incumbent() {
            incumbent.plant(&root.component, &certain);
            incumbent.gap -= root.gap();
            for piece in &pieces {
                incumbent.plant(&piece.component, &piece.incumbent);
                incumbent.gap += piece.gap();
            }
        }
        pieces
    }
}

/// Half of the `memory` is divided among the `jobs` by size. The first job gets the other half too,
/// so that at least one wide diagram can go on. When that job ends, the next one gets it.
fn memory_shares(jobs: &[Job], memory: usize) -> Vec<usize> {
    let sizes = jobs.iter().map(|job| job.root().component.cells());
    let per_cell = memory / 2 / sizes.clone().sum::<usize>();
    let mut shares: Vec<usize> = sizes.map(|cells| per_cell * cells).collect();
    shares[0] += memory / 2;
    shares
}
