//! What editors and shells do to any text file.

use crate::rng::Rng;

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

/// Saves `text` with a random title, comments, blanks, line ends and encoding.
pub fn save(rng: &mut Rng, text: &str) -> Vec<u8> {
    let title = pick(
        rng,
        &[
            "",
            "",
            "Week 4\n",
            "Café;;;\n",
            "\"V1\",\"V2\"\n",
            "# 2 exercises\n",
        ],
    );
    let mut lines = String::from(title);
    for line in text.lines() {
        lines += pick(rng, &["", "", "", "\n", " \n", "# next row\n"]);
        lines += pick(rng, &["", "", " ", "\u{A0}"]);
        lines += line;
        // After nothing but tabs, a comment would be an indented one.
        let ends = ["\n", "\n", "  \n", "\u{A0}\n", " # note\n"];
        lines += pick(rng, &ends[..if line.trim().is_empty() { 4 } else { 5 }]);
    }
    let text = lines[..lines.len() - rng.below(2)].replace('\n', pick(rng, &["\n", "\r\n", "\r"]));
    let marked = format!("\u{FEFF}{text}");
    match rng.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text
            .chars()
            .map(|c| u8::try_from(c).expect("Latin-1"))
            .collect(),
        _ => text.into_bytes(),
    }
}

/// Changes, drops, repeats or cuts off a few bytes.
pub fn damage(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.below(bytes.len() + 1);
        let end = bytes.len().min(at + rng.below(4));
        let new = match rng.below(8) {
            0 => bytes[at..end].repeat(1 + rng.below(20)),
            1 => vec![rng.next_u64() as u8],
            2 => Vec::new(),
            3 => {
                bytes.truncate(at);
                continue;
            }
            _ => vec![pick(rng, b"0129.-*#,;\t\"\n\r x\0")],
        };
        bytes.splice(at..end, new);
    }
    bytes
}

/// For each size line that a refusal of `input` offers: the name of its reading, and the file with
/// that line added.
pub fn offered_files(input: &str, message: &str) -> Vec<(String, String)> {
    let offered_file = |offer: &str| {
        let (reading, rest) = offer.split_once(", add the line '")?;
        let (size, line) = rest.split_once("' above line ")?;
        let mut lines: Vec<&str> = input.lines().collect();
        lines.insert(line.trim_end().parse::<usize>().unwrap() - 1, size);
        Some((reading.into(), lines.join("\n") + "\n"))
    };
    message.split("; for ").filter_map(offered_file).collect()
}
