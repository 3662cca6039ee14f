#include "text/clitics.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

constexpr std::array<std::u32string_view, 11> kPronouns = {
    U"هما", U"كما", U"ها", U"هم", U"هن", U"كم", U"كن", U"نا", U"ه", U"ك", U"ي"};
constexpr std::u32string_view kNi = U"ني";

}  // namespace

bool is_pronoun(std::u32string_view letters) {
  return letters == kNi || contains(kPronouns, letters);
}

bool may_have_proclitic(std::string_view word) {
  std::size_t position = 0;
  const char32_t first = word.empty() ? U'ا' : next_character(word, position);
  const bool plain_letter = first >= U'ء' && first <= U'ي' && first != U'\u0640';
  return plain_letter ? is_proclitic(first) : first >= 0x80;
}

std::size_t pronoun_length(const Enclitic& enclitic, std::u32string_view letters) {
  if (&enclitic == kEnclitics.data() || letters.empty()) return 0;
  const auto ends = [&](std::u32string_view pronoun) {
    return letters.back() == pronoun.back() && letters.size() >= pronoun.size() + kShortestHost &&
           letters.ends_with(pronoun);
  };
  if (enclitic.ni) return ends(kNi) ? kNi.size() : 0;
  const auto* pronoun = std::ranges::find_if(kPronouns, ends);
  if (pronoun == kPronouns.end()) return 0;
  const char32_t before = letters[letters.size() - pronoun->size() - 1];
  return enclitic.written == 0 || enclitic.written == before ? pronoun->size() : 0;
}

std::uint64_t cut_and_hash(const Word& key, Reading reading) {
  const Proclitics& proclitics = kProclitics[reading.proclitics];
  const Enclitic& enclitic = kEnclitics[reading.enclitic];
  const std::size_t from = proclitics.letters();
  const std::size_t to = key.size() - pronoun_length(enclitic, key.letters().substr(from));
  // As a key, a restored ة is ه, and a restored ى is the ي that is written.
  const bool ta = enclitic.written == U'ت';
  return hash_joined({proclitics.hidden, key.text(from, ta ? to - 1 : to), ta ? "ه" : ""});
}

std::size_t Splitter::split(const Token& word, Reading reading, std::vector<Token>& segments) {
  if (reading.proclitics == 0 && reading.enclitic == 0) {
    segments.push_back(word);
    return segments.size() - 1;
  }
  word_.assign(word.form, Folding::light);
  const auto can_cut = [&](std::size_t letter) {
    return word_.source_offset(letter) > word_.source_offset(letter - 1);
  };
  const auto piece = [&](std::size_t from, std::size_t to) {
    const std::size_t start = from == 0 ? 0 : word_.source_offset(from);
    return make_token(word.form.substr(start, word_.source_offset(to) - start), word.start + start);
  };

  const Proclitics* proclitics = &kProclitics[reading.proclitics];
  if (!fits(*proclitics, word_.letters())) proclitics = kProclitics.data();
  std::size_t from = 0;
  for (; from < proclitics->letters() && can_cut(from + 1); ++from) {
    segments.push_back(piece(from, from + 1));
  }
  const Enclitic& enclitic = kEnclitics[reading.enclitic];
  std::size_t to = word_.size() - pronoun_length(enclitic, word_.letters().substr(from));
  if (word_.size() == Word::kMaxLetters || (to < word_.size() && !can_cut(to))) to = word_.size();

  Token host = piece(from, to);
  const std::string_view before = from == proclitics->letters() ? proclitics->hidden : "";
  const std::string_view after = to < word_.size() && can_cut(to - 1) ? enclitic.restored : "";
  if (!before.empty() || !after.empty()) {
    host.form =
        restored_.store({before, after.empty() ? host.form : piece(from, to - 1).form, after});
    host.hash = hash_text(host.form);
  }
  const std::size_t host_index = segments.size();
  segments.push_back(host);
  if (to < word_.size()) segments.push_back(piece(to, word_.size()));
  return host_index;
}

}  // namespace arner
