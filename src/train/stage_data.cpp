#include "train/stage_data.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "train/encoder.hpp"
#include "train/feature_names.hpp"
#include "train/projected.hpp"

namespace arner {
namespace {

/// A pair of features seen less often than this is mostly noise, and most pairs are.
constexpr std::size_t kLeastPairCount = 3;

std::vector<std::string_view> unused_settings(const StageRecipe& recipe, const Stage& shape,
                                              bool draws) {
  std::vector<std::string_view> unused;
  if (!recipe.vectors.empty() && std::ranges::none_of(shape.templates, is_vector_template))
    unused.emplace_back("the word vectors are unused, because 'vectors' is not among the features");
  if (recipe.dev.empty() && std::ranges::any_of(recipe.classifiers, [](const auto& classifier) {
        return classifier.learner.patience != 0 &&
               classifier.learner.patience != Learner().patience;
      })) {
    unused.emplace_back("patience has no effect without development data");
  }
  if (!recipe.projected.empty() && !contains(columns_read(shape), kProjectedColumn) && !draws) {
    unused.emplace_back(
        "the projected corpus is unused, because no feature such as 'projected' draws on it");
  }
  return unused;
}

}  // namespace

StageData::StageData(const StageRecipe& recipe, ModelBuilder& builder, const CorpusReader& read,
                     const Progress& progress, std::size_t folds)
    : recipe_(recipe) {
  if (recipe.train.empty() || recipe.classifiers.empty())
    fail(Fault::argument, "a stage needs a corpus to train on, and a classifier");
  Stage shape;
  for (const ClassifierRecipe& classifier : recipe.classifiers) {
    for (const Template& pattern : templates_of(classifier)) intern(shape.templates, pattern);
  }
  if (shape.templates.size() > kMaxTemplates)
    fail(Fault::limit, "a stage may have ", kMaxTemplates, " feature templates");
  if (std::ranges::any_of(shape.templates, is_vector_template)) {
    if (recipe.vectors.empty())
      fail(Fault::argument, "the feature 'vectors' needs a file of word vectors");
    vectors_ = WordVectors(recipe.vectors);
  }

  corpus_ = load_stage_corpus(recipe, columns_read(shape), builder, read, progress);
  const std::vector<Lexicon> drawn =
      draw_lexicons(recipe, shape.templates, unit(), builder, read, progress);
  const StageLexicons lexicons(shape.templates, drawn, corpus_, builder);
  model_templates_ = lexicons.model_templates();
  encode(shape.templates, lexicons, folds);
  if (progress) {
    for (const std::string_view setting : unused_settings(recipe, shape, !drawn.empty()))
      progress(concat("warning: ", setting));
  }
}

std::vector<Template> StageData::templates_of(const ClassifierRecipe& classifier) const {
  if (recipe_.window < 0 || recipe_.window > kMaxReach)
    fail(Fault::argument, "the window must be 0 to ", kMaxReach);
  // A parser scores moves, not the tokens of a window, and words' spelling alone is no use to it.
  const bool plain_parser = parses() && classifier.features == ClassifierRecipe().features;
  std::vector<Template> templates =
      parse_features(plain_parser ? Strings{"parser"} : classifier.features,
                     parses() ? 0 : recipe_.window)
          .templates;
  if (classifier.learner.degree == 2) add_feature_pairs(templates);
  return templates;
}

void StageData::encode(const std::vector<Template>& templates, const StageLexicons& lexicons,
                       std::size_t folds) {
  Encoder encoder(templates, vectors_);
  if (!lexicons.learns()) folds = 1;
  for (std::size_t fold = 0; fold <= folds; ++fold) {
    // The development sentences come last, with lexicons from all the others.
    const std::size_t from = training_size() * fold / folds;
    const std::size_t to =
        fold == folds ? sentences().size() : training_size() * (fold + 1) / folds;
    const Model known = lexicons.without(from, to);
    encoder.use_lexicons(known);
    for (std::size_t s = from; s < to; ++s)
      (encoder.*(parses() ? &Encoder::add_moves : &Encoder::add))(sentences()[s],
                                                                  corpus_.weights[s]);
  }

  const bool has_pairs = std::ranges::any_of(
      recipe_.classifiers, [](const auto& classifier) { return classifier.learner.degree == 2; });
  std::vector<std::size_t> least_counts;
  least_counts.reserve(templates.size());
  for (const Template& pattern : templates) {
    least_counts.push_back(
        std::max(recipe_.min_count, has_pairs && pattern.atoms.size() == 2 ? kLeastPairCount : 1));
  }
  least_counts[0] = 0;  // The bias stays.
  dataset_ = encoder.finish(least_counts);
}

Dataset StageData::restricted_to(const ClassifierRecipe& classifier) const {
  const std::vector<Template> own = templates_of(classifier);
  std::vector<bool> patterns;
  patterns.reserve(dataset_.templates.size());
  for (const Template& pattern : dataset_.templates) patterns.push_back(contains(own, pattern));
  return dataset_.restricted_to(patterns);
}

}  // namespace arner
