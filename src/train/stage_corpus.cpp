#include "train/stage_corpus.hpp"

#include "base/error.hpp"
#include "corpus/attachment.hpp"
#include "corpus/mentions.hpp"
#include "corpus/readers.hpp"
#include "train/annotator.hpp"

namespace arner {
namespace {

bool is_clitic_column(std::string_view name) {
  return name == column::kProclitics || name == column::kEnclitic;
}

/// What a column file's labels are, for a stage that writes `target`.
std::string_view labels_needed(std::string_view target) {
  if (target == kBoundaryColumn || target == column::kNameProclitics) return column::kEntity;
  return is_clitic_column(target) ? "" : target;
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

}  // namespace

Corpus load_stage_corpus(const CorpusSource& source, std::string_view target, Unit unit,
                         const Strings& inputs, ModelBuilder& builder, const Progress& progress) {
  Corpus corpus = read_corpus(source, labels_needed(target), progress);
  if ((is_clitic_column(target) || target == column::kNameProclitics) &&
      corpus.unit == Unit::word) {
    fail(Fault::argument, source.path, " cannot teach ", target, ": it is not marked as segmented");
  }
  if (target == column::kNameProclitics) keep_name_starts(corpus);
  if (unit == Unit::segment &&
      !(builder.provide_column(column::kProclitics) && builder.provide_column(column::kEnclitic))) {
    fail(Fault::argument,
         "a stage on segments needs a segmenter, in the recipe or in its base model");
  }
  change_unit(corpus, unit, builder);
  if (target == kBoundaryColumn || contains(inputs, kBoundaryColumn)) add_boundaries(corpus);
  if (!corpus.has(target))
    fail(Fault::argument, source.path, " has nothing to teach the column '", target, "'");

  Strings missing;
  for (const std::string& name : inputs) {
    if (name == target)
      fail(Fault::argument, "a stage cannot read the column '", name, "' that it writes");
    const bool predictable = builder.provide_column(name);
    if (corpus.has(name)) continue;
    if (!predictable) {
      fail(Fault::argument, "a feature needs the column '", name, "', which is not in ",
           source.path, " and which no earlier stage writes");
    }
    missing.push_back(name);
  }
  predict(corpus, missing, builder.model());
  return corpus;
}

}  // namespace arner
