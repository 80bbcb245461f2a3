//! `parlor mark`: settling what `check` left undecided.
