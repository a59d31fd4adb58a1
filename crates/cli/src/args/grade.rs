//! The arguments of `grade`.

use super::Trust;
use super::shared::percent;
use crate::overwrite::Overwrite;
use clap::{Args, ValueEnum, value_parser};
use std::path::PathBuf;

#[derive(Args)]
pub struct GradeArgs {
    /// nxn-java, classic-java, minimax-python, or a TOML file of your own
    pub assignment: PathBuf,
    /// A file, a folder or a zip, with one submission or a whole class
    #[arg(value_name = "PATH", required_unless_present = "starter")]
    pub paths: Vec<PathBuf>,
    /// Write the files to hand out, and the assignment's TOML, into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["paths", "json", "csv", "feedback", "with", "jobs", "format", "pass_mark", "is_trusted"])]
    pub starter: Option<PathBuf>,
    /// Write a row for each student, for a gradebook
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a report for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
    /// Add the files in this folder to each submission
    #[arg(long, value_name = "FOLDER")]
    pub with: Option<PathBuf>,
    /// Submissions graded at once [default: the cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Exit with 1 if anyone has less than this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub pass_mark: Option<f64>,
    #[command(flatten)]
    pub trust: Trust,
    /// Print the results for another program
    #[arg(long, conflicts_with = "json")]
    pub format: Option<GradeFormat>,
    /// Answer in JSON, one line for each student
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GradeFormat {
    /// The results.json of one submission
    Gradescope,
    /// JUnit XML, with a suite for each student
    Junit,
}
