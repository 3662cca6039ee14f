package arnerbleve

import (
	"errors"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/mapping"
	"github.com/blevesearch/bleve/v2/registry"
)

// Name is the analyser that gives one term for each word. It suits queries, and so any field.
const Name = "arner"

// These would spoil a query, where a name's type would match every other name of that type.
const (
	documentName = "arner_document"
	entitiesName = "arner_entities"
)

var readers = map[string]reader{Name: readQuery, documentName: readDocument, entitiesName: readEntities}

func init() {
	for name, read := range readers {
		err := registry.RegisterAnalyzer(name, func(config map[string]any, _ *registry.Cache) (analysis.Analyzer, error) {
			fingerprint, found := config["fingerprint"].(string)
			if !found {
				return nil, errors.New("arner: make the mapping with Analysis.NewMapping, or pass it to Analysis.Define")
			}
			a, err := analysisWith(fingerprint)
			return analyzer{a, read}, err
		})
		if err != nil {
			panic(err) // Another package has taken the name.
		}
	}
}

// NewMapping returns a mapping whose default analyser is [Name].
func (a *Analysis) NewMapping() (*mapping.IndexMappingImpl, error) {
	m := mapping.NewIndexMapping()
	m.DefaultAnalyzer = Name
	return m, a.Define(m)
}

// Define adds the analysers to a mapping of your own.
func (a *Analysis) Define(m *mapping.IndexMappingImpl) error {
	registered.Store(a.fingerprint, a) // In place of any other copy of the model
	for name := range readers {
		if err := m.AddCustomAnalyzer(name, map[string]any{"type": name, "fingerprint": a.fingerprint}); err != nil {
			return err
		}
	}
	return nil
}

// AddText maps a property to a text field that also holds the keys of names, and types such as
// _PER. It returns the field, whose options are Bleve's defaults.
func AddText(document *mapping.DocumentMapping, property string) *mapping.FieldMapping {
	// Bleve has no query mode, but it gives queries the analyser of a property's first field.
	forQueries := &mapping.FieldMapping{Type: "text", Analyzer: Name, IncludeInAll: true}
	text := mapping.NewTextFieldMapping()
	text.Analyzer = documentName
	document.AddFieldMappingsAt(property, forQueries, text)
	return text
}

// AddEntities gives a property one more field, for facets and term queries. Its terms are the
// property's names as TYPE/key, which spellings of one name share. Call it after [AddText].
func AddEntities(document *mapping.DocumentMapping, property, field string) {
	document.AddFieldMappingsAt(property,
		&mapping.FieldMapping{Name: field, Type: "text", Analyzer: entitiesName, Index: true, DocValues: true})
}
