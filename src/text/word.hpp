#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/hash.hpp"

namespace arner {

enum class Folding : std::uint8_t {
  /// Expands ligatures and presentation forms; drops vowel marks, accents, tatweel and ignorable
  /// characters; folds the forms of alef, Persian kaf and yeh, and digits.
  light,
  /// Also folds what writers confuse: ى to ي, ة to ه, پ to ب, ڤ to ف, and letter case.
  key,
};

/// A word's normal form, letter by letter, without allocation.
class Word {
 public:
  /// Letters beyond these are ignored. The longest Arabic words have about 20.
  static constexpr std::size_t kMaxLetters = 64;

  /// What some letter of a word may be.
  enum Trait : std::uint8_t { kUnusual = 1, kFoldsForKey = 2 };

  Word() = default;
  Word(std::string_view source, Folding folding) { assign(source, folding); }
  void assign(std::string_view source, Folding folding);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::u32string_view letters() const { return {letters_.data(), size_}; }
  /// Letters `from` up to `to`, as UTF-8.
  [[nodiscard]] std::string_view text(std::size_t from, std::size_t to) const {
    return {&bytes_[offsets_[from]], static_cast<std::size_t>(offsets_[to] - offsets_[from])};
  }
  [[nodiscard]] std::string_view text() const { return text(0, size_); }
  [[nodiscard]] std::uint64_t hash(std::size_t from, std::size_t to) const {
    return hash_padded(&bytes_[offsets_[from]], offsets_[to] - offsets_[from]);
  }
  /// The same, sooner for up to four Arabic letters.
  [[nodiscard]] std::uint64_t hash_few(std::size_t from, std::size_t to) const {
    constexpr std::size_t kFewBytes = 8;
    const std::string_view few(&bytes_[offsets_[from]], offsets_[to] - offsets_[from]);
    if (few.size() > kFewBytes) [[unlikely]]
      return hash_text(few);
    return hash_short<kFewBytes>(few.data(), few.size());
  }
  [[nodiscard]] std::uint64_t hash() const { return hash(0, size_); }
  /// Two quick tests, which may say no of an unusual word although the answer is yes.
  [[nodiscard]] bool is_plain_arabic() const { return (traits_ & kUnusual) == 0; }
  [[nodiscard]] bool is_own_key() const { return traits_ == 0; }
  /// Where the character that gave this letter starts in the source; for size(), the source's end.
  [[nodiscard]] std::size_t source_offset(std::size_t letter) const { return sources_[letter]; }

 private:
  std::size_t assign_plain(std::string_view source, Folding folding);
  void append(char32_t letter, std::size_t source_offset);
  void append_decomposed(char32_t character, Folding folding, std::size_t source_offset);

  std::size_t size_ = 0;
  unsigned traits_ = kUnusual;
  std::array<char32_t, kMaxLetters> letters_{};
  std::array<std::uint16_t, kMaxLetters + 1> offsets_{};
  std::array<std::uint32_t, kMaxLetters + 1> sources_{};
  std::array<char, (4 * kMaxLetters) + kHashPadding> bytes_{};
};

/// The hash of a Word's text, or part of it, with a few letters put before or after.
std::uint64_t hash_joined(std::initializer_list<std::string_view> parts);

/// Adds a word to the key of a name. Spellings of one name share a key.
void append_to_key(std::string& key, const Word& word);

/// The first half of names such as عبد الله, which are written as one word as often as two.
inline constexpr std::string_view kServantOf = "عبد";

}  // namespace arner
