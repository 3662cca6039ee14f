package arner

// #include <arner/arner.h>
import "C"

// A Segment is a word, or one of the clitics and the host that it is made of. Its strings are "_"
// where the model has nothing to say.
type Segment struct {
	Start, End     int
	Word, Sentence int    // Counted from 0 over the whole text
	Form           string // With hidden spelling restored: للعراق is ل and العراق
	Stem           string
	PartOfSpeech   string // Universal Dependencies' tag
	Chunk          string // The base phrase, in IOB2
	Features       string // As in CoNLL-U: "Definite=Def|Gender=Fem"
}

// Analyze splits words into segments and describes each. Of the flags, it takes [SkipInvalidUTF8].
func (m *Model) Analyze(text string, flags Flags) ([]Segment, error) {
	data, length := textOf(text)
	return withSession(m.sessions, func(s *session) ([]Segment, error) {
		analysis := C.arner_analysis{size: C.sizeof_arner_analysis, segment_size: C.sizeof_arner_segment}
		err := s.check(C.arner_analyze(s.handle, data, length, C.uint32_t(flags), &analysis, s.failure))
		return convert(analysis.segments, analysis.segment_count, segment), err
	})
}

func segment(s *C.arner_segment) Segment {
	return Segment{
		Start:        int(s.start),
		End:          int(s.end),
		Word:         int(s.word),
		Sentence:     int(s.sentence),
		Form:         C.GoString(s.form),
		Stem:         C.GoString(s.stem),
		PartOfSpeech: C.GoString(s.part_of_speech),
		Chunk:        C.GoString(s.chunk),
		Features:     C.GoString(s.features),
	}
}

// ToBuckwalter writes Arabic letters in Buckwalter's transliteration; other characters pass through.
func (m *Model) ToBuckwalter(text string) (string, error) {
	data, length := textOf(text)
	return m.transliterate(func(s *session, result *C.arner_string) C.arner_status {
		return C.arner_to_buckwalter(s.handle, data, length, result, s.failure)
	})
}

// FromBuckwalter undoes [Model.ToBuckwalter].
func (m *Model) FromBuckwalter(text string) (string, error) {
	data, length := textOf(text)
	return m.transliterate(func(s *session, result *C.arner_string) C.arner_status {
		return C.arner_from_buckwalter(s.handle, data, length, result, s.failure)
	})
}

func (m *Model) transliterate(call func(*session, *C.arner_string) C.arner_status) (string, error) {
	return withSession(m.sessions, func(s *session) (string, error) {
		var result C.arner_string
		err := s.check(call(s, &result))
		return stringOf(result.data, result.length), err
	})
}
