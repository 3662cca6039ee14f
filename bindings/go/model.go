package arner

// #include <arner/arner.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A Model tags text. It is safe for concurrent use, and must be closed.
type Model struct {
	handle    *C.arner_model
	gazetteer *C.arner_gazetteer
	sessions  *pool
}

// Info describes a model.
type Info struct {
	Name          string
	Description   string
	Types         []string // Without those that only name lists add
	FormatVersion int
	Fingerprint   uint64 // Changes with the model's bytes, and with ICU's version of Unicode
	SIMD          string // The instruction set in use, such as "avx2"
}

// OpenDefault opens the model that is linked into the library. Its types are PER, LOC, ORG and MISC.
func OpenDefault(names ...NameList) (*Model, error) {
	return open(names, func(model **C.arner_model, failure *C.arner_error) C.arner_status {
		return C.arner_model_open_default(model, failure)
	})
}

// Open maps a model file, whose pages processes then share. While the model is open, the file must
// be replaced only by renaming another over it.
func Open(path string, names ...NameList) (*Model, error) { return openFile(path, 0, names) }

// OpenCopy reads a model file into private memory, so that the file may change afterwards.
func OpenCopy(path string, names ...NameList) (*Model, error) {
	return openFile(path, C.ARNER_OPEN_COPY, names)
}

// OpenBytes opens a copy of a model file's contents.
func OpenBytes(file []byte, names ...NameList) (*Model, error) {
	var first unsafe.Pointer
	if len(file) > 0 {
		first = unsafe.Pointer(&file[0])
	}
	return open(names, func(model **C.arner_model, failure *C.arner_error) C.arner_status {
		return C.arner_model_open_memory(first, C.size_t(len(file)), C.ARNER_OPEN_COPY, model, failure)
	})
}

func openFile(path string, flags C.uint32_t, names []NameList) (*Model, error) {
	var memory arena
	defer memory.free()
	cPath := memory.terminated(path)
	if memory.err != nil {
		return nil, memory.err
	}
	return open(names, func(model **C.arner_model, failure *C.arner_error) C.arner_status {
		return C.arner_model_open(cPath, flags, model, failure)
	})
}

func open(names []NameList, load func(**C.arner_model, *C.arner_error) C.arner_status) (*Model, error) {
	var handle *C.arner_model
	var failure C.arner_error
	if err := check(load(&handle, &failure), &failure); err != nil {
		return nil, err
	}
	gazetteer, err := newGazetteer(names)
	if err != nil {
		C.arner_model_close(handle)
		return nil, err
	}
	// Tagging never blocks, so more sessions than processors would only cost memory.
	sessions := newPool(runtime.GOMAXPROCS(0), func() (*session, error) { return newSession(handle, gazetteer) })
	return &Model{handle, gazetteer, sessions}, nil
}

// Close waits for the calls in progress and frees the model. Later calls return [ErrClosed].
func (m *Model) Close() error {
	if err := m.sessions.close(); err != nil {
		return err
	}
	C.arner_gazetteer_destroy(m.gazetteer)
	C.arner_model_close(m.handle)
	return nil
}

// Info describes the model.
func (m *Model) Info() (Info, error) {
	return describe(m, func(s *session, info *C.arner_model_info) Info {
		return Info{
			Name:          C.GoString(info.name),
			Description:   C.GoString(info.description),
			Types:         convert(info.types, info.type_count, func(name **C.char) string { return C.GoString(*name) }),
			FormatVersion: int(info.format_version),
			Fingerprint:   uint64(info.fingerprint),
			SIMD:          C.GoString(C.arner_session_simd(s.handle)),
		}
	})
}

// Bytes returns a copy of the model's file.
func (m *Model) Bytes() ([]byte, error) {
	return describe(m, func(_ *session, info *C.arner_model_info) []byte {
		return C.GoBytes(info.bytes, C.int(info.byte_count)) // The format stops short of 2 GiB.
	})
}

// describe holds a session while it reads, since that is what makes Close wait.
func describe[T any](m *Model, read func(*session, *C.arner_model_info) T) (T, error) {
	return withSession(m.sessions, func(s *session) (value T, err error) {
		info := C.arner_model_info{size: C.sizeof_arner_model_info}
		if err := s.check(C.arner_model_describe(m.handle, &info, s.failure)); err != nil {
			return value, err
		}
		return read(s, &info), nil
	})
}
