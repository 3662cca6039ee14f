use std::ops::Range;
use std::slice;

use arner_sys as sys;

use crate::ffi;

/// What a search term stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TermKind {
    /// An ordinary word's light stem, or a word of another script.
    Stem,
    /// A word of a name, unstemmed.
    Name,
    /// A word such as في, for an engine that drops stop words.
    FunctionWord,
    /// A marker such as "_PER", on each word of a name.
    Type,
}

/// What a search engine indexes or looks up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term<'s> {
    /// It borrows the session.
    pub text: &'s str,
    /// The bytes of the whole word.
    pub range: Range<usize>,
    /// Counts words from 0, without gaps. A word's terms share it.
    pub position: usize,
    /// What the term stands for.
    pub kind: TermKind,
}

/// The terms of a text, in its order.
#[derive(Clone, Debug)]
pub struct Terms<'s>(slice::Iter<'s, sys::arner_term>);

impl Terms<'_> {
    /// # Safety
    /// The terms must come from a session that stays borrowed while the result lives.
    pub(crate) unsafe fn new(raw: &sys::arner_terms) -> Self {
        // SAFETY: The caller's promise.
        Self(unsafe { ffi::array(raw.terms, raw.term_count) }.iter())
    }
}

impl<'s> Iterator for Terms<'s> {
    type Item = Term<'s>;

    #[inline]
    fn next(&mut self) -> Option<Term<'s>> {
        self.0.next().map(|raw| Term {
            // SAFETY: The session is borrowed for `'s`.
            text: unsafe { ffi::counted(raw.text, raw.length) },
            range: raw.start..raw.end,
            position: raw.position,
            kind: match raw.kind {
                sys::ARNER_TERM_NAME => TermKind::Name,
                sys::ARNER_TERM_FUNCTION_WORD => TermKind::FunctionWord,
                sys::ARNER_TERM_TYPE => TermKind::Type,
                _ => TermKind::Stem,
            },
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Terms<'_> {}
