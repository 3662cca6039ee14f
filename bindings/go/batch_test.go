package arner_test

import (
	"errors"
	"math/rand"
	"reflect"
	"strings"
	"testing"

	"arner.example/arner"
)

func TestABatchEqualsItsTextsOneByOne(t *testing.T) {
	model := must(arner.OpenDefault(arner.NameList{Type: "SHIP", Names: []string{"نجمة الصباح"}}))
	defer model.Close()
	pieces := append(strings.Fields(sentence+" نجمة الصباح د. https://a.b/ 3. 🌙"),
		" ", " ", " ", " ", " ", ". ", "\n", "\r", "\x00", "\u0651", "\u200f", "\ufeff", "\xd9", "\x84")
	random := rand.New(rand.NewSource(1))
	texts := []string{strings.Repeat("حلب ", 1024), "دمشق", strings.Repeat(sentence+" ", 2000)}
	for len(texts) < 5000 {
		var text strings.Builder
		for n := random.Intn(12); n > 0; n-- {
			text.WriteString(pieces[random.Intn(len(pieces))])
		}
		texts = append(texts, text.String())
	}

	const flags = arner.WithKeys | arner.WithConfidence | arner.WithTokens | arner.SkipInvalidUTF8
	results := must(model.TagBatch(texts, flags))
	for i, text := range texts {
		if want := must(model.Tag(text, flags)); !reflect.DeepEqual(results[i], want) {
			t.Fatalf("%q: got %v, want %v", text, results[i], want)
		}
		_ = append(results[i].Entities, arner.Entity{}) // Must not reach the next result
	}
}

func TestAFailureInABatchNamesItsText(t *testing.T) {
	model := must(arner.Open("tiny.arner"))
	defer model.Close()
	_, err := model.TagBatch([]string{sentence, "في \xff", sentence}, 0)
	var failure *arner.Error
	if !errors.As(err, &failure) || failure.Offset != 5 || !strings.HasPrefix(err.Error(), "text 1 of") {
		t.Errorf("got %v", err)
	}
	if results := must(model.TagBatch(nil, 0)); len(results) > 0 {
		t.Errorf("got %v for no texts", results)
	}
}
