#include "features/row_finder.hpp"

#include <algorithm>
#include <bit>

namespace arner {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{1} << 20U;
constexpr std::size_t kMostCachedWords = 8192;
constexpr std::size_t kBatchWords = 4;

}  // namespace

RowFinder::RowFinder(const Stage& stage, const Model& model, const simd::Kernels& kernels)
    : stage_(stage),
      builders_(kBatchWords, RowBuilder(stage, model, kernels)),
      row_size_(layout().row_size),
      cached_words_(
          std::min(std::bit_floor(kCacheBytes / sizeof(Score) / row_size_), kMostCachedWords)),
      cached_rows_(new Score[cached_words_.size() * row_size_]) {}

void RowFinder::make_rows(std::span<const Token> words, std::span<const std::uint32_t> batch) {
  std::array<Score*, kBatchWords> unbuilt{};
  std::size_t count = 0;
  for (const std::uint32_t t : batch) {
    // Another spelling may have a row, as when this one is vowelled.
    const std::uint64_t normal = builders_[count].read(words[t].form);
    const std::uint32_t index =
        normal == words[t].hash ? HashIndex::kMissing : stage_.words.find(normal);
    if (index == HashIndex::kMissing) {
      unbuilt[count++] = copy_of(t);
    } else {
      std::copy_n(stored_row(index), row_size_, copy_of(t));
    }
  }
  RowBuilder::build_together(std::span(builders_).first(count), unbuilt.data());
  for (const std::uint32_t t : batch) {
    const std::size_t slot = cache_slot(words[t].hash);
    std::copy_n(copy_of(t), row_size_, &cached_rows_[slot * row_size_]);
    cached_words_[slot] = words[t].hash;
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

  at_least(copies_, words.size() * row_size_);
  for (const std::uint32_t t : std::span(missing, std::exchange(count, 0))) {
    const std::size_t slot = cache_slot(words[t].hash);
    rows[t] = copy_of(t);
    if (cached_words_[slot] == words[t].hash) {
      std::copy_n(&cached_rows_[slot * row_size_], row_size_, copy_of(t));
    } else {
      missing[count++] = t;
    }
  }
  for (std::size_t first = 0; first < count; first += kBatchWords) {
    make_rows(words, {missing + first, std::min(count - first, kBatchWords)});
  }
}

}  // namespace arner
