// What the C API's opaque pointers point to.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "arner/arner.h"
#include "features/gazetteer.hpp"
#include "model/model_file.hpp"

struct arner_model {
  std::shared_ptr<const arner::ModelFile> file;
  std::uint64_t fingerprint;
  std::vector<std::string> types;
  std::vector<const char*> type_pointers;
};

struct arner_gazetteer {
  std::shared_ptr<const arner::Gazetteer> names;
};
