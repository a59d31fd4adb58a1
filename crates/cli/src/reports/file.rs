//! A file that is written again and again, but never over what someone else has put there.

use anyhow::{Context, bail};
use std::path::{Path, PathBuf};
use tictactoe_game::record;
use tictactoe_text::files;

pub struct ReportFile {
    pub path: PathBuf,
    /// The contents when the file was last read or written.
    pub contents: Vec<u8>,
}

impl ReportFile {
    pub fn open(path: PathBuf) -> anyhow::Result<ReportFile> {
        let contents = read(&path)?;
        Ok(ReportFile { path, contents })
    }

    /// Replaces the file. If someone has changed it meanwhile, this text and later ones go to a new
    /// file beside it, and the error names the new file.
    pub fn write(&mut self, text: &str) -> anyhow::Result<()> {
        let intended = self.path.clone();
        if read(&self.path)? != self.contents {
            self.path = unused_name(&intended);
        }
        let shown = self.path.display();
        files::replace(&self.path, text).with_context(|| format!("cannot write {shown}"))?;
        self.contents = text.into();
        if self.path != intended {
            let intended = intended.display();
            bail!("{intended} was changed during the run, so it is left alone: see {shown}");
        }
        Ok(())
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let bytes = files::has_contents(path).then(|| record::read_file(path));
    Ok(bytes.transpose()?.unwrap_or_default())
}

/// Finds a name that is not taken, such as `grades.2.csv` for `grades.csv`.
fn unused_name(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default().display();
    (2u64..)
        .map(|copy| path.with_extension(format!("{copy}.{extension}")))
        .find(|path| path.symlink_metadata().is_err())
        .expect("the names never end")
}
