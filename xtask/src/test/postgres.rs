//! A throwaway PostgreSQL server on loopback.

mod cluster;
mod programs;

use std::{
    fs::File,
    net::TcpListener,
    path::PathBuf,
    process::Child,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use fs_err as fs;

use self::cluster::Cluster;
pub(super) use self::programs::find_programs;
use crate::process::Run;

const USER: &str = "sixbay";
const HOST: &str = "127.0.0.1";
const START_LIMIT: Duration = Duration::from_secs(60);

/// Tests run side by side, each with a pool of its own, and none needs to survive a power cut.
const SETTINGS: [&str; 3] = ["max_connections=400", "fsync=off", "unix_socket_directories="];

/// Stopped and erased when dropped.
pub(super) struct Postgres {
    cluster: Cluster,
    process: Child,
    port: String,
}

impl Postgres {
    pub(super) fn start(programs: PathBuf) -> Result<Postgres> {
        let cluster = Cluster::new(programs)?;
        cluster
            .command("initdb")
            .args([
                "--username",
                USER,
                "--auth=trust",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync",
            ])
            .read()?;

        let port = TcpListener::bind((HOST, 0))?.local_addr()?.port().to_string();
        // `pg_ctl start` would detach the server, which would then outlive a Ctrl-C.
        let process = cluster
            .command("postgres")
            .args(["-h", HOST, "-p", &port])
            .args(SETTINGS.iter().flat_map(|setting| ["-c", setting]))
            .stderr(File::create(cluster.log())?)
            .spawn()
            .context("cannot start PostgreSQL")?;

        let mut postgres = Postgres { cluster, process, port };
        postgres.wait_until_ready()?;
        Ok(postgres)
    }

    pub(super) fn url(&self) -> String {
        format!("postgres://{USER}@{HOST}:{}/postgres", self.port)
    }

    fn wait_until_ready(&mut self) -> Result<()> {
        let deadline = Instant::now() + START_LIMIT;
        let mut probe = self.cluster.command("pg_isready");
        probe.args(["--quiet", "--dbname", &self.url()]);
        while !probe.status()?.success() {
            if self.process.try_wait()?.is_some() || Instant::now() > deadline {
                bail!("PostgreSQL did not start:\n{}", fs::read_to_string(self.cluster.log())?);
            }
            thread::sleep(Duration::from_millis(100));
        }
        Ok(())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if self.cluster.command("pg_ctl").args(["stop", "--mode=immediate"]).read().is_err() {
            _ = self.process.kill();
        }
        _ = self.process.wait();
    }
}
