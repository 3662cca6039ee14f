#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tagger/decoder.hpp"
#include "tagger/parser.hpp"
#include "tagger/scorer.hpp"
#include "tagger/segmentation.hpp"

namespace arner {

/// A column that the caller gives, with a value for each token.
struct SuppliedColumn {
  std::string_view name;
  std::span<const std::string_view> values;
};

/// Runs a model's stages over one sentence at a time. A stage's scratch space is made on first use.
class Pipeline {
 public:
  Pipeline(const Model& model, const simd::Kernels& kernels);

  /// Starts a sentence of at least one word. The arguments must outlast the work on it.
  void start(std::span<const Token> words, std::span<const SuppliedColumn> supplied = {});
  /// Starts a sentence whose tokens are segments already.
  void start_segmented(std::span<const Token> segments,
                       std::span<const SuppliedColumn> supplied = {});
  /// Runs the stages of Model::plan().
  void run(std::span<const std::size_t> plan);

  /// The labels of the words or segments, whichever the column's stage works on.
  [[nodiscard]] std::span<const Label> labels(const Column& column) const {
    return workers_[column.stage]->decoder.labels(column.output);
  }
  [[nodiscard]] const ScoreBuffer& scores(std::size_t stage) const {
    return workers_[stage]->scorer.scores();
  }
  double probability(const Column& column, const Span& span) {
    return workers_[column.stage]->decoder.probability(column.output, span);
  }
  /// For a word; or, if the column's stage works on segments, for its host.
  double probability_outside(const Column& column, std::size_t word) {
    const std::size_t token = counterpart(word, Unit::word, model_.stages[column.stage].unit);
    return workers_[column.stage]->decoder.probability_outside(column.output, token);
  }
  /// Needs the segmenter's stages to have run.
  const Segmentation& segmentation();
  /// Writes the head of each word or segment: the parser's, which must have run, or else those that
  /// were supplied.
  void write_heads(Unit unit, std::uint32_t* heads);
  /// The label of a word by itself, from a stage that reads no column.
  Label classify_alone(const Column& column, const Token& word);

 private:
  /// A column that a stage reads: one that another writes, or else a supplied one.
  struct Input {
    std::size_t attribute;
    std::optional<Column> column;
    std::vector<std::uint32_t> values;  ///< For each of the column's labels
  };
  struct Worker {
    Worker(const Stage& stage, const Model& model, const simd::Kernels& kernels);

    Scorer scorer;
    Decoder decoder;
    std::vector<Input> inputs;
    std::optional<Column> proper_nouns;
    Label proper = 0;
    std::size_t base;
    std::optional<Parser> parser;
  };

  Worker& worker(std::size_t stage);
  void run_stage(std::size_t index);
  void fill(const Input& input, Unit unit, ContextFeatures& context, std::size_t tokens);
  [[nodiscard]] std::span<const std::string_view> supplied(std::string_view name) const;
  /// The token of unit `to` that stands for token `t` of unit `from`.
  [[nodiscard]] std::size_t counterpart(std::size_t t, Unit from, Unit to) const;

  const Model& model_;
  const simd::Kernels& kernels_;
  std::optional<Column> proclitics_;
  std::optional<Column> enclitic_;
  std::optional<Column> tree_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::span<const Token> words_;
  std::span<const SuppliedColumn> supplied_;
  bool presegmented_ = false;
  Splitter splitter_;
  Segmentation segmentation_;
  std::vector<Label> tags_;
  std::vector<std::uint32_t> supplied_heads_;
};

}  // namespace arner
