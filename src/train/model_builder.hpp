#pragma once

#include <optional>

#include "arner/train.hpp"
#include "model/model.hpp"

namespace arner {

/// A model under construction, which borrows what it lacks from the recipe's base model.
class ModelBuilder {
 public:
  explicit ModelBuilder(const Recipe& recipe);

  [[nodiscard]] const Model& model() const { return model_; }

  /// Makes sure that a stage writes the column. Returns false if the base has none either.
  bool provide_column(std::string_view name);
  /// Makes sure that the model has the lexicon.
  void provide_lexicon(const std::string& name);
  /// Borrows the base's stage for a column, to be extended by one that takes the column over.
  /// Returns its index, and the classifier that it had.
  std::pair<std::size_t, Classifier> provide_extendable(const std::string& name);

  /// Each of these returns the name under which it was added, made unique.
  std::string add(Lexicon lexicon);
  std::string add(Stage stage);

 private:
  void borrow(Stage stage);

  Model model_;
  Model base_;
  std::map<std::string, std::string> borrowed_lexicons_;  ///< From the base's name to ours
  std::map<std::string, std::string> borrowed_stages_;
};

}  // namespace arner
