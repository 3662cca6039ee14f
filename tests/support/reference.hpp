// Plain decoders in wide integers, which the kernels must match exactly.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "model/model.hpp"

namespace arner::testing {

using Path = std::vector<Label>;

struct ReferenceChain {
  Classifier classifier;
  std::vector<std::vector<long>> scores;  ///< [token][label]
  std::vector<long> wide_transitions;     ///< If given, these stand for the classifier's

  [[nodiscard]] std::size_t labels() const { return classifier.labels.size(); }

  /// Nothing if IOB2 forbids the step.
  [[nodiscard]] std::optional<long> step(std::size_t from, std::size_t to,
                                         std::size_t token) const {
    const std::string& next = classifier.labels[to];
    if (next.starts_with("I-") && classifier.labels[from].substr(1) != next.substr(1))
      return std::nullopt;
    const std::size_t index = (from * labels()) + to;
    return (wide_transitions.empty() ? classifier.transitions[index] : wide_transitions[index]) +
           scores[token][to];
  }

  [[nodiscard]] Path viterbi() const {
    std::vector<std::optional<std::pair<long, Path>>> best(labels());
    best[0].emplace();
    for (std::size_t t = 0; t < scores.size(); ++t) {
      decltype(best) next(labels());
      for (std::size_t pair = 0; pair < labels() * labels(); ++pair) {
        const auto& source = best[pair / labels()];
        auto& target = next[pair % labels()];
        const std::optional<long> gain = step(pair / labels(), pair % labels(), t);
        if (!source || !gain || (target && target->first >= source->first + *gain)) continue;
        target = {source->first + *gain, source->second};
        target->second.push_back(pair % labels());
      }
      best = next;
    }
    const auto total = [](const auto& entry) { return entry ? entry->first : INT64_MIN; };
    return std::ranges::max_element(best, {}, total)->value().second;
  }

  [[nodiscard]] Path greedy() const {
    Path path;
    for (std::size_t t = 0; t < scores.size(); ++t) {
      const std::size_t from = t == 0 ? 0 : path.back();
      std::size_t best = 0;
      for (std::size_t to = 1; to < labels(); ++to) {
        if (step(from, to, t) > step(from, best, t)) best = to;
      }
      path.push_back(best);
    }
    return path;
  }

  /// Nothing if the path is not valid.
  [[nodiscard]] std::optional<long> total(const Path& path) const {
    long sum = 0;
    for (std::size_t t = 0; t < path.size(); ++t) {
      const std::optional<long> gain = step(t == 0 ? 0 : path[t - 1], path[t], t);
      if (!gain) return std::nullopt;
      sum += *gain;
    }
    return sum;
  }

  void for_each_path(const std::function<void(const Path&, long)>& visit) const {
    for (Path path(scores.size());;) {
      if (const std::optional<long> sum = total(path)) visit(path, *sum);
      std::size_t t = 0;
      while (t < path.size() && ++path[t] == labels()) path[t++] = 0;
      if (t == path.size()) return;
    }
  }
};

}  // namespace arner::testing
