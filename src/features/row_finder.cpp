#include "features/row_finder.hpp"

#include <algorithm>
#include <bit>

namespace arner {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{1} << 20U;
constexpr std::size_t kMostCachedWords = 8192;

}  // namespace

RowFinder::RowFinder(const Stage& stage, const Model& model, const simd::Kernels& kernels)
    : stage_(stage),
      builder_(stage, model, kernels),
      row_size_(layout().row_size),
      cached_words_(
          std::min(std::bit_floor(kCacheBytes / sizeof(Score) / row_size_), kMostCachedWords)),
      cached_rows_(new Score[cached_words_.size() * row_size_]) {}

void RowFinder::make_row(const Token& word, Score* row) {
  // Another spelling may have a row, as when this one is vowelled.
  const std::uint64_t normal = builder_.read(word.form);
  const std::uint32_t index = normal == word.hash ? HashIndex::kMissing : stage_.words.find(normal);
  if (index == HashIndex::kMissing) {
    builder_.build(row);
  } else {
    std::copy_n(stored_row(index), row_size_, row);
  }
}

// Each pass prefetches what the next will read, so that a sentence's cache misses overlap.
void RowFinder::find(std::span<const Token> words, const Score** rows) {
  for (const Token& word : words) stage_.words.prefetch(word.hash);

  std::uint32_t* missing = at_least(missing_, words.size());
  std::size_t count = 0;
  for (std::uint32_t t = 0; t < words.size(); ++t) {
    const std::uint32_t index = stage_.words.find(words[t].hash);
    if (index == HashIndex::kMissing) [[unlikely]] {
      missing[count++] = t;
      __builtin_prefetch(&cached_words_[cache_slot(words[t].hash)]);
      __builtin_prefetch(&cached_rows_[cache_slot(words[t].hash) * row_size_]);
    } else {
      rows[t] = stored_row(index);
      __builtin_prefetch(rows[t]);
      __builtin_prefetch(rows[t] + row_size_ - 1);
    }
  }

  Score* copy = at_least(copies_, words.size() * row_size_);
  for (const std::uint32_t t : std::span(missing, count)) {
    const std::size_t slot = cache_slot(words[t].hash);
    Score* cached = &cached_rows_[slot * row_size_];
    if (cached_words_[slot] == words[t].hash) {
      std::copy_n(cached, row_size_, copy);
    } else {
      make_row(words[t], copy);
      std::copy_n(copy, row_size_, cached);
      cached_words_[slot] = words[t].hash;
    }
    rows[t] = std::exchange(copy, copy + row_size_);
  }
}

}  // namespace arner
