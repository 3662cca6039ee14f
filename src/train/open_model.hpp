#pragma once

#include <string>

#include "arner/arner.h"
#include "model/model_file.hpp"

namespace arner {

inline constexpr std::string_view kDefaultModel = "default";

/// The model that a handle of the C API holds, which it keeps open.
ModelFile model_behind(const std::shared_ptr<arner_model>& handle, const std::string& origin);

/// Opens a file, or for "default" the model that libarner.so holds.
ModelFile open_model(const std::string& path);

/// Whether a path names a regular file that starts as a model does.
bool is_model_file(const std::string& path);

}  // namespace arner
