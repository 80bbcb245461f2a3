//! x
#![allow(dead_code, unused_imports)]
mod cipher;
mod dice;
mod nim;
mod text;
