#include "train/stage_data.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "corpus/attachment.hpp"
#include "corpus/baseline.hpp"
#include "corpus/mentions.hpp"
#include "text/clitics.hpp"
#include "train/encoder.hpp"
#include "train/feature_names.hpp"
#include "train/lexicons.hpp"
#include "train/oracle.hpp"
#include "train/projected.hpp"
#include "train/stage_corpus.hpp"

namespace arner {
namespace {

/// A pair of features seen less often than this is mostly noise, and most pairs are.
constexpr std::size_t kLeastPairCount = 3;

Lexicon learn_lexicon(const std::string& name, std::span<const Sentence* const> sentences) {
  return {.name = name,
          .index = name == kTriggerLexicon ? triggers(sentences) : frequent_classes(sentences)};
}

Strings types_in(std::span<const Sentence> sentences, std::string_view column) {
  constexpr std::array<std::string_view, 4> kUsualOrder = {"PER", "LOC", "ORG", "MISC"};
  std::set<std::string> found;
  for (const Sentence& sentence : sentences) {
    for (const Mention& mention : find_mentions(sentence.column(column)))
      found.insert(mention.type);
  }
  Strings types(found.begin(), found.end());
  std::ranges::stable_sort(types, {},
                           [&](const std::string& type) { return index_of(kUsualOrder, type); });
  return types;
}

template <class Readings>
Strings labels_in(const Readings& readings) {
  Strings labels;
  for (const auto& reading : readings) labels.emplace_back(reading.label);
  return labels;
}

/// Labels a sentence's spans as the task does. A type that it lacks becomes NE if it has that, or
/// O.
void add_span_labels(const Strings& written, const Strings& types, bool others_as_entities,
                     std::vector<Label>& gold) {
  gold.resize(gold.size() + written.size());
  for (const auto& [first, last, type] : find_mentions(written)) {
    const std::size_t index =
        index_of(types, others_as_entities && type != types[0] ? kAnyEntity : type);
    if (index == types.size()) continue;
    mark_span(std::span(gold).last(written.size()), {.first = static_cast<std::uint32_t>(first),
                                                     .last = static_cast<std::uint32_t>(last),
                                                     .type = static_cast<std::uint32_t>(index)});
  }
}

/// The attributes that read a lexicon.
std::vector<Attribute> readers_of(std::string_view lexicon,
                                  const std::vector<Template>& templates) {
  std::vector<Attribute> readers;
  for (const Template& pattern : templates) {
    for (const auto& [attribute, offset] : pattern.atoms) {
      if (attribute.traits().takes == KindTraits::Takes::lexicon && attribute.source == lexicon)
        intern(readers, attribute);
    }
  }
  return readers;
}

std::vector<std::string_view> unused_settings(const StageRecipe& recipe, const Stage& shape) {
  std::vector<std::string_view> unused;
  if (!recipe.vectors.empty() && std::ranges::none_of(shape.templates, is_vector_template))
    unused.emplace_back("the word vectors are unused, because 'vectors' is not among the features");
  if (recipe.dev.empty() && std::ranges::any_of(recipe.classifiers, [](const auto& classifier) {
        return classifier.learner.patience != 0 &&
               classifier.learner.patience != Learner().patience;
      })) {
    unused.emplace_back("patience has no effect without development data");
  }
  if (!recipe.projected.empty() && !contains(columns_read(shape), kProjectedColumn) &&
      readers_of(kProjectedNames, shape.templates).empty() &&
      readers_of(kProjectedContexts, shape.templates).empty()) {
    unused.emplace_back(
        "the projected corpus is unused, because no feature such as 'projected' draws on it");
  }
  return unused;
}

}  // namespace

StageData::StageData(const StageRecipe& recipe, ModelBuilder& builder, const CorpusReader& read,
                     const Progress& progress, std::size_t folds)
    : recipe_(recipe), unit_(recipe.on_segments ? Unit::segment : Unit::word) {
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

  load(shape, builder, read, progress);
  draw_lexicons(shape.templates, builder, read, progress);
  encode(shape.templates, builder, folds);
  if (progress) {
    for (const std::string_view setting : unused_settings(recipe, shape))
      progress(concat("warning: ", setting));
  }
}

void StageData::load(const Stage& shape, ModelBuilder& builder, const CorpusReader& read,
                     const Progress& progress) {
  const std::string& target = recipe_.classifiers[0].column;
  std::vector<Corpus> corpora;
  for (const auto* sources : {&recipe_.train, &recipe_.dev}) {
    for (const CorpusSource& source : *sources) {
      if (std::isnan(source.weight) || source.weight <= 0 || source.weight > 1000)
        fail(Fault::argument, "a corpus's weight must be above 0 and at most 1000");
      corpora.push_back(read_stage_corpus(source, target, read, progress));
    }
  }
  if (marks_spans(target) && target != column::kChunk && !recipe_.continue_base &&
      std::ranges::any_of(corpora, has_attached_mentions) && provide_segmenter(builder)) {
    unit_ = Unit::segment;
  }
  for (std::size_t i = 0; i < corpora.size(); ++i) {
    Corpus corpus = std::move(corpora[i]);
    fit_to_stage(corpus, target, unit_, columns_read(shape), builder);
    if (progress) {
      progress(concat("read ", corpus.sentences.size(), " sentences, ", corpus.token_count(),
                      " tokens from ", corpus.path));
    }
    std::ranges::move(corpus.sentences, std::back_inserter(sentences_));
    const bool teaches = i < recipe_.train.size();
    weights_.resize(sentences_.size(), teaches ? static_cast<float>(recipe_.train[i].weight) : 0);
    if (teaches) corpus_ends_.push_back(sentences_.size());
  }
}

void StageData::draw_lexicons(const std::vector<Template>& templates, ModelBuilder& builder,
                              const CorpusReader& read, const Progress& progress) {
  const std::vector<Attribute> names = readers_of(kProjectedNames, templates);
  const std::vector<Attribute> contexts = readers_of(kProjectedContexts, templates);
  if (names.empty() && contexts.empty()) return;
  require_projected(recipe_);
  Stage shape;
  for (const Attribute& attribute : contexts) {
    if (!attribute.traits().is_context)
      fail(Fault::argument, "the lexicon '", kProjectedContexts,
           "' holds contexts; its names are in '", kProjectedNames, "'");
    shape.templates.push_back({.atoms = {{.attribute = attribute}}});
  }

  // Names are drawn from the tokens as written, which among segments are free of clitics.
  std::vector<Sentence> written;
  std::vector<Sentence> fitted;
  for (const CorpusSource& source : recipe_.projected) {
    Corpus corpus = read_stage_corpus(source, column::kEntity, read, progress);
    if (!names.empty()) std::ranges::copy(corpus.sentences, std::back_inserter(written));
    if (contexts.empty()) continue;
    fit_to_stage(corpus, column::kEntity, unit_, columns_read(shape), builder);
    std::ranges::move(corpus.sentences, std::back_inserter(fitted));
  }
  if (!names.empty())
    drawn_.push_back({.name = std::string(kProjectedNames), .index = draw_names(written)});
  if (!contexts.empty())
    drawn_.push_back(
        {.name = std::string(kProjectedContexts), .index = draw_contexts(fitted, contexts)});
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

std::vector<const Sentence*> StageData::training_outside(std::size_t from, std::size_t to) const {
  std::vector<const Sentence*> others;
  for (std::size_t s = 0; s < training_size(); ++s) {
    if (s < from || s >= to) others.push_back(&sentences_[s]);
  }
  return others;
}

std::map<std::string, std::string> StageData::provide_lexicons(
    const std::vector<Template>& templates, ModelBuilder& builder) {
  std::map<std::string, std::string> learned;
  std::map<std::string, std::string> drawn;
  for (const Lexicon& lexicon : drawn_) drawn[lexicon.name] = builder.add(lexicon);
  model_templates_ = templates;
  for (Template& pattern : model_templates_) {
    for (auto& [attribute, offset] : pattern.atoms) {
      std::string& name = attribute.source;
      if (attribute.traits().takes != KindTraits::Takes::lexicon) continue;
      if (drawn.contains(name)) {
        name = drawn[name];
        continue;
      }
      if (name != kFrequentClassLexicon && name != kTriggerLexicon) {
        builder.provide_lexicon(name);
        continue;
      }
      if (!learned.contains(name))
        learned[name] = builder.add(learn_lexicon(name, training_outside(0, 0)));
      name = learned[name];
    }
  }
  return learned;
}

void StageData::encode(const std::vector<Template>& templates, ModelBuilder& builder,
                       std::size_t folds) {
  const auto learned = provide_lexicons(templates, builder);
  Encoder encoder(templates, vectors_);
  if (learned.empty()) folds = 1;
  for (std::size_t fold = 0; fold <= folds; ++fold) {
    // The development sentences come last, with lexicons from all the others.
    const std::size_t from = training_size() * fold / folds;
    const std::size_t to = fold == folds ? sentences_.size() : training_size() * (fold + 1) / folds;
    Model lexicons{.lexicons = builder.model().lexicons};
    lexicons.lexicons.insert(lexicons.lexicons.begin(), drawn_.begin(), drawn_.end());
    for (const auto& [name, stored] : learned)
      lexicons.lexicons.insert(lexicons.lexicons.begin(),
                               learn_lexicon(name, training_outside(from, to)));
    encoder.use_lexicons(lexicons);
    for (std::size_t s = from; s < to; ++s)
      (encoder.*(parses() ? &Encoder::add_moves : &Encoder::add))(sentences_[s], weights_[s]);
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

Strings StageData::types(std::string_view column, Strings known) const {
  std::size_t first = 0;
  for (std::size_t i = 0; i < corpus_ends_.size(); first = corpus_ends_[i++]) {
    const Strings own =
        types_in(std::span(sentences_).subspan(first, corpus_ends_[i] - first), column);
    if (recipe_.train[i].types.empty())
      refuse_mismatched_types(own, recipe_.train[i].path, known,
                              "the base model or an earlier corpus");
    for (const std::string& type : own) intern(known, type);
  }
  return known;
}

Strings StageData::labels_of(const ClassifierRecipe& classifier, const Strings& known) const {
  const std::string& name = classifier.column;
  if (name == column::kEnclitic) return labels_in(kEnclitics);
  if (column::holds_clitics(name)) return labels_in(kProclitics);
  if (parses()) return {kMoveNames.begin(), kMoveNames.end()};
  if (marks_spans(name)) {
    const Strings all = types(name, span_types(known));
    if (classifier.type.empty()) return span_labels(all);
    if (!contains(all, classifier.type))
      fail(Fault::argument, "the training data has no entity of the type ", classifier.type);
    return span_labels(classifier.four_way ? Strings{classifier.type, std::string(kAnyEntity)}
                                           : Strings{classifier.type});
  }
  std::map<std::string, std::size_t> counts;
  for (const Sentence& sentence : std::span(sentences_).first(training_size())) {
    for (const std::string& label : sentence.column(name)) ++counts[label];
  }
  Strings labels = known;
  intern(labels, counts.contains("_") ? "_" : most_frequent(counts));
  for (const auto& [label, count] : counts) {
    if (labels.size() <= kMaxLabels) intern(labels, label);
  }
  return labels;
}

Task StageData::task_for(const ClassifierRecipe& classifier, const Dataset& data,
                         const Strings& known_labels) const {
  Task task{.data = &data,
            .labels = labels_of(classifier, known_labels),
            .earlier_labels = !parses() && parse_features(classifier.features, 0).earlier_labels};
  if (task.labels.size() < 2) {
    fail(Fault::argument, recipe_.train[0].path, " has no labels but ", task.labels[0],
         ", so there is nothing to learn");
  }
  if (task.labels.size() > kMaxLabels)
    fail(Fault::limit, "the column '", classifier.column, "' has over ", kMaxLabels, " labels");
  const Strings types = span_types(task.labels);
  task.marks_spans = !types.empty();
  for (std::uint32_t s = 0; s < sentences_.size(); ++s) {
    (s < training_size() ? task.train : task.dev).push_back(s);
    const Strings& written = sentences_[s].column(classifier.column);
    if (parses()) {
      for_each_move(sentences_[s],
                    [&](const ParseState& /*state*/, Label move) { task.gold.push_back(move); });
    } else if (task.marks_spans) {
      add_span_labels(written, types, !classifier.type.empty(), task.gold);
    } else {
      for (const std::string& label : written)
        task.gold.push_back(static_cast<Label>(index_of(task.labels, label) % task.labels.size()));
    }
  }
  return task;
}

}  // namespace arner
