package arner

import (
	"fmt"
	"unsafe"
)

// groupBytes is enough text to hide the cost of a call, and little enough to stay in the cache.
const groupBytes = 64 << 10

// TagBatch gives the results of [Model.Tag] for each text, and is faster, since Go's scheduler
// charges for every call into C. The results share their memory.
func (m *Model) TagBatch(texts []string, flags Flags) ([]Result, error) {
	return withSession(m.sessions, func(s *session) ([]Result, error) {
		results := make([]Result, len(texts))
		for first := 0; first < len(texts); {
			end := first + groupLength(texts[first:])
			if end-first == 1 || s.tagGroup(results[first:end], texts[first:end], flags) != nil {
				// One by one, which also gives a failure the offset in its own text.
				for i := first; i < end; i++ {
					if err := s.tag(&results[i], texts[i], flags); err != nil {
						return nil, fmt.Errorf("text %d of the batch: %w", i, err)
					}
				}
			}
			first = end
		}
		return results, nil
	})
}

// groupLength returns how many of the texts fit in a group, and at least 1.
func groupLength(texts []string) int {
	count, size := 1, len(texts[0])
	for ; count < len(texts); count++ {
		if size += 1 + len(texts[count]); size > groupBytes {
			break
		}
	}
	return count
}

// tagGroup tags the texts in one call, as lines: the library looks across no line break.
func (s *session) tagGroup(results []Result, texts []string, flags Flags) error {
	s.lines = s.lines[:0]
	for _, text := range texts {
		s.lines = append(append(s.lines, text...), '\n')
	}
	var rest Result
	if err := s.tag(&rest, *(*string)(unsafe.Pointer(&s.lines)), flags); err != nil {
		return err
	}
	start := 0
	for i, text := range texts {
		end := start + len(text)
		results[i] = Result{takeEntities(&rest.Entities, start, end), takeTokens(&rest.Tokens, start, end)}
		start = end + 1
	}
	return nil
}

// takeEntities removes those of the line from start to end, and makes their ranges the line's.
func takeEntities(entities *[]Entity, start, end int) []Entity {
	all, count := *entities, 0
	for ; count < len(all) && all[count].WordStart < end; count++ {
		e := &all[count]
		e.Start, e.End, e.WordStart, e.WordEnd = e.Start-start, e.End-start, e.WordStart-start, e.WordEnd-start
	}
	return take(entities, count)
}

// takeTokens is like takeEntities, and also counts sentences from the line's first.
func takeTokens(tokens *[]Token, start, end int) []Token {
	all, count := *tokens, 0
	if len(all) == 0 {
		return nil
	}
	for firstSentence := all[0].Sentence; count < len(all) && all[count].Start < end; count++ {
		t := &all[count]
		t.Start, t.End, t.Sentence = t.Start-start, t.End-start, t.Sentence-firstSentence
	}
	return take(tokens, count)
}

// take removes the first items. Appending to them cannot overwrite the rest.
func take[T any](items *[]T, count int) (first []T) {
	if count > 0 {
		first, *items = (*items)[:count:count], (*items)[count:]
	}
	return first
}
