#include "train/stage_corpus.hpp"

#include <cmath>

#include "base/error.hpp"
#include "corpus/attachment.hpp"
#include "corpus/mentions.hpp"
#include "train/annotator.hpp"

namespace arner {
namespace {

/// What a column file's labels are, for a stage that writes `target`.
std::string_view labels_needed(std::string_view target) {
  if (target == kBoundaryColumn || target == kProjectedColumn || target == column::kNameProclitics)
    return column::kEntity;
  return column::cuts_words(target) ? "" : target;
}

void change_unit(Corpus& corpus, Unit unit, ModelBuilder& builder) {
  if (std::exchange(corpus.unit, unit) == Unit::segment) {
    for (Sentence& sentence : corpus.sentences) {
      if (unit == Unit::word) {
        sentence = join_segments(sentence);
      } else {
        add_clitic_columns(sentence);
      }
    }
  } else if (unit == Unit::segment) {
    Annotator segmenter(builder.model(),
                        {std::string(column::kProclitics), std::string(column::kEnclitic)});
    for (Sentence& sentence : corpus.sentences) {
      segmenter.run(sentence, Unit::word);
      sentence = segmenter.segments(sentence);
    }
  }
}

void keep_name_starts(Corpus& corpus) {
  std::vector<Sentence> examples;
  for (const Sentence& sentence : corpus.sentences)
    std::ranges::move(name_starts(sentence), std::back_inserter(examples));
  corpus.sentences = std::move(examples);
  corpus.unit = Unit::word;
}

void add_boundaries(Corpus& corpus) {
  for (Sentence& sentence : corpus.sentences) {
    std::vector<Mention> mentions = find_mentions(sentence.column(column::kEntity));
    for (Mention& mention : mentions) mention.type = kAnyEntity;
    sentence[kBoundaryColumn] = label_mentions(mentions, sentence.tokens.size());
  }
}

void predict(Corpus& corpus, const Strings& columns, const Model& model) {
  if (columns.empty()) return;
  Annotator annotator(model, columns);
  for (Sentence& sentence : corpus.sentences) {
    annotator.run(sentence, corpus.unit);
    Sentence predicted;
    for (std::size_t i = 0; i < columns.size(); ++i) predicted[columns[i]] = annotator.labels(i);
    sentence.columns.merge(predicted.columns);
  }
}

bool provide_segmenter(ModelBuilder& builder) {
  return builder.provide_column(column::kProclitics) && builder.provide_column(column::kEnclitic);
}

}  // namespace

Corpus read_stage_corpus(const CorpusSource& source, std::string_view target,
                         const CorpusReader& read, const Progress& progress) {
  Corpus corpus = read(source, labels_needed(target), progress);
  if (column::holds_clitics(target) && corpus.unit == Unit::word)
    fail(Fault::argument, source.path, " cannot teach ", target, ": it is not marked as segmented");
  if (target == column::kNameProclitics) keep_name_starts(corpus);
  return corpus;
}

void fit_to_stage(Corpus& corpus, std::string_view target, Unit unit, const Strings& inputs,
                  ModelBuilder& builder) {
  if (unit == Unit::segment && !provide_segmenter(builder)) {
    fail(Fault::argument,
         "a stage on segments needs a segmenter, in the recipe or in its base model");
  }
  change_unit(corpus, unit, builder);
  if (target == kBoundaryColumn || contains(inputs, kBoundaryColumn)) add_boundaries(corpus);
  if (target == kProjectedColumn) {
    for (Sentence& sentence : corpus.sentences) sentence[target] = sentence.column(column::kEntity);
  }
  if (target == column::kHead) {  // One token leaves a parser no choice to learn from.
    std::erase_if(corpus.sentences,
                  [](const Sentence& sentence) { return sentence.tokens.size() < 2; });
  }
  if (!corpus.has(target))
    fail(Fault::argument, corpus.path, " has nothing to teach the column '", target, "'");

  Strings missing;
  for (const std::string& name : inputs) {
    if (name == target)
      fail(Fault::argument, "a stage cannot read the column '", name, "' that it writes");
    const bool predictable = builder.provide_column(name);
    const auto holds = [&](const Sentence& sentence) { return sentence.columns.contains(name); };
    if (std::ranges::all_of(corpus.sentences, holds)) continue;
    if (!predictable) {
      fail(Fault::argument, "a feature needs the column '", name, "', which is not in ",
           corpus.path, " and which no earlier stage writes",
           name == column::kHead || name == column::kRelation
               ? "; the base model ar-mentions has a parser to lend"
               : "");
    }
    missing.push_back(name);
  }
  predict(corpus, missing, builder.model());
}

StageCorpus load_stage_corpus(const StageRecipe& recipe, const Strings& inputs,
                              ModelBuilder& builder, const CorpusReader& read,
                              const Progress& progress) {
  const std::string& target = recipe.classifiers[0].column;
  std::vector<Corpus> corpora;
  for (const auto* sources : {&recipe.train, &recipe.dev}) {
    for (const CorpusSource& source : *sources) {
      if (std::isnan(source.weight) || source.weight <= 0 || source.weight > 1000)
        fail(Fault::argument, "a corpus's weight must be above 0 and at most 1000");
      corpora.push_back(read_stage_corpus(source, target, read, progress));
    }
  }
  const bool has_pronouns = labels_needed(target) == column::kEntity && marks_spans(target) &&
                            !recipe.continue_base &&
                            std::ranges::any_of(corpora, has_attached_mentions);
  const bool finds_pronouns = has_pronouns && provide_segmenter(builder);
  if (has_pronouns && !finds_pronouns && progress) {
    progress(
        "warning: without a base model that has a segmenter, attached pronouns cannot be learned");
  }
  StageCorpus all{.unit = recipe.on_segments || finds_pronouns ? Unit::segment : Unit::word,
                  .sources = recipe.train};
  for (std::size_t i = 0; i < corpora.size(); ++i) {
    Corpus corpus = std::move(corpora[i]);
    fit_to_stage(corpus, target, all.unit, inputs, builder);
    if (progress) {
      progress(concat("read ", corpus.sentences.size(), " sentences, ", corpus.token_count(),
                      " tokens from ", corpus.path));
    }
    std::ranges::move(corpus.sentences, std::back_inserter(all.sentences));
    const bool teaches = i < recipe.train.size();
    all.weights.resize(all.sentences.size(),
                       teaches ? static_cast<float>(recipe.train[i].weight) : 0);
    if (teaches) all.ends.push_back(all.sentences.size());
  }
  return all;
}

}  // namespace arner
