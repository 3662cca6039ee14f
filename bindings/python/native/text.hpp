// A Python string as the library's UTF-8, and the library's offsets as the string's.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "arner/arner.h"

namespace arner::python {

namespace nb = nanobind;

/// Takes a new reference from Python's C API, where null means that an exception is set.
inline nb::object owned(PyObject* object) {
  if (object == nullptr) throw nb::python_error();
  return nb::steal(object);
}

/// Lone surrogates pass through in both directions, for the library to refuse or to skip.
inline constexpr const char* kKeepSurrogates = "surrogatepass";

inline nb::object decode(const char* data, std::size_t length) {
  return owned(PyUnicode_DecodeUTF8(data, static_cast<Py_ssize_t>(length), kKeepSurrogates));
}

class Text {
 public:
  // Python could keep the encoding in the string, but that would double a corpus in memory.
  explicit Text(nb::str string)
      : string_(std::move(string)),
        encoded_(owned(PyUnicode_AsEncodedString(string_.ptr(), "utf-8", kKeepSurrogates))),
        utf8_(PyBytes_AS_STRING(encoded_.ptr()), PyBytes_GET_SIZE(encoded_.ptr())) {}

  [[nodiscard]] std::string_view utf8() const { return utf8_; }

  /// The code point at a byte offset. It counts on from the last one, so ask in the text's order.
  std::size_t index_of(std::size_t offset) {
    index_ = offset >= offset_ ? index_ + count(offset_, offset) : index_ - count(offset, offset_);
    offset_ = offset;
    return index_;
  }

  /// Between two code points.
  [[nodiscard]] nb::object slice(std::size_t start, std::size_t end) const {
    return owned(PyUnicode_Substring(string_.ptr(), static_cast<Py_ssize_t>(start),
                                     static_cast<Py_ssize_t>(end)));
  }

 private:
  [[nodiscard]] std::size_t count(std::size_t from, std::size_t to) const {
    std::uint32_t points = 0;  // Narrow, which vectorises better; the library takes no longer text.
    for (const unsigned char byte : utf8_.substr(from, to - from))
      points += (byte & 0xC0U) != 0x80U ? 1 : 0;
    return points;
  }

  nb::str string_;
  nb::object encoded_;
  std::string_view utf8_;
  std::size_t offset_ = 0;
  std::size_t index_ = 0;
};

using Strings = std::vector<nb::str>;

/// Strings as an array for the library.
class StringArray {
 public:
  explicit StringArray(const Strings& strings) : texts_(strings.begin(), strings.end()) {
    for (const Text& text : texts_) views_.push_back({text.utf8().data(), text.utf8().size()});
  }

  [[nodiscard]] const arner_string* data() const { return views_.data(); }

 private:
  std::vector<Text> texts_;
  std::vector<arner_string> views_;
};

}  // namespace arner::python
