package arner

// #include <arner/arner.h>
import "C"

import (
	"fmt"
	"unsafe"
)

// Flags ask for more than types and ranges. Combine them with |.
type Flags uint32

const (
	// WithKeys fills in [Entity.Key].
	WithKeys Flags = C.ARNER_WITH_KEYS
	// WithConfidence fills in [Entity.Confidence]. SVM models do not support it.
	WithConfidence Flags = C.ARNER_WITH_CONFIDENCE
	// WithTokens fills in [Result.Tokens].
	WithTokens Flags = C.ARNER_WITH_TOKENS
	// SkipInvalidUTF8 reads such bytes as separators, as an indexer may want.
	SkipInvalidUTF8 Flags = C.ARNER_SKIP_INVALID_UTF8
)

// An Entity is a name in the text.
type Entity struct {
	Type               string
	Start, End         int     // The name, without its clitics
	WordStart, WordEnd int     // The whole words that hold it
	Key                string  // Shared by spellings of one name
	Confidence         float64 // The probability of exactly this span and type
}

// A Token is a word or a mark of punctuation.
type Token struct {
	Label      string // IOB2, such as "B-PER"
	Start, End int
	Sentence   int // Counted from 0
}

// A Result is in the order of the text.
type Result struct {
	Entities []Entity
	Tokens   []Token
}

// Columns maps each column that a model was trained with, such as "2", to a value for each token.
type Columns map[string][]string

// Tag finds the names in up to 256 MiB of UTF-8.
func (m *Model) Tag(text string, flags Flags) (Result, error) {
	data, length := textOf(text)
	return withSession(m.sessions, func(s *session) (Result, error) {
		return s.read(C.arner_tag(s.handle, data, length, C.uint32_t(flags), s.result, s.failure))
	})
}

// TagBytes is [Model.Tag] for a slice, which it neither copies nor keeps.
func (m *Model) TagBytes(text []byte, flags Flags) (Result, error) {
	return m.Tag(*(*string)(unsafe.Pointer(&text)), flags)
}

// TagTokens labels one sentence of the caller's words. Ranges are those of the tokens joined by
// single spaces. Most models need no columns.
func (m *Model) TagTokens(tokens []string, columns Columns, flags Flags) (Result, error) {
	var memory arena
	defer memory.free()
	cTokens := memory.strings(tokens)
	cColumns := allocate[C.arner_column](&memory, len(columns))
	filled := 0
	for name, values := range columns {
		if len(values) != len(tokens) {
			return Result{}, fmt.Errorf("%w: column %q has %d values for %d tokens", ErrArgument, name, len(values), len(tokens))
		}
		cColumns[filled] = C.arner_column{name: memory.terminated(name), values: memory.strings(values)}
		filled++
	}
	if memory.err != nil {
		return Result{}, memory.err
	}
	return withSession(m.sessions, func(s *session) (Result, error) {
		return s.read(C.arner_tag_tokens(s.handle, cTokens, C.size_t(len(tokens)),
			&cColumns[0], C.size_t(len(columns)), C.uint32_t(flags), s.result, s.failure))
	})
}

// read copies out the result of the call that returned status. After a failure it is empty.
func (s *session) read(status C.arner_status) (Result, error) {
	return Result{
		Entities: convert(s.result.entities, s.result.entity_count, s.entity),
		Tokens:   convert(s.result.tokens, s.result.token_count, s.token),
	}, s.check(status)
}

func (s *session) entity(e *C.arner_entity) Entity {
	return Entity{
		Type:       s.label(e._type),
		Start:      int(e.start),
		End:        int(e.end),
		WordStart:  int(e.word_start),
		WordEnd:    int(e.word_end),
		Key:        stringOf(e.key, e.key_length),
		Confidence: float64(e.confidence),
	}
}

func (s *session) token(t *C.arner_token) Token {
	return Token{Label: s.label(t.label), Start: int(t.start), End: int(t.end), Sentence: int(t.sentence)}
}
