#include "text/text_reader.hpp"

#include <unicode/ustring.h>

#include <algorithm>
#include <new>

#include "base/error.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{128} << 10U;
constexpr std::size_t kLongestBom = 4;

std::size_t append_chunk(File& file, std::string& text) {
  const std::size_t size = text.size();
  text.resize(size + kChunkBytes);
  text.resize(size + file.read({text.data() + size, kChunkBytes}));
  return text.size() - size;
}

std::size_t count_lines(std::string_view text) {
  std::size_t lines = 0;
  for (auto at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
    ++lines;
  return lines;
}

/// Without this, a workbook would be taken for text in an unknown encoding, or read as one.
void refuse_other_formats(std::string_view start, const std::string& path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kSignatures = {
      {{"PK\x03\x04", "a workbook, a document or a zip archive; save it as text"},
       {"\xD0\xCF\x11\xE0", "a workbook or a document; save it as text"},
       {"{\\rtf1", "rich text; save it as plain text"},
       {"\x1F\x8B\x08", "compressed with gzip; decompress it"},
       {"\xFD\x37zXZ", "compressed with xz; decompress it"}}};
  for (const auto& [signature, advice] : kSignatures) {
    if (start.starts_with(signature)) fail(Fault::argument, path, " is ", advice);
  }
}

/// Arabic and ASCII in UTF-16 are also valid UTF-8, in which every other byte is a control.
void refuse_unmarked_utf16(std::string_view start, const std::string& path) {
  constexpr std::size_t kUnits = 4;
  std::array<std::size_t, 2> high_bytes{};
  for (std::size_t at = 0; at < std::min(start.size(), 2 * kUnits); ++at)
    high_bytes[at % 2] += start[at] == '\0' || start[at] == '\x06' ? 1 : 0;
  if ((high_bytes[0] == kUnits) == (high_bytes[1] == kUnits)) return;
  fail(Fault::encoding, path, " seems to be UTF-16 without a BOM; name the file's encoding with ",
       "--encoding UTF-16", high_bytes[0] == kUnits ? "BE" : "LE", ", or save it as UTF-8");
}

void append_utf16(std::string& text, std::u16string_view units) {
  constexpr std::size_t kMostBytesPerUnit = 3;
  const std::size_t size = text.size();
  text.resize(size + (kMostBytesPerUnit * units.size()));
  UErrorCode status = U_ZERO_ERROR;
  int length = 0;
  u_strToUTF8WithSub(&text[size], static_cast<int>(text.size() - size), &length, units.data(),
                     static_cast<int>(units.size()), U'\uFFFD', nullptr, &status);
  text.resize(size + length);
}

}  // namespace

TextReader::TextReader(File file, std::string encoding)
    : file_(std::move(file)), encoding_(std::move(encoding)) {}

void TextReader::choose_converter() {
  while (raw_.size() < kLongestBom && !raw_.ends_with('\n') && append_chunk(file_, raw_) > 0) {
  }
  refuse_other_formats(raw_, path());
  UErrorCode status = U_ZERO_ERROR;
  int bom = 0;
  const char* shown =
      ucnv_detectUnicodeSignature(raw_.data(), static_cast<int>(raw_.size()), &bom, &status);
  // UTF-7's signature is ordinary ASCII.
  if (shown != nullptr && !raw_.starts_with('+')) {
    encoding_ = shown;
    raw_.erase(0, bom);
  }
  if (encoding_.empty()) refuse_unmarked_utf16(raw_, path());
  if (encoding_.empty() || ucnv_compareNames(encoding_.c_str(), "UTF-8") == 0) return;
  converter_.adoptInstead(ucnv_open(encoding_.c_str(), &status));
  ucnv_setToUCallBack(converter_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
  if (U_FAILURE(status) != 0) {
    fail(Fault::argument, "unknown encoding '", encoding_, "'; try windows-1256 or ISO-8859-6");
  }
}

void TextReader::convert(std::string& text, bool last) {
  utf16_.resize((2 * raw_.size()) + kLongestBom);
  UChar* target = utf16_.data();
  const char* source = raw_.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.getAlias(), &target, utf16_.data() + utf16_.size(), &source,
                 source + raw_.size(), nullptr, static_cast<UBool>(last), &status);
  append_utf16(text, {utf16_.data(), target});
  if (U_FAILURE(status) != 0) {
    failure_ = concat(path(), ":", line_ + count_lines(text), ": not valid ", encoding_,
                      "; name the file's encoding with --encoding");
  }
}

bool TextReader::read_more(std::string& text) {
  if (!failure_.empty()) fail(Fault::encoding, failure_);
  if (ended_) return false;
  if (!std::exchange(started_, true)) choose_converter();
  if (converter_.isValid() != 0) {
    ended_ = raw_.empty() && append_chunk(file_, raw_) == 0;
    convert(text, ended_);
  } else if (raw_.empty()) {
    ended_ = append_chunk(file_, text) == 0;
  } else {
    text += raw_;
  }
  raw_.clear();
  return true;
}

std::size_t TextReader::read_lines(std::string& lines) {
  lines = unfinished_line_;
  unfinished_line_.clear();
  for (std::size_t searched = lines.size(); read_more(lines); searched = lines.size()) {
    const std::size_t last = std::string_view(lines).substr(searched).rfind('\n');
    if (last != std::string_view::npos) {
      unfinished_line_.assign(lines, searched + last + 1);
      lines.resize(searched + last + 1);
      break;
    }
    if (lines.size() > kMaxTextBytes) {
      fail(Fault::limit, path(), ":", line_, ": the line is longer than the limit of ",
           kMaxTextBytes >> 20U, " MiB");
    }
  }
  return lines.empty() ? 0 : std::exchange(line_, line_ + count_lines(lines));
}

std::string_view take_line(std::string_view& lines) {
  std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

void fail_not_utf8(const std::string& path, std::size_t line, std::size_t offset) {
  fail(Fault::encoding, path, ":", line, ": invalid UTF-8 at byte ", offset,
       "; name the file's encoding with --encoding, such as --encoding windows-1256, or save ",
       "it as UTF-8");
}

void require_utf8(std::string_view text, const std::string& path, std::size_t line) {
  const std::size_t invalid = find_invalid_utf8(text);
  if (invalid != std::string_view::npos) fail_not_utf8(path, line, invalid);
}

std::optional<std::string_view> LineReader::next() {
  if (start_ >= lines_.size()) {
    start_ = 0;
    if (reader_.read_lines(lines_) == 0) return std::nullopt;
  }
  const std::string_view rest = std::string_view(lines_).substr(start_);
  const std::string_view line(
      rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
  start_ += line.size() + (rest.substr(line.size()).starts_with("\r\n") ? 2 : 1);
  require_utf8(line, path(), ++number_);
  return line;
}

void for_each_line(File file, const std::string& encoding,
                   const std::function<void(std::string_view, std::size_t)>& visit) {
  LineReader reader(std::move(file), encoding);
  while (const auto line = reader.next()) visit(*line, reader.number());
}

}  // namespace arner
