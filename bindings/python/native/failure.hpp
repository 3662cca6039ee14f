// The library's errors on their way to becoming Python's. Nothing here needs the GIL.
#pragma once

#include <stdexcept>
#include <string>

#include "arner/arner.h"

namespace arner::python {

struct Failure : std::runtime_error {
  Failure(arner_status kind, const std::string& message, std::size_t position = 0)
      : std::runtime_error(message), status(kind), offset(position) {}

  arner_status status;
  std::size_t offset;
};

/// Calls a function of the library, supplying its last argument.
template <class... Arguments>
void call(auto function, Arguments... arguments) {
  arner_error error;
  if (function(arguments..., &error) != ARNER_OK) {
    throw Failure(error.status, error.message, error.offset);
  }
}

/// Refuses a string that C would cut short.
inline const char* terminated(const std::string& text, const char* what) {
  if (text.find('\0') != std::string::npos) {
    throw Failure(ARNER_ERROR_ARGUMENT, std::string(what) + " holds a NUL");
  }
  return text.c_str();
}

}  // namespace arner::python
