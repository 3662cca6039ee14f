#pragma once

#include <cstddef>
#include <string_view>

namespace arner {

/// A half-open range of letters.
struct Stem {
  std::size_t from;
  std::size_t to;
};

/// A word less its usual prefixes and suffixes, judged by spelling alone, after the light10
/// stemmer (Larkey, Ballesteros and Connell). The letters are folded as for a key.
Stem light_stem(std::u32string_view letters);

/// The same for a segment, whose clitics are already off: only the article and endings go.
Stem segment_stem(std::u32string_view letters);

/// The stem that a search index keeps, of a word whose proclitics are off. Unlike the two above,
/// which models depend on, it may improve, along with the version of the terms' rules.
Stem search_stem(std::u32string_view letters);

}  // namespace arner
