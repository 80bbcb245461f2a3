//! x
#![allow(dead_code, unused_imports)]
mod dice;
mod nim;
mod text;
