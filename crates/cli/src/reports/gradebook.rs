//! `--csv`: a file with a row for each person.

use super::Subject;
use super::file::ReportFile;
use crate::overwrite::Overwrite;
use anyhow::Context;
use std::path::Path;
use tictactoe_text::{files, printable, quote};

const BYTE_ORDER_MARK: &str = "\u{feff}";

type Row = Vec<String>;

/// The columns of a gradebook, in order. The gradebook adds `remark`, `feedback` and `checksum`.
pub struct Layout {
    /// The columns that say whose row it is. The first is the name.
    pub key: &'static [&'static str],
    /// The first of these is the score. It is empty for work that was interrupted, so that a
    /// partial score is not taken for a grade.
    pub results: Vec<String>,
    /// The remark on someone who has no results yet.
    pub pending: &'static str,
    /// What the run is called in a message, as in `this audit`.
    pub run: &'static str,
}

impl Layout {
    fn header(&self) -> Row {
        let results = self.results.iter().map(String::as_str);
        let names = self.key.iter().copied().chain(results);
        let names = names.chain(["remark", "feedback", "checksum"]);
        names.map(escape_formulas).collect()
    }

    /// Makes a placeholder row, so that someone who has no results is still listed.
    fn pending_row(&self, key: &[String]) -> Row {
        let mut row = key.to_vec();
        row.resize(key.len() + self.results.len(), String::new());
        row.extend([self.pending, "", ""].map(str::to_owned));
        row
    }
}

pub struct Gradebook<'a> {
    file: ReportFile,
    layout: Layout,
    subject: &'a Subject,
    /// There is one row for each person. A row from an earlier run stays until there is a new
    /// grade.
    rows: Vec<Row>,
}

impl<'a> Gradebook<'a> {
    /// Checks before the work starts that the file can be written, and may be replaced. `keys` has
    /// the first fields of each row.
    pub fn prepare(
        path: &Path,
        layout: Layout,
        keys: impl Iterator<Item = Vec<String>>,
        subject: &'a Subject,
        overwrite: Overwrite,
    ) -> anyhow::Result<Gradebook<'a>> {
        files::check_writable(path).with_context(|| format!("cannot write {}", path.display()))?;
        let file = ReportFile::open(path.to_owned())?;
        let mut gradebook = Gradebook {
            file,
            layout,
            subject,
            rows: Vec::new(),
        };
        let (mut earlier, mut loss) = match gradebook.read_unedited_rows() {
            Ok(rows) => (rows, None),
            Err(loss) => (Vec::new(), Some(loss.to_owned())),
        };
        for key in keys {
            let key: Row = key.iter().map(|field| escape_formulas(field)).collect();
            let row = match earlier.iter().position(|row| row.starts_with(&key)) {
                Some(index) => earlier.remove(index),
                None => gradebook.layout.pending_row(&key),
            };
            gradebook.rows.push(row);
        }
        if let Some(other) = earlier.first() {
            let (other, run) = (quote(&other[0]), gradebook.layout.run);
            loss = Some(format!(
                "the file has a row for {other}, who is not in {run}"
            ));
        }
        if let Some(loss) = loss {
            overwrite.confirm(path, loss)?;
        }
        Ok(gradebook)
    }

    /// Fills in a row, and writes the whole file again. Results without a score never replace a
    /// grade. `results` are numbers or our own words, and are written as they are.
    pub fn add(
        &mut self,
        index: usize,
        results: Vec<String>,
        remark: Option<&str>,
        feedback: Option<&str>,
    ) -> anyhow::Result<()> {
        let old = &self.rows[index];
        if results[0].is_empty() && self.has_score(old) {
            return Ok(());
        }
        let mut row = old[..self.layout.key.len()].to_vec();
        row.extend(results);
        row.push(remark.map(escape_formulas).unwrap_or_default());
        row.push(feedback.map_or_else(|| old[row.len()].clone(), escape_formulas));
        self.rows[index] = self.with_checksum(&row);
        self.write()
    }

    /// Writes the file. A gradebook with no grades never replaces a file, even with `--force`.
    pub fn write(&mut self) -> anyhow::Result<()> {
        if !self.rows.iter().any(|row| self.has_score(row)) && !self.file.contents.is_empty() {
            return Ok(());
        }
        // Without this mark, Excel reads the file in the system's code page, and garbles names.
        let mark = if cfg!(windows) { BYTE_ORDER_MARK } else { "" };
        self.file
            .write(&format!("{mark}{}", self.to_csv(&self.rows)))
    }

    fn has_score(&self, row: &Row) -> bool {
        !row[self.layout.key.len()].is_empty()
    }

    fn with_checksum(&self, fields: &[String]) -> Row {
        let text = self.to_csv(&[[fields, &[String::new()]].concat()]);
        [fields, &[self.subject.checksum(&fields[0], &text)]].concat()
    }

    /// Returns the rows of a file that we wrote and nobody edited. The error says what would be lost.
    fn read_unedited_rows(&self) -> Result<Vec<Row>, &'static str> {
        let not_ours = "the file exists and is not a gradebook as this version writes it";
        let bytes = &self.file.contents[..];
        let bytes = bytes
            .strip_prefix(BYTE_ORDER_MARK.as_bytes())
            .unwrap_or(bytes);
        let rows = csv::Reader::from_reader(bytes).into_deserialize();
        let rows: Vec<Row> = rows.collect::<Result<_, _>>().map_err(|_| not_ours)?;
        let width = self.layout.header().len();
        let is_unedited = |row: &Row| {
            *row == self.layout.pending_row(&row[..self.layout.key.len()])
                || *row == self.with_checksum(&row[..width - 1])
        };
        if bytes.is_empty() {
            Ok(rows)
        } else if rows.iter().any(|row| row.len() != width)
            || self.to_csv(&rows).as_bytes() != bytes
        {
            Err(not_ours)
        } else if !rows.iter().all(is_unedited) {
            Err(self.subject.changed)
        } else {
            Ok(rows)
        }
    }

    fn to_csv(&self, rows: &[Row]) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [&self.layout.header()].into_iter().chain(rows) {
            writer
                .write_record(row)
                .expect("the rows are of one length");
        }
        let bytes = writer.into_inner().expect("memory takes every write");
        String::from_utf8(bytes).expect("the fields are text")
    }
}

/// Inserts a `'` wherever a spreadsheet could see the start of a formula. That is at the start of
/// the text and after each `;`, which separates cells in some locales.
fn escape_formulas(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text)
        .split(';')
        .map(guard)
        .collect::<Vec<_>>()
        .join(";")
}
