package arner

// #include <arner/arner.h>
import "C"

// A NameList holds the caller's own names, which a model then finds through clitics and spelling
// variants. A name in several lists takes the type that comes first.
type NameList struct {
	Type     string // One of the model's, or a new one
	Names    []string
	Path     string // A text, TSV or CSV file with more names in its first column, if any
	Encoding string // Of a file without a BOM; UTF-8 if empty
}

// newGazetteer returns nil for no lists.
func newGazetteer(lists []NameList) (*C.arner_gazetteer, error) {
	if len(lists) == 0 {
		return nil, nil
	}
	var memory arena
	defer memory.free()
	cLists := make([]C.arner_name_list, len(lists))
	for i, list := range lists {
		cLists[i] = C.arner_name_list{
			size:       C.sizeof_arner_name_list,
			_type:      memory.terminated(list.Type),
			path:       memory.optional(list.Path),
			encoding:   memory.optional(list.Encoding),
			names:      memory.strings(list.Names),
			name_count: C.size_t(len(list.Names)),
		}
	}
	if memory.err != nil {
		return nil, memory.err
	}
	var gazetteer *C.arner_gazetteer
	var failure C.arner_error
	err := check(C.arner_gazetteer_create(&cLists[0], C.size_t(len(lists)), &gazetteer, &failure), &failure)
	return gazetteer, err
}
