#include "features/word_attributes.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "features/feature.hpp"
#include "features/lexicon.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

std::uint64_t shape(const Word& word) {
  constexpr std::size_t kLongestNumber = 5;  // Tells days, years and amounts apart
  std::uint64_t hash = 1;
  if (word.is_plain_arabic()) return combine(hash, U'ع');
  char32_t previous = 0;
  std::size_t run = 0;
  for (char32_t c : word.letters()) {
    if (const CharClass kind = classify(c); kind == CharClass::arabic) {
      c = U'ع';
    } else if (c >= U'0' && c <= U'9') {
      c = U'0';
    } else if (kind == CharClass::alphanumeric) {
      c = u_isupper(static_cast<UChar32>(c)) != 0 ? U'X' : U'x';
    } else if (u_ispunct(static_cast<UChar32>(c)) == 0) {
      c = U'$';  // Emoji and the like are too many to learn one by one.
    }
    run = c == previous ? run + 1 : 0;
    if (run == 0 || (c == U'0' && run < kLongestNumber)) hash = combine(hash, c);
    previous = c;
  }
  return hash;
}

bool has_article(const Word& word) {
  bool found = false;
  for_each_name_reading(word, [&](std::uint8_t index) {
    const Proclitics& reading = kProclitics[index];
    found |= !reading.hidden.empty() || word.letters().substr(reading.letters()).starts_with(U"ال");
  });
  return found;
}

/// All three kinds' values are cheaper to compute than a branch on the kind is to mispredict.
std::uint64_t listed_value(Kind kind, LexiconEntry entry, std::uint64_t host, bool cut) {
  const std::uint64_t word_class = entry.word_class();
  const std::array<std::uint64_t, 3> values = {word_class,
                                               (2 * word_class) + (cut && word_class != 0 ? 1 : 0),
                                               entry.continues() ? host : kAbsent};
  static_assert(static_cast<int>(Kind::lookup) == static_cast<int>(Kind::listed) + 1 &&
                static_cast<int>(Kind::phrase_start) == static_cast<int>(Kind::listed) + 2);
  return values[static_cast<std::size_t>(kind) - static_cast<std::size_t>(Kind::listed)];
}

std::uint64_t* write_ngrams(const Word& word, std::size_t size, std::uint64_t* values) {
  for (std::size_t from = 0; from + size <= word.size(); ++from) {
    *values++ = word.hash_few(from, from + size);
  }
  return values;
}

}  // namespace

inline const Stem& WordAttributes::stem() {
  if (!std::exchange(has_stem_, true)) stem_ = light_stem(key_->letters());
  return stem_;
}

inline void WordAttributes::add_host(Reading reading) {
  variants_[variant_count_++] = {.hash = host_hash(*key_, reading), .reading = reading};
}

inline std::span<const WordAttributes::Variant> WordAttributes::name_hosts() {
  if (host_count_ == 0) {
    variant_count_ = 1;
    for_each_name_reading(*key_, [&](std::uint8_t proclitics) {
      if (proclitics != 0) add_host({.proclitics = proclitics});
    });
    host_count_ = variant_count_;
  }
  return std::span(variants_).first(host_count_);
}

std::span<const WordAttributes::Variant> WordAttributes::variants() {
  if (name_hosts().size() == variant_count_) {
    const std::u32string_view letters = key_->letters();
    for (std::uint8_t p = 0; p < kProclitics.size(); ++p) {
      if (!fits(kProclitics[p], letters)) continue;
      if (!fits_name(kProclitics[p], letters)) add_host({.proclitics = p});
      for (std::uint8_t e = 1; e < kEnclitics.size(); ++e) {
        const std::size_t pronoun =
            pronoun_length(kEnclitics[e], letters.substr(kProclitics[p].letters()));
        if (pronoun != 0) add_host({.proclitics = p, .enclitic = e});
      }
    }
    for (auto& [hash, change, reading] : std::span(variants_).first(variant_count_)) {
      // The letters matter: ك and ي are far less often clitics than ب and ها.
      const std::size_t from = kProclitics[reading.proclitics].letters();
      const std::size_t pronoun =
          pronoun_length(kEnclitics[reading.enclitic], letters.substr(from));
      change = combine(key_->hash_few(0, from),
                       key_->hash_few(letters.size() - pronoun, letters.size())) +
               (reading.proclitics * kEnclitics.size()) + reading.enclitic;
    }
    const std::uint64_t initial = key_->hash_few(0, std::min<std::size_t>(key_->size(), 1));
    for (std::size_t i = 0; i < kPrefixes.size(); ++i) {
      variants_[variant_count_++] = {.hash = hash_joined({kPrefixes[i], key_->text()}),
                                     .change = initial + i};
    }
  }
  return std::span(variants_).first(variant_count_);
}

