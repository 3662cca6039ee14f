package arner

// #include <arner/arner.h>
import "C"

import "errors"

// An [Error] wraps one of these, for [errors.Is].
var (
	ErrArgument    = errors.New("arner: invalid argument")
	ErrIO          = errors.New("arner: cannot read a file")
	ErrModel       = errors.New("arner: not a usable model")
	ErrEncoding    = errors.New("arner: text is not in its encoding")
	ErrLimit       = errors.New("arner: over a limit")
	ErrUnsupported = errors.New("arner: unsupported by the model or the CPU")
	ErrMemory      = errors.New("arner: out of memory")
	ErrInternal    = errors.New("arner: internal error")
)

// ErrClosed is returned by a model that has been closed.
var ErrClosed = errors.New("arner: the model is closed")

var causes = map[C.arner_status]error{
	C.ARNER_ERROR_ARGUMENT:    ErrArgument,
	C.ARNER_ERROR_IO:          ErrIO,
	C.ARNER_ERROR_MODEL:       ErrModel,
	C.ARNER_ERROR_ENCODING:    ErrEncoding,
	C.ARNER_ERROR_LIMIT:       ErrLimit,
	C.ARNER_ERROR_UNSUPPORTED: ErrUnsupported,
	C.ARNER_ERROR_MEMORY:      ErrMemory,
}

// An Error is a failure that the library reported.
type Error struct {
	Message string
	Offset  int // For invalid UTF-8, where the first bad byte stands
	cause   error
}

func (e *Error) Error() string { return "arner: " + e.Message }

// Unwrap returns the kind of failure, such as [ErrModel].
func (e *Error) Unwrap() error { return e.cause }

// check returns nil for a call that succeeded.
func check(status C.arner_status, failure *C.arner_error) error {
	if status == C.ARNER_OK {
		return nil
	}
	cause, known := causes[status]
	if !known {
		cause = ErrInternal
	}
	return &Error{Message: C.GoString(&failure.message[0]), Offset: int(failure.offset), cause: cause}
}
