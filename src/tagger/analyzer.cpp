#include "tagger/analyzer.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "text/stemmer.hpp"

namespace arner {
namespace {

constexpr const char* kNothing = "_";

bool inflects(std::string_view part_of_speech) {
  return part_of_speech == "NOUN" || part_of_speech == "ADJ" || part_of_speech == "VERB" ||
         part_of_speech == kNothing;
}

}  // namespace

Analyzer::Analyzer(const Model& model, Pipeline& pipeline)
    : model_(model),
      pipeline_(pipeline),
      can_segment_(model.find_column(column::kProclitics) && model.find_column(column::kEnclitic)),
      part_of_speech_(model.find_column(column::kPartOfSpeech).value_or(Column())),
      chunk_(model.find_column(column::kChunk).value_or(Column())) {
  std::vector<std::string> wanted = {std::string(column::kProclitics),
                                     std::string(column::kEnclitic), part_of_speech_.name,
                                     chunk_.name};
  for (const Stage& stage : model.stages) {
    for (const std::string& name : columns_written(stage)) {
      if (name[0] < 'A' || name[0] > 'Z') continue;
      Field field{.column = model.find_column(name).value_or(Column())};
      for (const std::string& value : field.column.labels)
        field.values.push_back((name + '=').append(value));
      fields_.push_back(std::move(field));
      wanted.push_back(name);
    }
  }
  plan_ = model.plan(wanted);
}

Label Analyzer::label(const Column& column, const Segmentation& split, std::size_t segment) const {
  const bool on_words = model_.stages[column.stage].unit == Unit::word;
  return pipeline_.labels(column)[on_words ? split.words[segment] : segment];
}

const char* Analyzer::text(const Column& column, const Segmentation& split,
                           std::size_t segment) const {
  return column.name.empty() ? kNothing : column.labels[label(column, split, segment)].c_str();
}

const char* Analyzer::features(const Segmentation& split, std::size_t segment) {
  parts_.clear();
  const std::size_t word = split.words[segment];
  if (segment == split.hosts[word]) {
    const Proclitics& proclitics = kProclitics[split.readings[word].proclitics];
    const bool cut_before = segment > 0 && split.words[segment - 1] == word;
    const bool cut_after = segment + 1 < split.words.size() && split.words[segment + 1] == word;
    if (word_.size() > 3 && word_.letters().starts_with(U"ال") &&
        split.segments[segment].form.starts_with("ا")) {
      parts_.emplace_back("Article=Yes");
    }
    if (cut_after) parts_.emplace_back("Clitic=Yes");
    if (cut_before && proclitics.conjunction) parts_.emplace_back("Conjunction=Yes");
    if (cut_before && !proclitics.particles.empty()) parts_.emplace_back("Particle=Yes");
  }
  for (const auto& [column, values] : fields_) {
    if (const Label value = label(column, split, segment); value != 0)
      parts_.emplace_back(values[value]);
  }
  if (parts_.empty()) return kNothing;
  std::ranges::sort(parts_);
  joined_.clear();
  for (const std::string_view part : parts_) joined_.append(part).push_back('|');
  joined_.pop_back();
  return strings_.store({joined_}).data();
}

const char* Analyzer::stem(std::string_view part_of_speech) {
  if (word_.size() == 0) return kNothing;
  const auto [from, to] = inflects(part_of_speech) ? segment_stem(word_.letters())
                                                   : Stem{.from = 0, .to = word_.size()};
  return strings_.store({word_.text(from, to)}).data();
}

std::span<arner_segment> Analyzer::analyze(Scanner& scanner) {
  if (!can_segment_)
    fail(Fault::unsupported, "this model has no segmenter; analyse with the default model");
  segments_.clear();
  strings_.clear();
  std::size_t words_before = 0;
  std::size_t sentence = 0;
  for (auto words = scanner.next_sentence(); !words.empty(); words = scanner.next_sentence()) {
    pipeline_.start(words);
    pipeline_.run(plan_);
    const Segmentation& split = pipeline_.segmentation();
    for (std::size_t s = 0; s < split.segments.size(); ++s) {
      const Token& segment = split.segments[s];
      const char* part_of_speech = text(part_of_speech_, split, s);
      word_.assign(segment.form, Folding::key);
      segments_.push_back({.start = segment.start,
                           .end = segment.end,
                           .word = words_before + split.words[s],
                           .sentence = sentence,
                           .form = strings_.store({segment.form}).data(),
                           .stem = stem(part_of_speech),
                           .part_of_speech = part_of_speech,
                           .chunk = text(chunk_, split, s),
                           .features = features(split, s)});
    }
    words_before += words.size();
    ++sentence;
  }
  return segments_;
}

}  // namespace arner
