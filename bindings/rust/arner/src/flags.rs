use std::ops::BitOr;

use arner_sys as sys;

/// Asks for more than types and ranges. Combine flags with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags(pub(crate) u32);

impl Flags {
    /// Types and ranges only.
    pub const NONE: Self = Self(0);
    /// Gives [`Entity::key`](crate::Entity::key).
    pub const KEYS: Self = Self(sys::ARNER_WITH_KEYS);
    /// Gives [`Entity::confidence`](crate::Entity::confidence). SVM models do not support it.
    pub const CONFIDENCE: Self = Self(sys::ARNER_WITH_CONFIDENCE);
    /// Gives [`Tagging::tokens`](crate::Tagging::tokens).
    pub const TOKENS: Self = Self(sys::ARNER_WITH_TOKENS);
    /// Reads bytes that are not UTF-8 as separators, as an indexer may want.
    pub const SKIP_INVALID_UTF8: Self = Self(sys::ARNER_SKIP_INVALID_UTF8);
    /// Tells [`Session::query_terms`](crate::Session::query_terms) that the last word is unfinished.
    pub const AS_PREFIX: Self = Self(sys::ARNER_AS_PREFIX);
}

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
