//! Fields as people save them.

use super::field::Field;
use super::oracle::textbook;
use crate::rng::Rng;
use crate::run::{answer, run, run_with_files};
use crate::saved::{pick, save};

/// Writes `field` under the numbers of `top`, in one of the many ways to separate cells.
fn write(rng: &mut Rng, top: &[usize], field: &Field) -> String {
    let separator = pick(rng, &["", " ", "  ", "\u{A0}", "\t", ",", ";", ", "]);
    let delimited = separator.contains(['\t', ',', ';']);
    let empty = pick(
        rng,
        &[".", "-", "_", ""][..if delimited && field.cols > 1 { 4 } else { 3 }],
    );
    let quote = pick(
        rng,
        &["", "", "\""][..if separator.is_empty() { 1 } else { 3 }],
    );
    let has_sign = !empty.is_empty() && field.cells.contains(&b'.');
    let padding = if delimited && (has_sign || top.len() == 2) {
        rng.below(3)
    } else {
        0
    };

    let line = |mut fields: Vec<String>, separator: &str| {
        if delimited {
            fields.resize(fields.len().max(field.cols + padding), String::new());
        }
        let quoted: Vec<String> = fields
            .iter()
            .map(|field| format!("{quote}{field}{quote}"))
            .collect();
        quoted.join(separator) + "\n"
    };
    let cell = |&sign: &u8| char::from(sign).to_string().replace('.', empty);
    let rows = field
        .cells
        .chunks(field.cols)
        .map(|row| line(row.iter().map(cell).collect(), separator));
    let numbers = top.iter().map(usize::to_string).collect();
    let top = (!top.is_empty())
        .then(|| line(numbers, if separator.is_empty() { " " } else { separator }));
    top.into_iter().chain(rows).collect()
}

/// A field without a size line must not start with what could be one.
fn needs_size(field: &Field) -> bool {
    let first = &field.cells[..field.cols];
    let first_written = field
        .cells
        .chunks(field.cols)
        .find(|row| row.iter().any(|&sign| sign != b'.'));
    first.iter().all(u8::is_ascii_digit)
        || first_written
            .is_some_and(|row| row.iter().filter(|sign| sign.is_ascii_digit()).count() <= 2)
}

#[test]
fn a_random_mix_of_forms_reads_as_the_clean_file() {
    let mut rng = Rng::new(8);
    for _ in 0..400 {
        let field = Field::up_to(&mut rng, 6);
        let size = [field.rows(), field.cols];
        let top = if needs_size(&field) || rng.below(2) == 0 {
            &size[..]
        } else {
            &[]
        };
        let text = write(&mut rng, top, &field);
        let file = save(&mut rng, &text);
        assert_eq!(
            answer("mines", &file),
            textbook(&field).output(),
            "{:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn check_reads_its_three_files_in_any_form() {
    let mut rng = Rng::new(9);
    for _ in 0..200 {
        let field = Field::up_to(&mut rng, 5);
        let full = textbook(&field);
        let mut file = |top: &[usize], field| {
            let text = write(&mut rng, top, field);
            save(&mut rng, &text)
        };
        let input = file(&[field.rows(), field.cols], &field);
        let (output, jury) = (file(&[], &full), file(&[full.mines()], &full));
        let files = [("in", &input[..]), ("out", &output), ("ans", &jury)];
        let ran = run_with_files("mines check in out ans", &files, "");
        assert_eq!(
            ran.code,
            0,
            "{ran:?} {:?}",
            files.map(|(_, file)| String::from_utf8_lossy(file))
        );
    }
}

#[test]
fn the_rows_decide_whether_the_first_numbers_are_the_size() {
    for (input, output) in [
        ("1\n3\n.1.\n", "1\n*1.\n"),
        ("1\n3\n.\n", "1\n1\n3\n*\n"),
        ("10\n12\n..\n", "1\n10\n12\n*.\n"),
        ("1,3,,\n.,1,.,\n", "1\n*1.\n"),
        ("1,,3\n,8,\n", "2\n1*3\n.8*\n"),
        (",1,3\n8,,\n", "1\n*13\n8..\n"),
        ("1 2\n..\n", "2\n**\n"),
    ] {
        let ran = run("mines", input);
        assert_eq!((&*ran.stdout, &*ran.stderr), (output, ""), "{input:?}");
    }
}

#[test]
fn a_size_line_that_is_written_like_the_rows_is_the_size_if_they_fit() {
    for (input, output) in [
        ("1 2\n. 1\n", "1\n*1\n"),
        ("1\n1\n.\n", "1\n*\n"),
        ("1,3,\n,1,\n", "1\n*1.\n"),
    ] {
        let ran = run("mines", input);
        assert_eq!((&*ran.stdout, &*ran.stderr), (output, ""), "{input:?}");
    }
}

#[test]
fn underlines_whole_decimals_and_sizes_with_an_x_are_read_as_they_are() {
    let (packed, sheet) = (
        "3.4..1\n2.21..\n888888\n",
        "3,,4,,,1\n2,,2,1,,\n8,8,8,8,8,8\n",
    );
    for input in [
        format!("Veld 1\n------\n{packed}"),
        format!("Veld 1\n======\n{packed}"),
        format!("Veld 1\n------\n3 6\n{packed}"),
        format!("3 6\nVeld 1\n______\n{}", packed.replace('.', "_")),
        format!("Veld\n----\n{}", packed.replace('.', "-")),
        format!("Veld 1,,,,,\n------,,,,,\n{sheet}"),
        format!("\"Week\n4\",,,,,\n{sheet}"),
        format!("3x6\n{packed}"),
        format!("3 × 6\n{packed}"),
        format!("3 6\n{sheet},,,,,\n,,,,,\n"),
        "3.0,,4.0,,,1.0\n2.0,,2.0,1.0,,\n8.0,8.0,8.0,8.0,8.0,8.0\n".into(),
        "3\t\t4\t\t\t1.0\n2\t\t2\t1.0\t\t\n8\t8.0\t8\t8.0\t8.0\t8.0\n".into(),
    ] {
        let ran = run("mines", &input);
        assert_eq!(
            (&*ran.stdout, &*ran.stderr),
            ("3\n3*4*.1\n2.21.*\n888888\n", ""),
            "{input}"
        );
    }
    assert_eq!(answer("mines", "1.0,,\n,,2.0\n"), "2\n1**\n..2\n");
    assert_eq!(answer("mines", "1.0,3.0,\n,1.0,\n"), "1\n*1.\n");
}

#[test]
fn what_only_looks_like_data_is_skipped() {
    for input in [
        "# 1 2\n###\n#1\n.1. # 1\n",
        "1 3\n. 1 . # 1\n",
        "1 3\n\"V1\",\"V2\",\"V3\"\n.,1,.\n",
        ";;\nWeek one;;\n;;\n.;1;.\n;;\n",
        "\t1 3\t\n\t\n\t.1.\t\n",
    ] {
        assert_eq!(answer("mines", input), "1\n*1.\n", "{input:?}");
    }
    assert_eq!(answer("mines", "\tTitle\n1.\n"), "1\n1*\n");
    assert_eq!(answer("mines", " \"\"\n \"\"\n"), "2\n*\n*\n");
    assert_eq!(answer("mines", "888\n\t\n"), "0\n888\n");
    assert_eq!(answer("mines", "\t2 1\n\t.\n\t1\n"), "1\n*\n1\n");
}
