pub struct Assignment {
    pub name: String,
    pub files: Vec<String>,
    pub text: String,
}
#[derive(Debug, thiserror::Error)]
#[error("not written yet")]
pub struct AssignmentError;
impl Assignment {
    /// A built-in assignment by its name, or else a TOML file.
    pub fn load(_name: &std::path::Path) -> Result<Assignment, AssignmentError> {
        Err(AssignmentError)
    }
    /// The files to hand out, and the assignment's TOML, each with its name.
    pub fn starter(&self) -> Vec<(String, String)> {
        Vec::new()
    }
    /// The names of the parts with their points.
    pub fn points(&self) -> Vec<(String, f64)> {
        Vec::new()
    }
}
