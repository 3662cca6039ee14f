#include "features/row_builder.hpp"

#include <algorithm>

namespace arner {

void RowBuilder::build_together(std::span<RowBuilder> builders, Score* const* rows) {
  for (RowBuilder& builder : builders) builder.features_.start();
  for (RowBuilder& builder : builders) builder.features_.screen();
  for (RowBuilder& builder : builders) builder.adder_.fetch(builder.features_.finish());
  for (auto& [layout, features, adder] : builders) {
    Score* const row = *rows++;
    adder.find_word(row + (layout.reach * layout.width));
    std::fill_n(row, layout.row_size, 0);
    std::ranges::copy(std::as_bytes(features.carried()),
                      reinterpret_cast<std::byte*>(row + (layout.slots * layout.width)));
  }
  for (RowBuilder& builder : builders) builder.adder_.add_word();
}

}  // namespace arner
