#pragma once

#include <cstdint>
#include <string_view>

#include "base/hash.hpp"

namespace arner {

/// A word, or a segment of one.
struct Token {
  std::string_view form;  ///< The caller's bytes, unless a segment's spelling was restored
  std::uint64_t hash;     ///< Of the form
  std::uint32_t start;    ///< The byte range in the caller's text
  std::uint32_t end;
};

inline Token make_token(std::string_view form, std::size_t start = 0) {
  return {.form = form,
          .hash = hash_text(form),
          .start = static_cast<std::uint32_t>(start),
          .end = static_cast<std::uint32_t>(start + form.size())};
}

}  // namespace arner
