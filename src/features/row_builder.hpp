#pragma once

#include "features/weight_adder.hpp"
#include "features/word_features.hpp"

namespace arner {

/// Sums a word's weights into its row. The compiler stores these rows for frequent words, and the
/// tagger makes them for the rest, so a word scores the same either way.
class RowBuilder {
 public:
  RowBuilder(const Stage& stage, const Model& model, const simd::Kernels& kernels)
      : layout_(stage),
        features_(stage.templates, model),
        adder_(stage, kernels, features_.most_features()) {}

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// Normalises a word, ahead of build(), and returns the hash of its light normal form.
  std::uint64_t read(std::string_view source) { return features_.read(source); }
  void build(Score* row) { build_together({this, 1}, &row); }
  /// Builds each one's row. They take every step in turn, so that their cache misses overlap.
  static void build_together(std::span<RowBuilder> builders, Score* const* rows);

 private:
  Layout layout_;
  WordFeatures features_;
  WeightAdder adder_;
};

}  // namespace arner
