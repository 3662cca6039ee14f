#include "model/validate.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "text/clitics.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

class StageCheck {
 public:
  StageCheck(const Model& model, std::size_t index)
      : model_(model), index_(index), stage_(model.stages[index]) {}

  void run() const {
    require(is_valid_name(stage_.name) && model_.find_stage(stage_.name) == index_,
            "its name is not valid or not unique");
    require(std::isfinite(stage_.scale) && stage_.scale >= kSmallestScale,
            "its scale is not valid");
    check_templates();
    check_classifiers();
    check_tables();
    check_inputs();
    check_use_of_heads();
  }

 private:
  static constexpr float kSmallestScale = 1e-3F;

  template <class... Parts>
  void require(bool condition, const Parts&... parts) const {
    if (!condition) fail(Fault::model, "stage ", index_ + 1, ": ", parts...);
  }

  void check_templates() const {
    require(stage_.templates.size() <= kMaxTemplates, "it has over ", kMaxTemplates, " templates");
    for (const Template& pattern : stage_.templates) {
      const std::string fault = find_fault(pattern);
      require(fault.empty(), fault);
      for (const auto& [attribute, offset] : pattern.atoms) {
        const auto takes = attribute.traits().takes;
        require(takes != KindTraits::Takes::column || is_valid_name(attribute.source),
                "a feature reads a column whose name is not valid");
        require(
            takes != KindTraits::Takes::lexicon || model_.find_lexicon(attribute.source) != nullptr,
            "a feature reads a lexicon that is missing");
      }
    }
  }

  template <class Readings>
  static bool names_readings(const Classifier& classifier, const Readings& readings) {
    return std::ranges::equal(classifier.labels, readings, {}, {}, &Readings::value_type::label);
  }

  void check_meaning(const Classifier& classifier) const {
    const std::string& name = classifier.column;
    if (name == column::kEntity || !stage_.merged_column.empty() ||
        !stage_.proper_noun_column.empty()) {
      require(!span_types(classifier.labels).empty(), "its labels are not IOB2");
    }
    if (classifier.decoding == Decoding::parse) {
      require(name == column::kHead && std::ranges::equal(classifier.labels, kMoveNames) &&
                  stage_.classifiers.size() == 1 && stage_.extends.empty(),
              "a parser must write the column 'head' by its three moves, and do nothing else");
      require(std::ranges::all_of(
                  stage_.templates,
                  [](const Template& pattern) { return pattern.first == 0 && pattern.last == 0; }),
              "a parser's features take no window");
    }
    if (column::holds_clitics(name)) {
      require(stage_.unit == Unit::word &&
                  (name == column::kEnclitic ? names_readings(classifier, kEnclitics)
                                             : names_readings(classifier, kProclitics)),
              "its labels are not the clitics of words");
    }
    if (name == column::kNameProclitics) {
      require(
          columns_read(stage_).empty() && stage_.extends.empty() && stage_.classifiers.size() == 1,
          "it must judge a word by itself, and do nothing else");
    }
  }

  void check_classifiers() const {
    require(!stage_.classifiers.empty() && stage_.classifiers.size() <= kMaxClassifiers,
            "it needs 1 to ", kMaxClassifiers, " classifiers");
    for (const Classifier& classifier : stage_.classifiers) {
      const std::size_t labels = classifier.labels.size();
      require(labels >= 2 && labels <= kMaxLabels, "a classifier needs 2 to ", kMaxLabels,
              " labels");
      require(std::ranges::all_of(classifier.labels, is_valid_name), "a label is not valid");
      const bool votes = classifier.decoding == Decoding::vote;
      require(classifier.transitions.size() == labels * (votes ? classifier.outputs() : labels),
              "its transitions do not match its labels");
      require(labels * labels * stage_.classifiers.size() <= kMaxLabels * kMaxLabels &&
                  (stage_.classifiers.size() == 1 || labels <= kMaxClassifiers),
              "its classifiers have too many labels");
      check_meaning(classifier);
    }
    const std::vector<std::string> written = columns_written(stage_);
    for (std::size_t i = 0; i < written.size(); ++i) {
      require(is_valid_name(written[i]) && index_of(written, written[i]) == i &&
                  !written_between(written[i], 0, index_),
              "a column's name is not valid or not unique");
    }
    require(!column::holds_clitics(stage_.merged_column), "clitics cannot be merged");
  }

