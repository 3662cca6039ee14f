// What every function of the C API does on its way in and out.
#pragma once

#include <span>
#include <string_view>

#include "arner/arner.h"
#include "base/error.hpp"

namespace arner {

/// The status of the exception in flight, which is also described in `error` if that is not null.
arner_status report_exception(arner_error* error) noexcept;

template <class Work>
arner_status guarded(arner_error* error, Work work) noexcept {
  try {
    work();
    return ARNER_OK;
  } catch (...) {
    return report_exception(error);
  }
}

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) fail(Fault::argument, name, " is null");
  return *pointer;
}

/// The pointer may be null if there are no items.
template <class T>
std::span<const T> items(const T* pointer, std::size_t count, const char* name) {
  return count == 0 ? std::span<const T>() : std::span(&required(pointer, name), count);
}

inline std::string_view view(const char* text, std::size_t length, const char* name) {
  return length == 0 ? "" : std::string_view(&required(text, name), length);
}

inline void check_flags(std::uint32_t flags, std::uint32_t known) {
  if ((flags & ~known) != 0) fail(Fault::argument, "unknown flags: ", flags & ~known);
}

/// Refuses a struct whose size its ARNER_*_INIT macro cannot have set. Each struct still has its
/// first size; once one grows, its older sizes become valid here.
template <class T>
void check_size(std::size_t size, const char* name) {
  if (size != sizeof(T)) {
    fail(Fault::argument, name, " gives its size as ", size, ", where this library knows ",
         sizeof(T),
         "; start it from its ARNER_*_INIT macro, and use a library no older than the header");
  }
}

template <class T>
T& sized(T* pointer, const char* name) {
  check_size<T>(required(pointer, name).size, name);
  return *pointer;
}

}  // namespace arner
