//! Finds people, places and organisations in Arabic text.
//!
//! Share one [`Model`] between threads, and give each thread a [`Session`].
//!
//! ```
//! use arner::{Flags, Model};
//!
//! let mut session = Model::builtin()?.session()?;
//! let tagging = session.tag("سافر نجيب محفوظ إلى باريس وبالقاهرة أقام", Flags::NONE)?;
//! let names: Vec<_> = tagging.entities().map(|entity| entity.text()).collect();
//! assert_eq!(names, ["نجيب محفوظ", "باريس", "القاهرة"]);
//! # Ok::<(), arner::Error>(())
//! ```
#![warn(missing_docs)]

mod error;
mod ffi;
mod flags;
mod gazetteer;
mod model;
mod segment;
mod session;
mod tagging;
mod terms;

pub use error::{Error, ErrorKind, Result};
pub use flags::Flags;
pub use gazetteer::{Gazetteer, NameList};
pub use model::Model;
pub use segment::Segment;
pub use session::{Column, Session};
pub use tagging::{Entity, Tagging, Text, Token};
pub use terms::{Term, TermKind, Terms};

/// The version of libarner, such as "1.2.3".
pub fn version() -> &'static str {
    // SAFETY: The library returns a string literal.
    unsafe { ffi::terminated(arner_sys::arner_version()) }
}
