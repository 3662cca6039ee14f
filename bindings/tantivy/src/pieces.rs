//! Cuts text of any size into pieces for the library, which also bounds a session's memory.

const MAX_BYTES: usize = 1 << 20;

/// The longest start of the text that fits in a piece. It ends after a line break if it can, since
/// no name crosses one, and otherwise between words.
pub fn first_piece(text: &str) -> &str {
    if text.len() <= MAX_BYTES {
        return text;
    }
    let end = (0..=MAX_BYTES).rfind(|&end| text.is_char_boundary(end)).unwrap_or_default();
    let piece = &text[..end];
    let cut = piece.rfind('\n').or_else(|| piece.rfind([' ', '\t', '\r', '\0']));
    cut.map_or(piece, |cut| &piece[..=cut])
}
