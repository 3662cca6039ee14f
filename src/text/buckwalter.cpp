#include "text/buckwalter.hpp"

#include "text/unicode.hpp"

namespace arner {
namespace {

constexpr std::u32string_view kArabic =
    U"ءآأؤإئابةتثجحخدذرزسشصضطظعغـفقكلمنهوىي"
    U"\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0670ٱپچڤگ";
constexpr std::u32string_view kLatin = U"'|>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYyFNKaui~o`{PJVG";
static_assert(kArabic.size() == kLatin.size());

using Table = std::array<char32_t, kTabulated>;

constexpr Table tabulate(std::u32string_view from, std::u32string_view to) {
  Table table{};
  for (std::size_t i = 0; i < from.size(); ++i) table[from[i]] = to[i];
  return table;
}

constexpr Table kToLatin = tabulate(kArabic, kLatin);
constexpr Table kToArabic = tabulate(kLatin, kArabic);

void transliterate(std::string& out, std::string_view text, const Table& table) {
  for (std::size_t position = 0; position < text.size();) {
    const std::size_t start = position;
    const char32_t c = next_character(text, position);
    if (c == kInvalidCharacter) fail_invalid_utf8(start);
    append_utf8(out, c < kTabulated && table[c] != 0 ? table[c] : c);
  }
}

}  // namespace

void append_buckwalter(std::string& out, std::string_view arabic) {
  transliterate(out, arabic, kToLatin);
}

void append_arabic(std::string& out, std::string_view buckwalter) {
  transliterate(out, buckwalter, kToArabic);
}

}  // namespace arner
