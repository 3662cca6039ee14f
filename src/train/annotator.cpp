#include "train/annotator.hpp"

#include "base/error.hpp"
#include "corpus/mentions.hpp"
#include "simd/dispatch.hpp"
#include "text/trees.hpp"

namespace arner {

SentenceView::SentenceView(const Sentence& sentence)
    : tokens(sentence.tokens.begin(), sentence.tokens.end()) {
  for (const auto& [name, column] : sentence.columns) {
    columns.push_back({.name = name, .values = values.emplace_back(column.begin(), column.end())});
  }
}

Annotator::Annotator(const Model& model, const Strings& columns)
    : model_(model), pipeline_(model, simd::select_kernels()), plan_(model.plan(columns)) {
  for (const std::string& name : columns) {
    const std::optional<Column> column = model.find_column(name);
    if (!column) fail(Fault::unsupported, "the model has no stage for the column '", name, "'");
    columns_.push_back(*column);
  }
}

Pipeline& Annotator::run(const Sentence& sentence, Unit unit) {
  tokens_.clear();
  for (const std::string& token : sentence.tokens) tokens_.push_back(make_token(token));
  view_ = SentenceView(sentence);
  if (unit == Unit::word) {
    pipeline_.start(tokens_, view_.columns);
  } else {
    pipeline_.start_segmented(tokens_, view_.columns);
  }
  pipeline_.run(plan_);
  return pipeline_;
}

Strings Annotator::labels(std::size_t column) {
  const Column& wanted = columns_[column];
  if (model_.stages[wanted.stage].parses()) {
    std::vector<std::uint32_t> heads(tokens_.size());
    pipeline_.write_heads(Unit::word, heads.data());
    return head_labels(heads);
  }
  const std::span<const Label> labels = pipeline_.labels(wanted);
  const bool on_words = model_.stages[wanted.stage].unit == Unit::word;
  Strings names;
  for (std::size_t t = 0; t < tokens_.size(); ++t) {
    names.push_back(wanted.labels[labels[on_words ? t : pipeline_.segmentation().hosts[t]]]);
  }
  return names;
}

Sentence Annotator::segments(const Sentence& sentence) {
  const Segmentation& split = pipeline_.segmentation();
  Sentence result{.line = sentence.line};
  for (std::size_t s = 0; s < split.segments.size(); ++s) {
    const Reading reading = split.readings[split.words[s]];
    result.tokens.emplace_back(split.segments[s].form);
    result.attached.push_back(s > 0 && split.words[s - 1] == split.words[s]);
    result[column::kProclitics].emplace_back(kProclitics[reading.proclitics].label);
    result[column::kEnclitic].emplace_back(kEnclitics[reading.enclitic].label);
  }
  if (sentence.columns.contains(column::kHead)) {
    std::vector<std::uint32_t> heads(split.segments.size());
    heads_of_segments(sentence.heads(), split.words, split.hosts, heads.data());
    result[column::kHead] = head_labels(heads);
  }
  for (const auto& [name, values] : sentence.columns) {
    if (result.columns.contains(name)) continue;
    if (!marks_spans(name)) {
      for (const std::uint32_t word : split.words) result[name].push_back(values[word]);
      continue;
    }
    std::vector<Mention> mentions = find_mentions(values);
    for (Mention& mention : mentions) {
      if (is_pronominal(mention.type) && mention.last - mention.first == 1) {
        mention.last = std::ranges::upper_bound(split.words, mention.first) - split.words.begin();
        mention.first = mention.last - 1;
        continue;
      }
      mention.first = split.hosts[mention.first];
      mention.last = split.hosts[mention.last - 1] + 1;
    }
    result[name] = label_mentions(mentions, result.tokens.size());
  }
  return result;
}

}  // namespace arner