  void check_tables() const {
    const Layout layout(stage_);
    require(layout.width <= kMaxWidth, "it has over ", kMaxWidth, " scores for each token");
    // A feature's template is not stored, so there is room for the longest after every one.
    const std::size_t slots = stage_.features.largest_value() + (2 * kMaxReach) + 1;
    require(slots * layout.width <= stage_.weights.size(), "a feature points outside the weights");
    require((stage_.words.largest_value() + 1) * layout.row_size <= stage_.rows.size(),
            "a word points outside the rows");
  }

  [[nodiscard]] bool written_between(std::string_view name, std::size_t from,
                                     std::size_t to) const {
    return std::ranges::any_of(
        std::span(model_.stages).subspan(from, to - from),
        [&](const Stage& stage) { return contains(columns_written(stage), name); });
  }

  /// A parser's column holds a tree and no labels, and no other stage's holds a tree.
  void check_use_of_heads() const {
    if (!written_between(column::kHead, 0, index_)) return;
    const bool parsed = std::ranges::any_of(std::span(model_.stages).first(index_), &Stage::parses);
    require(!parsed || stage_.proper_noun_column != column::kHead,
            "a parser finds no proper nouns");
    for (const Template& pattern : stage_.templates) {
      for (const auto& [attribute, offset] : pattern.atoms) {
        require(parsed || !attribute.traits().reads_tree, "its trees come from no parser");
        require(!parsed || labels_read(attribute) != column::kHead,
                "a parser's column has no labels to read; use arc or governor");
      }
    }
  }

  void check_inputs() const {
    for (const std::string& name : columns_read(stage_)) {
      require(!written_between(name, index_, model_.stages.size()),
              "it reads a column before that is written");
    }
    if (stage_.unit == Unit::segment) {
      require(written_between(column::kProclitics, 0, index_) &&
                  written_between(column::kEnclitic, 0, index_),
              "it works on segments, but no segmenter comes before it");
    }
    require(
        stage_.proper_noun_column.empty() || written_between(stage_.proper_noun_column, 0, index_),
        "no stage before it finds proper nouns");
    if (!stage_.extends.empty()) {
      const std::size_t index = model_.find_stage(stage_.extends);
      require(index < index_, "it extends a stage that does not come before it");
      const Stage& base = model_.stages[index];
      require(base.unit == stage_.unit && Layout(base).width <= Layout(stage_).width,
              "it extends a stage of another shape");
    }
  }

  const Model& model_;
  std::size_t index_;
  const Stage& stage_;
};

}  // namespace

bool is_valid_name(std::string_view name) {
  constexpr std::size_t kLongest = 255;
  const auto is_blank = [](unsigned char c) { return c <= ' '; };
  return !name.empty() && name.size() <= kLongest && std::ranges::none_of(name, is_blank) &&
         find_invalid_utf8(name) == std::string_view::npos;
}

void validate(const Model& model) {
  if (find_invalid_utf8(model.name + ' ' + model.description) != std::string_view::npos) {
    fail(Fault::model, "its name or description is not UTF-8");
  }
  if (model.stages.empty() || model.stages.size() > kMaxStages) {
    fail(Fault::model, "a model needs 1 to ", kMaxStages, " stages");
  }
  for (const Lexicon& lexicon : model.lexicons) {
    if (!is_valid_name(lexicon.name)) fail(Fault::model, "a lexicon's name is not valid");
  }
  for (std::size_t index = 0; index < model.stages.size(); ++index) StageCheck(model, index).run();
}

}  // namespace arner
