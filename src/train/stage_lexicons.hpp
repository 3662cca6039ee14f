#pragma once

#include "train/model_builder.hpp"
#include "train/stage_corpus.hpp"

namespace arner {

/// The lexicons that a stage's templates read: the recipe's, the base's, those drawn from projected
/// corpora, and those learned from its own sentences.
class StageLexicons {
 public:
  /// Adds them all to the model. The corpus must outlive this.
  StageLexicons(std::vector<Template> templates, std::vector<Lexicon> drawn,
                const StageCorpus& corpus, ModelBuilder& builder);

  /// The templates as the model must hold them, with its names for the stage's own lexicons.
  [[nodiscard]] const std::vector<Template>& model_templates() const { return templates_; }
  [[nodiscard]] bool learns() const { return !learned_.empty(); }
  /// The lexicons under the recipe's names, as learned without sentences `from` up to `to`.
  [[nodiscard]] Model without(std::size_t from, std::size_t to) const;

 private:
  [[nodiscard]] Lexicon learn(const std::string& name, std::size_t from, std::size_t to) const;

  const StageCorpus& corpus_;
  std::vector<Template> templates_;
  std::vector<Lexicon> fixed_;  ///< The stage's own come first, and hide the model's
  Strings learned_;
};

}  // namespace arner
