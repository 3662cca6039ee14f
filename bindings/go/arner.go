// Package arner finds people, places and organisations in Arabic text.
//
// Open a [Model] once and share it between goroutines. Results hold half-open byte ranges of the
// caller's text, which is never copied, and they stay valid after the model is closed.
//
// The package links with libarner, which it finds through pkg-config.
package arner

// #cgo pkg-config: arner
// #include <arner/arner.h>
import "C"

// Version returns the version of libarner, such as "1.2.3".
func Version() string { return C.GoString(C.arner_version()) }
