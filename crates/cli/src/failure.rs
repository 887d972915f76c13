use std::io;
use std::path::Path;
use std::process::ExitCode;

use cairn_core::{Message, message};

use crate::words::tell;

/// Why a call has no answer.
pub(crate) enum Failure {
    /// The record or link was refused.
    Record(Message),
    /// The call cannot be carried out as it was made.
    Call(Message),
}

impl Failure {
    pub(crate) fn unreadable(file: &Path, error: &io::Error) -> Self {
        let (file, cause) = (file.display().to_string(), error.to_string());
        Self::Call(message!("cli-cannot-read", file = file, cause = cause))
    }

    pub(crate) fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Record(message) => (1, message),
            Self::Call(message) => (2, message),
        };
        tell(message);
        ExitCode::from(status)
    }
}
