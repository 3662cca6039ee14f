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

std::uint64_t* write_ngrams(const Word& word, std::size_t size, std::uint64_t* values) {
  for (std::size_t from = 0; from + size <= word.size(); ++from) {
    *values++ = word.hash(from, from + size);
  }
  return values;
}

}  // namespace

inline const Word& WordAttributes::key() {
  if (!std::exchange(has_key_, true)) key_.assign(light_.text(), Folding::key);
  return key_;
}

inline const Stem& WordAttributes::stem() {
  if (!std::exchange(has_stem_, true)) stem_ = light_stem(key().letters());
  return stem_;
}

void WordAttributes::add_host(Reading reading, std::size_t pronoun) {
  // The letters matter: ك and ي are far less often clitics than ب and ها.
  const std::uint64_t letters = combine(key_.hash(0, kProclitics[reading.proclitics].letters()),
                                        key_.hash(key_.size() - pronoun, key_.size()));
  variants_[variant_count_++] = {
      .hash = host_hash(key_, reading),
      .change = letters + (reading.proclitics * kEnclitics.size()) + reading.enclitic};
}

inline std::span<const WordAttributes::Variant> WordAttributes::name_hosts() {
  if (host_count_ == 0) {
    variant_count_ = 0;
    for_each_name_reading(
        key(), [&](std::uint8_t proclitics) { add_host({.proclitics = proclitics}, 0); });
    host_count_ = variant_count_;
  }
  return std::span(variants_).first(host_count_);
}

std::span<const WordAttributes::Variant> WordAttributes::variants() {
  if (name_hosts().size() == variant_count_) {
    const std::u32string_view letters = key_.letters();
    for (std::uint8_t p = 0; p < kProclitics.size(); ++p) {
      if (!fits(kProclitics[p], letters)) continue;
      if (!fits_name(kProclitics[p], letters)) add_host({.proclitics = p}, 0);
      for (std::uint8_t e = 1; e < kEnclitics.size(); ++e) {
        const std::size_t pronoun =
            pronoun_length(kEnclitics[e], letters.substr(kProclitics[p].letters()));
        if (pronoun != 0) add_host({.proclitics = p, .enclitic = e}, pronoun);
      }
    }
    const std::uint64_t initial = key_.hash(0, std::min<std::size_t>(key_.size(), 1));
    for (std::size_t i = 0; i < kPrefixes.size(); ++i) {
      variants_[variant_count_++] = {.hash = hash_joined({kPrefixes[i], key_.text()}),
                                     .change = initial + i};
    }
  }
  return std::span(variants_).first(variant_count_);
}

void WordAttributes::prefetch(Kind kind, const HashIndex& lexicon) {
  const bool cuts_anywhere = kind == Kind::odds || kind == Kind::splits;
  std::span<const Variant> wanted = cuts_anywhere ? variants() : name_hosts();
  if (kind == Kind::splits) wanted = hosts();
  if (kind == Kind::listed) wanted = wanted.first(1);
  for (const Variant& variant : wanted) lexicon.prefetch(variant.hash);
}

std::uint64_t* WordAttributes::write_odds(const HashIndex& numbers, std::uint64_t* values) {
  constexpr int kWidestGap = 6;
  const auto own = static_cast<int>(look_up(numbers, name_hosts()[0].hash).word_class());
  for (const auto& [hash, change] : variants()) {
    const auto other = static_cast<int>(look_up(numbers, hash).word_class());
    *values++ = combine(combine(change, std::clamp(other - own, -kWidestGap, kWidestGap)),
                        (own == 0 ? 1 : 0) + (other == 0 ? 2 : 0));
  }
  return values;
}

inline std::uint64_t WordAttributes::single(const Attribute& attribute, const HashIndex* lexicon) {
  const std::size_t letters = light_.size();
  const std::size_t affix = std::min<std::size_t>(attribute.size, letters);
  switch (attribute.kind) {
    case Kind::word:
      return light_.hash();
    case Kind::key:
      return key().hash();
    case Kind::prefix:
      return light_.hash(0, affix);
    case Kind::suffix:
      return light_.hash(letters - affix, letters);
    case Kind::stem:
      return key().hash(stem().from, stem().to);
    case Kind::affixes:
      return key().hash(0, stem().from);
    case Kind::shape:
      return shape(light_);
    case Kind::length:
      return std::min<std::size_t>(letters, 12) + 1;
    case Kind::article:
      return has_article(light_) ? 2 : 1;
    case Kind::listed:
      return look_up(*lexicon, name_hosts()[0].hash).word_class();
    case Kind::lookup:
      for (const Variant& host : name_hosts()) {
        const std::uint32_t word_class = look_up(*lexicon, host.hash).word_class();
        if (word_class != 0) return (2 * word_class) + (&host == variants_.data() ? 0 : 1);
      }
      return kAbsent;
    case Kind::phrase_start:
      for (const Variant& host : name_hosts()) {
        if (look_up(*lexicon, host.hash).continues()) return host.hash;
      }
      return kAbsent;
    default:
      return 1;
  }
}

std::uint64_t* WordAttributes::write(const Attribute& attribute, const HashIndex* lexicon,
                                     std::uint64_t* values) {
  switch (attribute.kind) {
    case Kind::ngrams:
      return write_ngrams(light_, attribute.size, values);
    case Kind::odds:
      return write_odds(*lexicon, values);
    case Kind::splits:
      for (const auto& [hash, change] : hosts())
        *values++ = combine(change, look_up(*lexicon, hash).word_class());
      return values;
    default:
      *values = single(attribute, lexicon);
      return *values == kAbsent ? values : values + 1;
  }
}

}  // namespace arner
