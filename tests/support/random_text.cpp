#include "support/random_text.hpp"

#include <unicode/utf8.h>

#include <array>
#include <string_view>

namespace arner::testing {
namespace {

constexpr auto kPieces = std::to_array<std::string_view>(
    {"كتاب",
     "والمدرسة",
     " ",
     " ",
     " ",
     "،",
     ".",
     "؟",
     "\n",
     "\u064E",
     "\u0651",
     "ـ",
     "\u200F",
     "\u200B",
     "\uFEFF",
     "Abc",
     "19",
     "٢٠",
     "٫",
     "://",
     "/",
     ",",
     "@",
     "_",
     "é",
     "😀",
     "ﷺ",
     "ﻣﺼﺮ",
     "گ",
     "\u00A0",
     "\"",
     "طويلطويلطويلطويلطويلطويلطويلطويلطويل",
     "longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong"});
constexpr auto kWords = std::to_array<std::string_view>(
    {"قال", "زار", "في", "إلى", "الرئيس", "مدينة", "شركة", "سمير", "ليلى حداد", "عبد الله", "حلب",
     "وبالقاهرة", "للموصل", "دير الزور", "الأمم المتحدة", "مدينتها", "مُحَمَّدٌ"});

void append_between(std::string& text, Random& random, char32_t first, char32_t last) {
  const auto character = static_cast<char32_t>(first + random.below(last - first));
  if (U_IS_SURROGATE(character)) return;
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, character);
  text.append(bytes.data(), size);
}

}  // namespace

std::string random_text(Random& random, std::size_t pieces) {
  std::string text;
  for (std::size_t i = 0; i < pieces; ++i) {
    if (random.chance(0.1)) {
      append_between(text, random, 0, random.chance(0.7) ? 0x900 : 0x1FB00);
    } else if (random.chance(0.1)) {
      for (std::size_t letters = 2 + random.below(7); letters > 0; --letters)
        append_between(text, random, U'ء', U'ي');
    } else if (random.chance(0.3)) {
      text.append(" ").append(kWords[random.below(kWords.size())]).append(" ");
    } else {
      text += kPieces[random.below(kPieces.size())];
    }
  }
  return text;
}

void insert_random_text(std::string& text, Random& random) {
  std::size_t at = random.below(text.size() + 1);
  while (at < text.size() && U8_IS_TRAIL(text[at])) ++at;
  text.replace(at, 2 * random.below(8), random_text(random, 1 + random.below(2)));
}

}  // namespace arner::testing
