// The files of a parallel corpus, read a sentence at a time.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "corpus/corpus.hpp"
#include "text/text_reader.hpp"

namespace arner {

constexpr bool is_probability(double number) { return number >= 0 && number <= 1; }

/// Lines that can say where they are.
struct LineStream : LineReader {
  LineStream(const std::string& path, const std::string& encoding);

  [[nodiscard]] std::string place() const { return concat(path(), ":", number()); }
  template <class... Parts>
  [[noreturn]] void refuse(const Parts&... parts) const {
    fail(Fault::argument, place(), ": ", parts...);
  }
};

/// A token a line, with a blank line between sentences. The label is last, or last but for a
/// confidence; a confidence may also come just before it.
class SourceStream {
 public:
  SourceStream(const std::string& path, const std::string& encoding) : lines_(path, encoding) {}

  /// Returns false at the end.
  bool next();
  [[nodiscard]] const Strings& labels() const { return labels_; }
  /// The lowest of the sentence's, if any token has one.
  [[nodiscard]] std::optional<double> confidence() const { return confidence_; }
  /// Where the sentence starts.
  [[nodiscard]] const std::string& place() const { return place_; }

 private:
  void add(std::span<const std::string_view> cells);
  void add_confidence(std::string_view cell);

  LineStream lines_;
  Strings labels_;
  std::optional<bool> has_confidences_;
  std::optional<double> confidence_;
  std::string place_;
};

/// A sentence a line, or by its name CoNLL-U.
class TargetStream {
 public:
  TargetStream(const std::string& path, const std::string& encoding);

  /// Returns false at the end. An empty line is a sentence without tokens.
  bool next();
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  [[nodiscard]] std::string place() const { return lines_.place(); }
  /// Appends the sentence with a label for each token: in a second column, or as NER in MISC.
  void write(const Strings& labels, std::string& out) const;

 private:
  bool next_tree();

  LineStream lines_;
  bool has_trees_;
  Strings rows_;
  std::vector<std::string_view> tokens_;  ///< Or the rows that hold them
};

}  // namespace arner
