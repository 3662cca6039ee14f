#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arner/arner.h"
#include "base/string_arena.hpp"
#include "tagger/analyzer.hpp"
#include "tagger/name_finder.hpp"
#include "tagger/term_stream.hpp"
#include "text/scanner.hpp"

namespace arner {

/// One thread's tagger: from a text to its entities, in the C API's terms and with its flags.
/// The model and the gazetteer must outlive it.
class Session {
 public:
  Session(const Model& model, const Gazetteer* gazetteer, const simd::Kernels& kernels);

  void tag(std::string_view text, std::uint32_t flags);
  void tag_tokens(std::span<const std::string_view> tokens, std::span<const SuppliedColumn> columns,
                  std::uint32_t flags);
  std::span<arner_segment> analyze(std::string_view text, std::uint32_t flags);
  std::span<const arner_term> document_terms(std::string_view text, std::uint32_t flags);
  std::span<const arner_term> query_terms(std::string_view text, std::uint32_t flags);

  std::span<arner_entity> entities() { return entities_; }
  std::span<arner_token> tokens() { return tokens_; }

 private:
  void start(std::uint32_t flags);
  void scan(std::string_view text, std::uint32_t flags);
  template <class Visit>
  void for_each_sentence(bool with_confidence, Visit visit);
  TermStream& start_terms();
  void report(std::span<const Token> words, std::span<const Name> names, std::size_t sentence,
              std::uint32_t flags);
  std::string_view key_of(const Name& name, std::span<const Token> words);

  const Model& model_;
  Scanner scanner_;
  Pipeline pipeline_;
  NameFinder finder_;
  Analyzer analyzer_;
  std::optional<TermStream> terms_;  ///< Made on first use
  std::vector<MentionType> types_;
  std::vector<std::string> labels_;
  std::vector<Token> given_;
  std::vector<Name> given_names_;
  Word word_;
  std::string key_;
  StringArena keys_;
  std::vector<arner_entity> entities_;
  std::vector<arner_token> tokens_;
};

}  // namespace arner
