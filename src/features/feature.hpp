#pragma once

#include <cstdint>

#include "base/hash.hpp"

namespace arner {

/// An attribute's value where the token does not have it. No feature arises.
inline constexpr std::uint32_t kAbsent = 0;

/// A template with values for its atoms, anchored at a token.
struct Feature {
  std::uint64_t key;
  std::uint32_t pattern;   ///< The template's index
  std::uint32_t position;  ///< Unused where the template folds
};

/// A feature's key starts from this, and is combined with each atom's value in turn.
inline std::uint64_t key_seed(std::size_t pattern) { return pattern + 1; }

/// The key of the one feature that stands beyond a sentence's ends.
inline constexpr std::uint64_t kBoundaryKey = 0x9E3779B97F4A7C15;

}  // namespace arner
