//! What may outlive what, and what may be shared.

use arner::{Column, ErrorKind, Flags, Gazetteer, Model, NameList, Session};

const TINY: &[u8] = include_bytes!("../../../testdata/tiny.arner");
const SENTENCE: &str = "أقامت ليلى حداد بحلب";
const NAMES: [&str; 2] = ["ليلى حداد", "حلب"];

fn names<'t>(session: &mut Session, text: &'t str) -> Vec<&'t str> {
    let tagging = session.tag(text, Flags::NONE).unwrap();
    tagging.entities().map(|entity| entity.text()).collect()
}

#[test]
fn a_session_outlives_its_model_its_gazetteer_and_their_sources() {
    let mut file = TINY.to_vec();
    let model = Model::from_bytes(&file).unwrap();
    let ships = NameList { kind: "SHIP", names: &["نورس"], ..NameList::default() };
    let mut session = model.session_with(&Gazetteer::new(&[ships]).unwrap()).unwrap();
    file.fill(0);
    drop(model);
    assert_eq!(names(&mut session, SENTENCE), NAMES);
    assert_eq!(names(&mut session, "نورس"), ["نورس"]);
    let unlisted = Model::from_static(TINY).unwrap().session().unwrap();
    assert_ne!(session.terms_fingerprint(), unlisted.terms_fingerprint());
}

#[test]
fn an_opened_model_outlives_its_file() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/truncated.arner");
    std::fs::write(path, TINY).unwrap();
    let model = Model::open(path).unwrap();
    std::fs::write(path, "").unwrap();
    assert_eq!(names(&mut model.session().unwrap(), SENTENCE), NAMES);
}

#[test]
fn threads_share_a_mapped_model() {
    // SAFETY: Nothing writes to the fixture.
    let model = unsafe { Model::map("../../testdata/tiny.arner") }.unwrap();
    assert_eq!(model.fingerprint(), Model::from_static(TINY).unwrap().fingerprint());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut session = model.session().unwrap();
                for _ in 0..500 {
                    assert_eq!(names(&mut session, SENTENCE), NAMES);
                }
            });
        }
    });
}

#[test]
fn bad_arguments_are_errors_that_leave_the_session_fit() {
    let mut session = Model::from_static(TINY).unwrap().session().unwrap();
    assert_eq!(Model::from_bytes(&[]).unwrap_err().kind(), ErrorKind::Model);
    assert_eq!(Model::open("a\0b").unwrap_err().kind(), ErrorKind::Argument);
    for (name, values) in [("2", &[][..]), ("\0", &["x"])] {
        let tagged = session.tag_tokens(&["حلب"], &[Column { name, values }], Flags::NONE);
        assert_eq!(tagged.unwrap_err().kind(), ErrorKind::Argument);
    }
    assert_eq!(session.analyze(b"a\xFF", Flags::NONE).unwrap_err().offset(), Some(1));
    assert_eq!(names(&mut session, SENTENCE), NAMES);
}
