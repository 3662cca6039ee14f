// For bench/retrieval.py: indexes a file's lines and prints the seconds that this took, and then for
// each query the numbers of the ten best lines.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"time"

	"arner.example/arnerbleve"
	"github.com/blevesearch/bleve/v2"
	_ "github.com/blevesearch/bleve/v2/analysis/lang/ar"
	"github.com/blevesearch/bleve/v2/mapping"
)

const batchSize = 5000

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: retrieve arner|standard|ar PASSAGES [QUERIES]")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		log.Fatal(err)
	}
}

func run(analyzer, passagesPath string, queriesPaths []string) error {
	passages, err := readLines(passagesPath)
	if err != nil {
		return err
	}
	queries, err := readLines(queriesPaths...)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "retrieve")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	bleve.Config.SetAnalysisQueueSize(1)
	started := time.Now()
	m, err := newMapping(analyzer)
	if err != nil {
		return err
	}
	index, err := bleve.New(folder, m)
	if err != nil {
		return err
	}
	defer index.Close()
	if err := add(index, passages); err != nil {
		return err
	}
	fmt.Printf("%.3f\n", time.Since(started).Seconds())

	for _, query := range queries {
		result, err := index.Search(bleve.NewSearchRequest(bleve.NewMatchQuery(query)))
		if err != nil {
			return err
		}
		var lines []string
		for _, hit := range result.Hits {
			lines = append(lines, hit.ID)
		}
		fmt.Println(strings.Join(lines, " "))
	}
	return nil
}

func readLines(paths ...string) (lines []string, err error) {
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		lines = append(lines, strings.Split(strings.TrimSuffix(string(file), "\n"), "\n")...)
	}
	return lines, nil
}

// newMapping has one field, which is indexed with positions and nothing more. It keeps Bleve's TF-IDF,
// which ranks better than its BM25 with both Arabic analysers: that takes the number of distinct terms
// in a field, divided by the documents, for their average length.
func newMapping(analyzer string) (*mapping.IndexMappingImpl, error) {
	m := bleve.NewIndexMapping()
	m.DefaultField = "text"
	m.DefaultMapping.AddSubDocumentMapping("_all", bleve.NewDocumentDisabledMapping())
	text := bleve.NewTextFieldMapping()
	if analyzer == arnerbleve.Name {
		analysis, err := arnerbleve.Default()
		if err != nil {
			return nil, err
		}
		if err := analysis.Define(m); err != nil {
			return nil, err
		}
		text = arnerbleve.AddText(m.DefaultMapping, "text")
	} else {
		text.Analyzer = analyzer
		m.DefaultMapping.AddFieldMappingsAt("text", text)
	}
	text.Store, text.DocValues = false, false
	return m, nil
}

func add(index bleve.Index, passages []string) error {
	batch := index.NewBatch()
	for number, passage := range passages {
		err := batch.Index(strconv.Itoa(number), map[string]any{"text": passage})
		if batch.Size() == batchSize || number == len(passages)-1 {
			err = errors.Join(err, index.Batch(batch))
			batch.Reset()
		}
		if err != nil {
			return err
		}
	}
	return nil
}
