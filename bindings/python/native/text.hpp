// A Python string as the library's UTF-8, and the library's offsets as the string's.
#pragma once

#include <nanobind/nanobind.h>

#include <memory>
#include <string_view>
#include <vector>

#include "arner/arner.h"
#include "utf8.hpp"

namespace arner::python {

namespace nb = nanobind;

/// Takes a new reference from Python's C API, where null means that an exception is set.
inline nb::object owned(PyObject* object) {
  if (object == nullptr) throw nb::python_error();
  return nb::steal(object);
}

/// Lone surrogates come back as they went in.
inline nb::object decode(const char* data, std::size_t length) {
  return owned(PyUnicode_DecodeUTF8(data, static_cast<Py_ssize_t>(length), "surrogatepass"));
}

class Text {
 public:
  // Python could keep the encoding in the string, but that would double a corpus in memory.
  explicit Text(nb::str string) : string_(std::move(string)) {
    PyObject* const object = string_.ptr();
    const auto length = static_cast<std::size_t>(PyUnicode_GetLength(object));
    if (PyUnicode_KIND(object) == PyUnicode_1BYTE_KIND) {
      assign<Py_UCS1>({PyUnicode_1BYTE_DATA(object), length});
    } else if (PyUnicode_KIND(object) == PyUnicode_2BYTE_KIND) {
      assign<Py_UCS2>({PyUnicode_2BYTE_DATA(object), length});
    } else {
      assign<Py_UCS4>({PyUnicode_4BYTE_DATA(object), length});
    }
  }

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
  using Bytes = char[];  // NOLINT(modernize-avoid-c-arrays): a container would zero them.

  [[nodiscard]] std::size_t count(std::size_t from, std::size_t to) const {
    return count_code_points(utf8_.substr(from, to - from));
  }

  template <class CodePoint>
  void assign(std::span<const CodePoint> text) {
    encoded_ = std::make_unique_for_overwrite<Bytes>(text.size() * kMaxUtf8Bytes<CodePoint>);
    utf8_ = {encoded_.get(), encode(text, encoded_.get())};
  }

  nb::str string_;
  std::unique_ptr<Bytes> encoded_;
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
