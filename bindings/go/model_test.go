package arner_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"arner.example/arner"
)

const sentence = "أقامت ليلى حداد بحلب"

var names = []arner.Entity{
	{Type: "PER", Start: 11, End: 28, WordStart: 11, WordEnd: 28},
	{Type: "LOC", Start: 31, End: 37, WordStart: 29, WordEnd: 37},
}

func expectNames(t *testing.T, result arner.Result) {
	t.Helper()
	if !reflect.DeepEqual(result.Entities, names) {
		t.Errorf("got %v, want %v", result.Entities, names)
	}
}

func second[T any](_ T, err error) error { return err }

func TestCopiesOutliveTheirSource(t *testing.T) {
	file := must(os.ReadFile("tiny.arner"))
	path := filepath.Join(t.TempDir(), "copy.arner")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	models := []*arner.Model{must(arner.OpenCopy(path)), must(arner.OpenBytes(file))}
	copy(file, make([]byte, len(file)))
	if err := os.Truncate(path, 0); err != nil {
		t.Fatal(err)
	}
	for _, model := range models {
		expectNames(t, must(model.Tag(sentence, 0)))
		model.Close()
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	model := must(arner.Open("tiny.arner"))
	defer model.Close()
	words := []string{"زار", "حلب"}
	for name, test := range map[string]struct{ got, want error }{
		"no bytes":        {second(arner.OpenBytes(nil)), arner.ErrModel},
		"NUL in a path":   {second(arner.Open("tiny.arner\x00")), arner.ErrArgument},
		"NUL in a type":   {second(arner.OpenDefault(arner.NameList{Type: "A\x00"})), arner.ErrArgument},
		"NUL in a column": {second(model.TagTokens(words, arner.Columns{"\x00": words}, 0)), arner.ErrArgument},
		"short column":    {second(model.TagTokens(words, arner.Columns{"2": words[:1]}, 0)), arner.ErrArgument},
		"unknown flag":    {second(model.Tag(sentence, 1<<20)), arner.ErrArgument},
		"invalid UTF-8":   {second(model.Analyze("\xff", 0)), arner.ErrEncoding},
		"nil text":        {second(model.TagBytes(nil, 0)), nil},
		"NUL in text":     {second(model.Tag("زار\x00حلب", 0)), nil},
	} {
		if !errors.Is(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
	expectNames(t, must(model.Tag(sentence, 0)))
}

func TestCloseWaitsForCallsInProgress(t *testing.T) {
	model := must(arner.Open("tiny.arner"))
	var busy, finished sync.WaitGroup
	for i := 0; i < 32; i++ {
		busy.Add(1)
		finished.Add(1)
		go func() {
			defer finished.Done()
			for calls := 1; ; calls++ {
				if calls == 100 {
					busy.Done()
				}
				result, err := model.Tag(sentence, 0)
				if errors.Is(err, arner.ErrClosed) {
					return
				}
				expectNames(t, result)
			}
		}()
	}
	busy.Wait()
	if err := model.Close(); err != nil {
		t.Error(err)
	}
	finished.Wait()
	if err := model.Close(); !errors.Is(err, arner.ErrClosed) {
		t.Errorf("closing twice: got %v", err)
	}
}

func TestTaggingAllocatesOnlyItsResult(t *testing.T) {
	model := must(arner.Open("tiny.arner"))
	defer model.Close()
	text := strings.Repeat(sentence+". ", 100)
	var result arner.Result
	reused := testing.AllocsPerRun(10, func() { model.TagInto(&result, text, 0) })
	fresh := testing.AllocsPerRun(10, func() { must(model.Tag(text, 0)) })
	// Go 1.19 spends one allocation on each call, to check the session's pointer.
	if reused > 1 || fresh != reused+1 {
		t.Errorf("got %v allocations with a reused result, and %v with a new one", reused, fresh)
	}
}

func TestAReusedResultKeepsNothingOfTheLastCall(t *testing.T) {
	model := must(arner.Open("tiny.arner"))
	defer model.Close()
	result := must(model.Tag(sentence+". "+sentence, arner.WithKeys|arner.WithConfidence|arner.WithTokens))
	if err := model.TagInto(&result, sentence, 0); err != nil || len(result.Tokens) > 0 {
		t.Errorf("got %v and the tokens %v", err, result.Tokens)
	}
	expectNames(t, result)
}

func TestTheTermsFingerprintCoversNameLists(t *testing.T) {
	fingerprint := func(names ...arner.NameList) uint64 {
		model := must(arner.Open("tiny.arner", names...))
		defer model.Close()
		return must(model.TermsFingerprint())
	}
	plain, again, listed := fingerprint(), fingerprint(), fingerprint(arner.NameList{Type: "SHIP", Names: []string{"نورس"}})
	if plain != again || plain == listed {
		t.Errorf("got %x, then %x, and %x with a list", plain, again, listed)
	}
}

func BenchmarkTag(b *testing.B) {
	model := must(arner.OpenDefault())
	defer model.Close()
	for name, text := range map[string]string{"sentence": sentence, "paragraph": strings.Repeat(sentence+". ", 20)} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			b.RunParallel(func(calls *testing.PB) {
				for calls.Next() {
					must(model.Tag(text, 0))
				}
			})
		})
	}
}
