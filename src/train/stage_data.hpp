#pragma once

#include "train/stage_lexicons.hpp"
#include "train/stage_tasks.hpp"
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

  [[nodiscard]] const StageCorpus& corpus() const { return corpus_; }
  [[nodiscard]] Unit unit() const { return corpus_.unit; }
  [[nodiscard]] bool parses() const { return recipe_.classifiers[0].column == column::kHead; }
  /// Training sentences come first, and development ones after them.
  [[nodiscard]] const std::vector<Sentence>& sentences() const { return corpus_.sentences; }
  [[nodiscard]] std::size_t training_size() const { return corpus_.training_size(); }
  [[nodiscard]] const Dataset& dataset() const { return dataset_; }
  [[nodiscard]] const WordVectors& vectors() const { return vectors_; }
  /// The templates as the model must hold them, with its names for the corpus's lexicons.
  [[nodiscard]] const std::vector<Template>& model_templates() const { return model_templates_; }

  /// The data with only a classifier's features.
  [[nodiscard]] Dataset restricted_to(const ClassifierRecipe& classifier) const;
  /// A classifier's task over all the sentences. Any `known_labels` keep their places.
  [[nodiscard]] Task task_for(const ClassifierRecipe& classifier, const Dataset& data,
                              const Strings& known_labels = {}) const {
    return make_task(corpus_, classifier, data, known_labels);
  }

 private:
  [[nodiscard]] std::vector<Template> templates_of(const ClassifierRecipe& classifier) const;
  void encode(const std::vector<Template>& templates, const StageLexicons& lexicons,
              std::size_t folds);

  StageRecipe recipe_;
  StageCorpus corpus_;
  WordVectors vectors_;
  Dataset dataset_;
  std::vector<Template> model_templates_;
};

}  // namespace arner
