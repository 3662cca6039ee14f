//! Arabic analysis for Tantivy, which stems ordinary words and keeps names whole.
//!
//! ```
//! use arner_tantivy::Analysis;
//! use tantivy::{Index, IndexWriter, collector::Count, doc, query::QueryParser, schema::Schema};
//!
//! let analysis = Analysis::builtin()?;
//! let mut schema = Schema::builder();
//! let text = schema.add_text_field("text", analysis.text_options());
//! let index = Index::create_in_ram(schema.build());
//! analysis.register(&index)?;
//!
//! let mut writer: IndexWriter = analysis.writer(&index, 50_000_000)?;
//! writer.add_document(doc!(text => "أقام نجيب محفوظ بالقاهرة"))?;
//! writer.commit()?;
//!
//! let query = QueryParser::for_index(&index, vec![text]).parse_query("+القاهرة +_PER")?;
//! assert_eq!(index.reader()?.searcher().search(&query, &Count)?, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod analysis;
mod pieces;
mod sessions;
mod tokenizer;

pub use analysis::Analysis;
pub use arner;
