package arnerbleve_test

import (
	"bytes"
	"errors"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"arner.example/arner"
	"arner.example/arnerbleve"
	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/mapping"
	"github.com/blevesearch/bleve/v2/search/query"
)

var documents = []string{
	"سافر نجيب محفوظ إلى لُبْنَان",
	"عاد من الشام وبلبنان أقام",
	"يشرب الأطفال اللبن",
	"هذا السر محفوظ في الصندوق",
	"زار جورج بوش دمشق",
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func defaultMapping() *mapping.IndexMappingImpl { return must(must(arnerbleve.Default()).NewMapping()) }

func withNames(m *mapping.IndexMappingImpl) *mapping.IndexMappingImpl {
	arnerbleve.AddText(m.DefaultMapping, "text")
	arnerbleve.AddEntities(m.DefaultMapping, "text", "names")
	return m
}

// build returns an index that has been closed and opened again, and so has read its mapping back.
func build(t *testing.T, m mapping.IndexMapping, texts ...string) bleve.Index {
	folder := t.TempDir()
	index := must(bleve.New(folder, m))
	batch := index.NewBatch()
	for number, text := range texts {
		must(0, batch.Index(strconv.Itoa(number), map[string]any{"text": text}))
	}
	must(0, errors.Join(index.Batch(batch), index.Close()))
	index = must(bleve.Open(folder))
	t.Cleanup(func() { index.Close() })
	return index
}

// expect takes the numbers of the documents that should match, between spaces.
func expect(t *testing.T, index bleve.Index, q query.Query, want string) {
	t.Helper()
	var found []string
	for _, hit := range must(index.Search(bleve.NewSearchRequest(q))).Hits {
		found = append(found, hit.ID)
	}
	slices.Sort(found)
	if got := strings.Join(found, " "); got != want {
		t.Errorf("%+v: got %q, want %q", q, got, want)
	}
}

func TestStockQueriesFindWordsAndPhrases(t *testing.T) {
	typed := defaultMapping()
	typed.DefaultType = "article"
	typed.AddDocumentMapping("article", bleve.NewDocumentMapping())
	arnerbleve.AddText(typed.TypeMapping["article"], "text")

	for _, m := range []mapping.IndexMapping{withNames(defaultMapping()), defaultMapping(), typed} {
		index := build(t, m, documents...)
		for _, field := range []string{"text", ""} {
			for _, test := range []struct {
				query query.FieldableQuery
				want  string
			}{
				{bleve.NewMatchQuery("لبنان"), "0 1"},
				{bleve.NewMatchQuery("في اللبن"), "2"},
				{bleve.NewMatchQuery("نجيب محفوظ"), "0 3"}, // And no other person
				{bleve.NewMatchPhraseQuery("نجيب محفوظ"), "0"},
				{bleve.NewMatchPhraseQuery("محفوظ نجيب"), ""},
				{bleve.NewMatchPhraseQuery("محفوظ إلى لبنان"), "0"},
				{bleve.NewMatchPhraseQuery("محفوظ لبنان"), ""},
			} {
				test.query.SetField(field)
				expect(t, index, test.query, test.want)
			}
		}
	}
}

func TestATypeStandsForAWordOfAName(t *testing.T) {
	index := build(t, withNames(defaultMapping()), documents...)
	for text, want := range map[string]string{`+لبنان -_PER`: "1", `text:"سافر _PER"`: "0", `"سافر _LOC"`: ""} {
		expect(t, index, bleve.NewQueryStringQuery(text), want)
	}
}

func TestHighlightsMarkWholeWordsOnce(t *testing.T) {
	index := build(t, withNames(defaultMapping()), "وصل <b> وبلبنان أقام")
	request := bleve.NewSearchRequest(bleve.NewMatchQuery("لبنان _LOC"))
	request.Highlight = bleve.NewHighlight()
	got := must(index.Search(request)).Hits[0].Fragments["text"]
	if want := "وصل &lt;b&gt; <mark>وبلبنان</mark> أقام"; !slices.Equal(got, []string{want}) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFacetsCountNamesAndNoOtherMentions(t *testing.T) {
	model := must(arner.Open("../testdata/mentions.arner"))
	defer model.Close()
	m := withNames(must(must(arnerbleve.Register(model)).NewMapping()))
	index := build(t, m, "سمير هو الوزير في حلب", "هو في حَلَب", "وصل الوزير")
	request := bleve.NewSearchRequest(bleve.NewMatchAllQuery())
	request.AddFacet("names", bleve.NewFacetRequest("names", 10))
	var got []string
	for _, name := range must(index.Search(request)).Facets["names"].Terms.Terms() {
		got = append(got, name.Term, strconv.Itoa(name.Count))
	}
	if want := []string{"LOC/حلب", "2", "PER/سمير", "1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	chosen := bleve.NewTermQuery("PER/سمير")
	chosen.SetField("names")
	expect(t, index, chosen, "0")
}

func TestOddTextIsIndexed(t *testing.T) {
	index := build(t, withNames(defaultMapping()), "", "\x00زار\x00لبنان\x00", "\xff\xd9لبنان\xd9",
		strings.Repeat("ض", 1<<20)+" لبنان", strings.Repeat("\x80", 2<<20)+"لبنان")
	expect(t, index, bleve.NewMatchQuery("\xffلبنان\x00"), "1 2 3 4")
}

func TestNoWordIsLostOrMovedWhereTextIsCutIntoPieces(t *testing.T) {
	analyzer := defaultMapping().AnalyzerNamed(arnerbleve.Name)
	for _, separator := range []string{" ", "\n", "\x00"} {
		tokens := analyzer.Analyze(bytes.Repeat([]byte(separator+"لبنان"), 200_000))
		for i, token := range tokens {
			if string(token.Term) != "لبنان" || token.Position != i+1 || token.Start != i*11+1 || token.End != i*11+11 {
				t.Fatalf("token %d is %v", i, token)
			}
		}
		if len(tokens) != 200_000 {
			t.Errorf("got %d tokens", len(tokens))
		}
	}
}

func TestADocumentMayExceedTheLimitOfOneCall(t *testing.T) {
	m := defaultMapping()
	arnerbleve.AddText(m.DefaultMapping, "text").Store = false
	index := build(t, m, "سافر"+strings.Repeat(strings.Repeat(" ", 1023)+"\n", 257<<10)+"نجيب محفوظ")
	expect(t, index, bleve.NewMatchPhraseQuery("سافر _PER محفوظ"), "0")
}

func TestGoroutinesShareAnAnalyser(t *testing.T) {
	index := build(t, withNames(defaultMapping()), slices.Repeat(documents, 200)...)
	var searches sync.WaitGroup
	for range 16 {
		searches.Add(1)
		go func() {
			defer searches.Done()
			request := bleve.NewSearchRequest(bleve.NewMatchPhraseQuery("سافر _PER محفوظ إلى لبنان"))
			if total := must(index.Search(request)).Total; total != 200 {
				t.Errorf("got %d hits", total)
			}
		}()
	}
	searches.Wait()
}

func TestAnIndexOfOtherTermsIsRefused(t *testing.T) {
	ships := arner.NameList{Type: "SHIP", Names: []string{"نورس"}}
	model := must(arner.OpenDefault(ships))
	folder := t.TempDir()
	must(0, must(bleve.New(folder, must(must(arnerbleve.Register(model)).NewMapping()))).Close())
	must(0, model.Close())

	if _, err := bleve.Open(folder); err == nil || !strings.Contains(err.Error(), "rebuild it") {
		t.Errorf("got %v", err)
	}
	model = must(arner.OpenDefault(ships))
	defer model.Close()
	must(arnerbleve.Register(model))
	must(0, must(bleve.Open(folder)).Close())
}

func TestAMappingWithoutAFingerprintIsRefused(t *testing.T) {
	m := bleve.NewIndexMapping()
	m.DefaultAnalyzer = arnerbleve.Name
	if err := m.Validate(); err == nil || !strings.Contains(err.Error(), "NewMapping") {
		t.Errorf("got %v", err)
	}
}

func TestAModelThatNeedsColumnsIsRefused(t *testing.T) {
	model := must(arner.Open("../testdata/columns.arner"))
	defer model.Close()
	if _, err := arnerbleve.Register(model); !errors.Is(err, arner.ErrArgument) {
		t.Errorf("got %v", err)
	}
}

func TestAClosedModelIsReported(t *testing.T) {
	model := must(arner.Open("../testdata/tiny.arner"))
	analysis := must(arnerbleve.Register(model))
	m := must(analysis.NewMapping())
	must(0, errors.Join(analysis.Err(), model.Close()))

	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	m.AnalyzerNamed(arnerbleve.Name).Analyze([]byte("حلب"))
	if !errors.Is(analysis.Err(), arner.ErrClosed) || !strings.Contains(logged.String(), "closed") {
		t.Errorf("got %v and the log %q", analysis.Err(), &logged)
	}
}
