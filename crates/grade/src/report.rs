//! A student's marks.

use serde::Serialize;

/// The marks of one submission. All of its text is safe to show, but a remark may have several lines.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grade {
    pub student: String,
    pub path: String,
    pub score: f64,
    pub out_of: f64,
    pub parts: Vec<PartGrade>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PartGrade {
    pub name: String,
    pub score: f64,
    pub out_of: f64,
    /// Each names a mistake on its first line, and may show a board below that.
    pub remarks: Vec<String>,
}

pub(crate) fn round(number: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (number * scale).round() / scale
}
