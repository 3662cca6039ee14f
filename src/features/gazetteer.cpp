#include "features/gazetteer.hpp"

#include "base/error.hpp"
#include "model/validate.hpp"
#include "text/clitics.hpp"
#include "text/name_list.hpp"

namespace arner {

std::uint32_t GazetteerBuilder::class_of(std::string_view type) {
  if (!is_valid_name(type)) {
    fail(Fault::argument, "a gazetteer's type must be one word of UTF-8, such as PRODUCT");
  }
  const std::size_t index = intern(types_, type);
  if (types_.size() > kMaxLabels) fail(Fault::limit, "a gazetteer may have ", kMaxLabels, " types");
  return static_cast<std::uint32_t>(index + 1);
}

void GazetteerBuilder::add(std::string_view name, std::uint32_t word_class, std::string_view origin,
                           std::size_t number) {
  if (++count_ > kMaxGazetteerNames) {
    fail(Fault::limit, origin, number, ": a gazetteer may have ", kMaxGazetteerNames, " names");
  }
  if (const std::size_t bad = find_invalid_utf8(name); bad != std::string_view::npos) {
    throw Error(Fault::encoding, concat(origin, number, ": invalid UTF-8 at byte ", bad), bad);
  }
  if (names_.add(name, word_class) > kMaxPhraseWords) {
    fail(Fault::limit, origin, number, ": a name may have ", kMaxPhraseWords,
         " words; is there one name on each line?");
  }
}

void GazetteerBuilder::add_names(std::string_view type, std::span<const std::string_view> names) {
  const std::uint32_t word_class = class_of(type);
  for (std::size_t i = 0; i < names.size(); ++i) add(names[i], word_class, "name ", i);
}

void GazetteerBuilder::add_file(std::string_view type, const std::string& path,
                                const std::string& encoding) {
  const std::uint32_t word_class = class_of(type);
  const std::string origin = path + ":";
  for_each_name(path, encoding, [&](std::string_view name, std::size_t line) {
    add(name, word_class, origin, line);
  });
}

inline GazetteerMatcher::Memo GazetteerMatcher::recall(const Token& word) {
  Memo& memo = memo_[word.hash % kMemoSize];
  if (memo.spelling == word.hash) return memo;
  memo = {.spelling = word.hash};
  word_.assign(word.form, Folding::key);
  for_each_name_reading(word_, [&](std::uint8_t proclitics) {
    const std::uint64_t hash = host_hash(word_, {.proclitics = proclitics}, Folding::key);
    const LexiconEntry entry = look_up(names_, hash);
    if (proclitics == 0) {
      memo.key = static_cast<std::uint32_t>(hash);
      memo.whole = entry;
    } else if (memo.host.value == 0) {
      memo.host_key = static_cast<std::uint32_t>(hash);
      memo.host = entry;
      memo.proclitics = proclitics;
    } else {
      memo.more_hosts |= entry.value != 0;
    }
  });
  return memo;
}

void GazetteerMatcher::offer(Match& best, std::uint32_t key, LexiconEntry entry,
                             std::uint8_t proclitics) const {
  PhraseMatch match;
  if (entry.continues())
    match = longest_phrase(names_, key, sentence_keys_.subspan(best.first + 1));
  if (match.words == 0 && entry.word_class() != 0)
    match = {.words = 1, .word_class = entry.word_class()};
  if (match.words > best.words) {
    best.words = static_cast<std::uint32_t>(match.words);
    best.type = match.word_class - 1;
    best.proclitics = proclitics;
  }
}

std::span<const GazetteerMatcher::Match> GazetteerMatcher::find(std::span<const Token> words) {
  for (const Token& word : words) __builtin_prefetch(&memo_[word.hash % kMemoSize]);
  std::uint32_t* keys = at_least(keys_, words.size() + 1);
  auto* starts = at_least(starts_, words.size());
  std::size_t count = 0;
  for (std::uint32_t t = 0; t < words.size(); ++t) {
    const Memo memo = recall(words[t]);
    keys[t] = memo.key;
    starts[count] = {t, memo};
    count += (memo.whole.value | memo.host.value) != 0 ? 1 : 0;
  }
  sentence_keys_ = {keys, words.size()};
  for (const auto& [t, memo] : std::span(starts, count)) {
    if (memo.whole.continues()) names_.prefetch(extend_phrase(memo.key, keys[t + 1]));
    if (memo.host.continues()) names_.prefetch(extend_phrase(memo.host_key, keys[t + 1]));
  }

  matches_.clear();
  for (const auto& [t, memo] : std::span(starts, count)) {
    Match best{.first = t};
    offer(best, memo.key, memo.whole, 0);
    offer(best, memo.host_key, memo.host, memo.proclitics);
    if (memo.more_hosts) {
      word_.assign(words[t].form, Folding::key);
      for_each_name_reading(word_, [&](std::uint8_t proclitics) {
        const std::uint64_t hash = host_hash(word_, {.proclitics = proclitics}, Folding::key);
        offer(best, static_cast<std::uint32_t>(hash), look_up(names_, hash), proclitics);
      });
    }
    if (best.words > 0) matches_.push_back(best);
  }
  return matches_;
}

}  // namespace arner
