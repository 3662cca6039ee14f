//! Runs the requests that all the bindings share; see bindings/testdata/README.md.

use std::path::Path;

use arner::{Column, Error, Flags, Gazetteer, Model, NameList, Result, Tagging, Terms, Text};

#[test]
fn gives_the_expected_results() {
    std::env::set_current_dir("../../testdata").unwrap();
    for block in std::fs::read_to_string("expected.txt").unwrap().trim_end().split("\n\n") {
        let mut lines = block.lines();
        let request = lines.next().unwrap();
        let fields: Vec<_> = request[2..].split('|').chain([""]).collect();
        let answer = answer(fields[0], fields[1], fields[2], fields[3]).unwrap_or_else(show_error);
        assert_eq!(answer, lines.collect::<Vec<_>>(), "{request}");
    }
}

fn answer(operation: &str, path: &str, text: &str, extra: &str) -> Result<Vec<String>> {
    let model = Model::open(path)?;
    let mut session = model.session()?;
    let bytes = text.split("~~~").map(str::as_bytes).collect::<Vec<_>>().join(&b"\xED\xA0\x80"[..]);
    Ok(match operation {
        "describe" => vec![format!(
            "model {} [{}] {} {} {}",
            model.name(),
            model.description(),
            model.format_version(),
            model.as_bytes().len(),
            model.kinds().collect::<Vec<_>>().join(" ")
        )],
        "tag" => show(session.tag(&bytes, Flags::NONE)?),
        "tag-in-detail" => {
            show(session.tag(text, Flags::KEYS | Flags::CONFIDENCE | Flags::TOKENS)?)
        }
        "tag-skipping" => show(session.tag(&bytes, Flags::SKIP_INVALID_UTF8)?),
        "tag-tokens" => {
            let [words, values] = [text, extra].map(|line| Vec::from_iter(line.split_whitespace()));
            let column = (!values.is_empty()).then_some(Column { name: "2", values: &values });
            show(session.tag_tokens(&words, column.as_slice(), Flags::KEYS)?)
        }
        "tag-with-names" => {
            let gazetteer = Gazetteer::new(&[
                NameList { kind: "SHIP", names: &["نجمة الصباح"], ..NameList::default() },
                NameList {
                    kind: "LOC",
                    names: &[],
                    path: Some(Path::new(extra)),
                    encoding: Some("windows-1256"),
                },
            ])?;
            show(model.session_with(&gazetteer)?.tag(text, Flags::CONFIDENCE)?)
        }
        "analyze" => session.analyze(text, Flags::NONE)?.iter().map(show_segment).collect(),
        "document-terms" => show_terms(session.document_terms(&bytes, Flags::NONE)?),
        "document-terms-skipping" => {
            show_terms(session.document_terms(&bytes, Flags::SKIP_INVALID_UTF8)?)
        }
        "query-terms" => show_terms(session.query_terms(&bytes, Flags::NONE)?),
        "prefix-terms" => show_terms(session.query_terms(text, Flags::AS_PREFIX)?),
        "transliterate" => {
            let latin = session.to_buckwalter(text)?.to_owned();
            vec![format!("latin {latin}"), format!("arabic {}", session.from_buckwalter(&latin)?)]
        }
        _ => panic!("unknown operation {operation}"),
    })
}

fn span(range: std::ops::Range<usize>) -> String {
    format!("{}-{}", range.start, range.end)
}

fn show<T: Text + ?Sized>(tagging: Tagging<T>) -> Vec<String> {
    let entities = tagging.entities().map(|e| {
        let (name, words, key) = (span(e.range()), span(e.word_range()), e.key().unwrap_or(""));
        let level = e.level().map(|level| format!(" {level}")).unwrap_or_default();
        format!("entity {} {name} {words} {:.3} [{key}]{level}", e.kind(), e.confidence())
    });
    let tokens = tagging.tokens().map(|t| {
        format!("token {} {} {} {:.3}", t.label(), span(t.range()), t.sentence(), t.confidence())
    });
    entities.chain(tokens).collect()
}

fn show_segment(s: &arner::Segment) -> String {
    let strings = [s.form, s.stem, s.part_of_speech, s.chunk, s.features].join(" ");
    format!("segment {} {} {} {strings}", span(s.range.clone()), s.word, s.sentence)
}

fn show_terms(terms: Terms) -> Vec<String> {
    terms
        .map(|t| format!("term {} {} {} {}", t.text, span(t.range), t.position, t.kind as u32))
        .collect()
}

fn show_error(error: Error) -> Vec<String> {
    let status = error.kind() as u32 + 1; // The kinds are in the order of the statuses.
    vec![format!("error {status} {} {error}", error.offset().unwrap_or(0))]
}
