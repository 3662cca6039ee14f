#include "train/compiler.hpp"

#include <unordered_map>
#include <unordered_set>

#include "features/row_builder.hpp"
#include "simd/dispatch.hpp"
#include "train/feature_names.hpp"
#include "train/learners/quantize.hpp"

namespace arner {
namespace {

/// Features' weights, as the stage will hold them.
class WeightTable {
 public:
  WeightTable(const Stage& stage, const CompilerInput& input)
      : input_(input), width_(Layout(stage).width), scale_(stage.scale) {
    std::vector<std::vector<std::uint32_t>> dimension_slots(input.data.templates.size());
    for (const auto& [key, slot, pattern] : input.data.features) {
      if (pattern == Dataset::kBoundaryPattern) continue;
      if (is_vector_template(input.data.templates[pattern])) {
        at_least(dimension_slots[pattern], input.vectors.dimensions())[key] = slot;
      } else {
        add(key, block({&slot, 1}, {&kOne, 1}, input.data.templates[pattern].slots()));
      }
    }
    for (std::size_t pattern = 0; pattern < dimension_slots.size(); ++pattern) {
      if (dimension_slots[pattern].empty()) continue;
      for (const std::uint64_t word : input.vectors.words()) {
        add(combine(key_seed(pattern), word),
            block(dimension_slots[pattern], input.vectors.find(word),
                  input.data.templates[pattern].slots()));
      }
    }
  }

  [[nodiscard]] std::vector<Score> boundary_block() const {
    constexpr std::uint32_t kSlot = 0;
    return block({&kSlot, 1}, {&kOne, 1}, (2 * input_.data.reach) + 1);
  }

  void install(Stage& stage, const std::unordered_set<std::uint64_t>& left_out) const {
    std::vector<HashIndex::Entry> entries;
    std::vector<Score> weights;
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      if (left_out.contains(keys_[i])) continue;
      entries.push_back(
          {.hash = keys_[i], .value = static_cast<std::uint32_t>(weights.size() / width_)});
      weights.insert(weights.end(), blocks_[i].begin(), blocks_[i].end());
    }
    weights.resize(weights.size() +
                   (((2 * kMaxReach) + 1) * width_));  // validate() asks for this room.
    stage.features = HashIndex(entries);
    stage.weights = Array(std::move(weights));
  }

 private:
  static constexpr float kOne = 1;

  /// The weights of the features that start at `first_slots`, each times its value, summed.
  [[nodiscard]] std::vector<Score> block(std::span<const std::uint32_t> first_slots,
                                         std::span<const float> values, std::size_t slots) const {
    std::vector<Score> scores(slots * width_);
    const std::size_t classifiers = input_.weights.size();
    for (std::size_t k = 0; k < classifiers; ++k) {
      const Weights& weights = *input_.weights[k];
      std::vector<float> sum(slots * weights.stride);
      for (std::size_t i = 0; i < values.size(); ++i)
        add_scaled(sum.data(), weights.row(first_slots[i]), sum.size(), values[i]);
      for (std::size_t slot = 0; slot < slots; ++slot) {
        for (std::size_t output = 0; output < weights.outputs(); ++output) {
          scores[(slot * width_) + (output * classifiers) + k] =
              quantize(weights.output(&sum[slot * weights.stride], output), scale_);
        }
      }
    }
    return scores;
  }

  void add(std::uint64_t key, const std::vector<Score>& scores) {
    const double least = std::max(1.0, input_.prune * scale_);
    if (std::ranges::none_of(scores, [&](Score score) { return std::abs(score) >= least; })) return;
    keys_.push_back(key);
    for (const Score score : scores) blocks_.push(score);
    blocks_.close_list();
  }

  const CompilerInput& input_;
  std::size_t width_;
  float scale_;
  std::vector<std::uint64_t> keys_;
  Lists<Score> blocks_;
};

bool names_one_word(const Template& pattern) {
  return std::ranges::any_of(pattern.atoms,
                             [](const Atom& atom) { return atom.attribute.kind == Kind::word; });
}

}  // namespace

void compile_tables(Stage& stage, const Model& model, const CompilerInput& input) {
  const WeightTable table(stage, input);
  table.install(stage, {});

  RowBuilder builder(stage, model, simd::select_kernels());
  WordFeatures features(stage.templates, model);
  const std::size_t row_size = builder.layout().row_size;
  std::vector<Score> rows = table.boundary_block();
  rows.resize(row_size);
  std::unordered_map<std::uint64_t, std::uint32_t> row_of_word;
  std::vector<HashIndex::Entry> spellings;
  // Every spelling of a word with a row finds that row, so its own features are never looked up.
  std::unordered_set<std::uint64_t> unreachable;
  for (const std::string& spelling : input.vocabulary) {
    if (row_of_word.size() == input.rows) break;
    const std::uint64_t word = builder.read(spelling);
    const auto [row, is_new] = row_of_word.try_emplace(word, rows.size() / row_size);
    if (hash_text(spelling) != word)
      spellings.push_back({.hash = hash_text(spelling), .value = row->second});
    if (!is_new) continue;
    spellings.push_back({.hash = word, .value = row->second});
    rows.resize(rows.size() + row_size);
    builder.build(&rows[rows.size() - row_size]);
    features.read(spelling);
    for (const Feature& feature : features.extract()) {
      if (names_one_word(stage.templates[feature.pattern])) unreachable.insert(feature.key);
    }
  }
  stage.words = HashIndex(spellings);
  stage.rows = Array(std::move(rows));
  table.install(stage, unreachable);
}

}  // namespace arner
