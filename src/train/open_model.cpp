#include "train/open_model.hpp"

#include <filesystem>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "model/model_bytes.hpp"

namespace arner {

ModelFile model_behind(const std::shared_ptr<arner_model>& handle, const std::string& origin) {
  arner_model_info info = ARNER_MODEL_INFO_INIT;
  arner_error error;
  if (arner_model_describe(handle.get(), &info, &error) != ARNER_OK)
    fail(Fault::model, error.message);
  return read_model(Bytes({static_cast<const char*>(info.bytes), info.byte_count}, handle), origin);
}

ModelFile open_model(const std::string& path) {
  if (path != kDefaultModel) return read_model(map_model(path), path);
  arner_model* handle = nullptr;
  arner_error error;
  if (arner_model_open_default(&handle, &error) != ARNER_OK) fail(Fault::model, error.message);
  return model_behind({handle, arner_model_close}, path);
}

bool is_model_file(const std::string& path) {
  std::error_code ignored;
  std::array<char, sizeof kMagic> start{};
  if (std::filesystem::is_regular_file(path, ignored)) open_for_reading(path).read(start);
  return load_u64(start.data()) == kMagic;
}

}  // namespace arner
