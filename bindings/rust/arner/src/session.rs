use std::ffi::c_char;
use std::ptr::null;

use arner_sys as sys;

use crate::error::call;
use crate::{Error, Flags, Result, Segment, Tagging, Terms, Text, ffi};

/// A column that a model was trained with.
#[derive(Clone, Copy, Debug)]
pub struct Column<'a> {
    /// Such as "2".
    pub name: &'a str,
    /// One for each token.
    pub values: &'a [&'a str],
}

/// Scratch space for one thread at a time. Once warm, [`tag`](Self::tag) allocates nothing.
///
/// Results borrow the session, so none can be read after the call that overwrites it:
///
/// ```compile_fail,E0499
/// # use arner::{Flags, Model};
/// let mut session = Model::builtin()?.session()?;
/// let first = session.tag("باريس", Flags::NONE)?;
/// session.tag("القاهرة", Flags::NONE)?;
/// first.entities().count();
/// # Ok::<(), arner::Error>(())
/// ```
///
/// Nor after the session is gone:
///
/// ```compile_fail,E0505
/// # use arner::{Flags, Model};
/// let mut session = Model::builtin()?.session()?;
/// let key = session.tag("باريس", Flags::KEYS)?.entities().next().unwrap().key();
/// drop(session);
/// println!("{key:?}");
/// # Ok::<(), arner::Error>(())
/// ```
#[derive(Debug)]
pub struct Session {
    raw: *mut sys::arner_session,
    joined_tokens: String,
}

// SAFETY: A session may move between threads, and all that changes it takes `&mut self`.
unsafe impl Send for Session {}

type Transliteration = unsafe extern "C" fn(
    *mut sys::arner_session,
    *const c_char,
    usize,
    *mut sys::arner_string,
    *mut sys::arner_error,
) -> sys::arner_status;

type TermFinder = unsafe extern "C" fn(
    *mut sys::arner_session,
    *const c_char,
    usize,
    u32,
    *mut sys::arner_terms,
    *mut sys::arner_error,
) -> sys::arner_status;

impl Session {
    pub(crate) fn own(raw: *mut sys::arner_session) -> Self {
        Self { raw, joined_tokens: String::new() }
    }

    /// The instruction set in use, such as "avx2".
    pub fn simd(&self) -> &str {
        // SAFETY: The name lives at least as long as the session.
        unsafe { ffi::terminated(sys::arner_session_simd(self.raw)) }
    }

    /// Finds the names in up to 256 MiB of text, which may be a string or bytes.
    pub fn tag<'s, 't, T: Text + ?Sized>(
        &'s mut self,
        text: &'t T,
        flags: Flags,
    ) -> Result<Tagging<'s, 't, T>> {
        let sys::arner_string { data, length } = ffi::view(text.as_ref());
        let mut result = sys::ARNER_RESULT_INIT;
        // SAFETY: The text outlives the call, and the result lasts while the session is borrowed.
        unsafe {
            call(|error| sys::arner_tag(self.raw, data, length, flags.0, &mut result, error))?;
            Ok(Tagging::new(&result, text))
        }
    }

    /// Labels one sentence of the caller's words. Ranges are those of the tokens joined by single
    /// spaces. Most models need no columns.
    ///
    /// ```
    /// # use arner::{Flags, Model};
    /// let mut session = Model::builtin()?.session()?;
    /// let tagging = session.tag_tokens(&["سافر", "نجيب", "محفوظ", "إلى", "باريس"], &[], Flags::NONE)?;
    /// let labels: Vec<_> = tagging.tokens().map(|token| token.label()).collect();
    /// assert_eq!(labels, ["O", "B-PER", "I-PER", "O", "B-LOC"]);
    /// # Ok::<(), arner::Error>(())
    /// ```
    pub fn tag_tokens(
        &mut self,
        tokens: &[&str],
        columns: &[Column<'_>],
        flags: Flags,
    ) -> Result<Tagging<'_, '_>> {
        let mut buffers = Vec::with_capacity(columns.len());
        for Column { name, values } in columns {
            if values.len() != tokens.len() {
                let (found, wanted) = (values.len(), tokens.len());
                return Err(Error::argument(format!(
                    "column {name:?} has {found} values for {wanted} tokens"
                )));
            }
            buffers.push((ffi::c_string(name)?, ffi::views(values)));
        }
        let columns: Vec<_> = buffers
            .iter()
            .map(|(name, values)| sys::arner_column {
                name: name.as_ptr(),
                values: values.as_ptr(),
            })
            .collect();
        self.joined_tokens = tokens.join(" ");
        let tokens = ffi::views(tokens);
        let mut result = sys::ARNER_RESULT_INIT;
        // SAFETY: As in `tag`; and every column has a value for each token.
        unsafe {
            call(|error| {
                sys::arner_tag_tokens(
                    self.raw,
                    tokens.as_ptr(),
                    tokens.len(),
                    columns.as_ptr(),
                    columns.len(),
                    flags.0,
                    &mut result,
                    error,
                )
            })?;
            Ok(Tagging::new(&result, self.joined_tokens.as_str()))
        }
    }

    /// Splits words into segments and describes each. Of the flags, it takes
    /// [`Flags::SKIP_INVALID_UTF8`].
    ///
    /// ```
    /// # use arner::{Flags, Model};
    /// let mut session = Model::builtin()?.session()?;
    /// let to = &session.analyze("سافر إلى باريس", Flags::NONE)?[1];
    /// assert_eq!((to.form, to.part_of_speech, to.chunk), ("إلى", "ADP", "B-PP"));
    /// # Ok::<(), arner::Error>(())
    /// ```
    pub fn analyze<T: Text + ?Sized>(
        &mut self,
        text: &T,
        flags: Flags,
    ) -> Result<Vec<Segment<'_>>> {
        let sys::arner_string { data, length } = ffi::view(text.as_ref());
        let mut analysis = sys::ARNER_ANALYSIS_INIT;
        // SAFETY: As in `tag`.
        unsafe {
            call(|error| {
                sys::arner_analyze(self.raw, data, length, flags.0, &mut analysis, error)
            })?;
            let segments = ffi::array(analysis.segments, analysis.segment_count);
            Ok(segments.iter().map(|raw| Segment::new(raw)).collect())
        }
    }

