//! Natural numbers of any size, with addition as their only operation.
//!
//! A narrow board of 100 rows has more solutions than 128 bits can hold. The base is 10^18: that
//! makes printing easy, and two of its digits and a carry still add up within 64 bits.

use std::fmt;

const BASE: u64 = 10_u64.pow(DIGITS as u32);
const DIGITS: usize = 18;

/// The number `high` x 10^18 + `low`. Most counts are small, have no `high`, and allocate nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Natural {
    low: u64,
    high: Option<Box<Natural>>,
}

impl Natural {
    pub fn new(number: u64) -> Self {
        Self {
            low: number % BASE,
            high: (number >= BASE).then(|| Box::new(Self::new(number / BASE))),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.low += other.low;
        if self.low >= BASE {
            self.low -= BASE;
            self.high.get_or_insert_default().add(&Self::new(1));
        }
        if let Some(high) = &other.high {
            self.high.get_or_insert_default().add(high);
        }
    }

    pub fn to_u64(&self) -> Option<u64> {
        let high = self.high.as_ref().map_or(Some(0), |high| high.to_u64())?;
        high.checked_mul(BASE)?.checked_add(self.low)
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.high {
            Some(high) => write!(f, "{high}{:0DIGITS$}", self.low),
            None => write!(f, "{}", self.low),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubling_agrees_with_u128() {
        let mut number = Natural::new(1);
        for power in 0..128 {
            assert_eq!(number.to_string(), (1_u128 << power).to_string());
            assert_eq!(number.to_u64(), 1_u64.checked_shl(power));
            number.add(&number.clone());
        }
        assert_eq!(Natural::new(u64::MAX).to_string(), u64::MAX.to_string());
    }
}
