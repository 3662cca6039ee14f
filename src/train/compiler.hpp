// From learned weights to a stage's integer tables.
#pragma once

#include "corpus/corpus.hpp"
#include "train/learners/task.hpp"
#include "train/word_vectors.hpp"

namespace arner {

struct CompilerInput {
  const Dataset& data;
  const std::vector<const Weights*>& weights;  ///< For each classifier
  const WordVectors& vectors;
  const Strings& vocabulary;  ///< Spellings, the most frequent first
  std::size_t rows;           ///< How many of its words get a row
  double prune;               ///< Features with no weight this large are dropped
};

/// Fills the tables of a stage that has its templates, classifiers and scale. The model supplies
/// the lexicons.
void compile_tables(Stage& stage, const Model& model, const CompilerInput& input);

}  // namespace arner
