//! Helper threads change no result, and a panic among them ends all.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{current, yield_now};

use super::cases::{Tools, slanted, twos};
use crate::mines::solve::bound::pdhg::{alternate, relax};
use crate::mines::solve::pool::Pool;
use crate::mines::solve::presolve::reduce::reduce;
use crate::mines::solve::stages::Stages;
use crate::mines::solve::task::{Goal, Task};

#[test]
fn threads_never_change_the_answer() {
    let fields = [twos(62), slanted(26, 26, [4, 2, 2], 1)];
    for (field, goal) in fields
        .iter()
        .flat_map(|it| [(it, Goal::First), (it, Goal::Any)])
    {
        let [alone, two, seven] = [1, 2, 7].map(|threads| {
            let stages = Stages::new(Task::new(goal, threads), None);
            stages.run(field.clone()).unwrap();
            assert_eq!(stages.pool.started.load(SeqCst) > 0, threads > 1);
            (
                stages.statistics.work.get(),
                stages.incumbent().take().unwrap().field,
            )
        });
        assert!(alone == two && alone == seven);
    }
}

#[test]
fn the_relaxation_is_the_same_to_the_bit_on_any_number_of_threads() {
    let (_, component) = reduce(twos(160), Goal::First);
    let [alone, two, seven] = [1, 2, 7].map(|threads| {
        let (tools, mut component) = (Tools::new(threads), component.clone());
        relax(&mut component, 10, tools.context());
        assert_eq!(tools.pool.started.load(SeqCst) > 0, threads > 1);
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

/// The helper's item asks for help until it gets some, which only the caller's place can give.
#[test]
fn a_thread_that_waits_for_its_helper_is_lent_out() {
    let (pool, caller, both_busy) = (Pool::new(2), current().id(), Barrier::new(2));
    let item = |()| {
        both_busy.wait();
        for _ in 0..10_000_000 {
            if current().id() == caller || pool.started.load(SeqCst) > 1 {
                break;
            }
            pool.share(1, || false);
            yield_now();
        }
    };
    pool.map(vec![(), ()], |()| 1000, item);
    assert_eq!(pool.started.load(SeqCst), 2);
}
