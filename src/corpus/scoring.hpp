#pragma once

#include <map>
#include <string>
#include <vector>

#include "corpus/mentions.hpp"

namespace arner {

/// Its measures run from 0 to 100.
struct Tally {
  std::size_t gold = 0;
  std::size_t predicted = 0;
  std::size_t correct = 0;

  [[nodiscard]] double precision() const { return percent(correct, predicted); }
  [[nodiscard]] double recall() const { return percent(correct, gold); }
  [[nodiscard]] double f1() const { return percent(2 * correct, gold + predicted); }

  Tally& operator+=(const Tally& other) {
    gold += other.gold;
    predicted += other.predicted;
    correct += other.correct;
    return *this;
  }

  static double percent(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
  }
};

/// A gold mention that was missed, or a predicted one that is wrong.
struct Mistake {
  std::size_t sentence;
  Mention mention;
  bool missed;
};

/// One system's labels against the gold ones, a sentence at a time.
class Evaluation {
 public:
  explicit Evaluation(Counting counting = Counting::conlleval) : counting_(counting) {}

  void add(const Strings& gold, const Strings& predicted);

  [[nodiscard]] Tally mentions() const;
  [[nodiscard]] const std::map<std::string, Tally>& by_type() const { return by_type_; }
  /// By NAM, NOM and PRO, of the types that have a level. The class must be right too.
  [[nodiscard]] std::map<std::string, Tally> by_level() const;
  [[nodiscard]] const std::vector<Tally>& by_sentence() const { return by_sentence_; }
  /// Tokens inside mentions, right if their type is.
  [[nodiscard]] Tally tokens() const;
  /// The percentage of tokens whose label is exactly right.
  [[nodiscard]] double accuracy() const { return Tally::percent(same_labels_, token_count_); }
  /// Counts of tokens by gold and predicted type, or by label where labels mark no spans.
  [[nodiscard]] const std::map<std::pair<std::string, std::string>, std::size_t>& confusion()
      const {
    return confusion_;
  }
  [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }

 private:
  Counting counting_;
  std::map<std::string, Tally> by_type_;
  std::vector<Tally> by_sentence_;
  std::map<std::pair<std::string, std::string>, std::size_t> confusion_;
  std::vector<Mistake> mistakes_;
  std::size_t token_count_ = 0;
  std::size_t same_labels_ = 0;
};

struct Guess {
  double confidence;
  bool correct;
  std::string type;
};

/// The expected calibration error: the gap between confidence and accuracy in ten bins of equal
/// width, weighted by their sizes.
double calibration_error(const std::vector<Guess>& guesses);

}  // namespace arner
