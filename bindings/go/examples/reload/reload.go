// Package reload shows how a server replaces its model under load with no failed request.
package reload

import (
	"sync"

	"arner.example/arner"
)

// A Tagger serves the model file that it loaded last. It is safe for concurrent use.
type Tagger struct {
	mutex sync.RWMutex // Held for reading throughout a request, so that none meets a closed model
	model *arner.Model
}

// Load switches to the model at path. If that fails, the old model goes on serving.
func (t *Tagger) Load(path string) error {
	model, err := arner.Open(path) // Outside the lock, since checking a model takes a while
	if err != nil {
		return err
	}
	return t.replace(model)
}

// Tag finds the names in text.
func (t *Tagger) Tag(text string) (arner.Result, error) {
	t.mutex.RLock()
	defer t.mutex.RUnlock()
	if t.model == nil {
		return arner.Result{}, arner.ErrClosed
	}
	return t.model.Tag(text, 0)
}

// Close frees the current model.
func (t *Tagger) Close() error { return t.replace(nil) }

func (t *Tagger) replace(model *arner.Model) error {
	t.mutex.Lock()
	old := t.model
	t.model = model
	t.mutex.Unlock()
	if old == nil {
		return nil
	}
	return old.Close()
}
