package arner_test

import (
	"errors"
	"fmt"
	"log"

	"arner.example/arner"
)

func ExampleNameList() {
	model, err := arner.OpenDefault(arner.NameList{Type: "SHIP", Names: []string{"نجمة الصباح"}})
	if err != nil {
		log.Fatal(err)
	}
	defer model.Close()

	text := "عدنا بنجمه الصباح"
	result, err := model.Tag(text, 0)
	if err != nil {
		log.Fatal(err)
	}
	ship := result.Entities[len(result.Entities)-1]
	fmt.Println(ship.Type, text[ship.Start:ship.End])
	// Output: SHIP نجمه الصباح
}

func ExampleModel_Analyze() {
	model, err := arner.OpenDefault()
	if err != nil {
		log.Fatal(err)
	}
	defer model.Close()

	segments, err := model.Analyze("سافر إلى باريس", 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(segments[1].Form, segments[1].PartOfSpeech, segments[1].Chunk)
	// Output: إلى ADP B-PP
}

func ExampleError() {
	model, err := arner.OpenDefault()
	if err != nil {
		log.Fatal(err)
	}
	defer model.Close()

	_, err = model.Tag("في \xff", 0)
	var failure *arner.Error
	if errors.Is(err, arner.ErrEncoding) && errors.As(err, &failure) {
		fmt.Println("bad byte at", failure.Offset)
	}
	// Output: bad byte at 5
}
