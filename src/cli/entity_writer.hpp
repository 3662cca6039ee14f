#pragma once

#include <string>
#include <string_view>

#include "arner/arner.h"
#include "cli/output.hpp"

namespace arner::cli {

/// Writes tagged lines as jsonl, conll, html or color.
class EntityWriter {
 public:
  EntityWriter(std::string_view format, bool confidence);

  /// What the format needs from tagging.
  [[nodiscard]] std::uint32_t flags() const;
  /// What comes before and after all the lines.
  [[nodiscard]] std::string_view head() const;
  [[nodiscard]] std::string_view foot() const;

  void write(std::string& out, std::size_t line, std::string_view text, const arner_result& result);
  /// Ends a conll row with the token's label, and with any confidence before that.
  void write_label(std::string& out, const arner_result& result, std::size_t token) const;

 private:
  enum class Format : std::uint8_t { jsonl, conll, html, color };

  void write_json(std::string& out, std::size_t line, std::string_view text,
                  const arner_result& result);
  void write_rows(std::string& out, std::string_view text, const arner_result& result) const;
  void write_marked(std::string& out, std::string_view text, const arner_result& result) const;

  Format format_;
  bool confidence_;
  JsonWriter json_;
};

}  // namespace arner::cli
