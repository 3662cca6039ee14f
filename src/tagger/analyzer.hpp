#pragma once

#include <span>
#include <string>
#include <vector>

#include "arner/arner.h"
#include "base/string_arena.hpp"
#include "tagger/pipeline.hpp"
#include "text/scanner.hpp"

namespace arner {

/// Reports what a model's stages know of each segment. Columns whose names start with a capital,
/// such as Gender, are morphological features; their label 0 means that they do not apply.
class Analyzer {
 public:
  Analyzer(const Model& model, Pipeline& pipeline);

  /// Valid until the next call.
  std::span<arner_segment> analyze(Scanner& scanner);

 private:
  struct Field {
    Column column;
    std::vector<std::string> values;  ///< Such as "Gender=Fem", for each label
  };

  [[nodiscard]] Label label(const Column& column, const Segmentation& split,
                            std::size_t segment) const;
  [[nodiscard]] const char* text(const Column& column, const Segmentation& split,
                                 std::size_t segment) const;
  const char* features(const Segmentation& split, std::size_t segment);
  const char* stem(std::string_view part_of_speech);

  const Model& model_;
  Pipeline& pipeline_;
  bool can_segment_;
  Column part_of_speech_;
  Column chunk_;
  std::vector<Field> fields_;
  std::vector<std::size_t> plan_;
  Word word_;
  std::vector<std::string_view> parts_;
  std::string joined_;
  StringArena strings_;
  std::vector<arner_segment> segments_;
};

}  // namespace arner
