//! The oracle: the rules on plain strings, written as simply as possible, however slow that is.

pub const ASK_SIZE: &str = "Geef de grootte in:\n";
pub const ASK_CELL: &str = "Kies een vakje (rij,kolom).\n";
pub const ASK_DIGIT: &str = "Kies een cijfer (0 of 1).\n";

pub fn columns(rows: &[String]) -> Vec<String> {
    let column = |col| rows.iter().map(|row| row.as_bytes()[col] as char).collect();
    (0..rows[0].len()).map(column).collect()
}

pub fn has_triple(line: &str) -> bool {
    line.contains("000") || line.contains("111")
}

pub fn surplus(line: &str) -> usize {
    line.matches('0')
        .count()
        .abs_diff(line.matches('1').count())
}

pub fn framed(rows: &[String]) -> String {
    let edge = "═".repeat(rows[0].len());
    format!("╔{edge}╗\n║{}║\n╚{edge}╝\n", rows.join("║\n║"))
}

/// The transcript of a script in the strict form, and the kind of each refused move.
pub fn play(script: &str) -> (String, Vec<&'static str>) {
    let lines: Vec<&str> = script.lines().collect();
    let size = lines[0].parse().unwrap();
    let mut board = vec![".".repeat(size); size];
    let (mut transcript, mut refusals) = (ASK_SIZE.to_owned(), Vec::new());
    for answers in lines[1..].chunks(2) {
        if !board.concat().contains('.') {
            return (transcript, refusals);
        }
        let (row, col) = answers[0].split_once(',').unwrap();
        let (row, col): (usize, usize) = (row.parse().unwrap(), col.parse().unwrap());
        let mut next = board.clone();
        next[row - 1].replace_range(col - 1..col, answers[1]);
        let lines = [columns(&next), next.clone()].concat();
        if !["0", "1"].contains(&answers[1]) {
            refusals.push("digit");
        } else if lines.iter().any(|line| has_triple(line)) {
            refusals.push("triple");
        } else if lines
            .iter()
            .any(|line| !line.contains('.') && surplus(line) > 0)
        {
            refusals.push("balance");
        } else {
            board = next;
        }
        transcript += &format!("{ASK_CELL}{ASK_DIGIT}{}", framed(&board));
    }
    if board.concat().contains('.') {
        transcript += ASK_CELL;
    }
    (transcript, refusals)
}

/// A board is its rows, each a string of `0`, `1` and `.`.
pub type Board = Vec<String>;

pub fn board(text: &str) -> Board {
    text.split_whitespace().map(String::from).collect()
}

pub fn empty(rows: usize, cols: usize) -> Board {
    vec![".".repeat(cols); rows]
}

/// The board as input for `solve`, with a size line.
pub fn written(board: &Board) -> String {
    format!("{} {}\n{}\n", board.len(), board[0].len(), board.join("\n"))
}

pub fn with(board: &Board, (row, col): (usize, usize), sign: char) -> Board {
    let mut board = board.clone();
    board[row].replace_range(col..=col, &sign.to_string());
    board
}

/// Every legal way to fill a line.
fn completions(line: &str) -> Vec<String> {
    solutions(&vec![line.to_owned()], false).concat()
}

/// Every solution, in reading order.
pub fn solutions(board: &Board, distinct: bool) -> Vec<Board> {
    let (mut cells, mut found) = (board.concat().into_bytes(), Vec::new());
    fill(&mut cells, board[0].len(), 0, &mut found);
    let all_differ =
        |lines: &Board| (0..lines.len()).all(|nth| !lines[..nth].contains(&lines[nth]));
    found.retain(|rows| !distinct || (all_differ(rows) && all_differ(&columns(rows))));
    found
}

fn fill(cells: &mut [u8], cols: usize, at: usize, found: &mut Vec<Board>) {
    let Some(&given) = cells.get(at) else {
        return found.push(
            cells
                .chunks(cols)
                .map(|row| String::from_utf8_lossy(row).into())
                .collect(),
        );
    };
    for digit in [b'0', b'1']
        .into_iter()
        .filter(|&digit| given == b'.' || given == digit)
    {
        cells[at] = digit;
        let (row, column) = (&cells[at - at % cols..][..cols], &cells[at % cols..]);
        if has_room(row.iter(), digit) && has_room(column.iter().step_by(cols), digit) {
            fill(cells, cols, at + 1, found);
        }
    }
    cells[at] = given;
}

fn has_room<'a>(line: impl ExactSizeIterator<Item = &'a u8>, digit: u8) -> bool {
    let (most, mut count, mut run, mut longest) = (line.len().div_ceil(2), 0, 0, 0);
    for &cell in line {
        run = if cell == digit { run + 1 } else { 0 };
        (count, longest) = (count + usize::from(cell == digit), longest.max(run));
    }
    count <= most && longest < 3
}

/// The easiest level whose rules solve a puzzle.
pub fn level(puzzle: &Board, distinct: bool) -> &'static str {
    let is_full = |board: &Board| !board.concat().contains('.');
    let settled = |board: &Board| {
        settle(board, &|line, others| {
            medium(line, if distinct { others } else { &[] })
        })
    };
    if is_full(&settle(puzzle, &|line, _| Some(easy(line))).unwrap()) {
        return "easy";
    }
    let mut board = settled(puzzle).unwrap();
    if is_full(&board) {
        return "medium";
    }
    loop {
        let cells =
            (0..board.len()).flat_map(|row| (0..puzzle[0].len()).map(move |col| (row, col)));
        let refuted = cells
            .filter(|&(row, col)| board[row].as_bytes()[col] == b'.')
            .flat_map(|cell| [(cell, '0', '1'), (cell, '1', '0')])
            .find(|&(cell, wrong, _)| settled(&with(&board, cell, wrong)).is_none());
        let Some((cell, _, right)) = refuted else {
            return if is_full(&board) { "hard" } else { "none" };
        };
        board = settled(&with(&board, cell, right)).unwrap();
    }
}

/// A rule gets a line and the other lines in the same direction. It gives the line with the digits
/// that it deduced, or `None` if the line cannot be completed.
type LineRule<'a> = &'a dyn Fn(&str, &[String]) -> Option<String>;

fn settle(board: &Board, rule: LineRule) -> Option<Board> {
    let mut next = board.clone();
    for _direction in 0..2 {
        for nth in 0..next.len() {
            next[nth] = rule(&next[nth], &[&next[..nth], &next[nth + 1..]].concat())?;
        }
        next = columns(&next);
    }
    if next == *board {
        Some(next)
    } else {
        settle(&next, rule)
    }
}

fn easy(line: &str) -> String {
    let mut line = line.to_owned();
    for (a, b) in [("0", "1"), ("1", "0")] {
        for pattern in [[a, a, "."], [a, ".", a], [".", a, a]].map(|three| three.concat()) {
            line = line.replace(&pattern, &pattern.replace('.', b));
        }
        if line.matches(a).count() == line.len().div_ceil(2) {
            line = line.replace('.', b);
        }
    }
    line
}

fn medium(line: &str, taken: &[String]) -> Option<String> {
    let shared = |a: String, b: String| {
        a.chars()
            .zip(b.chars())
            .map(|(a, b)| if a == b { a } else { '.' })
            .collect()
    };
    completions(line)
        .into_iter()
        .filter(|way| !taken.contains(way))
        .reduce(shared)
}
