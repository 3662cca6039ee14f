#include "features/lexicon.hpp"

#include <algorithm>
#include <tuple>

#include "simd/dispatch.hpp"

namespace arner {

std::uint32_t class_named(std::string_view name) {
  return (hash_text(name) % kMaxLexiconClass) + 1;
}

LexiconBuilder::LexiconBuilder(Clash clash) : clash_(clash), scanner_(simd::select_kernels()) {}

std::size_t LexiconBuilder::add(std::string_view text, std::uint32_t word_class) {
  scan_words(scanner_, text, tokens_, kMaxPhraseWords + 1);
  if (tokens_.empty() || tokens_.size() > kMaxPhraseWords) return tokens_.size();

  apart_.clear();
  compounds_.clear();
  bool after_servant = false;
  for (const Token& token : tokens_) {
    word_.assign(token.form, Folding::key);
    if (word_.letters().starts_with(U"عبدال") || word_.letters() == U"عبدربه") {
      compounds_.emplace_back(apart_.size(), word_.hash());
      apart_.insert(apart_.end(), {word_.hash(0, 3), word_.hash(3, word_.size())});
    } else {
      if (after_servant)
        compounds_.emplace_back(apart_.size() - 1, hash_joined({kServantOf, word_.text()}));
      apart_.push_back(word_.hash());
    }
    after_servant = !after_servant && word_.text() == kServantOf;
  }
  add_spellings(word_class);
  return tokens_.size();
}

// Each name such as عبد الله may be written as one word or as two.
void LexiconBuilder::add_spellings(std::uint32_t word_class) {
  constexpr std::size_t kMostFreeChoices =
      4;  // Later compounds follow these, which bounds the count.
  const std::size_t choices = std::min(compounds_.size(), kMostFreeChoices);
  for (std::size_t joins = 0; joins < std::size_t{1} << choices; ++joins) {
    spelling_ = apart_;
    for (std::size_t i = compounds_.size(); i-- > 0;) {
      if (((joins >> (i % choices)) & 1U) == 0) continue;
      const auto [place, hash] = compounds_[i];
      *spelling_.erase(spelling_.begin() + static_cast<std::ptrdiff_t>(place)) = hash;
    }
    add_phrase(spelling_, word_class);
  }
}

void LexiconBuilder::add_phrase(std::span<const std::uint64_t> words, std::uint32_t word_class) {
  std::uint64_t phrase = words.front();
  for (const std::uint64_t word : words.subspan(1)) {
    entries_.push_back({.hash = phrase, .value = 1});
    phrase = extend_phrase(phrase, word);
  }
  entries_.push_back({.hash = phrase, .value = word_class << 1U});
  first_words_.push_back(entries_[entries_.size() - words.size()]);
}

HashIndex LexiconBuilder::index(std::vector<HashIndex::Entry>& entries) const {
  std::ranges::sort(entries, {},
                    [](const auto& entry) { return std::tie(entry.hash, entry.value); });
  std::size_t count = 0;
  for (std::size_t i = 0; i < entries.size();) {
    const std::uint64_t hash = entries[i].hash;
    std::uint32_t continues = 0;
    std::uint32_t merged = 0;
    for (std::uint32_t previous = 0; i < entries.size() && entries[i].hash == hash; ++i) {
      const LexiconEntry entry{entries[i].value};
      continues |= entry.continues() ? 1 : 0;
      if (std::exchange(previous, entry.word_class()) == entry.word_class()) continue;
      if (merged == 0 || clash_ == Clash::highest) {
        merged = entry.word_class();
      } else if (clash_ == Clash::mixture) {
        merged = (combine(merged, entry.word_class()) % kMaxLexiconClass) + 1;
      }
    }
    entries[count++] = {.hash = hash, .value = (merged << 1U) | continues};
  }
  entries.resize(count);
  return HashIndex(entries);
}

}  // namespace arner
