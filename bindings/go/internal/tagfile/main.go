// For bench/bindings.py: at each line of input, tags every line of a file and counts the people.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"

	"arner.example/arner"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: tagfile FILE")
	}
	file, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	lines := strings.Split(string(file), "\n")
	model, err := arner.OpenDefault()
	if err != nil {
		log.Fatal(err)
	}
	defer model.Close()

	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		people := 0
		for _, line := range lines {
			result, err := model.Tag(line, 0)
			if err != nil {
				log.Fatal(err)
			}
			for i := range result.Entities {
				if result.Entities[i].Type == "PER" {
					people++
				}
			}
		}
		fmt.Println(people)
	}
}
