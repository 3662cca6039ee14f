#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine.hpp"

namespace arner::sqlite {

/// What the statement that created an FTS5 table says of it.
struct Definition {
  std::string text;     ///< From the parenthesis on, which a renaming leaves alone
  Arguments arguments;  ///< The tokenizer's
};

/// Gives nothing for a table of another module, or with another tokenizer.
std::optional<Definition> read_definition(std::string_view statement);

}  // namespace arner::sqlite
