//! Replacing a file all at once, or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;

pub struct Destination {
    path: PathBuf,
    /// How a message about a failure starts.
    context: String,
}

impl Destination {
    /// Finds the faults that can be found before the work is done.
    pub fn new(path: &Path) -> Result<Self> {
        let context = format!("cannot write {}", path.display());
        // Writing to a link should replace what it points to.
        let path = fs::canonicalize(path)
            .or_else(|_| std::path::absolute(path))
            .context(context.clone())?;
        let fault = match fs::metadata(&path) {
            Ok(old) if !old.is_file() => "it is not a plain file",
            Ok(old) if old.permissions().readonly() => "it is read-only",
            _ if !path.parent().is_some_and(Path::is_dir) => "there is no such folder",
            _ => return Ok(Self { path, context }),
        };
        bail!("{context}: {fault}")
    }

    pub fn replace(self, bytes: &[u8]) -> Result<()> {
        let write = || -> io::Result<()> {
            let mut file = AtomicWriteFile::open(self.path)?;
            file.write_all(bytes)?;
            file.commit()
        };
        write().context(self.context)
    }
}
