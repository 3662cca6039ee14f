// Linear support vector machines by coordinate descent on the dual: binary ones with the squared
// hinge loss (Hsieh et al. 2008), and Crammer and Singer's joint one (Keerthi et al. 2008).
//
// LIBLINEAR has the same methods, but passes over the data once for each binary machine, and draws
// on the process's one random generator, so that its result would depend on other threads.
#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "train/learners/examples.hpp"
#include "train/learners/rows.hpp"

namespace arner {
namespace {

/// The largest violation of optimality that counts as converged; LIBLINEAR's default.
constexpr float kEpsilon = 0.1F;

/// An example has a dual variable for each label, and a label that IOB2 forbids does not compete.
class DualSolver {
 public:
  DualSolver(const Task& task, const Learner& learner, Weights& weights)
      : task_(task),
        examples_(task),
        multiclass_(learner.multiclass),
        cost_(static_cast<float>(learner.cost.value())),
        labels_(task.labels.size()),
        weights_(weights),
        duals_(examples_.items.size() * labels_),
        scores_(weights.stride),
        changes_(weights.stride) {}

  [[nodiscard]] std::size_t size() const { return examples_.items.size(); }

  void prefetch(std::size_t i) const { __builtin_prefetch(examples_.terms[i].data()); }

  /// Optimises one example's variables. Returns how far they were from optimal, or a negative
  /// number if the example lies that far beyond the margin.
  float improve(std::size_t i) {
    const Examples::Example& example = examples_.items[i];
    write_prior(task_, example, scores_);
    float norm = 0;
    for (const auto [slot, value] : examples_.terms[i]) {
      add_scaled(scores_.data(), weights_.row(slot), scores_.size(), value);
      norm += value * value;
    }
    std::ranges::fill(changes_, 0);
    const std::span duals(&duals_[i * labels_], labels_);
    const float violation = multiclass_ == Multiclass::crammer_singer
                                ? solve_joint(example, norm, duals)
                                : solve_binary(example, norm, duals);
    if (violation > 0) {
      for (const auto [slot, value] : examples_.terms[i])
        add_scaled(weights_.row(slot), changes_.data(), changes_.size(), value);
    }
    return violation;
  }

 private:
  [[nodiscard]] std::size_t pair_lane(std::size_t low, std::size_t high) const {
    return (low * ((2 * labels_) - low - 1) / 2) + high - low - 1;
  }

  float solve_binary(const Examples::Example& example, float norm, std::span<float> duals) {
    const bool pairwise = multiclass_ == Multiclass::pairwise;
    const float ridge = 0.5F / (cost_ * example.weight);
    float violation = -INFINITY;
    for (std::size_t label = 0; label < labels_; ++label) {
      if (!task_.allows(example.previous, label) || (pairwise && label == example.gold)) continue;
      const auto [low, high] = std::minmax<std::size_t>({label, example.gold});
      const std::size_t lane = pairwise ? pair_lane(low, high) : label;
      const float sign = (pairwise ? high : label) == example.gold ? 1 : -1;
      const float slope = (sign * scores_[lane]) - 1 + (ridge * duals[label]);
      violation = std::max(violation, duals[label] > 0 ? std::abs(slope) : -slope);
      const float moved = std::max(duals[label] - (slope / (norm + ridge)), 0.0F);
      changes_[lane] = sign * (moved - std::exchange(duals[label], moved));
    }
    return violation;
  }

  /// The variables sum to 0, and are at most C for the gold label and 0 for the others.
  float solve_joint(const Examples::Example& example, float norm, std::span<float> duals) {
    const auto bound = [&](std::size_t label) {
      return label == example.gold ? cost_ * example.weight : 0;
    };
    const auto slope = [&](std::size_t label) {
      return scores_[label] + (label == example.gold ? 0.0F : 1.0F);
    };
    float highest_rival = -INFINITY;
    float lowest_free = INFINITY;
    sorted_.clear();
    for (std::size_t label = 0; label < labels_; ++label) {
      if (!task_.allows(example.previous, label)) continue;
      if (label != example.gold || duals[label] > 0)
        highest_rival = std::max(highest_rival, slope(label));
      if (duals[label] < bound(label)) lowest_free = std::min(lowest_free, slope(label));
      sorted_.push_back(slope(label) + (norm * (bound(label) - duals[label])));
    }
    const float violation = highest_rival - lowest_free;
    if (violation <= 0) return violation;

    std::ranges::sort(sorted_, std::greater());
    float level = sorted_[0] - (norm * bound(example.gold));
    std::size_t count = 1;
    for (; count < sorted_.size() && level < static_cast<float>(count) * sorted_[count]; ++count)
      level += sorted_[count];
    level /= static_cast<float>(count);
    for (std::size_t label = 0; label < labels_; ++label) {
      if (!task_.allows(example.previous, label)) continue;
      const float moved = std::min(bound(label), duals[label] + ((level - slope(label)) / norm));
      changes_[label] = moved - std::exchange(duals[label], moved);
    }
    return violation;
  }

  const Task& task_;
  Examples examples_;
  Multiclass multiclass_;
  float cost_;
  std::size_t labels_;
  Weights& weights_;
  std::vector<float> duals_;
  std::vector<float> scores_;
  std::vector<float> changes_;
  std::vector<float> sorted_;
};

}  // namespace

void maximize_margin(const Task& task, const Learner& learner, const Monitor& monitor,
                     Weights& weights) {
  constexpr int kPassesPerIteration = 8;
  constexpr std::size_t kLookAhead = 4;
  DualSolver solver(task, learner, weights);
  Random random(learner.seed);
  std::vector<std::uint32_t> active;

  // An iteration passes over all examples, and then again over the few near the margin.
  for (int iteration = 1; iteration <= learner.iterations.value(); ++iteration) {
    active.resize(solver.size());
    std::iota(active.begin(), active.end(), 0);
    float first_worst = 0;
    for (int pass = 0; pass < kPassesPerIteration; ++pass) {
      random.shuffle(active);
      float worst = 0;
      std::size_t kept = 0;
      for (std::size_t i = 0; i < active.size(); ++i) {
        if (i + kLookAhead < active.size()) solver.prefetch(active[i + kLookAhead]);
        const float violation = solver.improve(active[i]);
        worst = std::max(worst, violation);
        if (violation > -2 * kEpsilon) active[kept++] = active[i];
      }
      active.resize(kept);
      if (pass == 0) first_worst = worst;
      if (worst < kEpsilon) break;
    }
    if (!monitor(iteration, first_worst, weights) || first_worst < kEpsilon) return;
  }
}

}  // namespace arner
