//! Replacing a file all at once, or not at all.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Destination {
    path: PathBuf,
    folder: PathBuf,
    /// Those of the file that is there now.
    permissions: Option<Permissions>,
}

impl Destination {
    /// Finds the faults that can be found before the work is done.
    pub fn new(path: &Path) -> io::Result<Self> {
        // Writing to a link should replace what it points to.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or_else(|| io::Error::other("there is no such folder"))?.to_owned();
        let permissions = match fs::metadata(&path) {
            Ok(old) if !old.is_file() => return Err(io::Error::other("it is not a plain file")),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            old => old.ok().map(|old| old.permissions()),
        };
        Ok(Self { path, folder, permissions })
    }

    /// Writes a file beside the destination, and renames it once it is whole.
    pub fn replace(self, bytes: &[u8]) -> io::Result<()> {
        // Made like any other file, since a temporary one is by default its owner's alone.
        let mut draft = tempfile::Builder::new()
            .prefix(".sudoku-")
            .make_in(&self.folder, |path| fs::File::create_new(path))?;
        let file = draft.as_file_mut();
        if let Some(permissions) = self.permissions {
            file.set_permissions(permissions)?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }
}
