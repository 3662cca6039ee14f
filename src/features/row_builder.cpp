#include "features/row_builder.hpp"

#include <algorithm>

namespace arner {

void RowBuilder::build(Score* row) {
  std::fill_n(row, layout_.row_size, 0);
  adder_.add_word(features_.extract(), row + (layout_.reach * layout_.width));
  const auto carried = std::as_bytes(features_.carried());
  std::ranges::copy(carried, reinterpret_cast<std::byte*>(row + (layout_.slots * layout_.width)));
}

}  // namespace arner
