#include "support/transcript.hpp"

#include <unicode/utf8.h>

#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "support/expect.hpp"

namespace arner::testing {
namespace {

bool is_utf8(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  UChar32 character = 0;
  for (std::size_t at = 0; at < text.size() && character >= 0;)
    U8_NEXT(bytes, at, text.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions)
  return character >= 0;
}

class Recorder {
 public:
  Recorder(arner_session* session, std::string_view text)
      : session_(session), text_(text), is_valid_(is_utf8(text)) {}

  std::string run() && {
    tag(0);
    if (!tag(kDetails | ARNER_WITH_CONFIDENCE)) tag(kDetails);
    analyze();
    search();
    transliterate(arner_to_buckwalter);
    transliterate(arner_from_buckwalter);
    tag_tokens();
    return std::move(lines_);
  }

 private:
  static constexpr std::uint32_t kDetails =
      ARNER_WITH_KEYS | ARNER_WITH_TOKENS | ARNER_SKIP_INVALID_UTF8;

  void field(std::string_view text) {
    expect(!is_valid_ || is_utf8(text), "UTF-8, not ", text);
    lines_.append(text).push_back(' ');
  }
  void field(std::uint64_t number) { lines_.append(std::to_string(number)).push_back(' '); }

  template <class... Fields>
  void line(const Fields&... fields) {
    (field(fields), ...);
    lines_.back() = '\n';
  }

  template <class Function, class... Arguments>
  bool succeeds(Function function, Arguments... arguments) {
    arner_error error;
    const arner_status status = function(session_, arguments..., &error);
    if (status == ARNER_OK) return true;
    expect(status != ARNER_ERROR_MEMORY && status != ARNER_ERROR_INTERNAL &&
               (status != ARNER_ERROR_ENCODING || !is_valid_) && is_utf8(error.message),
           "a refusal with a cause, not ", error.message);
    line("refused", status, error.offset, error.message);
    return false;
  }

  void check_range(std::size_t earliest, std::size_t start, std::size_t end) const {
    expect(earliest <= start && start < end && end <= text_.size(), "a range in order, not ", start,
           " to ", end, " after ", earliest);
    expect(!is_valid_ || is_utf8(text_.substr(start, end - start)), "whole characters at ", start);
  }

  void record(std::span<const arner_entity> entities) {
    std::size_t earliest = 0;
    for (const arner_entity& entity : entities) {
      check_range(std::exchange(earliest, entity.end), entity.start, entity.end);
      check_range(0, entity.word_start, entity.word_end);
      expect(entity.word_start <= entity.start && entity.end <= entity.word_end,
             "a name within its words");
      expect(entity.confidence >= 0 && entity.confidence <= 1, "a probability, not ",
             entity.confidence);
      const std::string_view key = entity.key != nullptr ? entity.key : "";
      expect(key.size() == entity.key_length, "a key with one NUL, at its end");
      line("entity", entity.type, entity.level, entity.start, entity.end, entity.word_start,
           entity.word_end, key, std::bit_cast<std::uint64_t>(entity.confidence));
    }
  }

  void record(std::span<const arner_token> tokens) {
    std::string_view before = "O";
    for (const arner_token& token : tokens) {
      const std::string_view label = token.label;
      expect(!label.starts_with("I-") || label.substr(1) == before.substr(1), "IOB2, not ", before,
             " ", label);
      expect(token.confidence >= 0 && token.confidence <= 1, "a probability, not ",
             token.confidence);
      line("token", before = label, token.start, token.end, token.sentence,
           std::bit_cast<std::uint64_t>(token.confidence));
    }
  }

  bool tag(std::uint32_t flags) {
    arner_result result = ARNER_RESULT_INIT;
    if (!succeeds(arner_tag, text_.data(), text_.size(), flags, &result)) return false;
    record({result.entities, result.entity_count});
    record({result.tokens, result.token_count});
    std::size_t earliest = 0;
    for (const arner_token& token : std::span(result.tokens, result.token_count))
      check_range(std::exchange(earliest, token.end), token.start, token.end);
    return true;
  }

  /// Cutting at single spaces keeps the text's offsets, and gives tokens that no scanner would.
  void tag_tokens() {
    std::vector<arner_string> tokens;
    for (std::size_t start = 0; start <= text_.size(); start += tokens.back().length + 1) {
      const std::size_t end = std::min(text_.find(' ', start), text_.size());
      tokens.push_back({.data = text_.data() + start, .length = end - start});
    }
    const arner_column column{.name = "2", .values = tokens.data()};
    arner_result result = ARNER_RESULT_INIT;
    if (!succeeds(arner_tag_tokens, tokens.data(), tokens.size(), &column, 1, kDetails, &result))
      return;
    expect(result.token_count == tokens.size(), "a label for each token");
    record({result.entities, result.entity_count});
    record({result.tokens, result.token_count});
  }

  void analyze() {
    arner_analysis analysis = ARNER_ANALYSIS_INIT;
    if (!succeeds(arner_analyze, text_.data(), text_.size(), ARNER_SKIP_INVALID_UTF8, &analysis))
      return;
    std::size_t earliest = 0;
    for (const arner_segment& segment : std::span(analysis.segments, analysis.segment_count)) {
      check_range(std::exchange(earliest, segment.end), segment.start, segment.end);
      line("segment", segment.start, segment.end, segment.word, segment.sentence, segment.form,
           segment.stem, segment.part_of_speech, segment.chunk, segment.features);
    }
  }

  /// Returns the first term of each word.
  std::vector<std::string> terms(decltype(&arner_query_terms) function, std::uint32_t flags) {
    arner_terms found = ARNER_TERMS_INIT;
    if (!succeeds(function, text_.data(), text_.size(), flags | ARNER_SKIP_INVALID_UTF8, &found))
      return {};
    std::vector<std::string> firsts;
    std::size_t earliest = 0;
    for (const arner_term& term : std::span(found.terms, found.term_count)) {
      check_range(std::exchange(earliest, term.start), term.start, term.end);
      const std::string_view text = term.text;
      expect(!text.empty() && text.size() <= 256 && text.size() == term.length && is_utf8(text),
             "a term of 1 to 256 bytes, not ", text);
      if (term.position == firsts.size()) firsts.emplace_back(text);
      expect(term.position + 1 == firsts.size(), "positions without gaps");
      line("term", text, term.start, term.end, term.position, term.kind);
    }
    return firsts;
  }

  void search() {
    const std::vector<std::string> indexed = terms(arner_document_terms, 0);
    const std::vector<std::string> asked = terms(arner_query_terms, 0);
    const bool may_name_a_type = text_.find('_') != std::string_view::npos;
    expect(indexed == asked || indexed.empty() || may_name_a_type, "a text to find itself");
    terms(arner_query_terms, ARNER_AS_PREFIX);
  }

  void transliterate(decltype(&arner_to_buckwalter) function) {
    arner_string result;
    if (succeeds(function, text_.data(), text_.size(), &result))
      line("spelling", std::string_view(result.data, result.length));
  }

  arner_session* session_;
  std::string_view text_;
  bool is_valid_;
  std::string lines_;
};

}  // namespace

std::string transcript(arner_session* session, std::string_view text) {
  return Recorder(session, text).run();
}

}  // namespace arner::testing
