#pragma once

#include <stdexcept>

#include "base/strings.hpp"

namespace arner::testing {

/// An assertion for code that also runs outside GoogleTest.
template <class... Parts>
void expect(bool promise, const Parts&... description) {
  if (!promise) throw std::logic_error(concat("expected ", description...));
}

}  // namespace arner::testing
