#pragma once

#include <memory>
#include <span>
#include <vector>

#include "features/row_builder.hpp"
#include "text/token.hpp"

namespace arner {

/// Finds each word's row: in the model, else in a cache of fixed size, else by building it.
class RowFinder {
 public:
  RowFinder(const Stage& stage, const Model& model, const simd::Kernels& kernels);

  [[nodiscard]] const Layout& layout() const { return builders_[0].layout(); }
  /// Fills `rows` with pointers that stay valid until the next call.
  void find(std::span<const Token> words, const Score** rows);

 private:
  [[nodiscard]] const Score* stored_row(std::uint32_t index) const {
    return stage_.rows.data() + (index * row_size_);
  }
  [[nodiscard]] std::size_t cache_slot(std::uint64_t hash) const {
    return hash & (cached_words_.size() - 1);
  }
  /// Makes and caches the rows of a batch of the words, which have the indices given.
  void make_rows(std::span<const Token> words, std::span<const std::uint32_t> batch);
  [[nodiscard]] Score* copy_of(std::size_t word) { return &copies_[word * row_size_]; }

  const Stage& stage_;
  std::vector<RowBuilder> builders_;  ///< One for each word of a batch
  std::size_t row_size_;
  std::vector<std::uint64_t> cached_words_;
  /// Left uninitialised, so that a short-lived session touches only the pages that it uses.
  std::unique_ptr<Score[]> cached_rows_;  // NOLINT(*-avoid-c-arrays)
  std::vector<std::uint32_t> missing_;
  /// A sentence's own copies, since one of its words may evict another from the cache.
  std::vector<Score> copies_;
};

}  // namespace arner
