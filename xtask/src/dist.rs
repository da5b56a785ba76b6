//! `cargo xtask dist`: the single binary, and an archive of it.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    path::{Path, PathBuf},
};

use anyhow::Result;
use fs_err as fs;

use crate::{
    Profile,
    process::{Run, cargo, command},
    progress::{self, Steps},
    root, server, site,
};

pub(crate) fn build() -> Result<()> {
    let mut steps = Steps::new(3);

    steps.start("Building the pages");
    site::build(Profile::Release)?;

    steps.start("Building the server");
    // Cargo does not notice a file that is new in the site, so the crate that embeds it starts afresh.
    cargo().args(["clean", "--quiet", "--release", "--package", "sixbay"]).run()?;
    let server = server::build(&["--release", "--package", "sixbay"])?;

    steps.start("Packing");
    for file in pack(&server, &root().join("target/dist"))? {
        let megabytes = fs::metadata(&file)?.len() as f64 / 1e6;
        progress::note(&format!("{} ({megabytes:.1} MB)", file.display()));
    }
    Ok(())
}

/// Fills `dist` with the binary and its archive, and returns their paths.
fn pack(server: &Path, dist: &Path) -> Result<[PathBuf; 2]> {
    let program = format!("sixbay{EXE_SUFFIX}");
    let release = format!("sixbay-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let binary = dist.join(&program);
    let archive = dist.join(format!("{release}.tar.gz"));

    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    let contents = dist.join(&release);
    fs::create_dir_all(&contents)?;
    fs::copy(server, &binary)?;
    fs::copy(server, contents.join(&program))?;
    for document in ["README.md", "LICENSE"] {
        fs::copy(root().join(document), contents.join(document))?;
    }
    command("tar").current_dir(dist).arg("-czf").arg(&archive).arg(&release).run()?;
    fs::remove_dir_all(contents)?;
    Ok([binary, archive])
}
