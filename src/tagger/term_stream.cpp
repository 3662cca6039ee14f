#include "tagger/term_stream.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/function_words.hpp"
#include "text/word_parts.hpp"

namespace arner {
namespace {

bool is_blank_at(std::string_view text, std::size_t position) {
  return position >= text.size() || contains(std::string_view(" \t\r\n"), text[position]);
}

}  // namespace

TermStream::TermStream(const Model& model, Pipeline& pipeline, NameFinder& finder,
                       std::span<const MentionType> types)
    : word_terms_(model, pipeline, finder, types) {
  for (const MentionType& type : types) markers_.push_back(type.is_name() ? '_' + type.name : "");
}

void TermStream::clear() {
  terms_.clear();
  texts_.clear();
  positions_ = 0;
}

/// Gives the last word one more term, unless it has it already. The text must last.
void TermStream::stack(std::string_view text, arner_term_kind kind) {
  for (auto term = terms_.rbegin(); term != terms_.rend() && term->position + 1 == positions_;
       ++term) {
    if (text != std::string_view(term->text, term->length)) continue;
    term->kind = kind;
    return;
  }
  arner_term term = terms_.back();
  term.text = text.data();
  term.length = text.size();
  term.kind = kind;
  terms_.push_back(term);
}

inline void TermStream::add_part(const Token& part, WordTerms::Term term, const Naming& naming) {
  if (term.text.empty()) return;
  terms_.push_back({.text = texts_.store({term.text}).data(),
                    .length = term.text.size(),
                    .start = part.start,
                    .end = part.end,
                    .position = positions_++,
                    .kind = term.kind});
  if (naming.marker.empty()) return;
  if (!naming.key.empty()) stack(naming.key, ARNER_TERM_NAME);
  stack(naming.marker, ARNER_TERM_TYPE);
}

inline void TermStream::add_word(const Token& word, const Naming& naming) {
  if (const auto known = word_terms_.remembered(word)) return add_part(word, *known, naming);
  split_into_parts(word, parts_);
  for (const Token& part : parts_) {
    add_part(part, word_terms_.of(part),
             {.marker = naming.marker, .key = part.form == word.form ? naming.key : ""});
  }
}

void TermStream::note(const Name& name, std::span<const Token> words) {
  const auto [first, last, type] = name.words;
  if (markers_[type].empty()) return;
  for (std::size_t t = first; t < last; ++t) {
    const Token& word = t + 1 == last ? name.tail : words[t];
    word_.assign((t == first ? name.head : word).form, Folding::key);
    namings_[t] = {.marker = markers_[type],
                   .key = is_clitic(word_.letters()) ? "" : texts_.store({word_.text()})};
  }
}

void TermStream::add_sentence(std::span<const Token> words, std::span<const Name> names) {
  word_terms_.prefetch(words);
  namings_.assign(words.size(), {});
  for (const Name& name : names) note(name, words);
  for (std::size_t t = 0; t < words.size(); ++t) add_word(words[t], namings_[t]);
}

/// The scanner reads an underscore as a space, so a marker's first word starts just after one.
std::string_view TermStream::marker_before(std::string_view text, const Token& word) const {
  if (word.start == 0 || text[word.start - 1] != '_') return {};
  const std::size_t start = word.start - 1;
  if (start > 0 && !is_blank_at(text, start - 1)) return {};
  const auto typed = std::ranges::find_if(markers_, [&](const std::string& marker) {
    return !marker.empty() && is_blank_at(text, start + marker.size()) &&
           std::ranges::equal(text.substr(start, marker.size()), marker, {}, ascii_capital,
                              ascii_capital);
  });
  return typed == markers_.end() ? std::string_view() : *typed;
}

void TermStream::add_query(std::string_view text, Scanner& scanner) {
  std::size_t marker_end = 0;
  last_word_ = {};
  for (auto words = scanner.next_sentence(); !words.empty(); words = scanner.next_sentence()) {
    for (const Token& word : words) {
      if (word.start < marker_end) continue;
      last_word_ = word;
      const std::string_view marker = marker_before(text, word);
      if (marker.empty()) {
        add_word(word, {});
      } else {
        const Token typed = make_token(text.substr(word.start - 1, marker.size()), word.start - 1);
        add_part(typed, {.text = marker, .kind = ARNER_TERM_TYPE}, {});
        marker_end = typed.end;
      }
    }
  }
}

void TermStream::add_prefixes(std::string_view text) {
  // What is spelt like a clitic has no term as a word, but starts many that have. Any term may
  // follow the article or و, though, so after other words they had better narrow nothing.
  word_.assign(last_word_.form, Folding::key);
  const std::u32string_view typed = word_.letters();
  const bool hides_term = typed == U"و" || typed.ends_with(U"ال") || typed.ends_with(U"لل");
  if (is_clitic(typed) && (terms_.empty() || !hides_term))
    add_part(last_word_, {.text = word_.text()}, {});
  if (terms_.empty() || terms_.back().kind == ARNER_TERM_TYPE) return;
  const arner_term last = terms_.back();
  word_.assign(text.substr(last.start, last.end - last.start), Folding::key);
  const auto add = [&](std::string_view before, std::size_t from) {
    if (from >= word_.size()) return;
    stack(texts_.store({before, word_.text(from, word_.size())}), last.kind);
    // The first letter of an ending, as in مدرسا for مدرسات. Shorter words would match too much.
    const bool may_start_ending = contains(std::u32string_view(U"او"), word_.letters().back());
    if (may_start_ending && word_.size() - from > 4) {
      stack(texts_.store({before, word_.text(from, word_.size() - 1)}), last.kind);
    }
  };
  add("", 0);
  for_each_name_reading(word_, [&](std::uint8_t index) {
    const Proclitics& reading = kProclitics[index];
    const std::size_t cut = reading.letters();
    // Only the article or و is sure enough, in a word that no model has seen whole.
    const bool article = confirmed_by_article(reading, word_.letters());
    if (article || (cut == 1 && word_.letters()[0] == U'و')) add(reading.hidden, cut);
    if (article) add("", cut + (reading.hidden.empty() ? 2 : 1));
  });
}

}  // namespace arner
