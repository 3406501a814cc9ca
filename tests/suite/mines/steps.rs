//! `--steps`: the tree of the plain branch and bound.

use super::field::Field;
use super::oracle::textbook;
use crate::rng::Rng;
use crate::run::{answer, refusal};

struct Node {
    depth: usize,
    /// The cell's index in the field, and whether it is a mine.
    decision: Option<(usize, bool)>,
    mines: usize,
    bound: usize,
    remark: String,
}

fn parse(line: &str, cols: usize) -> Node {
    let numbers = line.split(|sign: char| !sign.is_ascii_digit());
    let mut numbers = numbers.flat_map(str::parse::<usize>);
    let mut next = || numbers.next().unwrap();
    let is_root = line.starts_with("start: ");
    Node {
        depth: line.find(|sign| sign != ' ').unwrap() / 2,
        decision: (!is_root).then(|| (next() * cols + next(), line.contains(") mine:"))),
        mines: next(),
        bound: next(),
        remark: line.split(", ").nth(2).unwrap_or("").to_owned(),
    }
}

/// The lines that `--steps` adds. The usual answer must follow them unchanged.
fn tree_of(field: &Field, options: &str) -> Vec<String> {
    let usual = answer(&format!("mines {options}"), field.input());
    let whole = answer(&format!("mines --steps {options}"), field.input());
    let tree = whole.strip_suffix(&usual).expect("the answer comes last");
    tree.lines().map(str::to_owned).collect()
}

/// The most mines of any filling that agrees with the decisions on `path`.
fn best_below(field: &Field, path: &[(usize, bool)]) -> usize {
    let mut rest = field.clone();
    for &(at, _) in path.iter().filter(|&&(_, mine)| mine) {
        for flag in field.neighbours(at).filter(|&at| field.cells[at] != b'.') {
            assert!(rest.cells[flag] > b'0', "a mine does not fit");
            rest.cells[flag] -= 1;
        }
    }
    // A flag of 9 keeps mines out of a decided cell, and does not restrict its neighbours.
    path.iter().for_each(|&(at, _)| rest.cells[at] = b'9');
    textbook(&rest).mines() + path.iter().filter(|&&(_, mine)| mine).count()
}

#[test]
fn every_bound_is_at_least_the_best_below_it_and_the_last_best_is_the_answer() {
    let (mut rng, mut pruned, mut improved) = (Rng::new(12), 0, 0);
    for _ in 0..150 {
        let field = Field::scattered(&mut rng, 4, 5, 40, b"01122234");
        let mut lines = tree_of(&field, "");
        let last = lines.pop().unwrap();
        if lines.last().unwrap().starts_with("...") {
            continue;
        }
        assert!(last.starts_with(&format!("{} node", lines.len())), "{last}");

        let (mut path, mut best, mut incumbent) = (Vec::new(), field.clone(), 0);
        for node in lines.iter().map(|line| parse(line, field.cols)) {
            path.truncate(node.depth.saturating_sub(1));
            path.extend(node.decision);
            let mines = || path.iter().filter(|step| step.1).map(|step| step.0);
            assert_eq!(node.mines, mines().count());
            assert!(node.bound >= best_below(&field, &path), "{}", field.lines());
            if node.bound <= incumbent {
                let comparison = format!("pruned: {} <= {incumbent}", node.bound);
                assert_eq!(node.remark, comparison);
                pruned += 1;
            } else if !node.remark.is_empty() {
                let comparison = format!("new best: {} > {incumbent}", node.mines);
                assert_eq!(node.remark, comparison);
                improved += usize::from(incumbent > 0);
                (best, incumbent) = (field.clone(), node.mines);
                mines().for_each(|at| best.cells[at] = b'*');
            }
        }
        assert_eq!(best, textbook(&field));
        assert_eq!(best.output(), answer("mines", field.input()));
    }
    assert!(pruned >= 1000 && improved >= 10, "{pruned} {improved}");
}

#[test]
fn a_large_tree_is_cut_short_and_handed_over() {
    let field = Field::scattered(&mut Rng::new(13), 40, 40, 40, b"1234");
    let lines = tree_of(&field, "");
    assert_eq!(
        lines[300..],
        [
            "... only the first 300 nodes are drawn",
            "6250 nodes, the limit for a field of this size; the full solver takes over"
        ]
    );
}

#[test]
fn the_deepest_trees_end_with_the_answer() {
    for (rows, cols) in [(1, 3200), (56, 56), (1001, 1000)] {
        let field = Field::scattered(&mut Rng::new(14), rows, cols, 0, b"");
        assert!(tree_of(&field, "--count").len() <= 302);
    }
}

#[test]
fn it_goes_with_every_form_of_the_answer_but_not_with_the_lp() {
    let field = Field::scattered(&mut Rng::new(15), 3, 4, 40, b"12");
    for options in ["--count", "--draw", "--any", "--time-limit 100"] {
        assert_eq!(tree_of(&field, options), tree_of(&field, ""));
    }
    assert!(refusal("mines --steps --lp", ".").contains("--steps"));
}
