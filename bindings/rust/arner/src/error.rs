use std::ffi::NulError;
use std::fmt;
use std::mem::MaybeUninit;

use arner_sys as sys;

use crate::ffi;

/// The result of a call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument makes no sense.
    Argument,
    /// A file cannot be read.
    Io,
    /// Not a model, damaged, or of a newer format.
    Model,
    /// Invalid UTF-8, or bytes that are not in a file's encoding.
    Encoding,
    /// The input is too large.
    Limit,
    /// The model or the CPU cannot do what was asked.
    Unsupported,
    /// Memory ran out.
    Memory,
    /// A fault in the library.
    Internal,
}

/// A failure, which displays as the library's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    offset: usize,
    message: String,
}

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// For invalid UTF-8, where the first bad byte stands.
    pub fn offset(&self) -> Option<usize> {
        (self.kind == ErrorKind::Encoding).then_some(self.offset)
    }

    pub(crate) fn argument(message: String) -> Self {
        Self { kind: ErrorKind::Argument, offset: 0, message }
    }

    pub(crate) fn nul(error: NulError) -> Self {
        Self::argument(format!("{:?} holds a NUL", String::from_utf8_lossy(&error.into_vec())))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Runs one function of the library, which must be given the pointer as its `error`.
pub(crate) fn call(
    function: impl FnOnce(*mut sys::arner_error) -> sys::arner_status,
) -> Result<()> {
    let mut error = MaybeUninit::<sys::arner_error>::zeroed();
    let kind = match function(error.as_mut_ptr()) {
        sys::ARNER_OK => return Ok(()),
        sys::ARNER_ERROR_ARGUMENT => ErrorKind::Argument,
        sys::ARNER_ERROR_IO => ErrorKind::Io,
        sys::ARNER_ERROR_MODEL => ErrorKind::Model,
        sys::ARNER_ERROR_ENCODING => ErrorKind::Encoding,
        sys::ARNER_ERROR_LIMIT => ErrorKind::Limit,
        sys::ARNER_ERROR_UNSUPPORTED => ErrorKind::Unsupported,
        sys::ARNER_ERROR_MEMORY => ErrorKind::Memory,
        _ => ErrorKind::Internal,
    };
    // SAFETY: Zero is valid for every field, and the library ends its message with a NUL.
    unsafe {
        let error = error.assume_init_ref();
        let message = ffi::terminated(error.message.as_ptr()).to_owned();
        Err(Error { kind, offset: error.offset, message })
    }
}
