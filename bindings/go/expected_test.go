package arner_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"arner.example/arner"
)

func TestMain(m *testing.M) {
	if err := os.Chdir("../testdata"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// TestExpectedResults runs the requests that all the bindings share; see ../testdata/README.md.
func TestExpectedResults(t *testing.T) {
	for _, block := range strings.Split(strings.TrimSpace(string(must(os.ReadFile("expected.txt")))), "\n\n") {
		request, want, _ := strings.Cut(block+"\n", "\n")
		fields := strings.Split(strings.ReplaceAll(request[2:], "~~~", "\xed\xa0\x80")+"|", "|")
		var got strings.Builder
		if err := answer(&got, fields[0], fields[1], fields[2], fields[3]); err != nil {
			printError(&got, err)
		}
		if got.String() != want {
			t.Errorf("%s\ngot:\n%swant:\n%s", request, &got, want)
		}
	}
}

func answer(out io.Writer, operation, path, text, extra string) error {
	var names []arner.NameList
	if operation == "tag-with-names" {
		names = []arner.NameList{
			{Type: "SHIP", Names: []string{"نجمة الصباح"}},
			{Type: "LOC", Path: extra, Encoding: "windows-1256"},
		}
	}
	model, err := arner.Open(path, names...)
	if err != nil {
		return err
	}
	defer model.Close()

	var result arner.Result
	var terms []arner.Term
	switch operation {
	case "describe":
		info := must(model.Info())
		fmt.Fprintf(out, "model %s [%s] %d %d %s\n", info.Name, info.Description, info.FormatVersion,
			len(must(model.Bytes())), strings.Join(info.Types, " "))
	case "tag-with-names":
		result, err = model.Tag(text, arner.WithConfidence)
	case "tag":
		result, err = model.Tag(text, 0)
	case "tag-in-detail":
		result, err = model.Tag(text, arner.WithKeys|arner.WithConfidence|arner.WithTokens)
	case "tag-skipping":
		result, err = model.TagBytes([]byte(text), arner.SkipInvalidUTF8)
	case "tag-tokens":
		columns := arner.Columns{}
		if extra != "" {
			columns["2"] = strings.Fields(extra)
		}
		result, err = model.TagTokens(strings.Fields(text), columns, arner.WithKeys)
	case "analyze":
		for _, s := range must(model.Analyze(text, 0)) {
			fmt.Fprintf(out, "segment %d-%d %d %d %s %s %s %s %s\n", s.Start, s.End, s.Word, s.Sentence,
				s.Form, s.Stem, s.PartOfSpeech, s.Chunk, s.Features)
		}
	case "document-terms":
		terms, err = model.DocumentTerms(text, 0)
	case "document-terms-skipping":
		terms, err = model.DocumentTerms(text, arner.SkipInvalidUTF8)
	case "query-terms":
		terms, err = model.QueryTerms(text, 0)
	case "prefix-terms":
		terms, err = model.QueryTerms(text, arner.AsPrefix)
	case "transliterate":
		latin := must(model.ToBuckwalter(text))
		fmt.Fprintf(out, "latin %s\narabic %s\n", latin, must(model.FromBuckwalter(latin)))
	}
	for _, e := range result.Entities {
		line := fmt.Sprintf("entity %s %d-%d %d-%d %.3f [%s] %s", e.Type, e.Start, e.End, e.WordStart, e.WordEnd, e.Confidence, e.Key, e.Level)
		fmt.Fprintln(out, strings.TrimSpace(line))
	}
	for _, t := range result.Tokens {
		fmt.Fprintf(out, "token %s %d-%d %d %.3f\n", t.Label, t.Start, t.End, t.Sentence, t.Confidence)
	}
	for _, t := range terms {
		fmt.Fprintf(out, "term %s %d-%d %d %d\n", t.Text, t.Start, t.End, t.Position, t.Kind)
	}
	return err
}

func printError(out io.Writer, err error) {
	var failure *arner.Error
	errors.As(err, &failure)
	for i, cause := range []error{arner.ErrArgument, arner.ErrIO, arner.ErrModel, arner.ErrEncoding, arner.ErrLimit, arner.ErrUnsupported} {
		if errors.Is(err, cause) {
			fmt.Fprintf(out, "error %d %d %s\n", i+1, failure.Offset, failure.Message)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
