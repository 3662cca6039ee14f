// A dependency tree is the head of each token, counted from 1, with 0 for the root.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace arner {

/// Reads a head as CoNLL-U writes it, and refuses one that is not among the sentence's tokens.
std::uint32_t parse_head(std::string_view text, std::size_t tokens);

// In both, `words` has the word of each segment, and `hosts` the host of each word.

/// A word hangs where its host does, or if that is inside the word, where another segment does.
void heads_of_words(std::span<const std::uint32_t> segment_heads,
                    std::span<const std::uint32_t> words, std::span<const std::uint32_t> hosts,
                    std::uint32_t* heads);
/// A host hangs on the host of its word's head, and a clitic on its own host.
void heads_of_segments(std::span<const std::uint32_t> word_heads,
                       std::span<const std::uint32_t> words, std::span<const std::uint32_t> hosts,
                       std::uint32_t* heads);

}  // namespace arner
