// Indexes a few sentences. For each query among the arguments, prints what matches, highlighted, and
// counts the names in it.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"arner.example/arnerbleve"
	"github.com/blevesearch/bleve/v2"
)

var documents = []string{
	"أقام نجيب محفوظ بالقاهرة طوال حياته",
	"سافر نجيب محفوظ من القاهره إلى لُبْنَان",
	"يكثر في لبنان شجر الأرز",
	"يشرب الأطفال اللبن كل صباح",
}

func main() {
	analysis, err := arnerbleve.Default()
	check(err)
	mapping, err := analysis.NewMapping()
	check(err)
	arnerbleve.AddText(mapping.DefaultMapping, "text")
	arnerbleve.AddEntities(mapping.DefaultMapping, "text", "names")

	folder, err := os.MkdirTemp("", "search")
	check(err)
	defer os.RemoveAll(folder)
	index, err := bleve.New(folder, mapping)
	check(err)
	defer index.Close()
	for number, sentence := range documents {
		check(index.Index(strconv.Itoa(number), map[string]any{"text": sentence}))
	}
	check(analysis.Err())

	for _, argument := range os.Args[1:] {
		request := bleve.NewSearchRequest(bleve.NewQueryStringQuery(argument))
		request.Highlight = bleve.NewHighlight()
		request.AddFacet("names", bleve.NewFacetRequest("names", 10))
		result, err := index.Search(request)
		check(err)

		fmt.Println(argument)
		for _, hit := range result.Hits {
			fmt.Println(" ", hit.Fragments["text"][0])
		}
		for _, name := range result.Facets["names"].Terms.Terms() {
			fmt.Println(" ", name.Count, name.Term)
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
