#include "text/word.hpp"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "text/unicode.hpp"

namespace arner {
namespace {

constexpr char32_t kHamzaAbove = U'\u0654';
constexpr char32_t kDropped = 0;
constexpr char32_t kAskIcu = 1;

/// unorm2_getNFKDInstance() would remember a failed allocation for as long as the process lives.
const UNormalizer2* nfkd() {
  static const UNormalizer2* const kInstance = [] {
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2* loaded = unorm2_getInstance("ICUDATA", "nfkc", UNORM2_DECOMPOSE, &status);
    if (U_FAILURE(status) != 0) throw std::bad_alloc();
    return loaded;
  }();
  return kInstance;
}

bool is_dropped(char32_t c) {
  const CharClass kind = classify(c);
  if (kind == CharClass::mark) {
    // Other scripts spell with their marks.
    const int script = u_getIntPropertyValue(static_cast<UChar32>(c), UCHAR_SCRIPT);
    return script == USCRIPT_ARABIC || script == USCRIPT_INHERITED;
  }
  return c == U'\u0640' || (kind != CharClass::arabic && kind != CharClass::alphanumeric &&
                            kind != CharClass::symbol && c != U'_');
}

/// The letter for a character that has no decomposition, or kDropped.
char32_t fold(char32_t c, Folding folding) {
  if (is_dropped(c)) return kDropped;
  if (const int digit = u_charDigitValue(static_cast<UChar32>(c)); digit >= 0) return U'0' + digit;
  constexpr std::u32string_view kLightPairs = U"ٱاکكیيہهھهەه٫.٬,";
  constexpr std::u32string_view kKeyPairs = U"ىيةهپبڤف";
  const auto replace = [&c](std::u32string_view pairs) {
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
      if (c == pairs[i]) c = pairs[i + 1];
    }
  };
  replace(kLightPairs);
  if (folding == Folding::light) return c;
  replace(kKeyPairs);
  return static_cast<char32_t>(u_foldCase(static_cast<UChar32>(c), U_FOLD_CASE_DEFAULT));
}

/// What one of U+0600 to U+067F folds to, if that has two bytes too.
struct PlainLetter {
  char32_t letter;
  std::array<char, 2> bytes;
  std::uint8_t traits;
};

struct FoldingTable {
  std::array<char32_t, kTabulated> letters;
  std::array<PlainLetter, 128> plain;
};

/// Plain Arabic, ASCII and their digits. The rest goes through ICU's decomposition.
FoldingTable tabulate(Folding folding) {
  FoldingTable table{};
  auto& letters = table.letters;
  letters.fill(kAskIcu);
  for (char32_t c = 0; c < 0x80; ++c) letters[c] = fold(c, folding);
  for (char32_t c = U'\u0600'; c <= U'\u0652'; ++c) letters[c] = fold(c, folding);
  for (char32_t c = U'\u0660'; c <= U'\u0670'; ++c) letters[c] = fold(c, folding);
  for (const char32_t alef : std::u32string_view(U"آأإ")) letters[alef] = U'ا';

  for (std::size_t i = 0; i < table.plain.size(); ++i) {
    const char32_t letter = letters[U'\u0600' + i];
    if (letter < 0x80) continue;
    PlainLetter& plain = table.plain[i] = {.letter = letter};
    plain.bytes = {static_cast<char>(0xC0U | (letter >> 6U)),
                   static_cast<char>(0x80U | (letter & 0x3FU))};
    if (classify(letter) != CharClass::arabic) plain.traits |= Word::kUnusual;
    if (fold(letter, Folding::key) != letter) plain.traits |= Word::kFoldsForKey;
  }
  return table;
}

const FoldingTable& folding_table(Folding folding) {
  static const std::array kTables = {tabulate(Folding::light), tabulate(Folding::key)};
  return kTables[static_cast<std::size_t>(folding)];
}

}  // namespace

