// The clitics that Arabic writes onto a word, in the Arabic Treebank's scheme: conjunctions,
// prepositions, the future particle and pronouns come off; the article stays.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/string_arena.hpp"
#include "text/token.hpp"
#include "text/word.hpp"

namespace arner {

/// One reading of a word's first letters.
struct Proclitics {
  std::string_view label;
  bool conjunction;               ///< و or ف comes first
  std::u32string_view particles;  ///< The letters that may come next, if any does
  std::string_view hidden;        ///< What ل swallowed of the article: للعراق is ل + العراق

  [[nodiscard]] constexpr std::size_t letters() const {
    return (conjunction ? 1 : 0) + (particles.empty() ? 0 : 1);
  }
};

/// Readings that cut less come first.
inline constexpr std::array<Proclitics, 10> kProclitics = {{
    {"_", false, U"", ""},
    {"conj", true, U"", ""},
    {"prep", false, U"بلك", ""},
    {"prep+a", false, U"ل", "ا"},
    {"prep+al", false, U"ل", "ال"},
    {"fut", false, U"س", ""},
    {"conj+prep", true, U"بلك", ""},
    {"conj+prep+a", true, U"ل", "ا"},
    {"conj+prep+al", true, U"ل", "ال"},
    {"conj+fut", true, U"س", ""},
}};

/// One reading of a word's last letters.
struct Enclitic {
  std::string_view label;
  bool ni;                    ///< The pronoun is ني, where ي would fit too
  char32_t written;           ///< The host's last letter, if the pronoun changed it
  std::string_view restored;  ///< What that letter was: مدينتها is مدينة + ها
};

inline constexpr std::array<Enclitic, 5> kEnclitics = {{
    {"_", false, 0, ""},
    {"pron", false, 0, ""},
    {"pron+ta", false, U'ت', "ة"},
    {"pron+ya", false, U'ي', "ى"},
    {"pron+ni", true, 0, ""},
}};

/// Indices into kProclitics and kEnclitics.
struct Reading {
  std::uint8_t proclitics = 0;
  std::uint8_t enclitic = 0;
};

inline constexpr std::size_t kShortestHost = 2;

bool is_pronoun(std::u32string_view letters);
/// Whether the letter is a conjunction, preposition or particle that is written onto the next word.
inline bool is_proclitic(char32_t letter) {
  return letter == U'و' || letter == U'ف' || letter == U'ب' || letter == U'ل' || letter == U'ك' ||
         letter == U'س';
}

/// A quick test on a word's bytes: false only if its first letter is no proclitic.
bool may_have_proclitic(std::string_view word);
/// Whether the word's letters allow this reading of its start.
inline bool fits(const Proclitics& proclitics, std::u32string_view letters) {
  const std::size_t cut = proclitics.letters();
  if (cut == 0) return true;
  if (letters.size() <= cut) return false;
  if (proclitics.conjunction && letters[0] != U'و' && letters[0] != U'ف') return false;
  if (!proclitics.particles.empty() &&
      proclitics.particles.find(letters[cut - 1]) == std::u32string_view::npos) {
    return false;
  }
  const std::u32string_view host = letters.substr(cut);
  if (!proclitics.hidden.empty() && host[0] != U'ل') return false;
  return host.size() >= kShortestHost || (!proclitics.particles.empty() && is_pronoun(host));
}

/// Whether a name could be the host, too: it is no pronoun, and follows no future particle.
inline bool fits_name(const Proclitics& proclitics, std::u32string_view letters) {
  return proclitics.letters() == 0 || (letters.size() >= proclitics.letters() + kShortestHost &&
                                       fits(proclitics, letters) && proclitics.particles != U"س");
}

/// Whether the article follows these proclitics, which fit, as in بالبيت and للبيت.
inline bool confirmed_by_article(const Proclitics& proclitics, std::u32string_view letters) {
  return proclitics.hidden == "ا" || letters.substr(proclitics.letters()).starts_with(U"ال");
}

/// The length of the pronoun under this reading of a host's end, or 0 if the letters forbid it.
std::size_t pronoun_length(const Enclitic& enclitic, std::u32string_view letters);

std::uint64_t cut_and_hash(const Word& key, Reading reading);

/// The hash of a word's key, less the clitics of a reading that fits, with its spelling restored.
inline std::uint64_t host_hash(const Word& key, Reading reading) {
  const Proclitics& proclitics = kProclitics[reading.proclitics];
  const bool plain = reading.enclitic == 0 && proclitics.hidden.empty();
  return plain ? key.hash(proclitics.letters(), key.size()) : cut_and_hash(key, reading);
}

/// Calls `visit(index)` with each reading of kProclitics that fits and that a name can have.
template <class Visit>
void for_each_name_reading(const Word& word, Visit visit) {
  visit(std::uint8_t{0});
  if (word.size() < 3 || !is_proclitic(word.letters()[0])) return;
#pragma GCC unroll 16
  for (std::uint8_t i = 1; i < kProclitics.size(); ++i) {
    if (fits_name(kProclitics[i], word.letters())) visit(i);
  }
}

/// Cuts words into segments, and owns the forms whose spelling it restores.
class Splitter {
 public:
  /// Forgets earlier forms.
  void reset() { restored_.clear(); }
  /// Appends the word's segments, and returns the index of the host among them. Any part of the
  /// reading that does not fit, or that would cut inside a ligature, is ignored.
  std::size_t split(const Token& word, Reading reading, std::vector<Token>& segments);

 private:
  Word word_;
  StringArena restored_;
};

}  // namespace arner