void WordAttributes::prefetch(const Source& source) {
  if (source.lexicon == nullptr) return;
  for (const Variant& variant : source.kind == Kind::splits ? hosts() : variants()) {
    source.lexicon->prefetch(variant.hash);
  }
}

std::uint64_t* WordAttributes::write_odds(const HashIndex& numbers, std::uint64_t* values) {
  constexpr int kWidestGap = 6;
  const auto own = static_cast<int>(look_up(numbers, name_hosts()[0].hash).word_class());
  for (const auto& [hash, change, reading] : variants()) {
    const auto other = static_cast<int>(look_up(numbers, hash).word_class());
    *values++ = combine(combine(change, std::clamp(other - own, -kWidestGap, kWidestGap)),
                        (own == 0 ? 1 : 0) + (other == 0 ? 2 : 0));
  }
  return values;
}

[[gnu::always_inline]] inline std::uint64_t WordAttributes::spelled_value(const Source& source) {
  const std::size_t letters = light_.size();
  const std::size_t affix = std::min<std::size_t>(source.size, letters);
  switch (source.kind) {
    case Kind::word:
      return light_hash_;
    case Kind::key:
      return variants_[0].hash;
    case Kind::prefix:
      return light_.hash_few(0, affix);
    case Kind::suffix:
      return light_.hash_few(letters - affix, letters);
    case Kind::stem:
      return key_->hash(stem().from, stem().to);
    case Kind::affixes:
      return key_->hash_few(0, stem().from);
    case Kind::shape:
      return shape(light_);
    case Kind::length:
      return std::min<std::size_t>(letters, 12) + 1;
    case Kind::article:
      return has_article(light_) ? 2 : 1;
    default:
      return 1;
  }
}

void WordAttributes::start(std::span<const Source> listed) {
  key_ = &light_;
  variants_[0].hash = light_hash_;
  if (!light_.is_own_key()) {
    folded_.assign(light_.text(), Folding::key);
    key_ = &folded_;
    variants_[0].hash = folded_.hash();
  }
  for (const Source& source : listed) source.lexicon->prefetch_filter(variants_[0].hash);
  if (listed.empty()) return;
  for (const Variant& host : name_hosts().subspan(1)) {
    for (const Source& source : listed) {
      if (source.kind != Kind::listed) source.lexicon->prefetch_filter(host.hash);
    }
  }
}

void WordAttributes::screen(std::span<const Source> listed) {
  Candidate* const first = candidates_.data();
  Candidate* last = first;
  for (auto host = static_cast<std::uint32_t>(host_count_); host-- > 0;) {
    const std::uint64_t hash = variants_[host].hash;
    for (std::uint32_t i = 0; i < listed.size(); ++i) {
      if (host > 0 && listed[i].kind == Kind::listed) continue;
      *last = {.source = i, .host = host};
      last += HashIndex::Filter(listed[i].lexicon->filter()).passes(hash);
    }
  }
  for (const auto [i, host] : std::span(first, last))
    listed[i].lexicon->prefetch(variants_[host].hash);
  candidate_count_ = last - first;
}

void WordAttributes::write_single(std::span<const Source> spelled, std::span<const Source> listed,
                                  std::uint64_t* values) {
  for (const Source& source : spelled) values[source.index] = spelled_value(source);
  for (const Source& source : listed) values[source.index] = kAbsent;
  for (const auto [index, host] : std::span(candidates_).first(candidate_count_)) {
    const Source& source = listed[index];
    const LexiconEntry entry = look_up(*source.lexicon, variants_[host].hash);
    const std::uint64_t value = listed_value(source.kind, entry, variants_[host].hash, host > 0);
    values[source.index] = value != kAbsent ? value : values[source.index];
  }
}

std::uint64_t* WordAttributes::write_many(const Source& source, std::uint64_t* values) {
  if (source.kind == Kind::ngrams) return write_ngrams(light_, source.size, values);
  if (source.kind == Kind::odds) return write_odds(*source.lexicon, values);
  for (const Variant& host : hosts()) {
    *values++ = combine(host.change, look_up(*source.lexicon, host.hash).word_class());
  }
  return values;
}

}  // namespace arner
