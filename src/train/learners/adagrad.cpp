// Stochastic gradient descent with a rate for each weight (Duchi, Hazan and Singer 2011), which
// also falls linearly to 0. On millions of words it needs a few passes where L-BFGS needs hundreds.
#include <cmath>

#include "base/random.hpp"
#include "train/learners/likelihood.hpp"

namespace arner {
namespace {

/// Whether a template tells which word it is. Dropout hides these, as they are for an unseen word.
bool identifies_word(const Template& pattern) {
  return std::ranges::any_of(pattern.atoms, [](const Atom& atom) {
    const Kind kind = atom.attribute.kind;
    return kind == Kind::word || kind == Kind::key || kind == Kind::stem;
  });
}

class Adagrad {
 public:
  Adagrad(const Task& task, const Learner& learner, Weights& weights)
      : task_(task),
        dropout_(learner.dropout),
        weights_(weights),
        squares_(weights.values.size(), kFirstSquares),
        loss_(task, weights.decoding, learner.miss_cost),
        scores_(weights.stride),
        random_(learner.seed) {
    for (const Template& pattern : task.data->templates)
      droppable_.push_back(identifies_word(pattern));
  }

  Random& random() { return random_; }

  double step(std::size_t sentence, float weight, float rate) {
    choose_features(sentence);
    const std::size_t stride = weights_.stride;
    scores_.reset(task_.data->length(sentence));
    for (const auto& [token, feature] : features_) {
      add_scaled(scores_.at(token), weights_.row(feature.slot), feature.slots * stride,
                 feature.value);
    }
    loss_.start(weights_);
    const double loss = loss_.add(sentence, weight, scores_);

    // Most tokens are already right beyond doubt, and updating for them would be most of the work.
    const auto size = static_cast<std::ptrdiff_t>(task_.data->length(sentence));
    doubtful_.assign(size, false);
    for (std::ptrdiff_t t = 0; t < size; ++t)
      doubtful_[t] = -scores_.at(t)[task_.gold_of(sentence)[t]] > kSettled;
    for (const auto& [first, feature] : features_) {
      for (std::ptrdiff_t t = std::max<std::ptrdiff_t>(first, 0);
           t < std::min(first + feature.slots, size); ++t) {
        if (doubtful_[t]) update(feature.slot + (t - first), scores_.at(t), feature.value, rate);
      }
    }
    if (task_.earlier_labels) {
      steps_.assign(loss_.transition_gradient().begin(), loss_.transition_gradient().end());
      for (std::size_t from = 0; from < task_.labels.size(); ++from) {
        update(task_.transition_slot(from), &steps_[from * stride], 1, rate);
      }
    }
    return loss;
  }

 private:
  /// Damps a weight's first updates, which would otherwise all be as large as the rate.
  static constexpr float kFirstSquares = 0.1F;
  static constexpr float kSettled = 1e-3F;

  void choose_features(std::size_t sentence) {
    features_.clear();
    std::ptrdiff_t current = PTRDIFF_MIN;
    bool hidden = false;
    task_.data->for_each_active(sentence, [&](std::ptrdiff_t anchor, const Active& feature) {
      if (std::exchange(current, anchor) != anchor) hidden = random_.chance(dropout_);
      if (hidden && feature.pattern != Dataset::kBoundaryPattern && droppable_[feature.pattern])
        return;
      features_.emplace_back(anchor + feature.first, feature);
      __builtin_prefetch(weights_.row(feature.slot));
    });
  }

  void update(std::size_t slot, const float* slopes, float factor, float rate) {
    float* weights = weights_.row(slot);
    float* squares = &squares_[slot * weights_.stride];
    for (std::size_t i = 0; i < weights_.stride; i += Floats::size) {
      const Floats slope = Floats::load_unaligned(slopes + i) * factor;
      const Floats sum = Floats::load_unaligned(squares + i) + slope * slope;
      sum.store_unaligned(squares + i);
      (Floats::load_unaligned(weights + i) - slope * rate / xsimd::sqrt(sum))
          .store_unaligned(weights + i);
    }
  }

  const Task& task_;
  double dropout_;
  Weights& weights_;
  std::vector<float> squares_;
  SentenceLoss loss_;
  TokenRows scores_;
  Random random_;
  std::vector<bool> droppable_;
  std::vector<std::pair<std::ptrdiff_t, Active>>
      features_;  ///< With the first token that each scores
  std::vector<bool> doubtful_;
  std::vector<float> steps_;
};

}  // namespace

void minimize_by_adagrad(const Task& task, const Learner& learner, const Monitor& monitor,
                         Weights& weights) {
  // A heavy sentence is visited several times, since one large step would be damped.
  std::vector<std::pair<std::uint32_t, float>> visits;
  for (const std::uint32_t sentence : task.train) {
    const float weight = task.data->sentence_weights[sentence];
    const float times = std::ceil(weight);
    visits.insert(visits.end(), static_cast<std::size_t>(times), {sentence, weight / times});
  }

  Adagrad optimizer(task, learner, weights);
  const int passes = learner.iterations.value();
  const double steps = static_cast<double>(visits.size()) * passes;
  double done = 0;
  for (int pass = 1; pass <= passes; ++pass) {
    optimizer.random().shuffle(visits);
    double loss = 0;
    for (const auto& [sentence, weight] : visits) {
      loss += optimizer.step(sentence, weight,
                             static_cast<float>(learner.rate * (1 - (done++ / steps))));
    }
    if (!monitor(pass, loss, weights)) return;
  }
}

}  // namespace arner
