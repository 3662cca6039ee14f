//! Arabic analysis for Tantivy, which stems ordinary words and keeps names whole.
//!
//! Give a field an [`Analysis`]'s [`text_options`](Analysis::text_options),
//! [`register`](Analysis::register) it with the index, and add documents through its
//! [`writer`](Analysis::writer). Search as with any other tokenizer.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod analysis;
mod pieces;
mod sessions;
mod tokenizer;

pub use analysis::Analysis;
pub use arner;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tantivy.md")]
struct ManualPage;
