#pragma once

#include "corpus/corpus.hpp"
#include "corpus/readers.hpp"
#include "train/learners/task.hpp"
#include "train/model_builder.hpp"
#include "train/word_vectors.hpp"

namespace arner {

/// A stage's corpora, in its unit and with its columns, and their features, extracted once for all
/// of its classifiers.
class StageData {
 public:
  /// Adds to the model whatever the features need. A lexicon drawn from the corpus is applied to
  /// each of `folds` runs of sentences as learned from the others, or the learner would trust it
  /// too much.
  StageData(const StageRecipe& recipe, ModelBuilder& builder, const CorpusReader& read,
            const Progress& progress, std::size_t folds = 5);

  /// Segments if the recipe says so, or if attached pronouns are mentions.
  [[nodiscard]] Unit unit() const { return unit_; }
  [[nodiscard]] bool parses() const { return recipe_.classifiers[0].column == column::kHead; }
  /// Training sentences come first, and development ones after them.
  [[nodiscard]] const std::vector<Sentence>& sentences() const { return sentences_; }
  /// Where each training corpus ends among them.
  [[nodiscard]] const std::vector<std::size_t>& corpus_ends() const { return corpus_ends_; }
  [[nodiscard]] std::size_t training_size() const { return corpus_ends_.back(); }
  [[nodiscard]] const Dataset& dataset() const { return dataset_; }
  [[nodiscard]] const WordVectors& vectors() const { return vectors_; }
  /// The templates as the model must hold them, with its names for the corpus's lexicons.
  [[nodiscard]] const std::vector<Template>& model_templates() const { return model_templates_; }

  /// The types of a column of spans in the training sentences, after any that are known already.
  [[nodiscard]] Strings types(std::string_view column, Strings known = {}) const;
  /// The data with only a classifier's features.
  [[nodiscard]] Dataset restricted_to(const ClassifierRecipe& classifier) const;
  /// A classifier's task over all the sentences. Any `known_labels` keep their places.
  [[nodiscard]] Task task_for(const ClassifierRecipe& classifier, const Dataset& data,
                              const Strings& known_labels = {}) const;

 private:
  [[nodiscard]] std::vector<Template> templates_of(const ClassifierRecipe& classifier) const;
  [[nodiscard]] Strings labels_of(const ClassifierRecipe& classifier, const Strings& known) const;
  [[nodiscard]] std::vector<const Sentence*> training_outside(std::size_t from,
                                                              std::size_t to) const;
  void load(const Stage& shape, ModelBuilder& builder, const CorpusReader& read,
            const Progress& progress);
  void draw_lexicons(const std::vector<Template>& templates, ModelBuilder& builder,
                     const CorpusReader& read, const Progress& progress);
  /// Returns the lexicons learned from the corpus: their names in features, and in the model.
  std::map<std::string, std::string> provide_lexicons(const std::vector<Template>& templates,
                                                      ModelBuilder& builder);
  void encode(const std::vector<Template>& templates, ModelBuilder& builder, std::size_t folds);

  StageRecipe recipe_;
  Unit unit_;
  std::vector<Lexicon> drawn_;  ///< From the projected corpora
  std::vector<Sentence> sentences_;
  std::vector<float> weights_;
  std::vector<std::size_t> corpus_ends_;
  WordVectors vectors_;
  Dataset dataset_;
  std::vector<Template> model_templates_;
};

}  // namespace arner
