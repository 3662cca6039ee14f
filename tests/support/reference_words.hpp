#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace arner::testing {

using Ranges = std::vector<std::pair<std::size_t, std::size_t>>;

/// The rules for words, as a regular expression that ICU runs over its own properties.
Ranges words_by_icu(std::string_view text);

}  // namespace arner::testing
