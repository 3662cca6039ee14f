use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use arner::{Flags, Gazetteer, Model};
use tantivy::indexer::IndexWriterOptions;
use tantivy::query::Query;
use tantivy::schema::{
    Facet, Field, FieldType, IndexRecordOption, Schema, TextFieldIndexing, TextOptions,
};
use tantivy::snippet::SnippetGenerator;
use tantivy::tokenizer::TokenizerManager;
use tantivy::{Document, Index, IndexWriter, Searcher, TantivyError};

use crate::pieces::first_piece;
use crate::sessions::Sessions;
use crate::tokenizer::{Mode, TermTokenizer};

const NAME_PREFIX: &str = "arner-";
/// Counts the changes in what this crate makes of the library's terms.
const RULES_VERSION: u32 = 1;
const SNIPPET_BYTES: usize = 300; // Tantivy's default of 150 holds half as many Arabic letters.

/// A model's analysis of text, for any number of indexes and threads. Clones share it.
#[derive(Clone, Debug)]
pub struct Analysis {
    sessions: Arc<Sessions>,
    name: String,
}

impl Analysis {
    /// With the model that is linked into the library.
    pub fn builtin() -> arner::Result<Self> {
        Self::new(Model::builtin()?, None)
    }

    /// Refuses a model that cannot tag plain text.
    pub fn new(model: Model, gazetteer: Option<Gazetteer>) -> arner::Result<Self> {
        let sessions = Arc::new(Sessions::new(model, gazetteer));
        let fingerprint = sessions.lend(|session| {
            session.document_terms("كلمة", Flags::NONE)?;
            Ok(session.terms_fingerprint())
        })?;
        Ok(Self { sessions, name: format!("{NAME_PREFIX}{RULES_VERSION}-{fingerprint:016x}") })
    }

    /// The name that a schema stores for the tokenizer. It holds the fingerprint of the terms.
    pub fn tokenizer_name(&self) -> &str {
        &self.name
    }

    /// For a field that is indexed with this analysis, and with positions.
    pub fn text_options(&self) -> TextOptions {
        TextOptions::default().set_indexing_options(
            TextFieldIndexing::default()
                .set_tokenizer(&self.name)
                .set_index_option(IndexRecordOption::WithFreqsAndPositions),
        )
    }

    /// Gives the index a tokenizer with one term for each word, which is what a query parser needs.
    /// Call it after creating or opening an index. It refuses one that holds other terms.
    pub fn register(&self, index: &Index) -> tantivy::Result<()> {
        for (field, name) in tokenizer_names(&index.schema()) {
            if name.starts_with(NAME_PREFIX) && name != self.name {
                return Err(TantivyError::SchemaError(format!(
                    "the field {field:?} was indexed with {name}, but this model, name lists and \
                     version of arner give {}; use those that built the index, or rebuild it: \
                     create a new index with Analysis::text_options and add the documents again",
                    self.name
                )));
            }
        }
        index.tokenizers().register(&self.name, self.tokenizer(Mode::Query));
        Ok(())
    }

    /// Like [`Index::writer`], but it also indexes the keys of names, and types such as `_PER`.
    /// Register the index's other tokenizers first.
    pub fn writer<D: Document>(
        &self,
        index: &Index,
        memory_budget: usize,
    ) -> tantivy::Result<IndexWriter<D>> {
        self.for_documents(index)?.writer(memory_budget)
    }

    /// As [`writer`](Self::writer), for [`Index::writer_with_options`].
    pub fn writer_with_options<D: Document>(
        &self,
        index: &Index,
        options: IndexWriterOptions,
    ) -> tantivy::Result<IndexWriter<D>> {
        self.for_documents(index)?.writer_with_options(options)
    }

    /// Like [`SnippetGenerator::create`], but it also marks words that matched by key or by type.
    pub fn snippet_generator(
        &self,
        searcher: &Searcher,
        query: &dyn Query,
        field: Field,
    ) -> tantivy::Result<SnippetGenerator> {
        let mut terms = Vec::new();
        query.query_terms(&mut |term, _| terms.extend((term.field() == field).then_some(term)));
        let mut rarities = BTreeMap::new();
        for term in terms {
            if let Some(text) = term.value().as_str() {
                rarities.insert(text.to_owned(), 1.0 / (1 + searcher.doc_freq(term)?) as f32);
            }
        }
        let tokenizer = self.tokenizer(Mode::Document).into();
        Ok(SnippetGenerator::new(rarities, tokenizer, field, SNIPPET_BYTES))
    }

    /// The distinct names in a text, as facets `/TYPE/key` that spellings of one name share.
    pub fn facets(&self, mut text: &str) -> arner::Result<BTreeSet<Facet>> {
        self.sessions.lend(|session| {
            let mut facets = BTreeSet::new();
            while !text.is_empty() {
                let piece = first_piece(text);
                let entities = session.tag(piece, Flags::KEYS)?.entities();
                for name in entities.filter(|entity| matches!(entity.level(), None | Some("NAM"))) {
                    facets.insert(Facet::from_path([name.kind(), name.key().unwrap_or_default()]));
                }
                text = &text[piece.len()..];
            }
            Ok(facets)
        })
    }

    /// Fails if any text has gone without its terms, which no text causes but a lack of memory can.
    /// A tokenizer can only log that, so ask between [`IndexWriter::prepare_commit`] and the commit.
    pub fn check(&self) -> arner::Result<()> {
        self.sessions.failure.get().cloned().map_or(Ok(()), Err)
    }

    fn tokenizer(&self, mode: Mode) -> TermTokenizer {
        TermTokenizer::new(Arc::clone(&self.sessions), mode)
    }

    /// Tantivy's tokenizers have no query mode, but two handles on an index can each have their own.
    fn for_documents(&self, index: &Index) -> tantivy::Result<Index> {
        self.register(index)?;
        let tokenizers = TokenizerManager::default();
        for (_, name) in tokenizer_names(&index.schema()) {
            if let Some(tokenizer) = index.tokenizers().get(name) {
                tokenizers.register(name, tokenizer);
            }
        }
        tokenizers.register(&self.name, self.tokenizer(Mode::Document));
        let mut handle = index.clone();
        handle.set_tokenizers(tokenizers);
        Ok(handle)
    }
}

/// The name of each field that has a tokenizer, and the tokenizer's.
fn tokenizer_names(schema: &Schema) -> impl Iterator<Item = (&str, &str)> {
    schema.fields().filter_map(|(_, entry)| {
        let indexing = match entry.field_type() {
            FieldType::Str(options) => options.get_indexing_options(),
            FieldType::JsonObject(options) => options.get_text_indexing_options(),
            _ => None,
        }?;
        Some((entry.name(), indexing.tokenizer()))
    })
}
