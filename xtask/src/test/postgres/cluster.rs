//! A temporary folder for PostgreSQL's data, and commands that may work on it.

use std::{path::PathBuf, process::Command};

use anyhow::Result;
use tempfile::TempDir;

use crate::process::command;

pub(super) struct Cluster {
    programs: PathBuf,
    folder: TempDir,
    /// PostgreSQL refuses to run as root, so root lends the folder to another account.
    #[cfg(unix)]
    stand_in: Option<unix::Account>,
}

impl Cluster {
    pub(super) fn new(programs: PathBuf) -> Result<Cluster> {
        let folder = TempDir::with_prefix("sixbay-postgres-")?;
        Ok(Cluster {
            #[cfg(unix)]
            stand_in: unix::lend_if_root(folder.path())?,
            programs,
            folder,
        })
    }

    /// One of PostgreSQL's programs, pointed at this cluster and run as its owner.
    pub(super) fn command(&self, program: &str) -> Command {
        let mut command = command(self.programs.join(program));
        command.current_dir(&self.folder).env("PGDATA", self.folder.path().join("data"));
        // On macOS the server aborts unless this names a valid locale.
        command.env("LC_ALL", "C");
        #[cfg(unix)]
        if let Some(account) = &self.stand_in {
            use std::os::unix::process::CommandExt;
            command.uid(account.user).gid(account.group);
        }
        command
    }

    pub(super) fn log(&self) -> PathBuf {
        self.folder.path().join("server.log")
    }
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{MetadataExt, chown},
        path::Path,
    };

    use anyhow::Result;

    use crate::process::{Run, command};

    pub(super) struct Account {
        pub(super) user: u32,
        pub(super) group: u32,
    }

    /// Hands a folder that root made to `nobody`, and returns that account.
    pub(super) fn lend_if_root(folder: &Path) -> Result<Option<Account>> {
        if folder.metadata()?.uid() != 0 {
            return Ok(None);
        }
        let id = |which| anyhow::Ok(command("id").args([which, "nobody"]).read()?.parse()?);
        let account = Account { user: id("-u")?, group: id("-g")? };
        chown(folder, Some(account.user), Some(account.group))?;
        Ok(Some(account))
    }
}
