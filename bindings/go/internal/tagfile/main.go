// For bench/bindings.py: at each line of input, tags every line of a file and counts the people.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"arner.example/arner"
)

func main() {
	reuse := flag.Bool("reuse", false, "call TagInto in place of Tag")
	flag.Parse()
	file, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	lines := strings.Split(string(file), "\n")
	model, err := arner.OpenDefault()
	if err != nil {
		log.Fatal(err)
	}
	defer model.Close()

	var result arner.Result
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		people := 0
		for _, line := range lines {
			if *reuse {
				err = model.TagInto(&result, line, 0)
			} else {
				result, err = model.Tag(line, 0)
			}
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
