// What the scanner and the normaliser need to know about a character, drawn from ICU.
#pragma once

#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace arner {

enum class CharClass : std::uint8_t {
  invalid,  ///< Bytes that are not UTF-8
  space,    ///< White space, controls and the underscore, which joins the words of hashtags
  line_break,
  arabic,        ///< A letter of the Arabic script, or tatweel
  alphanumeric,  ///< Any other letter, or any digit
  mark,          ///< Belongs to the character before it
  ignorable,     ///< Unicode's Default_Ignorable_Code_Point, such as direction marks
  symbol,
};

inline constexpr char32_t kInvalidCharacter = 0xFFFFFFFF;
/// Characters below this, among them all common Arabic, are served from tables.
inline constexpr char32_t kTabulated = 0x800;

/// Decodes the character at `position` and steps past it, or past the bytes that are not one.
inline char32_t next_character(std::string_view text, std::size_t& position) {
  UChar32 character = 0;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  U8_NEXT(bytes, position, text.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions)
  return static_cast<char32_t>(character);
}

void append_utf8(std::string& text, char32_t character);

/// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

[[noreturn]] void fail_invalid_utf8(std::size_t offset);

/// ﷺ and ﷻ stand for whole phrases, and are often typed against a name. They count as symbols.
constexpr bool is_phrase_ligature(char32_t c) { return c == U'\uFDFA' || c == U'\uFDFB'; }

CharClass classify_with_icu(char32_t character);
const std::array<CharClass, kTabulated>& class_table();

inline CharClass classify(char32_t character) {
  return character < kTabulated ? class_table()[character] : classify_with_icu(character);
}

/// The version of Unicode behind these answers, such as "15.0". Another may tokenise differently.
std::string unicode_version();

}  // namespace arner
