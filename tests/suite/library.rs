//! The exercises can be done from outside the crate, with only its public items.

use rooster::Grid;
use rooster::manhattan::{Crossing, DynamicManhattan, Manhattan, Route};
use rooster::mines::{BnbMinePlanter, MinePlanter, Sign};

use crate::rng::Rng;
use crate::run::answer;

/// Tries every route, east first.
struct Exhaustive;

impl Manhattan for Exhaustive {
    fn find_route(&self, grid: &Grid<Crossing>) -> Route {
        let mut walks = vec![vec![(0, 0)]];
        for _ in 2..grid.rows() + grid.cols() {
            let extend = |walk: Vec<(usize, usize)>| {
                let (row, col) = walk[walk.len() - 1];
                [(row, col + 1), (row + 1, col)].map(|next| [&walk[..], &[next]].concat())
            };
            walks = walks.into_iter().flat_map(extend).collect();
        }
        let routes = walks
            .iter()
            .flat_map(|walk| Route::from_positions(grid, walk));
        routes.min_by_key(|route| -route.total()).unwrap()
    }
}

#[test]
fn another_manhattan_can_be_written_and_compared() {
    let mut rng = Rng::new(12);
    for _ in 0..200 {
        let (rows, cols) = (1 + rng.below(5), 1 + rng.below(5));
        let mut weight = || [i32::MIN, -1, 0, 1, 2, i32::MAX][rng.below(6)];
        let mut crossing = || Crossing {
            north: weight(),
            west: weight(),
        };
        let rows = (0..rows).map(|_| (0..cols).map(|_| crossing()).collect());
        let city = Grid::from_rows(rows.collect()).unwrap();
        assert_eq!(
            Exhaustive.find_route(&city),
            DynamicManhattan.find_route(&city)
        );
    }
}

#[test]
fn a_refused_route_is_told_its_first_fault() {
    let city = Grid::from_rows(vec![vec![Crossing { north: 1, west: 2 }; 2]; 2]).unwrap();
    for (positions, message) in [
        (&[][..], "a route starts at (0, 0)"),
        (&[(0, 1), (1, 1)], "a route starts at (0, 0)"),
        (
            &[(0, 0), (0, 1)],
            "the route stops at (0, 1), not at (1, 1)",
        ),
        (&[(0, 0), (1, 1)], "(0, 0) to (1, 1) is not one street"),
        (&[(0, 0), (0, 0)], "(0, 0) to (0, 0) is not one street"),
        (
            &[(0, 0), (1, 0), (0, 0)],
            "(1, 0) to (0, 0) is not one street",
        ),
        (
            &[(0, 0), (0, 1), (0, 2)],
            "(0, 1) to (0, 2) leaves the city",
        ),
        (&[(0, 0), (usize::MAX, 0)], "leaves the city"),
    ] {
        let fault = Route::from_positions(&city, positions).unwrap_err();
        assert!(fault.to_string().contains(message), "{fault}");
    }
}

#[test]
fn a_planted_field_displays_as_the_program_prints_it() {
    use Sign::{Bound, Empty};
    let field = Grid::from_rows(vec![vec![Bound(1), Empty], vec![Empty; 2]]).unwrap();
    let signs: String = BnbMinePlanter
        .plant(&field)
        .iter()
        .map(Sign::to_string)
        .collect();
    let printed: String = answer("mines", "1.\n..\n").lines().skip(1).collect();
    assert_eq!((&*signs, &*printed), ("1*..", "1*.."));
}
