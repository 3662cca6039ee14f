// For bench/bindings.py: at each line of input, tags every line of a file and counts the people.
//
//	tagfile Tag|TagInto|TagBatch FILE [detail]
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"

	"arner.example/arner"
)

const batchSize = 100

func main() {
	file, err := os.ReadFile(os.Args[2])
	check(err)
	lines := strings.Split(string(file), "\n")
	model, err := arner.OpenDefault()
	check(err)
	defer model.Close()
	var flags arner.Flags
	if len(os.Args) > 3 {
		flags = arner.WithKeys | arner.WithConfidence
	}
	count := map[string]func(*arner.Model, []string, arner.Flags) int{
		"Tag": withTag, "TagInto": withTagInto, "TagBatch": withTagBatch,
	}[os.Args[1]]
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		fmt.Println(count(model, lines, flags))
	}
}

func withTag(model *arner.Model, lines []string, flags arner.Flags) (people int) {
	for _, line := range lines {
		result, err := model.Tag(line, flags)
		check(err)
		people += countPeople(result.Entities)
	}
	return people
}

func withTagInto(model *arner.Model, lines []string, flags arner.Flags) (people int) {
	var result arner.Result
	for _, line := range lines {
		check(model.TagInto(&result, line, flags))
		people += countPeople(result.Entities)
	}
	return people
}

func withTagBatch(model *arner.Model, lines []string, flags arner.Flags) (people int) {
	for len(lines) > 0 {
		batch := lines
		if len(batch) > batchSize {
			batch = batch[:batchSize]
		}
		results, err := model.TagBatch(batch, flags)
		check(err)
		for i := range results {
			people += countPeople(results[i].Entities)
		}
		lines = lines[len(batch):]
	}
	return people
}

func countPeople(entities []arner.Entity) (people int) {
	for i := range entities {
		if entities[i].Type == "PER" {
			people++
		}
	}
	return people
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
