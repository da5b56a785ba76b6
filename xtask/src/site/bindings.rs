//! Turns the compiler's WebAssembly module into one that a browser can load, with its JavaScript.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use fs_err as fs;
use wasm_bindgen_cli_support::Bindgen;

use super::wasm_opt::WasmOpt;
use crate::{Profile, progress};

/// Returns a folder with `sixbay.js`, `sixbay.wasm` and any snippets.
///
/// It is kept beside `module`, and made again only when that has changed.
pub(super) fn generate(module: &Path, profile: Profile) -> Result<PathBuf> {
    let folder = module.with_file_name("pkg");
    let stamp = module.with_file_name("pkg.stamp");
    let optimiser = (profile == Profile::Release).then(WasmOpt::find).flatten();

    let mut hasher = DefaultHasher::new();
    (fs::read(module)?, &optimiser).hash(&mut hasher);
    let fingerprint = hasher.finish().to_string();
    if folder.exists() && fs::read_to_string(&stamp).is_ok_and(|old| old == fingerprint) {
        return Ok(folder);
    }

    // Until the new stamp is written, an interruption must leave nothing that looks current.
    fs::write(&stamp, "")?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let bound = bind(module, &folder)?;
    if let Some(optimiser) = optimiser {
        optimiser.shrink(&bound)?;
    }
    fs::write(stamp, fingerprint)?;
    Ok(folder)
}

fn bind(module: &Path, folder: &Path) -> Result<PathBuf> {
    progress::note("Generating the JavaScript bindings");
    Bindgen::new()
        .input_path(module)
        .out_name("sixbay")
        .web(true)?
        .typescript(false)
        // Leptos's function names would be most of the download.
        .remove_name_section(true)
        .demangle(false)
        .generate(folder)
        .context("wasm-bindgen failed")?;

    // Leptos asks for the module by this name.
    let bound = folder.join("sixbay.wasm");
    fs::rename(folder.join("sixbay_bg.wasm"), &bound)?;
    Ok(bound)
}
