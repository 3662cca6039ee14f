package arner

// #include <arner/arner.h>
import "C"

import (
	"strings"
	"unsafe"
)

// A TermKind says what a search term stands for.
type TermKind int

const (
	// TermStem is an ordinary word's light stem, or a word of another script.
	TermStem TermKind = C.ARNER_TERM_STEM
	// TermName is a word of a name, unstemmed.
	TermName TermKind = C.ARNER_TERM_NAME
	// TermFunctionWord is a word such as في, for an engine that drops stop words.
	TermFunctionWord TermKind = C.ARNER_TERM_FUNCTION_WORD
	// TermType is a marker such as "_PER", on each word of a name.
	TermType TermKind = C.ARNER_TERM_TYPE
)

// A Term is what a search engine indexes or looks up.
type Term struct {
	Text       string
	Start, End int // The whole word
	Position   int // Counts words from 0, without gaps. A word's terms share it.
	Kind       TermKind
}

// DocumentTerms returns what to index. A word's first term depends on its spelling alone; a word in
// a name also gets its key, if that differs, and the name's type. Of the flags, it takes
// [SkipInvalidUTF8].
func (m *Model) DocumentTerms(text string, flags Flags) ([]Term, error) {
	data, length := textOf(text)
	return m.terms(func(s *session, terms *C.arner_terms) C.arner_status {
		return C.arner_document_terms(s.handle, data, length, C.uint32_t(flags), terms, s.failure)
	})
}

// QueryTerms returns what to look up: one term for each word, which is the first that the word gets
// in any document. A type such as "_PER", between spaces, stands for any word of such a name. With
// [AsPrefix] the last word may get several terms: match any of them as a prefix. It also takes
// [SkipInvalidUTF8].
func (m *Model) QueryTerms(text string, flags Flags) ([]Term, error) {
	data, length := textOf(text)
	return m.terms(func(s *session, terms *C.arner_terms) C.arner_status {
		return C.arner_query_terms(s.handle, data, length, C.uint32_t(flags), terms, s.failure)
	})
}

// TermsFingerprint covers all that decides the terms: the model, its name lists, the library's rules
// and the version of Unicode. Keep it with an index, and rebuild the index when it differs.
func (m *Model) TermsFingerprint() (uint64, error) {
	return withSession(m.sessions, func(s *session) (uint64, error) {
		return uint64(C.arner_terms_fingerprint(s.handle)), nil
	})
}

func (m *Model) terms(find func(*session, *C.arner_terms) C.arner_status) ([]Term, error) {
	return withSession(m.sessions, func(s *session) ([]Term, error) {
		found := C.arner_terms{size: C.sizeof_arner_terms, term_size: C.sizeof_arner_term}
		err := s.check(find(s, &found))

		size := 0
		for _, term := range unsafe.Slice(found.terms, found.term_count) {
			size += int(term.length)
		}
		var texts strings.Builder // One allocation for them all
		texts.Grow(size)
		return convert(found.terms, found.term_count, func(term *C.arner_term) Term {
			return Term{
				Text:     appendString(&texts, term.text, term.length),
				Start:    int(term.start),
				End:      int(term.end),
				Position: int(term.position),
				Kind:     TermKind(term.kind),
			}
		}), err
	})
}
