#include "text/function_words.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "text/clitics.hpp"

namespace arner {
namespace {

constexpr auto kFunctionWords = [] {
  auto words = std::to_array<std::u32string_view>(
      {// Prepositions, and the commonest with pronouns
       U"في", U"فى", U"من", U"الى", U"على", U"عن", U"مع", U"بين", U"عند", U"لدى", U"حتى", U"منذ",
       U"خلال", U"بعد", U"قبل", U"فيه", U"فيها", U"فيهم", U"منه", U"منها", U"منهم", U"اليه",
       U"اليها", U"اليهم", U"عليه", U"عليها", U"عليهم", U"عنه", U"عنها", U"عنهم", U"معه", U"معها",
       U"له", U"لها", U"لهم", U"لنا", U"به", U"بها", U"بهم",
       // Pronouns and demonstratives
       U"هو", U"هي", U"هما", U"هم", U"هن", U"انا", U"نحن", U"انت", U"هذا", U"هذه", U"ذلك", U"تلك",
       U"هؤلاء", U"هنا", U"هناك", U"الذي", U"التي", U"الذين", U"الذى", U"التى", U"لهذا", U"بهذا",
       U"لذلك", U"بذلك", U"كذلك",
       // Question words
       U"ما", U"ماذا", U"لماذا", U"بماذا", U"متى", U"اين", U"كيف", U"كم", U"هل", U"اي", U"لمن",
       // Conjunctions and particles
       U"او", U"ثم", U"لكن", U"بل", U"ان", U"انه", U"انها", U"انهم", U"بان", U"لان", U"فان", U"اذا",
       U"اذ", U"لو", U"كما", U"بما", U"مما", U"لما", U"حيث", U"عندما", U"بينما", U"اما", U"الا",
       U"لا", U"لم", U"لن", U"ليس", U"قد", U"لقد", U"سوف", U"كل", U"بعض", U"غير", U"ايضا",
       // Auxiliaries
       U"كان", U"كانت", U"كانوا", U"يكون", U"تكون", U"تم", U"يتم"});
  std::ranges::sort(words);
  return words;
}();
constexpr std::size_t kLongest = 5;

}  // namespace

bool is_function_word(std::u32string_view letters) {
  return letters.size() <= kLongest && std::ranges::binary_search(kFunctionWords, letters);
}

bool is_clitic(std::u32string_view letters) {
  static constexpr auto kRuns = std::to_array<std::u32string_view>(
      {U"ال", U"وال", U"بال", U"وبال", U"لل", U"ولل", U"وب", U"ول"});
  if (letters.size() > 4) return false;
  return (letters.size() == 1 && is_proclitic(letters[0])) || contains(kRuns, letters) ||
         is_pronoun(letters);
}

}  // namespace arner
