// What every function of the C API does on its way in and out.
#pragma once

#include <cstring>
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

/// Refuses a struct whose size no version of its ARNER_*_INIT macro can have set.
template <class T>
void check_size(std::size_t size, const char* name, std::size_t earlier_size = sizeof(T)) {
  if (size != sizeof(T) && size != earlier_size) {
    fail(Fault::argument, name, " gives its size as ", size, ", where this library knows ",
         sizeof(T),
         "; start it from its ARNER_*_INIT macro, and use a library no older than the header");
  }
}

/// Packs the items in place as the caller's header lays them out, which may lack the last fields.
template <class T>
const T* packed(std::span<T> array, std::size_t item_size) {
  auto* bytes = reinterpret_cast<char*>(array.data());
  for (std::size_t i = 1; item_size != sizeof(T) && i < array.size(); ++i) {
    std::memmove(bytes + (i * item_size), &array[i], item_size);
  }
  return array.data();
}

template <class T>
T& sized(T* pointer, const char* name) {
  check_size<T>(required(pointer, name).size, name);
  return *pointer;
}

}  // namespace arner
