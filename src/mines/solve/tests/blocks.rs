//! Partitions into blocks, and the windows in which blocks are searched.

use super::cases::{CASES, Tools};
use super::oracle::{first_fullest, obeys};
use crate::mines::solve::component::count;
use crate::mines::solve::effort::Percent;
use crate::mines::solve::partition::Decomposition;
use crate::mines::solve::presolve::window::Indexed;
use crate::mines::solve::root::Root;
use crate::rng::Rng;

#[test]
fn the_passes_end_with_blocks_whose_maxima_add_up_to_the_maximum() {
    let (mut tools, mut blocks, mut later_passes) = (Tools::new(1), 0, 0);
    tools.effort.largest_block = Percent(100);
    for case in CASES.iter() {
        let mut root = Root::greedy(case.component.clone());
        let mut decomposition = Decomposition::new(&mut root, tools.context()).unwrap();
        decomposition.pass(&mut root, tools.context());
        while decomposition.upper_bound() > root.cutoff {
            assert!(decomposition.upper_bound() >= case.most);
            decomposition.pass(&mut root, tools.context());
            later_passes += 1;
        }
        case.assert_fullest(Some(root.incumbent));

        let (field, partition) = (Indexed::new(&case.component), decomposition.partition);
        let maximum = |cells| count(&first_fullest(&field.window(cells, |_| false)));
        assert_eq!(
            partition.blocks.iter().map(maximum).sum::<usize>(),
            case.most
        );
        blocks += partition.blocks.len();
    }
    assert!(
        blocks >= 10 * CASES.len() && later_passes >= 10,
        "{blocks} {later_passes}"
    );
}

#[test]
fn any_filling_of_a_window_completes_the_filling_around_it() {
    let (mut rng, mut gained) = (Rng::new(8), 0);
    for case in CASES.iter().filter(|case| case.most > 0) {
        let (component, mut filling) = (case.relaxed(2), case.random_filling(&mut rng));
        let field = Indexed::new(&component);
        let cells = field.surroundings(&[rng.below(filling.len()) as u32], 3, |_| true);
        let window = field.window(&cells, |cell| filling[cell]);
        let (before, best) = (count(&filling), first_fullest(&window));
        assert!(obeys(&window, &best));
        assert!(field.try_flipping(&window.differences(&best, &filling), &mut filling));
        assert!(obeys(&component, &filling));
        gained += count(&filling) - before;
    }
    assert!(gained >= 50, "{gained}");
}

#[test]
fn flips_that_exceed_a_flag_are_undone() {
    for case in CASES.iter() {
        let (field, mut filling) = (Indexed::new(&case.component), case.first.clone());
        for cell in (0..filling.len()).filter(|&cell| !case.first[cell]) {
            assert!(!field.try_flipping(&[cell as u32], &mut filling));
        }
        assert_eq!(filling, case.first);
    }
}
