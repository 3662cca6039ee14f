package arnerbleve

import (
	"log"
	"slices"
	"strings"
	"unicode/utf8"

	"arner.example/arner"
	"github.com/blevesearch/bleve/v2/analysis"
)

// maxPieceBytes lets text of any size through the library, and bounds a session's memory.
const maxPieceBytes = 1 << 20

// A reader gives the terms of one piece of text.
type reader func(model *arner.Model, text string) ([]arner.Term, error)

func readQuery(model *arner.Model, text string) ([]arner.Term, error) {
	return model.QueryTerms(text, arner.SkipInvalidUTF8)
}

func readDocument(model *arner.Model, text string) ([]arner.Term, error) {
	return model.DocumentTerms(text, arner.SkipInvalidUTF8)
}

func readEntities(model *arner.Model, text string) (terms []arner.Term, err error) {
	result, err := model.Tag(text, arner.WithKeys|arner.SkipInvalidUTF8)
	for _, e := range result.Entities {
		if e.Level == "" || e.Level == "NAM" {
			terms = append(terms, arner.Term{
				Text: e.Type + "/" + e.Key, Start: e.WordStart, End: e.WordEnd, Position: len(terms), Kind: arner.TermName,
			})
		}
	}
	return terms, err
}

type analyzer struct {
	*Analysis
	read reader
}

func (a analyzer) Analyze(input []byte) (stream analysis.TokenStream) {
	for bytesRead, wordsRead := 0, 0; bytesRead < len(input); {
		piece := firstPiece(input[bytesRead:])
		terms, err := a.read(a.model, piece)
		if err != nil {
			log.Printf("arnerbleve: no terms for %d bytes of text: %v", len(piece), err)
			a.failure.CompareAndSwap(nil, &err)
		}
		stream = appendTokens(stream, terms, bytesRead, wordsRead)
		bytesRead += len(piece)
		if len(terms) > 0 {
			wordsRead += terms[len(terms)-1].Position + 1
		}
	}
	return stream
}

// firstPiece returns the longest start of the text that fits in a piece. It ends after a line break
// if it can, since no name crosses one, and otherwise between words.
func firstPiece(text []byte) string {
	if len(text) <= maxPieceBytes {
		return string(text)
	}
	end := maxPieceBytes
	for end > maxPieceBytes-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	piece := string(text[:end])
	for _, separators := range []string{"\n", " \t\r\x00"} {
		if cut := strings.LastIndexAny(piece, separators); cut >= 0 {
			return piece[:cut+1]
		}
	}
	return piece
}

// appendTokens moves the terms past what came before their piece. They share their allocations.
func appendTokens(stream analysis.TokenStream, terms []arner.Term, bytesBefore, wordsBefore int) analysis.TokenStream {
	size := 0
	for i := range terms {
		size += len(terms[i].Text)
	}
	texts := make([]byte, 0, size)
	tokens := make([]analysis.Token, 0, len(terms))
	stream = slices.Grow(stream, len(terms))
	for _, term := range terms {
		if term.Kind == arner.TermFunctionWord {
			continue // Bleve rewards a document for how many of the query's terms it has, however common.
		}
		texts = append(texts, term.Text...)
		tokens = append(tokens, analysis.Token{
			Term:     slices.Clip(texts[len(texts)-len(term.Text):]),
			Start:    bytesBefore + term.Start,
			End:      bytesBefore + term.End,
			Position: wordsBefore + term.Position + 1,
		})
		stream = append(stream, &tokens[len(tokens)-1])
	}
	return stream
}
