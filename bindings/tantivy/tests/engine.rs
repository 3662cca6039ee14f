//! The analysis in the real engine. One file, since each would be linked with all of Tantivy.

use arner::{Gazetteer, Model, NameList};
use arner_tantivy::Analysis;
use tantivy::collector::DocSetCollector;
use tantivy::query::QueryParser;
use tantivy::schema::{Field, Schema, TextFieldIndexing, TextOptions};
use tantivy::snippet::SnippetGenerator;
use tantivy::tokenizer::RawTokenizer;
use tantivy::{Index, IndexWriter, doc};

const BUDGET: usize = 15_000_000; // The least that Tantivy takes, which gives one thread
const DOCUMENTS: [&str; 4] = [
    "سافر نجيب محفوظ إلى لُبْنَان",
    "عاد من الشام وبلبنان أقام",
    "يشرب الأطفال اللبن",
    "هذا السر محفوظ في الصندوق",
];

struct Corpus {
    analysis: Analysis,
    index: Index,
    text: Field,
}

impl Corpus {
    fn empty(analysis: Analysis) -> Self {
        let mut schema = Schema::builder();
        let text = schema.add_text_field("text", analysis.text_options());
        let index = Index::create_in_ram(schema.build());
        analysis.register(&index).unwrap();
        Self { analysis, index, text }
    }

    fn of(documents: &[&str]) -> Self {
        let corpus = Self::empty(Analysis::builtin().unwrap());
        corpus.add(corpus.analysis.writer(&corpus.index, BUDGET).unwrap(), documents);
        corpus
    }

    fn add(&self, mut writer: IndexWriter, documents: &[&str]) {
        for &document in documents {
            writer.add_document(doc!(self.text => document)).unwrap();
        }
        writer.commit().unwrap();
        self.analysis.check().unwrap();
    }

    fn parser(&self) -> QueryParser {
        QueryParser::for_index(&self.index, vec![self.text])
    }

    fn find(&self, query: &str) -> Vec<u32> {
        let query = self.parser().parse_query(query).unwrap();
        let hits = self.index.reader().unwrap().searcher().search(&query, &DocSetCollector);
        let mut documents: Vec<_> = hits.unwrap().iter().map(|hit| hit.doc_id).collect();
        documents.sort_unstable();
        documents
    }
}

fn tiny(name: &str) -> Model {
    Model::open(format!("../testdata/{name}.arner")).unwrap()
}

fn with_ships() -> Analysis {
    let ships = NameList { kind: "SHIP", names: &["نجمة الصباح"], ..NameList::default() };
    Analysis::new(Model::builtin().unwrap(), Some(Gazetteer::new(&[ships]).unwrap())).unwrap()
}

fn facets(analysis: &Analysis, text: &str) -> Vec<String> {
    analysis.facets(text).unwrap().iter().map(|facet| facet.to_path().join("/")).collect()
}

#[test]
fn the_stock_parser_finds_words_and_phrases_with_either_writer() {
    let plain = Corpus::empty(Analysis::builtin().unwrap());
    plain.add(plain.index.writer(BUDGET).unwrap(), &DOCUMENTS);
    for corpus in [Corpus::of(&DOCUMENTS), plain] {
        for (query, documents) in [
            ("لبنان", &[0, 1][..]),
            ("اللبن", &[2]),
            ("محفوظ", &[0, 3]), // A name in one, and not in the other
            ("\"نجيب محفوظ\"", &[0]),
            ("\"محفوظ نجيب\"", &[]),
            ("\"إلى لبنان\"", &[0]),
            ("\"من لبنان\"", &[]),
            ("في اللبن", &[2]),
            ("+في +اللبن", &[2]),
        ] {
            assert_eq!(corpus.find(query), documents, "{query}");
        }
    }
}

#[test]
fn a_type_stands_for_a_word_of_a_name() {
    let corpus = Corpus::of(&DOCUMENTS);
    assert_eq!(corpus.find("+لبنان -_PER"), [1]);
    assert_eq!(corpus.find("\"سافر _PER\""), [0]);
    assert_eq!(corpus.find("\"سافر _LOC\""), [0; 0]);
}

