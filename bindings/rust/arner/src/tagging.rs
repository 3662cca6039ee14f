//! Views of a session's last result. `'s` borrows the session and `'t` the text, so a name's text
//! outlives the session's next call.

use std::ops::{Index, Range};

use arner_sys as sys;

use crate::ffi;

/// What can be tagged and then sliced: `str`, `String`, `[u8]`, `Vec<u8>` and the like.
pub trait Text: AsRef<[u8]> + Index<Range<usize>> {}

impl<T: AsRef<[u8]> + Index<Range<usize>> + ?Sized> Text for T {}

/// What a session found, in the order of the text.
#[derive(Debug)]
pub struct Tagging<'s, 't, T: ?Sized = str> {
    entities: &'s [sys::arner_entity],
    tokens: &'s [sys::arner_token],
    text: &'t T,
}

impl<'s, 't, T: Text + ?Sized> Tagging<'s, 't, T> {
    /// # Safety
    /// The result must come from a session that stays borrowed for `'s`.
    pub(crate) unsafe fn new(result: &sys::arner_result, text: &'t T) -> Self {
        // SAFETY: The caller's promise.
        unsafe {
            Self {
                entities: ffi::array(result.entities, result.entity_count),
                tokens: ffi::array(result.tokens, result.token_count),
                text,
            }
        }
    }

    /// The names.
    pub fn entities(&self) -> impl ExactSizeIterator<Item = Entity<'s, 't, T>> + use<'s, 't, T> {
        let text = self.text;
        self.entities.iter().map(move |raw| Entity { raw, text })
    }

    /// The labelled words, if [`Flags::TOKENS`](crate::Flags::TOKENS) asked for them or the caller
    /// gave them.
    pub fn tokens(&self) -> impl ExactSizeIterator<Item = Token<'s, 't, T>> + use<'s, 't, T> {
        let text = self.text;
        self.tokens.iter().map(move |raw| Token { raw, text })
    }
}

/// A name in the text.
#[derive(Debug)]
pub struct Entity<'s, 't, T: ?Sized = str> {
    raw: &'s sys::arner_entity,
    text: &'t T,
}

impl<'s, 't, T: Text + ?Sized> Entity<'s, 't, T> {
    /// The type, such as "PER".
    pub fn kind(&self) -> &'s str {
        // SAFETY: The session is borrowed for `'s`.
        unsafe { ffi::terminated(self.raw.r#type) }
    }

    /// From a model of mentions, "NAM", "NOM" or "PRO".
    pub fn level(&self) -> Option<&'s str> {
        // SAFETY: The session is borrowed for `'s`.
        Some(unsafe { ffi::terminated(self.raw.level) }).filter(|level| !level.is_empty())
    }

    /// The name, without its clitics.
    pub fn text(&self) -> &'t T::Output {
        &self.text[self.range()]
    }

    /// The bytes of the name, without its clitics.
    pub fn range(&self) -> Range<usize> {
        self.raw.start..self.raw.end
    }

    /// The bytes of the whole words that hold the name.
    pub fn word_range(&self) -> Range<usize> {
        self.raw.word_start..self.raw.word_end
    }

    /// What spellings of one name share, if [`Flags::KEYS`](crate::Flags::KEYS) asked for it.
    pub fn key(&self) -> Option<&'s str> {
        // SAFETY: The session is borrowed for `'s`.
        (!self.raw.key.is_null())
            .then(|| unsafe { ffi::counted(self.raw.key, self.raw.key_length) })
    }

    /// The probability of exactly this span and type; 0 unless
    /// [`Flags::CONFIDENCE`](crate::Flags::CONFIDENCE) asked for it.
    pub fn confidence(&self) -> f64 {
        self.raw.confidence
    }
}

/// A word or a mark of punctuation.
#[derive(Debug)]
pub struct Token<'s, 't, T: ?Sized = str> {
    raw: &'s sys::arner_token,
    text: &'t T,
}

impl<'s, 't, T: Text + ?Sized> Token<'s, 't, T> {
    /// IOB2, such as "B-PER".
    pub fn label(&self) -> &'s str {
        // SAFETY: The session is borrowed for `'s`.
        unsafe { ffi::terminated(self.raw.label) }
    }

    /// The token as it stands in the text.
    pub fn text(&self) -> &'t T::Output {
        &self.text[self.range()]
    }

    /// The token's bytes.
    pub fn range(&self) -> Range<usize> {
        self.raw.start..self.raw.end
    }

    /// Counted from 0.
    pub fn sentence(&self) -> usize {
        self.raw.sentence
    }

    /// Its entity's, or the probability that it is in none; 0 unless
    /// [`Flags::CONFIDENCE`](crate::Flags::CONFIDENCE) asked for it.
    pub fn confidence(&self) -> f64 {
        self.raw.confidence
    }
}
