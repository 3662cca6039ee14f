#pragma once

#include <unicode/ucnv.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/file.hpp"

namespace arner {

/// The longest text of one call, and so the longest line of a file.
inline constexpr std::size_t kMaxTextBytes = std::size_t{256} << 20U;

/// Streams a file as whole lines of UTF-8. The file is in the encoding that its BOM shows, else in
/// the one named, else in UTF-8, which is passed on unchecked. Workbooks, archives and UTF-16
/// that neither shows are refused.
class TextReader {
 public:
  TextReader(File file, std::string encoding);

  [[nodiscard]] const std::string& path() const { return file_.path(); }
  /// Replaces `lines` with the next whole lines, as many as are ready, and returns the number of
  /// the first, or 0 at the end. Only the file's last line can lack its line feed.
  std::size_t read_lines(std::string& lines);

 private:
  bool read_more(std::string& text);
  void choose_converter();
  void convert(std::string& text, bool last);

  File file_;
  std::string encoding_;
  bool started_ = false;
  bool ended_ = false;
  std::size_t line_ = 1;
  std::string raw_;
  std::string unfinished_line_;
  std::string failure_;  ///< Raised once the lines before it have been handed out
  icu::LocalUConverterPointer converter_;
  std::u16string utf16_;
};

/// Removes the first line from `lines`, and returns it without its line ending.
std::string_view take_line(std::string_view& lines);

[[noreturn]] void fail_not_utf8(const std::string& path, std::size_t line, std::size_t offset);

void require_utf8(std::string_view text, const std::string& path, std::size_t line);

/// Reads a file of records, which must be valid text, a line at a time. A lone carriage return ends
/// a line too, as some spreadsheets write.
class LineReader {
 public:
  LineReader(File file, std::string encoding) : reader_(std::move(file), std::move(encoding)) {}

  /// Valid until the next call; nothing at the end.
  std::optional<std::string_view> next();
  [[nodiscard]] const std::string& path() const { return reader_.path(); }
  /// Of the line last read, counted from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  TextReader reader_;
  std::string lines_;
  std::size_t start_ = 0;  ///< Of the next line among them
  std::size_t number_ = 0;
};

/// Calls `visit(line, number)` for each line that a LineReader gives.
void for_each_line(File file, const std::string& encoding,
                   const std::function<void(std::string_view, std::size_t)>& visit);

}  // namespace arner
