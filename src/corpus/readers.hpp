#pragma once

#include <string_view>

#include "base/file.hpp"
#include "corpus/corpus.hpp"
#include "corpus/read_log.hpp"

namespace arner {

/// Reads a file in the format that its name shows; "-" is standard input. A column file's labels
/// become the column named `target`, and need not be there if that is empty.
Corpus read_corpus(const CorpusSource& source, std::string_view target,
                   const Progress& progress = {});

/// read_corpus(), or something that remembers what it has read.
using CorpusReader = std::function<Corpus(const CorpusSource&, std::string_view, const Progress&)>;

/// Keeps the source's range of sentences, and fails if that leaves none.
void keep_range(std::vector<Sentence>& sentences, const CorpusSource& source);

/// The cells of a column file's row: between tabs if it has any, else between spaces. None for a
/// row that only separates sentences.
std::vector<std::string_view> split_row(std::string_view row);
bool is_comment(std::string_view row);

// One for each format; read_corpus() chooses.
void read_columns(const CorpusSource& source, std::string_view target, ReadLog& log,
                  Corpus& corpus);
void read_conllu(const CorpusSource& source, ReadLog& log, Corpus& corpus);
void read_jsonl(const CorpusSource& source, ReadLog& log, Corpus& corpus);

/// A label of spans, normalised and renamed. One that is no such label is rejected, and is "O".
std::string read_span_label(std::string_view written, std::size_t line, ReadLog& log);

File open_input(const std::string& path);

}  // namespace arner
