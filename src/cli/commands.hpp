// The program's commands. main.cpp fills their settings from the arguments.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arner/train.hpp"
#include "projection/project.hpp"
#include "train/selection/selection.hpp"

namespace arner::cli {

/// What the commands that stream text share.
struct StreamSettings {
  std::string model = "default";
  std::string encoding;
  unsigned threads = 1;
  Strings files;
};

struct TagSettings : StreamSettings {
  std::string input = "text";
  std::string output;  ///< If empty, color on a terminal and jsonl elsewhere
  bool confidence = false;
  bool skip_invalid = false;
  Strings gazetteers;  ///< TYPE=FILE
  std::string gazetteer_encoding;
};

struct AnalyzeSettings : StreamSettings {
  std::string buckwalter;  ///< "to" or "from", to transliterate instead
  bool segments_only = false;
};

/// Corpus files, and how to read them.
struct CorpusSettings {
  CorpusSource format;
  Strings renames;        ///< OLD=NEW
  std::string sentences;  ///< FROM:TO
  Strings files;

  [[nodiscard]] CorpusSource source(const std::string& path) const;
  [[nodiscard]] std::vector<CorpusSource> sources() const;
};

struct TrainSettings {
  std::string recipe_file;
  std::string output;
  Recipe recipe;  ///< Without a file, this gets `stage` as its only one
  StageRecipe stage;
  CorpusSettings corpora;
  Strings dev;
  Strings projected;
  bool projected_segmented = false;
  std::size_t folds = 0;
  unsigned threads = 0;
  bool quiet = false;

  [[nodiscard]] Recipe make_recipe() const;
  [[nodiscard]] TrainingOptions options() const;
};

struct SelectSettings : TrainSettings {
  SelectionSettings selection;
};

struct ReportSettings {
  std::string column = "entity";
  bool json = false;
  bool strict = false;
  bool confusion = false;
  bool errors = false;
};

struct EvalSettings : ReportSettings {
  std::string model = "default";
  std::string predicted;
  Strings baseline;
  bool labels = false;  ///< Write the labels, not their scores
  CorpusSettings gold;
};

struct CompareSettings : ReportSettings {
  std::string first;
  std::string second;
  CorpusSettings gold;
  std::size_t samples = 10000;
  std::uint64_t seed = 1;
};

struct StatsSettings {
  std::string model = "default";
  bool text = false;
  bool json = false;
  CorpusSettings corpora;
};

void run(const TagSettings& settings);
void run(const AnalyzeSettings& settings);
void run(const TrainSettings& settings);
void run(const SelectSettings& settings);
void run(const ProjectionSettings& settings);
void run(const EvalSettings& settings);
void run(const CompareSettings& settings);
void run(const StatsSettings& settings);
void print_info(const std::string& path);

}  // namespace arner::cli
