// Getting hold of a model's bytes. What is too large to be a model is refused before it is read.
#pragma once

#include <span>
#include <string>

#include "base/file.hpp"

namespace arner {

Bytes map_model(const std::string& path);
Bytes copy_model(const std::string& path);
/// `origin` is for messages.
Bytes copy_model(std::span<const char> bytes, const std::string& origin);

}  // namespace arner
