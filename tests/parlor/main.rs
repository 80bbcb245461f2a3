//! Drives the `parlor` binary, with a module for each thing that a user does.

// Some tests are for Linux or Unix alone, and leave their imports unused elsewhere.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]

#[cfg(unix)]
mod checking;
mod command_files;
#[cfg(unix)]
mod confinement;
#[cfg(unix)]
mod corpus;
mod cracking;
#[cfg(unix)]
mod deciding;
#[cfg(unix)]
mod downloads;
mod encrypting;
mod explaining;
mod filters;
mod generated_sessions;
mod golden;
#[cfg(unix)]
mod gradebooks;
#[cfg(unix)]
mod hand_ins;
mod harness;
mod heaps;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod marking;
mod one_command;
mod piping;
mod playing;
mod recording;
mod replaying;
#[cfg(unix)]
mod reports;
mod resuming;
#[cfg(unix)]
mod rewording;
#[cfg(unix)]
mod screen;
mod showing;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_mishaps;
#[cfg(unix)]
mod tournaments;
