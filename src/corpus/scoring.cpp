#include "corpus/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace arner {
namespace {

std::string type_or_label(const std::string& label) {
  return label.size() > 2 && label[1] == '-' ? label.substr(2) : label;
}

}  // namespace

void Evaluation::add(const Strings& gold, const Strings& predicted) {
  for (std::size_t t = 0; t < gold.size(); ++t) {
    ++confusion_[{type_or_label(gold[t]), type_or_label(predicted[t])}];
    same_labels_ += gold[t] == predicted[t] ? 1 : 0;
  }
  token_count_ += gold.size();

  const std::vector<Mention> wanted = find_mentions(gold, counting_);
  const std::vector<Mention> found = find_mentions(predicted, counting_);
  const std::size_t sentence = by_sentence_.size();
  Tally& tally = by_sentence_.emplace_back(Tally{.gold = wanted.size(), .predicted = found.size()});
  for (const Mention& mention : wanted) {
    ++by_type_[mention.type].gold;
    if (!holds(found, mention))
      mistakes_.push_back({.sentence = sentence, .mention = mention, .missed = true});
  }
  for (const Mention& mention : found) {
    ++by_type_[mention.type].predicted;
    if (holds(wanted, mention)) {
      ++by_type_[mention.type].correct;
      ++tally.correct;
    } else {
      mistakes_.push_back({.sentence = sentence, .mention = mention, .missed = false});
    }
  }
}

Tally Evaluation::mentions() const {
  Tally total;
  for (const auto& [type, tally] : by_type_) total += tally;
  return total;
}

std::map<std::string, Tally> Evaluation::by_level() const {
  std::map<std::string, Tally> levels;
  for (const auto& [type, tally] : by_type_) levels[split_level(type).level] += tally;
  levels.erase("");
  return levels;
}

Tally Evaluation::tokens() const {
  Tally total;
  for (const auto& [types, count] : confusion_) {
    if (types.first != "O") total.gold += count;
    if (types.second != "O") total.predicted += count;
    if (types.first != "O" && types.first == types.second) total.correct += count;
  }
  return total;
}

double calibration_error(const std::vector<Guess>& guesses) {
  std::array<double, 10> gaps{};
  for (const auto& [confidence, correct, type] : guesses) {
    const auto bin = static_cast<std::size_t>(confidence * gaps.size());
    gaps[std::min(bin, gaps.size() - 1)] += confidence - (correct ? 1 : 0);
  }
  double total = 0;
  for (const double gap : gaps) total += std::abs(gap);
  return guesses.empty() ? 0 : total / static_cast<double>(guesses.size());
}

}  // namespace arner
