#include "train/stage_tasks.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "corpus/baseline.hpp"
#include "corpus/mentions.hpp"
#include "text/clitics.hpp"
#include "train/feature_names.hpp"
#include "train/oracle.hpp"

namespace arner {
namespace {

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

Strings labels_of(const StageCorpus& corpus, const ClassifierRecipe& classifier,
                  const Strings& known) {
  const std::string& name = classifier.column;
  if (name == column::kEnclitic) return labels_in(kEnclitics);
  if (column::holds_clitics(name)) return labels_in(kProclitics);
  if (name == column::kHead) return {kMoveNames.begin(), kMoveNames.end()};
  if (marks_spans(name)) {
    const Strings all = types_of(corpus, name, span_types(known));
    if (classifier.type.empty()) return span_labels(all);
    if (!contains(all, classifier.type))
      fail(Fault::argument, "the training data has no entity of the type ", classifier.type);
    return span_labels(classifier.four_way ? Strings{classifier.type, std::string(kAnyEntity)}
                                           : Strings{classifier.type});
  }
  std::map<std::string, std::size_t> counts;
  for (const Sentence& sentence : std::span(corpus.sentences).first(corpus.training_size())) {
    for (const std::string& label : sentence.column(name)) ++counts[label];
  }
  Strings labels = known;
  intern(labels, counts.contains("_") ? "_" : most_frequent(counts));
  for (const auto& [label, count] : counts) {
    if (labels.size() <= kMaxLabels) intern(labels, label);
  }
  return labels;
}

}  // namespace

Strings types_of(const StageCorpus& corpus, std::string_view column, Strings known) {
  std::size_t first = 0;
  for (std::size_t i = 0; i < corpus.ends.size(); first = corpus.ends[i++]) {
    const Strings own =
        types_in(std::span(corpus.sentences).subspan(first, corpus.ends[i] - first), column);
    if (corpus.sources[i].types.empty())
      refuse_mismatched_types(own, corpus.sources[i].path, known,
                              "the base model or an earlier corpus");
    for (const std::string& type : own) intern(known, type);
  }
  return known;
}

Task make_task(const StageCorpus& corpus, const ClassifierRecipe& classifier, const Dataset& data,
               const Strings& known_labels) {
  const bool parses = classifier.column == column::kHead;
  Task task{.data = &data,
            .labels = labels_of(corpus, classifier, known_labels),
            .earlier_labels = !parses && parse_features(classifier.features, 0).earlier_labels};
  if (task.labels.size() < 2) {
    fail(Fault::argument, corpus.sources[0].path, " has no labels but ", task.labels[0],
         ", so there is nothing to learn");
  }
  if (task.labels.size() > kMaxLabels)
    fail(Fault::limit, "the column '", classifier.column, "' has over ", kMaxLabels, " labels");
  const Strings types = span_types(task.labels);
  task.marks_spans = !types.empty();
  for (std::uint32_t s = 0; s < corpus.sentences.size(); ++s) {
    (s < corpus.training_size() ? task.train : task.dev).push_back(s);
    const Strings& written = corpus.sentences[s].column(classifier.column);
    if (parses) {
      for_each_move(corpus.sentences[s],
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
