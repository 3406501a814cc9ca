//! Whole numbers that were saved with a decimal: `3.0` by pandas, and `3,0` by a Belgian sheet.

use super::fields::{is_separator, split_comment};

/// The `3` of `3.0`. `3.000` does not count, because it could be three thousand.
pub fn whole_part(field: &str) -> Option<&str> {
    let is_number = |whole: &&str| whole.ends_with(|c: char| c.is_ascii_digit());
    field.strip_suffix(".0").filter(is_number)
}

/// Whether each comma in `line` is that of a number like `3,0`, between semicolons or tabs.
///
/// True for `2,0;;1`. False for `2,0`, which is two fields, and for `2,0;2,1`.
pub fn has_decimal_commas(line: &str) -> bool {
    let data = split_comment(line).0;
    let is_whole_number = |field: &str| {
        let whole = field.trim_matches(is_separator).strip_suffix(",0");
        field.matches(',').count() == 1 && whole.is_some_and(|whole| whole.parse::<i64>().is_ok())
    };
    let mut with_comma = data.split([';', '\t']).filter(|field| field.contains(','));
    data.contains(',')
        && (data.contains(';') || data.contains('\t'))
        && with_comma.all(is_whole_number)
}

/// Rewrites each decimal comma in `line` as a point. Every character keeps its column.
///
/// `2,0;;1` becomes `2.0;;1`, and `"2,0",,1` becomes `"2.0",,1`.
pub fn commas_to_points(line: &mut String) {
    if !line.contains(',') {
        return;
    }
    if has_decimal_commas(line) {
        *line = line.replace(',', ".");
    } else if line.contains(",0\"") {
        let parts: Vec<&str> = line.split('"').collect();
        // Quotes around a whole row, as in `"2,0"`, say nothing about its commas.
        let is_between_commas = parts.iter().step_by(2).any(|outside| outside.contains(','));
        let is_decimal = |nth: usize, part: &str| {
            let whole = part.strip_suffix(",0").filter(|_| nth % 2 == 1);
            is_between_commas && whole.is_some_and(|whole| whole.parse::<i64>().is_ok())
        };
        let rewrite = |(nth, &part): (usize, &&str)| match is_decimal(nth, part) {
            true => part.replace(',', "."),
            false => part.to_owned(),
        };
        let rewritten: Vec<String> = parts.iter().enumerate().map(rewrite).collect();
        *line = rewritten.join("\"");
    }
}
