//! The user's own folders.

use std::path::PathBuf;

use anyhow::{Context, Result};

/// One of the folders that the system gives to each user.
#[derive(Clone, Copy)]
pub enum Place {
    /// The home folder.
    Home,
    /// The folder for settings.
    Config,
    /// The folder for data.
    Data,
    /// The folder for what can be fetched again.
    Cache,
}

impl Place {
    /// Where it is. With `SLEIGH_HOME` set, it lies in that folder, where Linux would put it.
    pub fn folder(self) -> Result<PathBuf> {
        let (usual, in_home) = match self {
            Self::Home => (dirs::home_dir(), ""),
            Self::Config => (dirs::config_dir(), ".config"),
            Self::Data => (dirs::data_dir(), ".local/share"),
            Self::Cache => (dirs::cache_dir(), ".cache"),
        };
        let home = std::env::var_os("SLEIGH_HOME").filter(|home| !home.is_empty());
        let moved = home.map(|home| PathBuf::from(home).join(in_home));
        moved.or(usual).context("there is no home folder; name one in SLEIGH_HOME")
    }

    /// Sleigh's folder in it.
    pub fn of_sleigh(self) -> Result<PathBuf> {
        Ok(self.folder()?.join("sleigh"))
    }
}
