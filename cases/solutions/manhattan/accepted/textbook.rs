//! Finds the richest route through a city with dynamic programming.
//!
//! The last street of a route to a crossing comes from the north or from the west. In a best route,
//! the part before that street is a best route to that neighbour: if a better one existed, we could
//! swap it in. So the best total of a crossing follows from the best totals of two neighbours.
//! A table remembers each total, which makes the work one step per crossing, not one per route.
//!
//! The program expects a well-formed city on stdin, and panics on anything else.

use std::io::{read_to_string, stdin};

/// Lower than every real total, so a street that would come from outside the city is never chosen.
const NO_STREET: i64 = i64::MIN;

/// The attractions in the two streets that lead to a crossing.
struct Crossing {
    north: i64,
    west: i64,
}

/// What the table remembers about one crossing.
#[derive(Clone, Default)]
struct Entry {
    /// The most attractions on any route from the start to this crossing.
    total: i64,
    /// Whether a route with that total arrives from the north. If not, it arrives from the west.
    arrives_from_north: bool,
}

/// Works out the entry of every crossing.
fn fill_table(city: &[Vec<Crossing>]) -> Vec<Vec<Entry>> {
    let (rows, cols) = (city.len(), city[0].len());
    let mut table = vec![vec![Entry::default(); cols]; rows];
    // In reading order, the northern and western neighbours of a crossing are filled in before it.
    for row in 0..rows {
        for col in 0..cols {
            if (row, col) == (0, 0) {
                // The route to the start has no streets, so its total stays 0.
                continue;
            }
            let from_north = match row {
                0 => NO_STREET,
                _ => table[row - 1][col].total + city[row][col].north,
            };
            let from_west = match col {
                0 => NO_STREET,
                _ => table[row][col - 1].total + city[row][col].west,
            };
            // On a tie both are right. North gives the route that goes east as early as it can.
            let arrives_from_north = from_north >= from_west;
            let total = from_north.max(from_west);
            table[row][col] = Entry {
                total,
                arrives_from_north,
            };
        }
    }
    table
}

/// The crossings of a best route. Each entry tells where its route came from, so we begin at the
/// last crossing and follow the entries back to the start.
fn trace_back(table: &[Vec<Entry>]) -> Vec<(usize, usize)> {
    let (mut row, mut col) = (table.len() - 1, table[0].len() - 1);
    let mut route = vec![(row, col)];
    while (row, col) != (0, 0) {
        if table[row][col].arrives_from_north {
            row -= 1;
        } else {
            col -= 1;
        }
        route.push((row, col));
    }
    // We met the crossings from last to first.
    route.reverse();
    route
}

/// Reads `ROWS COLS`, and then a pair `north,west` for each crossing.
fn read_city() -> Vec<Vec<Crossing>> {
    let input = read_to_string(stdin()).unwrap().replace(',', " ");
    let mut words = input.split_whitespace();
    let mut next_number = || words.next().unwrap().parse::<i64>().unwrap();
    let (rows, cols) = (next_number(), next_number());
    let mut city = Vec::new();
    for _ in 0..rows {
        let mut crossings = Vec::new();
        for _ in 0..cols {
            let (north, west) = (next_number(), next_number());
            crossings.push(Crossing { north, west });
        }
        city.push(crossings);
    }
    city
}

fn main() {
    let city = read_city();
    let table = fill_table(&city);
    let (last_row, last_col) = (city.len() - 1, city[0].len() - 1);
    println!("{}", table[last_row][last_col].total);
    for (row, col) in trace_back(&table) {
        println!("{row} {col}");
    }
}
