//! The street map that `--draw` prints.

use crate::run::{answer, refusal};

#[test]
fn the_map_has_every_weight_and_marks_the_route() {
    let map = "\
-3
●━━━1━━━●───2───·
│       ┃       │
-20     9       -50
│       ┃       │
·───4───●━━-13━━●
";
    assert_eq!(
        answer("manhattan --draw", "2 3\n0,0 0,1 0,2\n-20,0 9,4 -50,-13\n"),
        map
    );
    assert_eq!(answer("manhattan --draw", "1 1\n0,0\n"), "0\n●\n");
    assert_eq!(
        answer("manhattan --draw", "1 0\n5\n-\n"),
        "5\n●\n┃\n5\n┃\n●\n"
    );
}

#[test]
fn a_city_that_does_not_fit_is_refused() {
    let city = |size| answer(&format!("manhattan gen {size} --seed 1"), "");
    assert_eq!(
        answer("manhattan --draw", city("100 34")).lines().count(),
        1 + 4 * 99 + 1
    );
    for size in ["101 2", "2 35", "2 20 --weights 100000", "300 300"] {
        let message = refusal("manhattan --draw", city(size));
        assert!(
            message.contains("too large to draw") && message.contains("--moves"),
            "{message}"
        );
    }
}
