#include "cli/entity_writer.hpp"

#include <span>

#include "base/strings.hpp"

namespace arner::cli {
namespace {

constexpr std::array<std::string_view, 4> kFormats = {"jsonl", "conll", "html", "color"};
constexpr std::array<std::string_view, 4> kTypes = {"PER", "LOC", "ORG", "MISC"};
/// For each of kTypes, and then for any other.
constexpr std::array<std::string_view, 5> kColors = {"\033[1;33m", "\033[1;32m", "\033[1;36m",
                                                     "\033[1;35m", "\033[1;34m"};

constexpr std::string_view kHtmlHead = R"(<!DOCTYPE html>
<html lang="ar" dir="rtl">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>arner</title>
<style>
body { max-width: 50em; margin: 2em auto; padding: 0 1em; font: 1.2em/2.2 sans-serif }
mark { padding: .15em 0; border-radius: .25em; background: #dde3f5 }
mark::after { content: attr(title); margin: 0 .5em; font-size: .55em; unicode-bidi: isolate }
.PER { background: #ffe9a8 } .LOC { background: #c8f0c8 }
.ORG { background: #c4ebf5 } .MISC { background: #f1d4f3 }
</style>
</head>
<body>
)";

std::span<const arner_entity> entities_of(const arner_result& result) {
  return {result.entities, result.entity_count};
}

template <class Range>
std::string_view slice(std::string_view text, const Range& range) {
  return text.substr(range.start, range.end - range.start);
}

}  // namespace

EntityWriter::EntityWriter(std::string_view format, bool confidence)
    : format_(static_cast<Format>(index_of(kFormats, format))), confidence_(confidence) {
  json_.SetMaxDecimalPlaces(4);
}

std::uint32_t EntityWriter::flags() const {
  return (confidence_ ? ARNER_WITH_CONFIDENCE : 0) |
         (format_ == Format::jsonl ? ARNER_WITH_KEYS : 0) |
         (format_ == Format::conll ? ARNER_WITH_TOKENS : 0);
}

std::string_view EntityWriter::head() const { return format_ == Format::html ? kHtmlHead : ""; }
std::string_view EntityWriter::foot() const {
  return format_ == Format::html ? "</body>\n</html>\n" : "";
}

void EntityWriter::write(std::string& out, std::size_t line, std::string_view text,
                         const arner_result& result) {
  if (format_ == Format::jsonl) return write_json(out, line, text, result);
  if (format_ == Format::conll) return write_rows(out, text, result);
  write_marked(out, text, result);
}

void EntityWriter::write_json(std::string& out, std::size_t line, std::string_view text,
                              const arner_result& result) {
  json_.StartObject();
  json_.key("line").Uint64(line);
  json_.key("entities").StartArray();
  for (const arner_entity& entity : entities_of(result)) {
    json_.StartObject();
    json_.key("type").text(entity.type);
    if (*entity.level != '\0') json_.key("level").text(entity.level);
    json_.key("start").Uint64(entity.start);
    json_.key("end").Uint64(entity.end);
    json_.key("text").text(slice(text, entity));
    json_.key("key").text({entity.key, entity.key_length});
    if (confidence_) json_.key("confidence").Double(entity.confidence);
    json_.EndObject();
  }
  json_.EndArray();
  json_.EndObject();
  json_.append_line(out);
}

void EntityWriter::write_label(std::string& out, const arner_result& result,
                               std::size_t token) const {
  const arner_token& labelled = result.tokens[token];
  if (confidence_) out.append("\t").append(fixed(labelled.confidence, 4));
  out.append("\t").append(labelled.label).push_back('\n');
}

void EntityWriter::write_rows(std::string& out, std::string_view text,
                              const arner_result& result) const {
  for (std::size_t t = 0; t < result.token_count; ++t) {
    out += slice(text, result.tokens[t]);
    write_label(out, result, t);
    if (t + 1 == result.token_count || result.tokens[t + 1].sentence != result.tokens[t].sentence)
      out += '\n';
  }
}

void EntityWriter::write_marked(std::string& out, std::string_view text,
                                const arner_result& result) const {
  const bool html = format_ == Format::html;
  auto* const escape = html ? append_html : append_printable;
  if (html) out += "<p>";
  std::size_t written = 0;
  for (const arner_entity& entity : entities_of(result)) {
    std::string caption = entity.type;
    if (*entity.level != '\0') caption.append("-").append(entity.level);
    if (confidence_) caption.append(" ").append(fixed(entity.confidence, 2));
    escape(out, text.substr(written, entity.start - written));
    if (html) {
      escape(out.append("<mark class=\""), entity.type);
      escape(out.append("\" title=\""), caption);
      escape(out.append("\">"), slice(text, entity));
      out += "</mark>";
    } else {
      escape(out.append(kColors[index_of(kTypes, entity.type)]), slice(text, entity));
      escape(out.append("\033[0;2m["), caption);
      out += "]\033[0m";
    }
    written = entity.end;
  }
  escape(out, text.substr(written));
  out += html ? "</p>\n" : "\n";
}

}  // namespace arner::cli
