//! Programs as each language and compiler takes them.
