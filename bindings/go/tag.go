package arner

// #include <arner/arner.h>
import "C"

import (
	"fmt"
	"strings"
	"unsafe"
)

// Flags ask for more than types and ranges. Combine them with |.
type Flags uint32

const (
	// WithKeys fills in [Entity.Key].
	WithKeys Flags = C.ARNER_WITH_KEYS
	// WithConfidence fills in [Entity.Confidence] and [Token.Confidence]. SVM models do not support it.
	WithConfidence Flags = C.ARNER_WITH_CONFIDENCE
	// WithTokens fills in [Result.Tokens].
	WithTokens Flags = C.ARNER_WITH_TOKENS
	// SkipInvalidUTF8 reads such bytes as separators, as an indexer may want.
	SkipInvalidUTF8 Flags = C.ARNER_SKIP_INVALID_UTF8
	// AsPrefix tells [Model.QueryTerms] that the last word is unfinished.
	AsPrefix Flags = C.ARNER_AS_PREFIX
)

// An Entity is a name in the text.
type Entity struct {
	Type               string
	Start, End         int     // The name, without its clitics
	WordStart, WordEnd int     // The whole words that hold it
	Key                string  // Shared by spellings of one name
	Confidence         float64 // The probability of exactly this span and type
	Level              string  // From a model of mentions "NAM", "NOM" or "PRO"; otherwise empty
}

// A Token is a word or a mark of punctuation.
type Token struct {
	Label      string // IOB2, such as "B-PER"
	Start, End int
	Sentence   int     // Counted from 0
	Confidence float64 // Its entity's, or the probability that it is in none
}

// A Result is in the order of the text.
type Result struct {
	Entities []Entity
	Tokens   []Token
}

// Columns maps each column that a model was trained with, such as "2", to a value for each token.
type Columns map[string][]string

// Tag finds the names in up to 256 MiB of UTF-8.
func (m *Model) Tag(text string, flags Flags) (result Result, err error) {
	err = m.TagInto(&result, text, flags)
	return result, err
}

// TagInto is [Model.Tag] for a loop: it overwrites result and reuses its slices, so that once they
// have grown it allocates nothing but keys.
func (m *Model) TagInto(result *Result, text string, flags Flags) error {
	result.Entities, result.Tokens = result.Entities[:0], result.Tokens[:0]
	s, err := m.sessions.borrow()
	if err != nil {
		return err
	}
	defer m.sessions.giveBack(s)
	return s.tag(result, text, flags)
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
	return withSession(m.sessions, func(s *session) (result Result, err error) {
		err = s.check(C.arner_tag_tokens(s.handle, cTokens, C.size_t(len(tokens)),
			&cColumns[0], C.size_t(len(columns)), C.uint32_t(flags), s.result, s.failure))
		s.read(&result)
		return result, err
	})
}

func (s *session) tag(result *Result, text string, flags Flags) error {
	data, length := textOf(text)
	err := s.check(C.arner_tag(s.handle, data, length, C.uint32_t(flags), s.result, s.failure))
	s.read(result)
	return err
}

// read copies out the last call's result, which is empty after a failure. It fills in each field in
// place because building whole structs and copying them shows in the profile.
func (s *session) read(result *Result) {
	entities := unsafe.Slice(s.result.entities, s.result.entity_count)
	result.Entities = resize(result.Entities, len(entities))
	keyBytes := 0
	for i := range entities {
		from, to := &entities[i], &result.Entities[i]
		to.Type, to.Level = s.label(from._type), s.label(from.level)
		to.Start, to.End = int(from.start), int(from.end)
		to.WordStart, to.WordEnd = int(from.word_start), int(from.word_end)
		to.Confidence = float64(from.confidence)
		to.Key = ""
		keyBytes += int(from.key_length)
	}
	if keyBytes > 0 {
		var keys strings.Builder // One allocation for them all
		keys.Grow(keyBytes)
		for i := range entities {
			result.Entities[i].Key = appendString(&keys, entities[i].key, entities[i].key_length)
		}
	}

	tokens := unsafe.Slice(s.result.tokens, s.result.token_count)
	result.Tokens = resize(result.Tokens, len(tokens))
	for i := range tokens {
		from, to := &tokens[i], &result.Tokens[i]
		to.Label = s.label(from.label)
		to.Start, to.End = int(from.start), int(from.end)
		to.Sentence, to.Confidence = int(from.sentence), float64(from.confidence)
	}
}

// resize returns a slice of that length, whose contents are to be overwritten.
func resize[T any](items []T, length int) []T {
	if length > cap(items) {
		return make([]T, length)
	}
	return items[:length]
}
