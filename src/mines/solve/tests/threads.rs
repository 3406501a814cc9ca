//! Helper threads change no result, and a panic among them ends all.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{current, yield_now};

use super::cases::{scattered, slanted};
use crate::mines::solve::pool::Pool;
use crate::mines::solve::stages::Stages;
use crate::mines::solve::task::{Goal, Task};

#[test]
fn threads_never_change_the_answer() {
    // The first two are divided into blocks, and the last needs a diagram.
    let fields = [
        scattered(160, 1),
        scattered(96, 2),
        slanted(26, 26, [4, 2, 2], 1),
    ];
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
fn a_panic_in_one_item_leaves_no_thread_waiting() {
    for failing in 0..8 {
        let pool = Pool::new(4);
        let work = || pool.map((0..8).collect(), |_| 1000, |item| assert!(item != failing));
        assert!(catch_unwind(AssertUnwindSafe(work)).is_err());
        assert!(pool.started.load(SeqCst) >= 3);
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
