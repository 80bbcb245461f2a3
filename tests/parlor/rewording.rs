//! Wording alone fails no rule.
