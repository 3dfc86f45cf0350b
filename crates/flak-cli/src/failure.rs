//! How a command ends when it does not end well.

#[derive(Debug)]
pub enum Failure {
    /// A check was made and did not pass.
    Check(String),
    /// A file, a flag or the environment was refused.
    Input(String),
}

impl From<flak_scenario::Error> for Failure {
    fn from(error: flak_scenario::Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<flak::Error> for Failure {
    fn from(error: flak::Error) -> Self {
        Self::Input(error.to_string())
    }
}
