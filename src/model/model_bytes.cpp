#include "model/model_bytes.hpp"

#include <fcntl.h>

#include "base/error.hpp"
#include "model/format.hpp"

namespace arner {
namespace {

void check_size(std::size_t size, const std::string& origin) {
  if (size > sizeof(schema::Header) + kMaxModelBytes)
    fail(Fault::model, "cannot use ", origin, " as a model: it is larger than the limit of 2 GiB");
}

File open_checked(const std::string& path) {
  File file(path, O_RDONLY | O_NONBLOCK);  // Opening a pipe would wait for a writer.
  check_size(file.size(), path);
  return file;
}

}  // namespace

Bytes map_model(const std::string& path) { return open_checked(path).map(); }

Bytes copy_model(const std::string& path) { return open_checked(path).copy(); }

Bytes copy_model(std::span<const char> bytes, const std::string& origin) {
  check_size(bytes.size(), origin);
  return Bytes(std::vector(bytes.begin(), bytes.end()));
}

}  // namespace arner
