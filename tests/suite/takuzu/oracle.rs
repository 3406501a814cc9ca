//! The rules on plain strings, as slowly and as simply as they can be written.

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
