#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "base/strings.hpp"

namespace arner {

/// What went wrong, in the C API's numbering.
enum class Fault : std::uint8_t { argument = 1, io, model, encoding, limit, unsupported };

/// A failure that the user can act on. The message names the cause.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message, std::size_t offset = 0)
      : std::runtime_error(message), fault_(fault), offset_(offset) {}

  [[nodiscard]] Fault fault() const { return fault_; }
  /// For Fault::encoding, where the first bad byte stands.
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  Fault fault_;
  std::size_t offset_;
};

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(Fault fault, const Parts&... parts) {
  throw Error(fault, concat(parts...));
}

}  // namespace arner
