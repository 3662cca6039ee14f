// Sequential conditional generalised iterative scaling (Goodman 2002), with a Gaussian prior. It
// moves one weight at a time, and has the objective and so the optimum of maximum entropy by
// L-BFGS.
#include <cmath>

#include "base/error.hpp"
#include "train/learners/examples.hpp"
#include "train/learners/likelihood.hpp"

namespace arner {
namespace {

class IterativeScaling {
 public:
  IterativeScaling(const Task& task, double l2, Weights& weights)
      : examples_(task),
        l2_(l2),
        weights_(weights),
        labels_(task.labels.size()),
        occurrences_(task.transition_slot(labels_)),
        odds_(examples_.items.size() * labels_),
        sums_(examples_.items.size()) {
    std::vector<float> prior(task.stride());
    for (std::uint32_t i = 0; i < examples_.items.size(); ++i) {
      for (const auto [slot, value] : examples_.terms[i]) {
        if (value < 0)
          fail(Fault::argument,
               "iterative scaling cannot use word vectors, whose values may be negative");
        occurrences_[slot].push_back({.example = i, .value = value});
      }
      write_prior(task, examples_.items[i], prior);
      for (std::size_t label = 0; label < labels_; ++label) {
        if (task.allows(examples_.items[i].previous, label))
          sums_[i] += odds(i, label) = std::exp(prior[label]);
      }
    }
  }

  void improve(std::size_t index) {
    const std::size_t label = index % weights_.stride;
    const auto& occurrences = occurrences_[index / weights_.stride];
    double observed = 0;
    double expected = 0;
    double largest = 0;
    for (const auto [i, value] : occurrences) {
      const double mass = double{examples_.items[i].weight} * value;
      if (examples_.items[i].gold == label) observed += mass;
      expected += mass * odds(i, label) / sums_[i];
      largest = std::max<double>(largest, value);
    }
    if (expected == 0) return;

    // Newton's method on: observed = expected * exp(change * largest) + 2 * l2 * (weight + change).
    float& weight = weights_.values[index];
    double change = 0;
    for (int round = 0; round < 4; ++round) {
      const double scaled = expected * std::exp(change * largest);
      change += std::clamp(
          (observed - scaled - (2 * l2_ * (weight + change))) / ((scaled * largest) + (2 * l2_)),
          -1.0, 1.0);
    }
    const float moved = weight + static_cast<float>(change);
    change = double{moved} - std::exchange(weight, moved);

    const double factor = std::exp(change);
    for (const auto [i, value] : occurrences) {
      const double before = odds(i, label);
      odds(i, label) *= value == 1 ? factor : std::exp(change * value);
      sums_[i] += odds(i, label) - before;
    }
  }

  double objective() {
    double total = 0;
    for (std::size_t i = 0; i < sums_.size(); ++i) {
      sums_[i] = 0;  // Summed afresh, so that rounding errors do not build up
      for (std::size_t label = 0; label < labels_; ++label) sums_[i] += odds(i, label);
      total -= examples_.items[i].weight * std::log(odds(i, examples_.items[i].gold) / sums_[i]);
    }
    for (const float weight : weights_.values) total += l2_ * weight * weight;
    return total;
  }

 private:
  struct Occurrence {
    std::uint32_t example;
    float value;
  };

  double& odds(std::size_t example, std::size_t label) {
    return odds_[(label * sums_.size()) + example];
  }

  Examples examples_;
  double l2_;
  Weights& weights_;
  std::size_t labels_;
  std::vector<std::vector<Occurrence>> occurrences_;  ///< For each slot
  std::vector<double> odds_;
  std::vector<double> sums_;
};

}  // namespace

void minimize_by_gis(const Task& task, const Learner& learner, const Monitor& monitor,
                     Weights& weights) {
  constexpr std::size_t kPast = 10;  // The stopping rule is L-BFGS's.
  IterativeScaling scaling(task, learner.l2.value(), weights);
  const std::vector<std::size_t> indices = free_weights(task);
  std::vector<double> history;
  for (int iteration = 1; iteration <= learner.iterations.value(); ++iteration) {
    for (const std::size_t index : indices) scaling.improve(index);
    const double objective = history.emplace_back(scaling.objective());
    if (!monitor(iteration, objective, weights)) return;
    if (history.size() > kPast &&
        history[history.size() - 1 - kPast] - objective < learner.tolerance * objective)
      return;
  }
}

}  // namespace arner
