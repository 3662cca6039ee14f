#include "features/gazetteer_matcher.hpp"

#include <algorithm>

#include "text/clitics.hpp"

namespace arner {

inline GazetteerMatcher::Memo GazetteerMatcher::recall(const Token& word) {
  Memo& memo = memo_[word.hash % kMemoSize];
  if (memo.spelling == word.hash >> 3U) return memo;
  word_.assign(word.form, Folding::key);
  memo = {.spelling = word.hash >> 3U, .key = static_cast<std::uint32_t>(word_.hash())};
  for_each_name_reading(word_, [&](std::uint8_t proclitics) {
    const std::uint64_t hash = host_hash(word_, {.proclitics = proclitics});
    const LexiconEntry entry = look_up_unlikely(first_words_, hash);
    if (entry.word_class() != 0) memo.is_name = true;
    if (!entry.continues()) return;
    if (proclitics == 0) {
      memo.starts_phrase = true;
    } else {
      memo.ambiguous = memo.host_key != 0;
      memo.host_key = static_cast<std::uint32_t>(hash);
    }
  });
  return memo;
}

GazetteerMatcher::Match GazetteerMatcher::search(const Token& word,
                                                 std::span<const std::uint32_t> following) {
  Match best{};
  word_.assign(word.form, Folding::key);
  for_each_name_reading(word_, [&](std::uint8_t proclitics) {
    const std::uint64_t hash = host_hash(word_, {.proclitics = proclitics});
    const LexiconEntry entry = look_up_unlikely(first_words_, hash);
    PhraseMatch match = entry.continues() ? longest_phrase(names_, hash, following) : PhraseMatch();
    if (match.words == 0 && entry.word_class() != 0)
      match = {.words = 1, .word_class = entry.word_class()};
    if (match.words > best.words) {
      best = {.words = static_cast<std::uint32_t>(match.words),
              .type = match.word_class - 1,
              .proclitics = proclitics};
    }
  });
  return best;
}

// Memos and the filter rule out nearly every word, without a branch or a visit to the large table.
std::span<const GazetteerMatcher::Match> GazetteerMatcher::find(std::span<const Token> words) {
  Memo* memos = at_least(recalled_, words.size());
  std::uint32_t* keys = at_least(keys_, words.size() + 1);
  for (std::size_t t = 0; t < words.size(); ++t) {
    memos[t] = recall(words[t]);
    keys[t] = memos[t].key;
  }

  std::uint32_t* starts = at_least(starts_, words.size());
  std::size_t count = 0;
  for (std::uint32_t t = 0; t < words.size(); ++t) {
    const auto may_go_on = [&](bool starts_phrase, std::uint32_t key) {
      return names_.may_hold(starts_phrase ? extend_phrase(key, keys[t + 1]) : 0) && starts_phrase
                 ? 1U
                 : 0U;
    };
    const Memo& memo = memos[t];
    starts[count] = t;
    count += (memo.is_name ? 1U : 0U) | (memo.ambiguous ? 1U : 0U) |
             may_go_on(memo.starts_phrase, memo.key) | may_go_on(memo.host_key != 0, memo.host_key);
  }

  matches_.clear();
  for (const std::uint32_t t : std::span(starts, count)) {
    Match match = search(words[t], std::span(keys, words.size()).subspan(t + 1));
    match.first = t;
    if (match.words > 0) matches_.push_back(match);
  }
  return matches_;
}

bool GazetteerMatcher::may_end_inside_name(std::span<const Token> words) {
  words = words.last(std::min(words.size(), kMaxPhraseWords - 1));
  const auto goes_on = [&](std::uint64_t phrase, std::size_t next) {
    return std::ranges::all_of(words.subspan(next), [&](const Token& word) {
      phrase = extend_phrase(phrase, recall(word).key);
      return look_up_unlikely(names_, phrase).continues();
    });
  };
  for (std::size_t t = 0; t < words.size(); ++t) {
    const Memo memo = recall(words[t]);
    if (memo.ambiguous || (memo.starts_phrase && goes_on(memo.key, t + 1)) ||
        (memo.host_key != 0 && goes_on(memo.host_key, t + 1))) {
      return true;
    }
  }
  return false;
}

bool GazetteerMatcher::has_name_across(std::span<const Token> words, std::size_t cut) {
  const std::size_t before = std::min(cut, kMaxPhraseWords);
  const std::size_t after = std::min(words.size() - cut, kMaxPhraseWords);
  return std::ranges::any_of(find(words.subspan(cut - before, before + after)),
                             [&](const Match& match) {
                               return match.first < before && before < match.first + match.words;
                             });
}

std::span<const Token> GazetteerMatcher::next_sentence(Scanner& scanner) {
  std::span words = scanner.next_sentence();
  if (!has_stops_) return words;
  std::size_t kept = words.size();
  while (words.size() < kept + kMaxPhraseWords && may_end_inside_name(words)) {
    const std::size_t count = words.size();
    words = scanner.extend_sentence(count);
    if (words.size() == count) break;
    // The caller cuts a sentence that fills the scanner where no name is harmed.
    if (words.size() == Scanner::kMaxWords || has_name_across(words, kept)) kept = words.size();
  }
  if (kept < words.size()) scanner.rewind_to(words[kept]);
  return words.first(kept);
}

}  // namespace arner
