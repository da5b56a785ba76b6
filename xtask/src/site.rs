//! `cargo xtask site`: everything that a browser downloads, assembled in target/site.
//!
//! A release server embeds that folder. A debug server reads it from disk, and so needs no restart.

mod bindings;
mod files;
mod stylesheet;
mod wasm_opt;

use std::path::PathBuf;

use anyhow::Result;

use self::files::Files;
use crate::{Profile, root, toolchain::WasmToolchain};

const STYLESHEET: &str = "pkg/sixbay.css";

pub(crate) fn build(profile: Profile) -> Result<()> {
    let module = WasmToolchain::set_up()?.build(profile)?;

    let mut site = Files::default();
    site.add_folder("", &root().join("public"))?;
    site.add_folder("pkg", &bindings::generate(&module, profile)?)?;
    site.add(STYLESHEET, styles()?);
    site.mirror_to(&folder())
}

/// Rebuilds the stylesheet and leaves the rest of the site as it is.
pub(crate) fn restyle() -> Result<()> {
    let mut site = Files::default();
    site.add(STYLESHEET, styles()?);
    site.write_to(&folder())
}

/// The server does not compile without the folder, though an empty one will do for a lint.
pub(crate) fn ensure_folder() -> Result<()> {
    Ok(fs_err::create_dir_all(folder())?)
}

fn styles() -> Result<String> {
    stylesheet::bundle(&root().join("style"))
}

fn folder() -> PathBuf {
    root().join("target/site")
}
