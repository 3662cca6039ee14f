#pragma once

#include <string>

#include "model/model_file.hpp"

namespace arner {

inline constexpr std::string_view kDefaultModel = "default";

/// Opens a file, or for "default" the model that libarner.so holds.
ModelFile open_model(const std::string& path);

/// Whether a path names a regular file that starts as a model does.
bool is_model_file(const std::string& path);

}  // namespace arner
