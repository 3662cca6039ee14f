#include "train/stage_trainer.hpp"

#include <unordered_map>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "text/text_reader.hpp"
#include "train/annotator.hpp"
#include "train/compiler.hpp"
#include "train/feature_names.hpp"
#include "train/learners/held_out.hpp"
#include "train/learners/learn.hpp"
#include "train/learners/quantize.hpp"
#include "train/projected.hpp"
#include "train/stage_data.hpp"

namespace arner {
namespace {

/// A type that the base model lacks starts this far below O. Starting level would have the learner
/// raise O everywhere, and so forget the old types.
constexpr float kNewLabelScore = -6;

struct Learned {
  std::string column;
  Task task;
  std::optional<Weights> weights;
  double precision = 0;
};

std::string column_of(const ClassifierRecipe& classifier) {
  return classifier.type.empty() ? classifier.column : classifier.column + "." + classifier.type;
}

/// The vocabulary file's words, and then the corpus's, the most frequent first.
Strings vocabulary_of(const StageRecipe& recipe, const StageData& data) {
  Strings words;
  if (!recipe.vocabulary.empty()) {
    for_each_line(open_for_reading(recipe.vocabulary), "", [&](std::string_view row, std::size_t) {
      if (const auto cells = split_blanks(row); !cells.empty()) words.emplace_back(cells[0]);
    });
  }
  std::unordered_map<std::string_view, std::ptrdiff_t> counts;
  for (const Sentence& sentence : std::span(data.sentences()).first(data.training_size())) {
    for (const std::string& token : sentence.tokens) ++counts[token];
  }
  std::vector<std::pair<std::string_view, std::ptrdiff_t>> ranked(counts.begin(), counts.end());
  std::ranges::sort(ranked, {},
                    [](const auto& word) { return std::pair(-word.second, word.first); });
  for (const auto& [word, count] : ranked) words.emplace_back(word);
  if (recipe.classifiers[0].column == column::kNameProclitics)
    std::erase_if(words, std::not_fn(may_have_proclitic));
  return words;
}

/// Gives a task the scores and transitions of the stage that it corrects.
void add_prior(Task& task, const StageData& data, const Model& model, std::size_t stage,
               const Classifier& classifier) {
  if (model.stages[stage].unit != data.unit()) {
    fail(Fault::argument, "a continued stage must keep its unit, so ",
         data.unit() == Unit::word ? "add" : "leave out", " on-segments");
  }
  const float unit = 1 / model.stages[stage].scale;
  const std::size_t stride = task.stride();
  const std::size_t labels = classifier.labels.size();
  task.prior_transitions.resize(task.labels.size() * stride);
  for (std::size_t i = 0; i < labels * labels; ++i) {
    task.prior_transitions[(i / labels * stride) + (i % labels)] =
        static_cast<float>(classifier.transitions[i]) * unit;
  }
  task.prior_scores.resize(task.gold.size() * stride);
  float* row = task.prior_scores.data();
  Annotator annotator(model, columns_written(model.stages[stage]));
  for (const Sentence& sentence : data.sentences()) {
    const ScoreBuffer& scores = annotator.run(sentence, data.unit()).scores(stage);
    for (std::size_t t = 0; t < scores.tokens(); ++t, row += stride) {
      std::fill(row + labels, row + task.labels.size(), kNewLabelScore);
      for (std::size_t label = 1; label < labels; ++label)
        row[label] = static_cast<float>(scores.at(t)[label - 1]) * unit;
    }
  }
}

/// The base stage scores a new label 0 when tagging, so the bias must supply what the prior
/// assumed.
void add_new_label_scores(Weights& weights, const Dataset& data, std::size_t old_labels) {
  float* bias = weights.row(std::ranges::find(data.features, 0, &Dataset::Known::pattern)->slot);
  for (std::size_t label = old_labels; label < weights.lanes; ++label)
    bias[label] += kNewLabelScore;
}

void check_classifiers(const StageRecipe& recipe) {
  for (const ClassifierRecipe& classifier : recipe.classifiers) {
    with_defaults(classifier.learner);
    const ClassifierRecipe& first = recipe.classifiers[0];
    if (classifier.type.empty() != first.type.empty() ||
        (!first.type.empty() &&
         (classifier.column != first.column || !marks_spans(first.column)))) {
      fail(Fault::argument,
           "classifiers with a type must fill a stage, and share one column of spans");
    }
    if (recipe.continue_base && (recipe.classifiers.size() > 1 || !first.type.empty())) {
      fail(Fault::argument, "a stage that continues a model has one classifier, for all types");
    }
    if (classifier.column == column::kHead &&
        (recipe.classifiers.size() > 1 || recipe.continue_base || classifier.learner.degree == 2 ||
         classifier.learner.multiclass == Multiclass::pairwise)) {
      fail(Fault::argument,
           "a parser is one new classifier, linear and not pairwise, in a stage of its own");
    }
    if (recipe.calibrate &&
        (recipe.dev.empty() || recipe.continue_base || recipe.classifiers.size() > 1 ||
         classifier.learner.algorithm != Algorithm::crf || !marks_spans(first.column))) {
      fail(Fault::argument,
           "calibrate needs development data, and a stage with one new CRF for spans");
    }
  }
}

std::vector<Learned> learn_all(const StageRecipe& recipe, const StageData& data,
                               std::vector<Task> tasks, const TrainingOptions& options) {
  std::vector<Learned> learned(tasks.size());
  std::mutex mutex;
  parallel_for(tasks.size(), options.threads, [&](std::size_t k) {
    const ClassifierRecipe& classifier = recipe.classifiers[k];
    auto& [column, task, weights, precision] = learned[k];
    column = column_of(classifier);
    task = std::move(tasks[k]);
    const Progress progress = [&, k](const std::string& news) {
      const std::scoped_lock lock(mutex);
      options.progress(learned[k].column + ": " + news);
    };
    const Dataset own = tasks.size() > 1 ? data.restricted_to(classifier) : Dataset();
    if (tasks.size() > 1) task.data = &own;
    weights = learn(task, classifier.learner, !classifier.type.empty(),
                    options.progress ? progress : Progress());
    task.data = &data.dataset();
    if (!classifier.type.empty()) precision = score_held_out(task, *weights, true).precision();
  });
  // Without development data all precisions are 0, and the recipe's order stands.
  std::ranges::stable_sort(learned, std::greater(), &Learned::precision);
  return learned;
}

void add_stage(const StageRecipe& recipe, ModelBuilder& builder, const CorpusReader& read,
               const TrainingOptions& options) {
  const StageData data(recipe, builder, read, options.progress);
  const ClassifierRecipe& first = recipe.classifiers[0];
  Stage stage{.name = recipe.name.empty() ? first.column : recipe.name,
              .unit = data.unit(),
              .templates = data.model_templates(),
              .merged_column = first.type.empty() ? "" : first.column,
              .scale = std::numeric_limits<float>::max()};
  if (first.column == kBoundaryColumn && recipe.proper_nouns) {
    if (!builder.provide_column(column::kPartOfSpeech)) {
      fail(Fault::argument,
           "the two-step system needs a part-of-speech stage, or proper-nouns = false");
    }
    stage.proper_noun_column = column::kPartOfSpeech;
  }

  std::vector<Task> tasks;
  std::size_t old_labels = 0;
  if (recipe.continue_base) {
    const auto [index, classifier] = builder.provide_extendable(first.column);
    add_prior(tasks.emplace_back(data.task_for(first, data.dataset(), classifier.labels)), data,
              builder.model(), index, classifier);
    old_labels = classifier.labels.size();
    stage.extends = builder.model().stages[index].name;
    stage.scale = builder.model().stages[index].scale;
  } else {
    for (const ClassifierRecipe& classifier : recipe.classifiers)
      tasks.push_back(data.task_for(classifier, data.dataset()));
  }
  if (options.progress) {
    options.progress(concat(stage.name, ": ", data.dataset().features.size(), " features; labels ",
                            join(tasks[0].labels, " ")));
  }
  const Strings vocabulary = vocabulary_of(recipe, data);
  std::vector<Learned> learned = learn_all(recipe, data, std::move(tasks), options);
  if (recipe.continue_base)
    add_new_label_scores(learned[0].weights.value(), data.dataset(), old_labels);

  std::vector<const Weights*> weights;
  for (const Learned& one : learned) {
    weights.push_back(&one.weights.value());
    if (!recipe.continue_base)
      stage.scale = std::min(stage.scale, finest_scale(one.task, *weights.back()));
  }
  for (std::size_t k = 0; k < learned.size(); ++k) {
    stage.classifiers.push_back(make_classifier(learned[k].task, *weights[k], stage.scale));
    stage.classifiers.back().column = learned[k].column;
  }
  if (data.parses()) stage.classifiers[0].decoding = Decoding::parse;
  compile_tables(stage, builder.model(),
                 {.data = data.dataset(),
                  .weights = weights,
                  .vectors = data.vectors(),
                  .vocabulary = vocabulary,
                  .rows = recipe.rows,
                  .prune = recipe.prune});
  if (recipe.calibrate) stage.scale *= fit_temperature(learned[0].task, *weights[0]);
  builder.add(std::move(stage));
}

}  // namespace

void provide_projected_model(const StageRecipe& recipe, ModelBuilder& builder,
                             const CorpusReader& read, const TrainingOptions& options) {
  for (const ClassifierRecipe& classifier : recipe.classifiers) {
    const Stage shape{.templates = parse_features(classifier.features, 0).templates};
    if (!contains(columns_read(shape), kProjectedColumn) ||
        builder.model().find_column(kProjectedColumn))
      continue;
    if (!recipe.projected.empty() || !builder.provide_column(kProjectedColumn))
      add_stage(projected_model_for(recipe), builder, read, options);
  }
}

void train_stage(const StageRecipe& recipe, ModelBuilder& builder, const CorpusReader& read,
                 const TrainingOptions& options) {
  check_classifiers(recipe);
  provide_projected_model(recipe, builder, read, options);
  add_stage(recipe, builder, read, options);
}

}  // namespace arner
