// How recipes and the command line spell the choices of train.hpp, in the order of each enum.
#pragma once

#include <array>
#include <string_view>

#include "arner/train.hpp"
#include "base/error.hpp"

namespace arner {

constexpr auto names_of(Algorithm /*unused*/) {
  return std::to_array<std::string_view>({"crf", "maxent", "memm", "svm"});
}
constexpr auto names_of(Optimizer /*unused*/) {
  return std::to_array<std::string_view>({"lbfgs", "gis", "adagrad"});
}
constexpr auto names_of(Multiclass /*unused*/) {
  return std::to_array<std::string_view>({"crammer-singer", "one-against-all", "pairwise"});
}
constexpr auto names_of(LexiconSource::Format /*unused*/) {
  return std::to_array<std::string_view>({"names", "classes", "numbers"});
}

template <class Choice>
std::string_view name_of(Choice choice) {
  return names_of(choice).at(static_cast<std::size_t>(choice));
}

template <class Choice>
Choice parse_choice(std::string_view name) {
  constexpr auto kNames = names_of(Choice());
  const std::size_t index = index_of(kNames, ascii_lower(name));
  if (index == kNames.size())
    fail(Fault::argument, "'", name, "' is not one of ", join(kNames, ", "));
  return static_cast<Choice>(index);
}

}  // namespace arner
