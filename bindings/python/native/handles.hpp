// Owners of the library's objects, and the ways to make them.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <tuple>

#include "failure.hpp"
#include "text.hpp"

namespace arner::python {

struct Release {
  void operator()(arner_model* model) const { arner_model_close(model); }
  void operator()(arner_gazetteer* gazetteer) const { arner_gazetteer_destroy(gazetteer); }
  void operator()(arner_session* session) const { arner_session_destroy(session); }
};

template <class T>
using Handle = std::unique_ptr<T, Release>;

/// Calls one of the library's constructors, which may take a while, without the GIL.
template <class T>
Handle<T> create(auto function, auto... arguments) {
  const nb::gil_scoped_release unlocked;
  T* object = nullptr;
  call(function, arguments..., &object);
  return Handle<T>(object);
}

/// A path as os.fsencode gives it.
inline std::string path_of(const nb::bytes& path) { return {path.c_str(), path.size()}; }

/// With neither a path nor a file's contents, the default model. Contents must outlive the model.
inline Handle<arner_model> open_model(const std::optional<nb::bytes>& path,
                                      const std::optional<nb::bytes>& contents, bool copy) {
  const std::uint32_t flags = copy ? ARNER_OPEN_COPY : 0;
  if (path)
    return create<arner_model>(arner_model_open, terminated(path_of(*path), "the path"), flags);
  if (!contents) return create<arner_model>(arner_model_open_default);
  return create<arner_model>(arner_model_open_memory, contents->data(), contents->size(), flags);
}

/// A type, names, a path and the file's encoding.
using NameList = std::tuple<std::string, Strings, std::optional<nb::bytes>, std::string>;

/// Null for no lists.
inline Handle<arner_gazetteer> create_gazetteer(const std::vector<NameList>& lists) {
  if (lists.empty()) return nullptr;
  std::deque<StringArray> arrays;
  std::deque<std::string> paths;
  std::vector<arner_name_list> views;
  views.reserve(lists.size());
  for (const auto& [type, names, path, encoding] : lists) {
    views.push_back(
        {.size = sizeof(arner_name_list),
         .type = terminated(type, "a list's type"),
         .path = path ? terminated(paths.emplace_back(path_of(*path)), "a list's path") : nullptr,
         .encoding = encoding.empty() ? nullptr : terminated(encoding, "a list's encoding"),
         .names = arrays.emplace_back(names).data(),
         .name_count = names.size()});
  }
  return create<arner_gazetteer>(arner_gazetteer_create, views.data(), views.size());
}

}  // namespace arner::python
