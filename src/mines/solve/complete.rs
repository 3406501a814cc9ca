//! Can some settled cells be completed to a filling with so many mines?
//!
//! The open cells may fall into pieces. Filling the smaller ones to the full can do no harm, and
//! then the largest has to make up the rest.

use super::crew::Crew;
use super::part::{Answer, Filling, Part, count};
use super::round::round;
use super::search::Search;
use super::split::split;

/// `decide` answers for the largest piece.
pub fn complete(
    part: &Part,
    settled: &[Option<bool>],
    mines: usize,
    crew: &Crew,
    decide: impl FnOnce(Part, usize) -> Answer,
) -> Answer {
    let mut filling: Filling = settled.iter().map(|&cell| cell == Some(true)).collect();
    let mut pieces = split(part, |cell| settled[cell]);
    pieces.sort_by_key(Part::cells);
    let largest = pieces.pop();
    for piece in pieces {
        let search = Search::new(piece).run(usize::MAX, crew);
        search.part.put_back(&search.best, &mut filling);
    }
    if let Some(piece) = largest {
        let origins = piece.origins.clone();
        let rest = match decide(piece, mines.saturating_sub(count(&filling))) {
            Answer::Found(rest) => rest,
            answer => return answer,
        };
        for (origin, mine) in origins.into_iter().zip(rest) {
            filling[origin as usize] = mine;
        }
    }
    if count(&filling) >= mines {
        Answer::Found(filling)
    } else {
        Answer::Refuted
    }
}

/// A completion that is as full as the fullest filling `witness`, if so many `rounds` find one.
pub fn rearrange(
    part: &Part,
    settled: &[Option<bool>],
    witness: &[bool],
    rounds: usize,
    crew: &Crew,
) -> Option<Filling> {
    let answer = complete(part, settled, count(witness), crew, |piece, mines| {
        let hints: Vec<f32> = piece
            .take_from(witness)
            .into_iter()
            .map(f32::from)
            .collect();
        let start = round(&piece, &hints);
        let search = Search::improving(piece, start).aiming_at(mines);
        Answer::Found(search.run(rounds, crew).best)
    });
    match answer {
        Answer::Found(filling) => Some(filling),
        _ => None,
    }
}
