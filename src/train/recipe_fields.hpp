// The keys of a recipe file, listed once for its reader and its writer. `visit(key, member)` gets a
// pointer to a member, and a third argument if that holds a path.
#pragma once

#include "arner/train.hpp"

namespace arner {

struct IsPath {};

template <class Visit>
void for_each_field(const CorpusSource& /*unused*/, Visit visit) {
  visit("path", &CorpusSource::path, IsPath());
  visit("encoding", &CorpusSource::encoding);
  visit("token-column", &CorpusSource::token_column);
  visit("label-column", &CorpusSource::label_column);
  visit("segmented", &CorpusSource::segmented);
  visit("rename", &CorpusSource::rename);
  visit("types", &CorpusSource::types);
  visit("skip-bad-rows", &CorpusSource::skip_bad_rows);
  visit("from", &CorpusSource::from);
  visit("to", &CorpusSource::to);
  visit("weight", &CorpusSource::weight);
}

template <class Visit>
void for_each_field(const Learner& /*unused*/, Visit visit) {
  visit("algorithm", &Learner::algorithm);
  visit("optimizer", &Learner::optimizer);
  visit("l1", &Learner::l1);
  visit("l2", &Learner::l2);
  visit("cost", &Learner::cost);
  visit("multiclass", &Learner::multiclass);
  visit("degree", &Learner::degree);
  visit("iterations", &Learner::iterations);
  visit("tolerance", &Learner::tolerance);
  visit("patience", &Learner::patience);
  visit("miss-cost", &Learner::miss_cost);
  visit("rate", &Learner::rate);
  visit("dropout", &Learner::dropout);
  visit("seed", &Learner::seed);
}

/// Its learner's keys stand beside these.
template <class Visit>
void for_each_field(const ClassifierRecipe& /*unused*/, Visit visit) {
  visit("column", &ClassifierRecipe::column);
  visit("type", &ClassifierRecipe::type);
  visit("four-way", &ClassifierRecipe::four_way);
  visit("features", &ClassifierRecipe::features);
}

/// A classifier's keys may stand beside these, as defaults for those under "classifier".
template <class Visit>
void for_each_field(const StageRecipe& /*unused*/, Visit visit) {
  visit("name", &StageRecipe::name);
  visit("on-segments", &StageRecipe::on_segments);
  visit("window", &StageRecipe::window);
  visit("train", &StageRecipe::train);
  visit("dev", &StageRecipe::dev);
  visit("projected", &StageRecipe::projected);
  visit("two-step", &StageRecipe::two_step);
  visit("proper-nouns", &StageRecipe::proper_nouns);
  visit("continue", &StageRecipe::continue_base);
  visit("calibrate", &StageRecipe::calibrate);
  visit("min-count", &StageRecipe::min_count);
  visit("prune", &StageRecipe::prune);
  visit("vectors", &StageRecipe::vectors, IsPath());
  visit("vocabulary", &StageRecipe::vocabulary, IsPath());
  visit("rows", &StageRecipe::rows);
}

template <class Visit>
void for_each_field(const LexiconSource& /*unused*/, Visit visit) {
  visit("name", &LexiconSource::lexicon);
  visit("path", &LexiconSource::path, IsPath());
  visit("format", &LexiconSource::format);
  visit("class", &LexiconSource::word_class);
  visit("single-words", &LexiconSource::single_words);
}

template <class Visit>
void for_each_field(const Recipe& /*unused*/, Visit visit) {
  visit("name", &Recipe::name);
  visit("description", &Recipe::description);
  visit("base", &Recipe::base, IsPath());
  visit("lexicon", &Recipe::lexicons);
  visit("stage", &Recipe::stages);
}

/// The values of "base" that name no file.
inline bool is_base_keyword(std::string_view key, std::string_view value) {
  return key == "base" && (value == "default" || value == "none");
}

}  // namespace arner
