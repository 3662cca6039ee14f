#include "text/trees.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"

namespace arner {

std::uint32_t parse_head(std::string_view text, std::size_t tokens) {
  std::uint32_t head = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), head);
  if (error != std::errc() || end != text.end() || head > tokens)
    fail(Fault::argument, "a head must be a number from 0 to ", tokens, ", the count of tokens");
  return head;
}

void heads_of_words(std::span<const std::uint32_t> segment_heads,
                    std::span<const std::uint32_t> words, std::span<const std::uint32_t> hosts,
                    std::uint32_t* heads) {
  std::fill_n(heads, hosts.size(), 0);
  for (std::size_t s = 0; s < words.size(); ++s) {
    const std::uint32_t word = words[s];
    const std::uint32_t head = segment_heads[s] == 0 ? 0 : words[segment_heads[s] - 1] + 1;
    if (head != word + 1 && (s == hosts[word] || heads[word] == 0)) heads[word] = head;
  }
  for (std::size_t word = 0; word < hosts.size(); ++word) {
    if (segment_heads[hosts[word]] == 0) heads[word] = 0;
  }
}

void heads_of_segments(std::span<const std::uint32_t> word_heads,
                       std::span<const std::uint32_t> words, std::span<const std::uint32_t> hosts,
                       std::uint32_t* heads) {
  for (std::size_t s = 0; s < words.size(); ++s) {
    const std::uint32_t word = s == hosts[words[s]] ? word_heads[words[s]] : words[s] + 1;
    heads[s] = word == 0 ? 0 : hosts[word - 1] + 1;
  }
}

}  // namespace arner
