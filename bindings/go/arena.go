package arner

// #include <arner/arner.h>
// #include <stdlib.h>
import "C"

import (
	"fmt"
	"strings"
	"unsafe"
)

// An arena holds C copies of a call's nested arguments, since cgo forbids passing Go memory that
// holds Go pointers. Like a [bufio.Writer], it remembers an error to be checked once.
type arena struct {
	blocks []unsafe.Pointer
	err    error
}

func (a *arena) free() {
	for _, block := range a.blocks {
		C.free(block)
	}
}

// allocate returns zeroed memory with one item more than asked for, so that it is never empty.
func allocate[T any](a *arena, count int) []T {
	var item T
	size := (count + 1) * int(unsafe.Sizeof(item))
	block := C.CBytes(make([]byte, size))
	a.blocks = append(a.blocks, block)
	return unsafe.Slice((*T)(block), count+1)
}

// terminated returns text with a NUL at its end.
func (a *arena) terminated(text string) *C.char {
	if strings.ContainsRune(text, 0) {
		a.err = fmt.Errorf("%w: %q holds a NUL", ErrArgument, text)
	}
	return a.bytes(text)
}

// optional is like terminated, but returns nil for empty text.
func (a *arena) optional(text string) *C.char {
	if text == "" {
		return nil
	}
	return a.terminated(text)
}

func (a *arena) bytes(text string) *C.char {
	block := C.CString(text)
	a.blocks = append(a.blocks, unsafe.Pointer(block))
	return block
}

func (a *arena) strings(texts []string) *C.arner_string {
	next := unsafe.Pointer(a.bytes(strings.Join(texts, "")))
	array := allocate[C.arner_string](a, len(texts))
	for i, text := range texts {
		array[i] = C.arner_string{data: (*C.char)(next), length: C.size_t(len(text))}
		next = unsafe.Add(next, len(text))
	}
	return &array[0]
}
