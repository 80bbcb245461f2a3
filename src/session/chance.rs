//! A probability, as events hold it.

use serde::Serialize;

/// From 0 to 1, to twelve places, so that the last bits of a sum are not on record.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Chance(f64);

impl From<f64> for Chance {
    fn from(chance: f64) -> Self {
        Self((chance * 1e12).round() / 1e12)
    }
}
