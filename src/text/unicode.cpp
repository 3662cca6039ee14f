#include "text/unicode.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "base/error.hpp"

namespace arner {

void append_utf8(std::string& text, char32_t character) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, character);
  text.append(bytes.data(), size);
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t position = 0; position < text.size();) {
    const std::size_t start = position;
    if (next_character(text, position) == kInvalidCharacter) return start;
  }
  return std::string_view::npos;
}

void fail_invalid_utf8(std::size_t offset) {
  throw Error(Fault::encoding, concat("invalid UTF-8 at byte ", offset), offset);
}

CharClass classify_with_icu(char32_t character) {
  if (character == kInvalidCharacter) return CharClass::invalid;
  const auto c = static_cast<UChar32>(character);
  const std::uint32_t category = U_GET_GC_MASK(c);
  switch (character) {
    case U'\n':
    case U'\r':
    case U'\u2028':
    case U'\u2029':
      return CharClass::line_break;
    case U'_':
    case U'\u200B':  // Zero width space
      return CharClass::space;
    case U'\u0640':  // Tatweel, which several scripts share
      return CharClass::arabic;
    default:
      break;
  }
  if (is_phrase_ligature(character)) return CharClass::symbol;
  if ((category & (U_GC_Z_MASK | U_GC_CC_MASK)) != 0) return CharClass::space;
  if (u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) return CharClass::ignorable;
  if ((category & U_GC_M_MASK) != 0 || u_hasBinaryProperty(c, UCHAR_EMOJI_MODIFIER) != 0) {
    return CharClass::mark;
  }
  if ((category & U_GC_L_MASK) != 0 && u_getIntPropertyValue(c, UCHAR_SCRIPT) == USCRIPT_ARABIC) {
    return CharClass::arabic;
  }
  const bool alphanumeric = (category & (U_GC_L_MASK | U_GC_ND_MASK)) != 0;
  return alphanumeric ? CharClass::alphanumeric : CharClass::symbol;
}

const std::array<CharClass, kTabulated>& class_table() {
  static const auto kTable = [] {
    std::array<CharClass, kTabulated> table{};
    for (char32_t c = 0; c < kTabulated; ++c) table[c] = classify_with_icu(c);
    return table;
  }();
  return kTable;
}

std::string unicode_version() {
  std::array<std::uint8_t, U_MAX_VERSION_LENGTH> version{};
  u_getUnicodeVersion(version.data());
  return concat(int{version[0]}, ".", int{version[1]});
}

}  // namespace arner
