#include "capi/boundary.hpp"
#include "capi/handles.hpp"

using namespace arner;

arner_status arner_gazetteer_create(const arner_name_list* lists, size_t list_count,
                                    arner_gazetteer** gazetteer, arner_error* error) {
  return guarded(error, [&] {
    required(gazetteer, "gazetteer") = nullptr;
    GazetteerBuilder builder;
    for (const arner_name_list& list : items(lists, list_count, "lists")) {
      const char* type = &required(sized(&list, "a list").type, "a list's type");
      if (list.path != nullptr) {
        builder.add_file(type, list.path, list.encoding != nullptr ? list.encoding : "");
      }
      std::vector<std::string_view> names;
      for (const arner_string& name : items(list.names, list.name_count, "a list's names")) {
        names.push_back(view(name.data, name.length, "a name"));
      }
      builder.add_names(type, names);
    }
    auto names = std::make_shared<const Gazetteer>(builder.build());
    *gazetteer = new arner_gazetteer{std::move(names)};
  });
}

void arner_gazetteer_destroy(arner_gazetteer* gazetteer) { delete gazetteer; }
