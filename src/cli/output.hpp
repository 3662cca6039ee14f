#pragma once

#include <rapidjson/writer.h>

#include <string>
#include <string_view>

namespace arner::cli {

/// Writes to standard output at once, and fails if it cannot.
void print(std::string_view text);
/// Writes a line to standard error.
void print_note(const std::string& line);

/// Escapes text for HTML, or for a terminal, where control characters would be commands.
void append_html(std::string& out, std::string_view text);
void append_printable(std::string& out, std::string_view text);

/// Pads to a width in bytes, on the left if `width` is positive and on the right if negative.
std::string padded(std::string_view text, int width);

/// Writes JSON values, a line each.
class JsonWriter : public rapidjson::Writer<rapidjson::StringBuffer> {
 public:
  JsonWriter() { Reset(buffer_); }

  JsonWriter& key(std::string_view name) {
    Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
    return *this;
  }
  void text(std::string_view value) {
    String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
  }

  /// Moves the finished value to the end of `out`.
  void append_line(std::string& out) {
    out.append(buffer_.GetString(), buffer_.GetSize()).push_back('\n');
    buffer_.Clear();
    Reset(buffer_);
  }
  void print_line() {
    std::string line;
    append_line(line);
    print(line);
  }

 private:
  rapidjson::StringBuffer buffer_;
};

}  // namespace arner::cli
