#include "train/learners/likelihood.hpp"

#include <cmath>
#include <limits>

#include "simd/dispatch.hpp"

namespace arner {
namespace {

constexpr float kNever = -std::numeric_limits<float>::infinity();

}  // namespace

SentenceLoss::SentenceLoss(const Task& task, Decoding decoding, double miss_cost)
    : task_(task),
      global_(decoding == Decoding::crf),
      miss_cost_(static_cast<float>(miss_cost)),
      stride_(task.stride()),
      lattice_(task.labels.size(), simd::select_kernels()),
      transitions_(task.labels.size() * stride_),
      transition_gradient_(transitions_.size()) {}

void SentenceLoss::start(const Weights& weights) {
  const float* learned = weights.row(task_.transition_slot(0));
  for (std::size_t i = 0; i < transitions_.size(); ++i) {
    const bool allowed =
        i % stride_ < task_.labels.size() && task_.allows(i / stride_, i % stride_);
    const float prior = task_.prior_transitions.empty() ? 0 : task_.prior_transitions[i];
    transitions_[i] = allowed ? learned[i] + prior : kNever;
  }
  if (global_) lattice_.set_transitions(transitions_);
  std::ranges::fill(transition_gradient_, 0);
}

double SentenceLoss::normalize_locally(std::span<const Label> gold, float weight,
                                       std::span<float> scores) {
  constexpr float kLeastExponent = -60;  // Keeps clear of subnormal numbers
  double log_sums = 0;
  for (std::size_t t = 0; t < gold.size(); ++t) {
    const std::span row = scores.subspan(t * stride_, stride_);
    const std::size_t steps = (t == 0 ? 0 : gold[t - 1]) * stride_;
    add_scaled(row.data(), &transitions_[steps], stride_, 1);
    const float top = std::ranges::max(row);
    for (std::size_t i = 0; i < stride_; i += Floats::size) {
      const Floats below = Floats::load_unaligned(&row[i]) - top;
      xsimd::select(below > kLeastExponent, xsimd::exp(xsimd::max(below, Floats(kLeastExponent))),
                    Floats(0.0F))
          .store_unaligned(&row[i]);
    }
    float sum = 0;
    for (const float odds : row) sum += odds;
    log_sums += top + std::log(sum);
    for (std::size_t i = 0; i < stride_; ++i)
      transition_gradient_[steps + i] += row[i] *= weight / sum;
  }
  return log_sums;
}

double SentenceLoss::add(std::size_t sentence, float weight, TokenRows& scores) {
  const std::span<const Label> gold = task_.gold_of(sentence);
  const std::span<float> rows = scores.all();
  if (!task_.prior_scores.empty()) {
    add_scaled(rows.data(), &task_.prior_scores[task_.data->starts[sentence] * stride_],
               rows.size(), 1);
  }
  for (std::size_t t = 0; t < gold.size(); ++t) rows[t * stride_] += gold[t] != 0 ? miss_cost_ : 0;
  const auto step_into = [&](std::size_t t) {
    return ((t == 0 ? 0 : gold[t - 1]) * stride_) + gold[t];
  };

  double loss = 0;
  for (std::size_t t = 0; t < gold.size(); ++t)
    loss -= double{rows[(t * stride_) + gold[t]]} + transitions_[step_into(t)];
  if (global_) {
    loss += lattice_.run(rows);
    lattice_.expect(weight, rows, transition_gradient_);
  } else {
    loss += normalize_locally(gold, weight, rows);
  }
  for (std::size_t t = 0; t < gold.size(); ++t) {
    rows[(t * stride_) + gold[t]] -= weight;
    transition_gradient_[step_into(t)] -= weight;
  }
  scores.clear_margins();
  // The lattice bounds its exponents, which can make a wild trial step look better than certainty.
  return std::abs(loss) * weight;
}

CorpusLoss::CorpusLoss(const Task& task, Decoding decoding, double miss_cost)
    : task_(task),
      data_(*task.data),
      loss_(task, decoding, miss_cost),
      stride_(task.stride()),
      row_size_(((2 * data_.reach) + 1) * stride_),
      type_scores_(data_.type_features.size() * row_size_),
      type_gradient_(type_scores_.size()),
      scores_(stride_) {
  std::vector<bool> used(data_.type_features.size());
  used[Dataset::kBoundary] = true;
  for (const std::uint32_t sentence : task.train) {
    for (std::size_t t = data_.starts[sentence]; t < data_.starts[sentence + 1]; ++t)
      used[data_.types[t]] = true;
  }
  for (std::uint32_t type = 0; type < used.size(); ++type) {
    if (used[type]) types_.push_back(type);
  }
}

double CorpusLoss::add_sentence(std::size_t sentence, const Weights& weights, Weights& gradient) {
  const auto size = static_cast<std::ptrdiff_t>(data_.length(sentence));
  const auto each_anchor = [&](auto visit_type, auto visit_feature) {
    for (std::ptrdiff_t t = -data_.reach; t < size + data_.reach; ++t) {
      visit_type(scores_.at(t - data_.reach), data_.type_at(sentence, t));
    }
    for (std::ptrdiff_t t = 0; t < size; ++t) {
      for (const Active& feature : data_.token_features[data_.starts[sentence] + t]) {
        visit_feature(scores_.at(t + feature.first), feature.slot, feature.slots * stride_);
      }
    }
  };
  scores_.reset(size);
  each_anchor(
      [&](float* scores, std::uint32_t type) {
        add_scaled(scores, type_row(type_scores_, type), row_size_, 1);
      },
      [&](float* scores, std::size_t slot, std::size_t lanes) {
        add_scaled(scores, weights.row(slot), lanes, 1);
      });
  const double loss = loss_.add(sentence, data_.sentence_weights[sentence], scores_);
  each_anchor(
      [&](const float* slopes, std::uint32_t type) {
        add_scaled(type_row(type_gradient_, type), slopes, row_size_, 1);
      },
      [&](const float* slopes, std::size_t slot, std::size_t lanes) {
        add_scaled(gradient.row(slot), slopes, lanes, 1);
      });
  return loss;
}

double CorpusLoss::evaluate(const Weights& weights, Weights& gradient) {
  const auto offset = [&](const Active& feature) {
    return (data_.reach + feature.first) * stride_;
  };
  for (const std::uint32_t type : types_) {
    float* row = type_row(type_scores_, type);
    std::fill_n(row, row_size_, 0);
    std::fill_n(type_row(type_gradient_, type), row_size_, 0);
    for (const Active& feature : data_.type_features[type]) {
      add_scaled(row + offset(feature), weights.row(feature.slot), feature.slots * stride_,
                 feature.value);
    }
  }

  double loss = 0;
  loss_.start(weights);
  for (const std::uint32_t sentence : task_.train)
    loss += add_sentence(sentence, weights, gradient);

  for (const std::uint32_t type : types_) {
    const float* row = type_row(type_gradient_, type);
    for (const Active& feature : data_.type_features[type]) {
      add_scaled(gradient.row(feature.slot), row + offset(feature), feature.slots * stride_,
                 feature.value);
    }
  }
  float* steps = gradient.row(task_.transition_slot(0));
  for (const double slope : loss_.transition_gradient()) *steps++ += static_cast<float>(slope);
  return loss;
}

std::vector<std::size_t> free_weights(const Task& task) {
  const std::size_t stride = task.stride();
  const std::size_t labels = task.labels.size();
  std::vector<bool> is_free(task.transition_slot(labels) * stride);
  for (const std::uint32_t sentence : task.train) {
    const std::span<const Label> gold = task.gold_of(sentence);
    task.data->for_each_slot(sentence, [&](std::size_t t, std::size_t slot, float) {
      is_free[(slot * stride) + gold[t]] = true;
    });
  }
  for (std::size_t from = 0; task.earlier_labels && from < labels; ++from) {
    for (std::size_t to = 0; to < labels; ++to)
      is_free[(task.transition_slot(from) * stride) + to] = task.allows(from, to);
  }
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < is_free.size(); ++i) {
    if (is_free[i]) indices.push_back(i);
  }
  return indices;
}

}  // namespace arner
