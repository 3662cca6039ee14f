#pragma once

#include <string>

#include "arner/train.hpp"

namespace arner {

/// The TOML that load_recipe() reads back as this recipe, from any folder. Defaults are left out.
std::string format_recipe(const Recipe& recipe);

}  // namespace arner
