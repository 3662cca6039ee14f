#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/error.hpp"

namespace arner::cli {
namespace {

bool is_control(char c) {
  return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7F';
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    fail(Fault::io, "cannot write to standard output: ", std::generic_category().message(errno));
  }
}

void print_note(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

void append_html(std::string& out, std::string_view text) {
  for (const char c : text) {
    if (c == '&') {
      out += "&amp;";
    } else if (c == '<') {
      out += "&lt;";
    } else if (c == '>') {
      out += "&gt;";
    } else if (c == '"') {
      out += "&quot;";
    } else {
      out += is_control(c) ? ' ' : c;
    }
  }
}

void append_printable(std::string& out, std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool high_control =
        text[i] == '\xC2' && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
    out += high_control || is_control(text[i]) ? ' ' : text[i];
    if (high_control) ++i;
  }
}

std::string padded(std::string_view text, int width) {
  const std::string spaces(std::max<std::ptrdiff_t>(std::abs(width) - std::ssize(text), 0), ' ');
  return width < 0 ? concat(text, spaces) : concat(spaces, text);
}

}  // namespace arner::cli
