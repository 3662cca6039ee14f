#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/labels.hpp"
#include "model/templates.hpp"

namespace arner {

/// A dependency tree under construction by the arc-hybrid system (Kuhlmann, Gómez-Rodríguez and
/// Satta 2011). Training and parsing both use this. It makes forced moves itself, so until it is
/// finished there is a token on the stack, another waiting, and a choice.
class ParseState {
 public:
  /// In the order of kMoveNames. Left and right pop the stack's top, and hang it on the next token
  /// or on the one below it.
  enum Move : Label { kShift, kLeft, kRight };  // NOLINT(performance-enum-size)
  /// The tokens that the offsets -4 to 4 of a parser's features stand for, or -1 for none: the
  /// top's last and first dependents, the stack's top three from below, the next three tokens, and
  /// the first dependent of the next.
  using Places = std::array<std::ptrdiff_t, (2 * kMaxReach) + 1>;

  void start(std::size_t tokens);
  [[nodiscard]] bool finished() const { return next_ == tokens_; }
  [[nodiscard]] bool allows(Move move) const { return move != kRight || stack_.size() > 1; }
  void apply(Move move);

  [[nodiscard]] std::uint32_t top() const { return stack_.back(); }
  [[nodiscard]] std::uint32_t next() const { return next_; }
  [[nodiscard]] Places places() const;
  /// For each token, counted from 1. Once finished it is a tree, whose one root has the head 0.
  [[nodiscard]] std::span<const std::uint32_t> heads() const { return heads_; }

 private:
  struct Dependents {
    std::ptrdiff_t first = -1;  ///< The farthest before the token
    std::ptrdiff_t last = -1;   ///< The farthest after it
  };

  void attach_top(Move move);
  void make_forced_moves();

  std::uint32_t tokens_ = 0;
  std::uint32_t next_ = 0;
  std::vector<std::uint32_t> stack_;
  std::vector<std::uint32_t> heads_;
  std::vector<Dependents> dependents_;
};

}  // namespace arner
