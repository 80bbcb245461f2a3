//! `--class` on the course sites' downloads.
