use std::ops::Range;

use arner_sys as sys;

use crate::ffi;

/// A word, or one of the clitics and the host that it is made of. Its strings borrow the session,
/// and are "_" where the model has nothing to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Segment<'s> {
    /// In bytes of the text.
    pub range: Range<usize>,
    /// Counted from 0 over the whole text.
    pub word: usize,
    /// Counted from 0.
    pub sentence: usize,
    /// With hidden spelling restored: للعراق is ل and العراق.
    pub form: &'s str,
    /// The form without its affixes.
    pub stem: &'s str,
    /// Universal Dependencies' tag.
    pub part_of_speech: &'s str,
    /// The base phrase, in IOB2.
    pub chunk: &'s str,
    /// As in CoNLL-U: "Definite=Def|Gender=Fem".
    pub features: &'s str,
}

impl<'s> Segment<'s> {
    /// # Safety
    /// The segment must come from a session that stays borrowed for `'s`.
    pub(crate) unsafe fn new(raw: &'s sys::arner_segment) -> Self {
        // SAFETY: The caller's promise.
        let text = |pointer| unsafe { ffi::terminated(pointer) };
        Self {
            range: raw.start..raw.end,
            word: raw.word,
            sentence: raw.sentence,
            form: text(raw.form),
            stem: text(raw.stem),
            part_of_speech: text(raw.part_of_speech),
            chunk: text(raw.chunk),
            features: text(raw.features),
        }
    }
}
