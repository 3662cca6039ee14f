#pragma once

#include <cstddef>
#include <string_view>

namespace arner {

/// The first line on which open brackets and the dots of a key number over `limit`, or 0. The TOML
/// library recurses once for each part of a dotted key, and sets no limit of its own on those.
std::size_t find_deep_line(std::string_view toml, std::size_t limit);

}  // namespace arner