    /// Writes Arabic letters in Buckwalter's transliteration; other characters pass through.
    pub fn to_buckwalter(&mut self, text: &str) -> Result<&str> {
        self.transliterate(sys::arner_to_buckwalter, text)
    }

    /// Undoes [`to_buckwalter`](Self::to_buckwalter).
    pub fn from_buckwalter(&mut self, text: &str) -> Result<&str> {
        self.transliterate(sys::arner_from_buckwalter, text)
    }

    /// What to index. A word's first term depends on its spelling alone; a word in a name also gets
    /// its key, if that differs, and the name's type. Of the flags, it takes
    /// [`Flags::SKIP_INVALID_UTF8`].
    ///
    /// ```
    /// # use arner::{Flags, Model};
    /// let mut session = Model::builtin()?.session()?;
    /// let terms = session.document_terms("هو في لبنان", Flags::NONE)?;
    /// assert!(terms.map(|term| term.text).eq(["هو", "في", "لبنان", "_LOC"]));
    /// # Ok::<(), arner::Error>(())
    /// ```
    pub fn document_terms<T: Text + ?Sized>(
        &mut self,
        text: &T,
        flags: Flags,
    ) -> Result<Terms<'_>> {
        self.terms(sys::arner_document_terms, text.as_ref(), flags)
    }

    /// What to look up: one term for each word, which is the first that the word gets in any
    /// document. A type such as "_PER", between spaces, stands for any word of such a name. With
    /// [`Flags::AS_PREFIX`] the last word may get several terms: match any of them as a prefix. It
    /// also takes [`Flags::SKIP_INVALID_UTF8`].
    pub fn query_terms<T: Text + ?Sized>(&mut self, text: &T, flags: Flags) -> Result<Terms<'_>> {
        self.terms(sys::arner_query_terms, text.as_ref(), flags)
    }

    /// Covers all that decides the terms: the model, the gazetteer, the library's rules and the
    /// version of Unicode. Keep it with an index, and rebuild the index when it differs.
    pub fn terms_fingerprint(&self) -> u64 {
        // SAFETY: The session is live.
        unsafe { sys::arner_terms_fingerprint(self.raw) }
    }

    fn terms(&mut self, function: TermFinder, text: &[u8], flags: Flags) -> Result<Terms<'_>> {
        let sys::arner_string { data, length } = ffi::view(text);
        let mut terms = sys::ARNER_TERMS_INIT;
        // SAFETY: As in `tag`.
        unsafe {
            call(|error| function(self.raw, data, length, flags.0, &mut terms, error))?;
            Ok(Terms::new(&terms))
        }
    }

    fn transliterate(&mut self, function: Transliteration, text: &str) -> Result<&str> {
        let mut result = sys::arner_string { data: null(), length: 0 };
        // SAFETY: As in `tag`.
        unsafe {
            call(|error| function(self.raw, text.as_ptr().cast(), text.len(), &mut result, error))?;
            Ok(ffi::counted(result.data, result.length))
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: The handle is ours alone, and no result borrows it any more.
        unsafe { sys::arner_session_destroy(self.raw) }
    }
}
