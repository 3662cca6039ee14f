#include "model/model.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace arner {
namespace {

std::size_t score_width(const Stage& stage) {
  std::size_t outputs = 1;
  for (const Classifier& classifier : stage.classifiers) {
    outputs = std::max(outputs, classifier.outputs());
  }
  return round_up(outputs * stage.classifiers.size(), simd::kLaneStep);
}

std::vector<std::string> merged_labels(const Stage& stage) {
  std::vector<std::string> types;
  types.reserve(stage.classifiers.size());
  for (const Classifier& classifier : stage.classifiers) {
    types.push_back(span_types(classifier.labels).at(0));
  }
  return span_labels(types);
}

}  // namespace

std::size_t Classifier::outputs() const {
  return decoding == Decoding::vote ? labels.size() * (labels.size() - 1) / 2 : labels.size() - 1;
}

bool Stage::gives_probabilities() const {
  return std::ranges::all_of(classifiers,
                             [](const Classifier& one) { return one.decoding < Decoding::margin; });
}

Layout::Layout(const Stage& stage)
    : width(score_width(stage)),
      reach(folded_reach(stage.templates)),
      slots((2 * reach) + 1),
      carried(carried_attributes(stage.templates)),
      row_size((slots * width) + round_up(2 * carried.size(), simd::kLaneStep)) {}

const Lexicon* Model::find_lexicon(std::string_view wanted) const {
  const auto found = std::ranges::find(lexicons, wanted, &Lexicon::name);
  return found == lexicons.end() ? nullptr : &*found;
}

std::size_t Model::find_stage(std::string_view wanted) const {
  return std::ranges::find(stages, wanted, &Stage::name) - stages.begin();
}

std::optional<Column> Model::find_column(std::string_view wanted) const {
  for (std::size_t index = 0; index < stages.size(); ++index) {
    const Stage& stage = stages[index];
    const std::size_t output = index_of(columns_written(stage), wanted);
    if (output < stage.classifiers.size()) {
      return Column{std::string(wanted), stage.classifiers[output].labels, index, output};
    }
    if (stage.merged_column == wanted && !wanted.empty()) {
      return Column{std::string(wanted), merged_labels(stage), index, output};
    }
  }
  return std::nullopt;
}

std::vector<std::size_t> Model::plan(std::vector<std::string> columns) const {
  std::vector<std::size_t> needed;
  std::vector<std::string> extended;
  for (std::size_t index = stages.size(); index-- > 0;) {
    const Stage& stage = stages[index];
    const auto is_wanted = [&](const std::string& written) { return contains(columns, written); };
    if (std::ranges::any_of(columns_written(stage), is_wanted) || contains(extended, stage.name)) {
      needed.insert(needed.begin(), index);
      extended.push_back(stage.extends);
      for (const std::string& read : columns_read(stage)) intern(columns, read);
    }
  }
  return needed;
}

std::string_view labels_read(const Attribute& attribute) {
  if (attribute.traits().takes == KindTraits::Takes::column) return attribute.source;
  return attribute.kind == Kind::relations ? column::kRelation : "";
}

std::vector<std::string> columns_written(const Stage& stage) {
  std::vector<std::string> columns;
  columns.reserve(stage.classifiers.size() + 1);
  for (const Classifier& classifier : stage.classifiers) columns.push_back(classifier.column);
  if (!stage.merged_column.empty()) columns.push_back(stage.merged_column);
  return columns;
}

std::vector<std::string> columns_read(const Stage& stage) {
  std::vector<std::string> columns;
  if (stage.unit == Unit::segment) {
    columns = {std::string(column::kProclitics), std::string(column::kEnclitic)};
  }
  if (!stage.proper_noun_column.empty()) intern(columns, stage.proper_noun_column);
  for (const Template& pattern : stage.templates) {
    for (const Atom& atom : pattern.atoms) {
      if (const auto name = labels_read(atom.attribute); !name.empty()) intern(columns, name);
      if (atom.attribute.traits().reads_tree) intern(columns, column::kHead);
    }
  }
  return columns;
}

}  // namespace arner