#[test]
fn snippets_mark_whole_words() {
    let corpus = Corpus::of(&DOCUMENTS);
    let searcher = corpus.index.reader().unwrap().searcher();
    let query = corpus.parser().parse_query("لبنان _PER").unwrap();
    let stock = SnippetGenerator::create(&searcher, &query, corpus.text).unwrap();
    assert_eq!(stock.snippet(DOCUMENTS[1]).to_html(), "عاد من الشام <b>وبلبنان</b> أقام");
    let ours = corpus.analysis.snippet_generator(&searcher, &query, corpus.text).unwrap();
    assert_eq!(
        ours.snippet(DOCUMENTS[0]).to_html(),
        "سافر <b>نجيب</b> <b>محفوظ</b> إلى <b>لُبْنَان</b>"
    );
}

#[test]
fn facets_are_the_distinct_names_and_no_other_mentions() {
    assert_eq!(facets(&with_ships(), "نجمة الصباح، وبنجمه الصباح"), ["SHIP/نجمه الصباح"]);
    let mentions = Analysis::new(tiny("mentions"), None).unwrap();
    assert_eq!(facets(&mentions, "سمير هو الوزير في حلب"), ["LOC/حلب", "PER/سمير"]);
}

#[test]
fn odd_text_is_indexed() {
    let long_word = format!("{} لبنان", "ض".repeat(1 << 20));
    let forty_bytes = "Donaudampfschifffahrtsgesellschaftskapitaen";
    let corpus = Corpus::of(&["", "\0زار\0لبنان\0", "\u{FFFD}لبنان🌙", &long_word, forty_bytes]);
    assert_eq!(corpus.find("لبنان"), [1, 2, 3]);
    assert_eq!(corpus.find(forty_bytes), [4]);
}

#[test]
fn no_word_is_lost_or_moved_where_text_is_cut_into_pieces() {
    let corpus = Corpus::empty(Analysis::builtin().unwrap());
    let mut tokenizer = corpus.index.tokenizer_for_field(corpus.text).unwrap();
    for separator in [" ", "\n", "\0"] {
        let text = format!("{separator}لبنان").repeat(200_000);
        let mut words = 0;
        tokenizer.token_stream(&text).process(&mut |token| {
            assert_eq!((token.text.as_str(), token.position), ("لبنان", words));
            assert_eq!((token.offset_from, token.offset_to), (words * 11 + 1, words * 11 + 11));
            words += 1;
        });
        assert_eq!(words, 200_000);
    }
}

#[test]
fn a_document_may_exceed_the_limit_of_one_call() {
    let document = format!("سافر{}نجيب محفوظ", format!("{}\n", " ".repeat(1023)).repeat(257 << 10));
    let corpus = Corpus::of(&[&document]);
    assert_eq!(corpus.find("\"سافر _PER محفوظ\""), [0]);
    assert_eq!(facets(&corpus.analysis, &document), ["PER/نجيب محفوظ"]);
}

#[test]
fn indexing_threads_share_an_analysis() {
    let corpus = Corpus::empty(Analysis::builtin().unwrap());
    let options = tantivy::indexer::IndexWriterOptions::builder().num_worker_threads(4).build();
    let writer = corpus.analysis.writer_with_options(&corpus.index, options).unwrap();
    corpus.add(writer, &DOCUMENTS.repeat(500));
    assert_eq!(corpus.find("\"سافر _PER محفوظ إلى لبنان\"").len(), 500);
}

#[test]
fn the_writer_keeps_the_tokenizers_of_other_fields() {
    let analysis = Analysis::builtin().unwrap();
    let mut schema = Schema::builder();
    let indexing = TextFieldIndexing::default().set_tokenizer("whole");
    let text = schema.add_text_field("text", TextOptions::default().set_indexing_options(indexing));
    let corpus = Corpus { analysis, index: Index::create_in_ram(schema.build()), text };
    corpus.index.tokenizers().register("whole", RawTokenizer::default());
    corpus.add(corpus.analysis.writer(&corpus.index, BUDGET).unwrap(), &["a b", "a"]);
    assert_eq!(corpus.find("a"), [1]);
}

#[test]
fn an_index_of_other_terms_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut schema = Schema::builder();
    schema.add_json_field("text", with_ships().text_options());
    Index::create_in_dir(&folder, schema.build()).unwrap();

    let index = Index::open_in_dir(&folder).unwrap();
    let other = Analysis::builtin().unwrap();
    assert!(other.register(&index).unwrap_err().to_string().contains("rebuild it"));
    assert!(other.writer::<tantivy::TantivyDocument>(&index, BUDGET).is_err());
    with_ships().register(&index).unwrap();
}

#[test]
fn a_model_that_needs_columns_is_refused() {
    assert!(Analysis::new(tiny("columns"), None).unwrap_err().to_string().contains("column"));
}
