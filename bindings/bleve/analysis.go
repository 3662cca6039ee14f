// Package arnerbleve is an Arabic analyser for Bleve, which stems ordinary words and keeps names
// whole.
//
// Make an index's mapping with [Analysis.NewMapping] and [AddText]. The mapping stores the
// fingerprint of the terms, and bleve.Open refuses an index unless the default model gives that
// fingerprint, or one that was passed to [Register].
package arnerbleve

import (
	"fmt"
	"sync"
	"sync/atomic"

	"arner.example/arner"
)

// rulesVersion counts the changes in what this package makes of the library's terms.
const rulesVersion = 1

// An Analysis is a model's analysis of text, for any number of indexes and goroutines.
type Analysis struct {
	model       *arner.Model
	fingerprint string
	failure     atomic.Pointer[error]
}

// registered maps fingerprints to analyses, since Bleve builds analysers from a mapping's JSON alone.
var registered sync.Map

var defaultAnalysis = sync.OnceValues(func() (*Analysis, error) {
	model, err := arner.OpenDefault()
	if err != nil {
		return nil, err
	}
	return newAnalysis(model)
})

// Default returns the analysis of the model that is linked into the library.
func Default() (*Analysis, error) { return defaultAnalysis() }

// Register returns the analysis of another model, or of one with name lists. Call it before opening
// an index that was built with that model, and keep the model open for as long as the index is.
func Register(model *arner.Model) (*Analysis, error) {
	a, err := newAnalysis(model)
	if err == nil {
		registered.Store(a.fingerprint, a)
	}
	return a, err
}

// Err reports whether any text has gone without its terms. No text causes that, but a closed model
// or a lack of memory can. An analyser can only log it, so ask after indexing.
func (a *Analysis) Err() error {
	if err := a.failure.Load(); err != nil {
		return *err
	}
	return nil
}

func newAnalysis(model *arner.Model) (*Analysis, error) {
	if _, err := model.DocumentTerms("كلمة", 0); err != nil {
		return nil, err // Such as a model that needs columns
	}
	fingerprint, err := model.TermsFingerprint()
	if err != nil {
		return nil, err
	}
	return &Analysis{model: model, fingerprint: fmt.Sprintf("%d-%016x", rulesVersion, fingerprint)}, nil
}

func (a *Analysis) isOpen() bool {
	_, err := a.model.TermsFingerprint()
	return err == nil
}

func analysisWith(fingerprint string) (*Analysis, error) {
	if a, found := registered.Load(fingerprint); found && a.(*Analysis).isOpen() {
		return a.(*Analysis), nil
	}
	a, err := Default()
	if err == nil && a.fingerprint != fingerprint {
		return nil, fmt.Errorf("arner: the index was built with another model, name lists or version of "+
			"arner (fingerprint %s); pass the model that built it to arnerbleve.Register before opening "+
			"it, or rebuild it: create a new index with Analysis.NewMapping and add the documents again",
			fingerprint)
	}
	return a, err
}
