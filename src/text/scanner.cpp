#include "text/scanner.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <bit>

#include "base/strings.hpp"

namespace arner {
namespace {

using simd::kBlockBytes;

/// An unaligned load from a bitmap yields at least this many bits.
constexpr std::size_t kBitsAtOnce = 56;
constexpr std::uint64_t kStop = 1ULL << kBitsAtOnce;

std::uint64_t bits_from(std::span<const std::uint64_t> bitmap, std::size_t bit) {
  return load_u64(reinterpret_cast<const char*>(bitmap.data()) + (bit / 8)) >> (bit % 8);
}

/// The bytes in a run of the two-byte characters that these bits mark.
std::size_t leading_arabic(std::uint64_t bits) {
  constexpr std::uint64_t kEveryOtherByte = 0x5555555555555555;
  return std::countr_zero((~bits & kEveryOtherByte) | kStop);
}

bool is_digit(char32_t c) { return u_isdigit(static_cast<UChar32>(c)) != 0; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_alphanumeric(char c) { return (c >= '0' && c <= '9') || is_letter(c); }

char32_t previous_character(std::string_view text, std::size_t end) {
  std::size_t start = end - 1;
  while (U8_IS_TRAIL(text[start])) --start;
  return next_character(text, start);
}

/// The length of a URL from its "://" on. It does not end in punctuation.
std::size_t url_length(std::string_view text) {
  std::size_t length = 0;
  for (std::size_t i = 0; i < text.size() && text[i] > ' ' && text[i] <= '~'; ++i) {
    if (contains(std::string_view("\"<>"), text[i])) break;
    if (is_alphanumeric(text[i]) || text[i] == '/') length = i + 1;
  }
  return length;
}

/// Whether the two-byte character here, known to be in U+0621..U+0652, is a vowel mark.
bool is_vowel_mark(const char* bytes) {
  const auto pair =
      (static_cast<unsigned char>(bytes[0]) << 8U) | static_cast<unsigned char>(bytes[1]);
  return pair >= 0xD98B;
}

/// Whether these two bytes start an ASCII character or an Arabic comma.
bool surely_ends_arabic(const char* bytes) {
  return U8_IS_SINGLE(bytes[0]) || std::string_view(bytes, 2) == "،";
}

bool is_terminator(char32_t c) { return c == U'.' || c == U'!' || c == U'?' || c == U'؟'; }

/// The full stop after a title or an initial, as in "د. سمير", ends nothing.
bool is_initial(std::string_view word) {
  constexpr std::size_t kLongestInitial = 16;
  if (word.size() > kLongestInitial) return false;
  std::size_t letters = 0;
  for (std::size_t position = 0; position < word.size() && letters < 2;) {
    const char32_t c = next_character(word, position);
    const CharClass kind = classify(c);
    if (kind == CharClass::arabic || (c < 0x80 && is_letter(static_cast<char>(c)))) {
      ++letters;
    } else if (kind != CharClass::mark && kind != CharClass::ignorable) {
      return false;
    }
  }
  return letters == 1;
}

}  // namespace

void Scanner::reset(std::string_view text, bool separate) {
  text_ = text;
  separate_ = separate;
  position_ = window_start_ = window_size_ = 0;
}

void Scanner::classify_from(std::size_t position) {
  const std::size_t remaining = text_.size() - position;
  // The kernel looks one byte ahead, so the block with the last byte is classified from a copy.
  const std::size_t blocks =
      std::min((std::max<std::size_t>(remaining, 1) - 1) / kBlockBytes, kWindowBlocks);
  kernels_.classify(text_.data() + position, blocks, arabic_.data(), ascii_.data());
  window_start_ = position;
  if (blocks == kWindowBlocks) {
    window_size_ = (blocks - 1) * kBlockBytes;
    return;
  }
  std::array<char, kBlockBytes + 1> tail{};
  text_.copy(tail.data(), kBlockBytes, position + (blocks * kBlockBytes));
  kernels_.classify(tail.data(), 1, &arabic_[blocks], &ascii_[blocks]);
  arabic_[blocks + 1] = ascii_[blocks + 1] = 0;
  window_size_ = remaining + 1;
}

inline std::uint64_t Scanner::bits_at(const Bitmap& bitmap, std::size_t position) {
  // A position before the window wraps around.
  if (position - window_start_ >= window_size_) [[unlikely]] {
    classify_from(position);
  }
  return bits_from(bitmap, position - window_start_);
}

inline std::size_t Scanner::arabic_run(std::size_t position) {
  return leading_arabic(bits_at(arabic_, position));
}

inline std::size_t Scanner::ascii_run(std::size_t position) {
  return std::countr_zero(~bits_at(ascii_, position) | kStop);
}

inline Token Scanner::token(std::size_t start, std::size_t end) const {
  const std::string_view form(text_.data() + start, end - start);
  const bool padded = start + kHashPadding <= text_.size();
  return {.form = form,
          .hash = padded ? hash_padded(form.data(), form.size()) : hash_text(form),
          .start = static_cast<std::uint32_t>(start),
          .end = static_cast<std::uint32_t>(end)};
}

/// Takes plain Arabic words, which five words in six are, while they last.
/// It stays inside the window and away from the text's end, so that it need check neither.
inline Token* Scanner::take_plain_words(std::size_t& position, Token* word) const {
  if (text_.size() <= kHashPadding) return word;
  const char* const text = text_.data();
  const std::size_t window = window_start_;
  const std::size_t limit = std::min(window + window_size_, text_.size() - kHashPadding);
  const Token* const full = words_.data() + kMaxWords;
  std::size_t start = position;
  if (start < window) return word;
  for (; start < limit && word != full; ++word) {
    const std::size_t run = leading_arabic(bits_from(arabic_, start - window));
    if (run - 1 >= kHashPadding - 1 || is_vowel_mark(text + start)) break;
    const bool spaced = text[start + run] == ' ';
    if (!spaced && !surely_ends_arabic(text + start + run)) break;
    *word = {.form = {text + start, run},
             .hash = hash_padded(text + start, run),
             .start = static_cast<std::uint32_t>(start),
             .end = static_cast<std::uint32_t>(start + run)};
    start += run;
    if (spaced) [[likely]]
      ++start;
  }
  position = start;
  return word;
}

/// Where the letters and digits up to `end` resume after the punctuation at `position`, or 0.
std::size_t Scanner::bridge_end(std::size_t end, std::size_t position) const {
  const bool after_ascii = is_alphanumeric(text_[end - 1]);
  if (after_ascii && text_.substr(position).starts_with("://"))
    return position + url_length(text_.substr(position));

  const char32_t mark = next_character(text_, position);
  const bool in_numbers = contains(std::u32string_view(U".,:/٫٬"), mark);
  const bool in_words = after_ascii && contains(std::u32string_view(U".@'"), mark);
  for (std::size_t next = position; (in_numbers || in_words) && next < text_.size();
       position = next) {
    const char32_t after = next_character(text_, next);
    if (classify(after) == CharClass::ignorable) continue;
    const bool joins = (in_words && is_alphanumeric(text_[position])) ||
                       (in_numbers && is_digit(after) && is_digit(previous_character(text_, end)));
    return joins ? position : 0;
  }
  return 0;
}

/// The end of the word whose first character, of class `kind`, ends at `position`.
inline std::size_t Scanner::word_end(CharClass kind, std::size_t position) {
  std::size_t end = position;  // Trails `position` over ignorable characters.
  while (position < text_.size() && text_[position] != ' ') {
    std::size_t next = position;
    if (kind == CharClass::arabic) {
      next += arabic_run(position);
    } else if (kind == CharClass::alphanumeric) {
      next += ascii_run(position);
      if (next == position) next = std::max(next, bridge_end(end, position));
    }
    if (next == position) {
      const char32_t c = next_character(text_, next);
      const CharClass found = c < kTabulated ? classes_[c] : classify_with_icu(c);
      if (found == CharClass::ignorable) {
        position = next;
        continue;
      }
      if (found != CharClass::mark && (found != kind || kind == CharClass::symbol)) break;
    }
    end = position = next;
  }
  return end;
}

std::span<const Token> Scanner::scan(std::size_t count) {
  Token* const words = words_.data();
  const std::string_view text = text_;
  std::size_t position = position_;
  std::size_t after_terminator = 0;  // The count of words when a space would end the sentence
  while (true) {
    count = take_plain_words(position, words + count) - words;
    if (position >= text.size() || count == kMaxWords) break;
    const std::size_t start = position;
    const char32_t c = next_character(text, position);
    const CharClass kind = c < kTabulated ? classes_[c] : classify_with_icu(c);
    if (kind == CharClass::arabic || kind == CharClass::alphanumeric || kind == CharClass::symbol) {
      position = word_end(kind, position);
      words[count++] = token(start, position);
      if (is_terminator(c) && (count == 1 || !is_initial(words[count - 2].form))) {
        after_terminator = count;
      } else if (position < text.size() && text[position] == ' ') {
        ++position;
      }
    } else if (kind == CharClass::invalid && !separate_) {
      fail_invalid_utf8(start);
    } else if (count > 0 && (kind == CharClass::line_break ||
                             (kind == CharClass::space && count == after_terminator))) {
      break;
    }
  }
  position_ = position;
  return {words, count};
}

void scan_words(Scanner& scanner, std::string_view text, std::vector<Token>& words,
                std::size_t enough) {
  words.clear();
  scanner.reset(text);
  for (auto some = scanner.next_sentence(); !some.empty(); some = scanner.next_sentence()) {
    words.insert(words.end(), some.begin(), some.end());
    if (words.size() >= enough) return;
  }
}

}  // namespace arner
