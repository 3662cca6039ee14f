//! For bench/retrieval.py: indexes a file's lines and prints the seconds that this took, and then
//! for each query the numbers of the ten best lines.

use std::error::Error;
use std::fs::read_to_string;
use std::time::Instant;

use arner_tantivy::Analysis;
use tantivy::collector::TopDocs;
use tantivy::indexer::IndexWriterOptions;
use tantivy::query::BooleanQuery;
use tantivy::schema::{FAST, Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::tokenizer::{Language, LowerCaser, SimpleTokenizer, Stemmer, TextAnalyzer};
use tantivy::{Index, Searcher, Term, doc};

const USAGE: &str = "usage: retrieve arner|default|arabic PASSAGES [QUERIES]";
const MEMORY_BUDGET: usize = 500_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, passages, queries @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let passages = read_to_string(passages)?;
    let queries = queries.first().map(read_to_string).transpose()?.unwrap_or_default();
    let folder = tempfile::tempdir()?;

    let started = Instant::now();
    let analysis = match name.as_str() {
        "arner" => Some(Analysis::builtin()?),
        "default" | "arabic" => None,
        _ => return Err(USAGE.into()),
    };
    let indexing = TextFieldIndexing::default()
        .set_tokenizer(analysis.as_ref().map_or(name, Analysis::tokenizer_name))
        .set_index_option(IndexRecordOption::WithFreqsAndPositions);
    let mut schema = Schema::builder();
    let text = schema.add_text_field("text", TextOptions::default().set_indexing_options(indexing));
    let line = schema.add_u64_field("line", FAST);
    let index = Index::create_in_dir(&folder, schema.build())?;
    index.tokenizers().register("arabic", stock_arabic());

    let options = IndexWriterOptions::builder()
        .num_worker_threads(1)
        .memory_budget_per_thread(MEMORY_BUDGET)
        .build();
    let mut writer = match &analysis {
        Some(analysis) => analysis.writer_with_options(&index, options)?,
        None => index.writer_with_options(options)?,
    };
    for (number, passage) in (0u64..).zip(passages.lines()) {
        writer.add_document(doc!(text => passage, line => number))?;
    }
    writer.commit()?;
    writer.wait_merging_threads()?;
    println!("{:.3}", started.elapsed().as_secs_f64());

    let searcher = index.reader()?.searcher();
    for query in queries.lines() {
        println!("{}", best_lines(&searcher, text, query)?.join(" "));
    }
    Ok(())
}

/// Snowball's stemmer also folds the letters and removes the marks. Tantivy has no Arabic stop words.
fn stock_arabic() -> TextAnalyzer {
    TextAnalyzer::builder(SimpleTokenizer::default())
        .filter(LowerCaser)
        .filter(Stemmer::new(Language::Arabic))
        .build()
}

fn best_lines(searcher: &Searcher, field: Field, query: &str) -> tantivy::Result<Vec<String>> {
    let mut terms = Vec::new();
    let mut tokenizer = searcher.index().tokenizer_for_field(field)?;
    // Word by word, as the query parser reads them
    for word in query.split_whitespace() {
        let mut stream = tokenizer.token_stream(word);
        stream.process(&mut |token| terms.push(Term::from_field_text(field, &token.text)));
    }
    let query = BooleanQuery::new_multiterms_query(terms);
    let mut lines = Vec::new();
    for (_, hit) in searcher.search(&query, &TopDocs::with_limit(10).order_by_score())? {
        let numbers = searcher.segment_reader(hit.segment_ord).fast_fields().u64("line")?;
        lines.extend(numbers.first(hit.doc_id).map(|number| number.to_string()));
    }
    Ok(lines)
}
