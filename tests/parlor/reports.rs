//! The reports that students get.
