//! Indexes a few sentences. For each query among the arguments, prints what matches, highlighted,
//! and counts the names in it.

use std::error::Error;

use arner_tantivy::Analysis;
use tantivy::collector::{FacetCollector, TopDocs};
use tantivy::query::QueryParser;
use tantivy::schema::{FacetOptions, STORED, Schema};
use tantivy::{Index, TantivyDocument, doc};

const DOCUMENTS: [&str; 4] = [
    "أقام نجيب محفوظ بالقاهرة طوال حياته",
    "سافر نجيب محفوظ من القاهره إلى لُبْنَان",
    "يكثر في لبنان شجر الأرز",
    "يشرب الأطفال اللبن كل صباح",
];

fn main() -> Result<(), Box<dyn Error>> {
    let analysis = Analysis::builtin()?;
    let mut schema = Schema::builder();
    let text = schema.add_text_field("text", analysis.text_options() | STORED);
    let names = schema.add_facet_field("names", FacetOptions::default());
    let index = Index::create_in_ram(schema.build());
    analysis.register(&index)?;

    let mut writer = analysis.writer(&index, 50_000_000)?;
    for sentence in DOCUMENTS {
        let mut document = doc!(text => sentence);
        for name in analysis.facets(sentence)? {
            document.add_facet(names, name);
        }
        writer.add_document(document)?;
    }
    let prepared = writer.prepare_commit()?;
    analysis.check()?;
    prepared.commit()?;

    let searcher = index.reader()?.searcher();
    let parser = QueryParser::for_index(&index, vec![text]);
    for argument in std::env::args().skip(1) {
        let query = parser.parse_query(&argument)?;
        let mut counter = FacetCollector::for_field("names");
        counter.add_facet("/PER");
        counter.add_facet("/LOC");
        let (hits, counts) =
            searcher.search(&query, &(TopDocs::with_limit(10).order_by_score(), counter))?;

        println!("{argument}");
        let snippets = analysis.snippet_generator(&searcher, &query, text)?;
        for (_, address) in hits {
            let document: TantivyDocument = searcher.doc(address)?;
            println!("  {}", snippets.snippet_from_doc(&document).to_html());
        }
        for (name, count) in counts.get("/") {
            println!("  {count} {name}");
        }
    }
    Ok(())
}
