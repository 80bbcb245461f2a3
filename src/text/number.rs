//! Numbers in the digits of any script, as an input method may type them: `２` is 2.

use std::str::FromStr;

use dec_from_char::{DecimalExtended, normalize_decimals};

pub fn is_digit(c: char) -> bool {
    c.is_decimal_utf8()
}

pub fn number<N: FromStr>(typed: &str) -> Option<N> {
    normalize_decimals(typed).parse().ok()
}
