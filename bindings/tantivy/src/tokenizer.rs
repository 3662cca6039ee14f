use std::ops::Range;
use std::sync::Arc;

use arner::{Flags, TermKind, Terms};
use tantivy::tokenizer::{Token, TokenStream, Tokenizer};

use crate::pieces::first_piece;
use crate::sessions::Sessions;

/// Which of the library's terms a tokenizer gives.
#[derive(Clone, Copy)]
pub enum Mode {
    /// One for each word. Tantivy would turn a query's stacked terms into a phrase.
    Query,
    /// Also the keys and types of names.
    Document,
}

#[derive(Clone)]
pub struct TermTokenizer {
    sessions: Arc<Sessions>,
    mode: Mode,
    piece: PieceTerms,
    token: Token,
}

impl TermTokenizer {
    pub fn new(sessions: Arc<Sessions>, mode: Mode) -> Self {
        Self { sessions, mode, piece: PieceTerms::default(), token: Token::default() }
    }
}

impl Tokenizer for TermTokenizer {
    type TokenStream<'a> = TermStream<'a>;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> TermStream<'a> {
        self.piece.clear();
        self.token.reset();
        TermStream { tokenizer: self, text, bytes_read: 0, words_read: 0, next: 0 }
    }
}

/// A copy of one piece's terms, so that the session can go back at once.
#[derive(Clone, Default)]
struct PieceTerms {
    texts: String,
    terms: Vec<SavedTerm>,
}

#[derive(Clone)]
struct SavedTerm {
    text: Range<usize>,
    word: Range<usize>,
    position: usize,
}

impl PieceTerms {
    fn clear(&mut self) {
        self.texts.clear();
        self.terms.clear();
    }

    /// Moves the terms past what came before the piece, and returns how many words it has.
    fn save(
        &mut self,
        terms: Terms<'_>,
        mode: Mode,
        bytes_before: usize,
        words_before: usize,
    ) -> usize {
        // The query parser passes unquoted words one at a time. Leaving out the function words among
        // those ranks better, and those of phrases and documents stay, so that a phrase is exact.
        let alone = matches!(mode, Mode::Query) && terms.len() == 1 && bytes_before == 0;
        let mut words = 0;
        for term in terms {
            words = term.position + 1;
            if alone && term.kind == TermKind::FunctionWord {
                continue;
            }
            let start = self.texts.len();
            self.texts.push_str(term.text);
            if term.kind == TermKind::Type {
                self.texts[start..].make_ascii_lowercase(); // Snippets mark no other terms.
            }
            self.terms.push(SavedTerm {
                text: start..self.texts.len(),
                word: bytes_before + term.range.start..bytes_before + term.range.end,
                position: words_before + term.position,
            });
        }
        words
    }
}

pub struct TermStream<'a> {
    tokenizer: &'a mut TermTokenizer,
    text: &'a str,
    bytes_read: usize,
    words_read: usize,
    next: usize,
}

impl TermStream<'_> {
    fn read_piece(&mut self) {
        let TermTokenizer { sessions, mode, piece, .. } = self.tokenizer;
        let text = first_piece(&self.text[self.bytes_read..]);
        piece.clear();
        let words = sessions.lend(|session| {
            let terms = match mode {
                Mode::Query => session.query_terms(text, Flags::NONE),
                Mode::Document => session.document_terms(text, Flags::NONE),
            }?;
            Ok(piece.save(terms, *mode, self.bytes_read, self.words_read))
        });
        match words {
            Ok(words) => self.words_read += words,
            Err(error) => {
                log::error!("arner gave no terms for {} bytes of text: {error}", text.len());
                sessions.failure.get_or_init(|| error);
            }
        }
        self.bytes_read += text.len();
        self.next = 0;
    }
}

impl TokenStream for TermStream<'_> {
    fn advance(&mut self) -> bool {
        while self.next == self.tokenizer.piece.terms.len() {
            if self.bytes_read == self.text.len() {
                return false;
            }
            self.read_piece();
        }
        let TermTokenizer { piece, token, .. } = self.tokenizer;
        let term = &piece.terms[self.next];
        self.next += 1;
        token.text.clear();
        token.text.push_str(&piece.texts[term.text.clone()]);
        (token.offset_from, token.offset_to) = (term.word.start, term.word.end);
        token.position = term.position;
        true
    }

    fn token(&self) -> &Token {
        &self.tokenizer.token
    }

    fn token_mut(&mut self) -> &mut Token {
        &mut self.tokenizer.token
    }
}
