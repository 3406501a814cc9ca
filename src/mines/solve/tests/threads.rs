//! Helper threads change no result, and a panic among them ends all.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::SeqCst;

use super::cases::twos;
use crate::mines::solve::bound::pdhg::{alternate, relax_on};
use crate::mines::solve::pool::Pool;
use crate::mines::solve::presolve::reduce::reduce;
use crate::mines::solve::stages::Stages;
use crate::mines::solve::task::{Goal, Task};

#[test]
fn threads_never_change_the_answer() {
    for goal in [Goal::First, Goal::Any] {
        let [alone, two, seven] = [1, 2, 7].map(|threads| {
            let stages = Stages::new(Task::new(goal, threads), None);
            stages.run(twos(62)).unwrap();
            assert_eq!(stages.pool.started.load(SeqCst) > 0, threads > 1);
            stages.incumbent.lock().take().unwrap().field
        });
        assert!(alone == two && alone == seven);
    }
}

#[test]
fn the_relaxation_is_the_same_to_the_bit_on_any_number_of_threads() {
    let (_, component) = reduce(twos(160), Goal::First);
    let [alone, two, seven] = [1, 2, 7].map(|threads| {
        let (pool, mut component) = (Pool::new(threads), component.clone());
        relax_on(&pool, &mut component, 10);
        assert_eq!(pool.started.load(SeqCst) > 0, threads > 1);
        (component.primal, component.duals)
    });
    assert!(alone == two && alone == seven);
}

#[test]
fn a_panic_in_a_step_leaves_no_thread_waiting() {
    for failing in 0..4 {
        let pool = Pool::new(4);
        let step = |turn, slice| assert!((turn, slice) != (3, failing));
        assert!(catch_unwind(AssertUnwindSafe(|| alternate(&pool, 4, 10, step))).is_err());
        assert_eq!(pool.started.load(SeqCst), 3);
    }
}
