#include "train/word_vectors.hpp"

#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "text/text_reader.hpp"
#include "text/word.hpp"

namespace arner {

WordVectors::WordVectors(const std::string& path) {
  Word word;
  for_each_line(open_for_reading(path), "", [&](std::string_view row, std::size_t line) {
    const std::vector<std::string_view> cells = split_blanks(row);
    const bool is_header = dimensions_ == 0 &&
                           row.find_first_not_of("0123456789 \t") == std::string_view::npos &&
                           cells.size() == 2;
    if (cells.empty() || is_header) return;
    if (dimensions_ == 0) dimensions_ = cells.size() - 1;
    if (cells.size() != dimensions_ + 1 || dimensions_ == 0) {
      fail(Fault::argument, path, ":", line, ": expected a word and ",
           std::max<std::size_t>(dimensions_, 1), " numbers");
    }
    word.assign(cells[0], Folding::light);
    if (!offsets_.emplace(word.hash(), values_.size()).second) return;
    words_.push_back(word.hash());
    double squares = 0;
    for (const std::string_view cell : std::span(cells).subspan(1)) {
      float& value = values_.emplace_back();
      const auto [end, error] = std::from_chars(cell.begin(), cell.end(), value);
      if (error != std::errc() || end != cell.end() || !std::isfinite(value)) {
        fail(Fault::argument, path, ":", line, ": '", cell, "' is not a number");
      }
      squares += double{value} * value;
    }
    for (float& value : std::span(values_).last(dimensions_)) {
      if (squares > 0) value = static_cast<float>(value / std::sqrt(squares));
    }
  });
  if (words_.empty()) fail(Fault::argument, path, " holds no vectors");
}

std::span<const float> WordVectors::find(std::uint64_t word) const {
  const auto found = offsets_.find(word);
  return found == offsets_.end() ? std::span<const float>()
                                 : std::span(values_).subspan(found->second, dimensions_);
}

}  // namespace arner
