//! Builds the tables of English from the `en-us` language model of PocketSphinx.
//! The manual's page on cracking gives the command.

mod letter_tables;
mod sphinx;
#[path = "../symbols.rs"]
mod symbols;
mod word_table;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [model, folder] = &paths[..] else {
        bail!("usage: build_english en-us.lm.bin FOLDER");
    };
    let model = std::fs::read(model).with_context(|| format!("cannot read {}", model.display()))?;
    let source = sphinx::read(&model)?;
    let [spaced, unspaced] = letter_tables::of_prose(&source);
    for (name, table) in [
        ("spaced.bin", spaced),
        ("unspaced.bin", unspaced),
        ("spelling.bin", letter_tables::of_spelling(&source)),
        ("words.bin", word_table::of(&source)),
    ] {
        std::fs::write(folder.join(name), table).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}
