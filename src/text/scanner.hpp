#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "simd/kernels.hpp"
#include "text/token.hpp"
#include "text/unicode.hpp"

namespace arner {

/// Cuts UTF-8 into sentences of words.
///
/// A word is a run of Arabic letters, a run of other letters and digits, or one symbol, with any
/// marks and inner ignorable characters. Runs go on through the punctuation of numbers,
/// addresses and URLs. A sentence ends at a line break, or at white space after a full stop,
/// question mark or exclamation mark that does not follow a single letter.
class Scanner {
 public:
  /// A longer sentence comes in pieces, which bounds a session's memory.
  static constexpr std::size_t kMaxWords = 1024;

  explicit Scanner(const simd::Kernels& kernels) : kernels_(kernels), words_(kMaxWords) {}

  /// Bytes that are not UTF-8 throw a Fault::encoding when reached, unless they are to `separate`.
  void reset(std::string_view text, bool separate = false);
  /// The next sentence, valid until the next call; empty at the end of the text.
  std::span<const Token> next_sentence() { return scan(0); }
  /// The last sentence, of `count` words, and the next one too unless a line break parts them.
  std::span<const Token> extend_sentence(std::size_t count) {
    position_ = words_[count - 1].end;
    return scan(count);
  }
  /// Makes the next sentence start at an earlier word.
  void rewind_to(const Token& word) { position_ = word.start; }

 private:
  static constexpr std::size_t kWindowBlocks = 64;
  using Bitmap = std::array<std::uint64_t, kWindowBlocks + 2>;

  std::span<const Token> scan(std::size_t count);
  void classify_from(std::size_t position);
  std::uint64_t bits_at(const Bitmap& bitmap, std::size_t position);
  std::size_t arabic_run(std::size_t position);
  std::size_t ascii_run(std::size_t position);
  std::size_t word_end(CharClass kind, std::size_t position);
  [[nodiscard]] std::size_t bridge_end(std::size_t end, std::size_t position) const;
  Token* take_plain_words(std::size_t& position, Token* word) const;
  [[nodiscard]] Token token(std::size_t start, std::size_t end) const;

  const simd::Kernels& kernels_;
  const std::array<CharClass, kTabulated>& classes_ = class_table();
  std::string_view text_;
  bool separate_ = false;
  std::size_t position_ = 0;
  std::size_t window_start_ = 0;
  std::size_t window_size_ = 0;  ///< How many positions have their bits ready
  Bitmap arabic_{};
  Bitmap ascii_{};
  std::vector<Token> words_;
};

/// The words of a short text, such as a name, whatever sentences they make. It may stop once it has
/// `enough`.
void scan_words(Scanner& scanner, std::string_view text, std::vector<Token>& words,
                std::size_t enough = SIZE_MAX);

}  // namespace arner