inline void Word::append(char32_t letter, std::size_t source_offset) {
  std::size_t offset = offsets_[size_];
  U8_APPEND_UNSAFE(bytes_, offset, letter);
  letters_[size_] = letter;
  sources_[size_] = static_cast<std::uint32_t>(source_offset);
  offsets_[++size_] = static_cast<std::uint16_t>(offset);
}

// Decomposing one character at a time keeps each letter's source, and takes linear time on a
// run of marks, which whole-string normalisation would sort.
void Word::append_decomposed(char32_t character, Folding folding, std::size_t source_offset) {
  UErrorCode status = U_ZERO_ERROR;
  std::array<UChar, 32> units{};
  int length = unorm2_getDecomposition(nfkd(), static_cast<UChar32>(character), units.data(),
                                       units.size(), &status);
  if (length < 0 || is_phrase_ligature(character)) {
    length = 0;
    U16_APPEND_UNSAFE(units, length, character);
  }
  for (int i = 0; i < length && size_ < kMaxLetters;) {
    char32_t part = 0;
    U16_NEXT_UNSAFE(units, i, part);
    const char32_t seat = size_ > 0 ? letters_[size_ - 1] : 0;
    if (part == kHamzaAbove && (seat == U'و' || seat == U'ي' || seat == U'ى')) {
      --size_;
      append(seat == U'و' ? U'ؤ' : U'ئ', sources_[size_]);
    } else if (const char32_t letter = fold(part, folding); letter != kDropped) {
      append(letter, source_offset);
    }
  }
}

// Most words are nothing but two-byte letters that stay two-byte letters, each in its place.
inline std::size_t Word::assign_plain(std::string_view source, Folding folding) {
  const auto& table = folding_table(folding).plain;
  const std::size_t end = std::min(source.size() / 2, kMaxLetters);
  std::size_t i = 0;
  unsigned traits = 0;
  for (; i < end; ++i) {
    std::uint16_t pair = 0;
    std::memcpy(&pair, &source[2 * i], sizeof pair);
    if ((pair & 0xC0FEU) != 0x80D8) break;
    const PlainLetter& plain = table[((pair & 1U) << 6U) | ((pair >> 8U) & 0x3FU)];
    if (plain.letter == 0) break;
    traits |= plain.traits;
    letters_[i] = plain.letter;
    sources_[i] = static_cast<std::uint32_t>(2 * i);
    offsets_[i + 1] = static_cast<std::uint16_t>((2 * i) + 2);
    std::memcpy(&bytes_[2 * i], plain.bytes.data(), 2);
  }
  size_ = i;
  traits_ = traits | (i == 0 || 2 * i != source.size() ? unsigned{kUnusual} : 0);
  return 2 * i;
}

void Word::assign(std::string_view source, Folding folding) {
  const auto& table = folding_table(folding).letters;
  for (std::size_t position = assign_plain(source, folding);
       position < source.size() && size_ < kMaxLetters;) {
    const std::size_t start = position;
    const char32_t character = next_character(source, position);
    const char32_t letter = character < kTabulated ? table[character] : kAskIcu;
    if (letter > kAskIcu) [[likely]] {
      append(letter, start);
    } else if (letter == kAskIcu && character != kInvalidCharacter) {
      append_decomposed(character, folding, start);
    }
  }
  sources_[size_] = static_cast<std::uint32_t>(source.size());
}

std::uint64_t hash_joined(std::initializer_list<std::string_view> parts) {
  std::array<char, (4 * Word::kMaxLetters) + kHashPadding> bytes;
  std::fill_n(bytes.begin(), kHashPadding, 0);
  std::size_t size = 0;
  for (const std::string_view part : parts)
    size += part.copy(&bytes[size], bytes.size() - 1 - size);
  return hash_padded(bytes.data(), size);
}

void append_to_key(std::string& key, const Word& word) {
  const bool joins =
      key.ends_with(kServantOf) && std::string_view(key).substr(key.rfind(' ') + 1) == kServantOf;
  if (!key.empty() && word.size() > 0 && !joins) key += ' ';
  key += word.text();
}

}  // namespace arner
