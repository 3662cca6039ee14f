package reload

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"arner.example/arner"
)

// The default model finds the place in this text and the tiny one does not, which tells them apart.
const text = "سافر نجيب محفوظ إلى باريس وبالقاهرة أقام"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// publish replaces a file in the one way that is safe for those who have mapped it.
func publish(t *testing.T, path string, contents []byte) {
	t.Helper()
	must(t, os.WriteFile(path+".new", contents, 0o600))
	must(t, os.Rename(path+".new", path))
}

func findsParis(result arner.Result) bool {
	for _, entity := range result.Entities {
		if text[entity.Start:entity.End] == "باريس" {
			return true
		}
	}
	return false
}

func TestNoRequestFailsWhileTheModelIsReplaced(t *testing.T) {
	tiny, err := os.ReadFile("../../../testdata/tiny.arner")
	must(t, err)
	builtIn, err := arner.OpenDefault()
	must(t, err)
	defer builtIn.Close()
	large, err := builtIn.Bytes()
	must(t, err)

	path := filepath.Join(t.TempDir(), "live.arner")
	var tagger Tagger
	publish(t, path, tiny)
	must(t, tagger.Load(path))
	defer tagger.Close()

	var stop atomic.Bool
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop.Store(true)
	for i := 0; i < 8; i++ {
		clients.Add(1)
		go func() {
			defer clients.Done()
			for !stop.Load() {
				if _, err := tagger.Tag(text); err != nil {
					t.Error(err)
					return
				}
			}
		}()
	}

	for round := 0; round < 10; round++ {
		useLarge := round%2 == 0
		if useLarge {
			publish(t, path, large)
		} else {
			publish(t, path, tiny)
		}
		must(t, tagger.Load(path))

		publish(t, path, tiny[:len(tiny)/2])
		if err := tagger.Load(path); !errors.Is(err, arner.ErrModel) {
			t.Fatalf("loading half a model: got %v", err)
		}
		result, err := tagger.Tag(text)
		must(t, err)
		if findsParis(result) != useLarge {
			t.Fatalf("round %d is served by the wrong model: %v", round, result)
		}
	}
}
