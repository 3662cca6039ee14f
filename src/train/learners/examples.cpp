#include "train/learners/examples.hpp"

#include "train/learners/rows.hpp"

namespace arner {

Examples::Examples(const Task& task) {
  const Dataset& data = *task.data;
  std::vector<std::vector<Term>> by_token;
  for (const std::uint32_t sentence : task.train) {
    const std::span<const Label> gold = task.gold_of(sentence);
    at_least(by_token, gold.size());
    data.for_each_slot(sentence, [&](std::size_t t, std::uint32_t slot, float value) {
      by_token[t].push_back({.slot = slot, .value = value});
    });
    for (std::size_t t = 0; t < gold.size(); ++t) {
      const Label previous = t == 0 ? 0 : gold[t - 1];
      items.push_back({.gold = gold[t],
                       .previous = previous,
                       .weight = data.sentence_weights[sentence],
                       .token = data.starts[sentence] + t});
      std::vector<Term>& own = by_token[t];
      if (task.earlier_labels)
        own.push_back(
            {.slot = static_cast<std::uint32_t>(task.transition_slot(previous)), .value = 1});
      std::ranges::sort(own, {}, &Term::slot);
      for (std::size_t i = 0; i < own.size(); ++i) {
        if (i + 1 < own.size() && own[i + 1].slot == own[i].slot) {
          own[i + 1].value += own[i].value;
        } else {
          terms.push(own[i]);
        }
      }
      terms.close_list();
      own.clear();
    }
  }
}

void write_prior(const Task& task, const Examples::Example& example, std::span<float> scores) {
  std::ranges::fill(scores, 0);
  if (task.prior_scores.empty()) return;
  const std::size_t stride = task.stride();
  add_scaled(scores.data(), &task.prior_scores[example.token * stride], stride, 1);
  add_scaled(scores.data(), &task.prior_transitions[example.previous * stride], stride, 1);
}

}  // namespace arner
