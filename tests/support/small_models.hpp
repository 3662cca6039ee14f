#pragma once

#include "support/fixtures.hpp"

namespace arner::testing {

/// The paths of the models in tests/fixtures, which stand for the files that users hold.
Strings released_models();

/// The bytes of those, and of models with what they lack: every decoder, a supplied column, tags,
/// two steps and a correction.
Strings small_models();

}  // namespace arner::testing
