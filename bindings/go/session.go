package arner

// #include <arner/arner.h>
import "C"

import (
	"strings"
	"unsafe"
)

// A session is the library's scratch space for one call at a time. It also keeps the structs that
// calls fill in, since passing a local variable to C would move it to the heap each time.
type session struct {
	handle  *C.arner_session
	failure *C.arner_error
	result  *C.arner_result
	labels  []label
	lines   []byte // Texts of a batch, joined
}

// A label pairs a type, a level or an IOB2 label, which lives as long as its session, with its Go copy.
type label struct {
	address *C.char
	text    string
}

func newSession(model *C.arner_model, gazetteer *C.arner_gazetteer) (*session, error) {
	options := C.arner_session_options{size: C.sizeof_arner_session_options, gazetteer: gazetteer}
	s := &session{
		failure: new(C.arner_error),
		result: &C.arner_result{
			size:        C.sizeof_arner_result,
			entity_size: C.sizeof_arner_entity,
			token_size:  C.sizeof_arner_token,
		},
	}
	if err := s.check(C.arner_session_create(model, &options, &s.handle, s.failure)); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *session) destroy() { C.arner_session_destroy(s.handle) }

func (s *session) check(status C.arner_status) error { return check(status, s.failure) }

// label copies each label only once. There are few, so a search beats a map.
func (s *session) label(address *C.char) string {
	if *address == 0 {
		return ""
	}
	for _, known := range s.labels {
		if known.address == address {
			return known.text
		}
	}
	text := C.GoString(address)
	s.labels = append(s.labels, label{address, text})
	return text
}

// convert turns one of the library's arrays into a slice, which is nil if the array is empty.
func convert[From, To any](first *From, count C.size_t, one func(*From) To) []To {
	if count == 0 {
		return nil
	}
	items := unsafe.Slice(first, count)
	converted := make([]To, count)
	for i := range items {
		converted[i] = one(&items[i])
	}
	return converted
}

// textOf gives C the bytes of a string in place. This is unsafe.StringData, which Go 1.19 lacks.
func textOf(text string) (*C.char, C.size_t) {
	return *(**C.char)(unsafe.Pointer(&text)), C.size_t(len(text))
}

func stringOf(data *C.char, length C.size_t) string {
	return string(unsafe.Slice((*byte)(unsafe.Pointer(data)), length))
}

// appendString returns a copy that lies in the builder, which never changes what it has written.
func appendString(texts *strings.Builder, data *C.char, length C.size_t) string {
	start := texts.Len()
	texts.Write(unsafe.Slice((*byte)(unsafe.Pointer(data)), length))
	return texts.String()[start:]
}
