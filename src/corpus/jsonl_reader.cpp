// An object a line, with "text" and spans in characters, as Doccano, Prodigy and spaCy export them.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "corpus/mentions.hpp"
#include "corpus/readers.hpp"
#include "model/validate.hpp"
#include "simd/dispatch.hpp"
#include "text/scanner.hpp"
#include "text/text_reader.hpp"

namespace arner {
namespace {

using Json = nlohmann::json;

/// The first of these members that the object has, or a null.
const Json& member(const Json& object, std::initializer_list<const char*> names) {
  static const Json kNull;
  for (const char* name : names) {
    if (object.contains(name)) return object[name];
  }
  return kNull;
}

/// [start, end, type], or an object with those under their usual names.
std::optional<Mention> parse_span(const Json& span) {
  const bool listed = span.is_array() && span.size() >= 3;
  const Json& start = listed ? span[0] : member(span, {"start", "start_offset"});
  const Json& end = listed ? span[1] : member(span, {"end", "end_offset"});
  const Json& types = listed ? span[2] : member(span, {"label", "labels", "type"});
  const Json& type = types.is_array() && types.size() == 1 ? types[0] : types;
  if (!start.is_number_unsigned() || !end.is_number_unsigned() || !type.is_string())
    return std::nullopt;
  // Annotation tools allow types such as "Job Title", but a label is one word.
  Mention mention{.first = start,
                  .last = end,
                  .type = join(split_blanks(type.get_ref<const std::string&>()), "_")};
  return is_valid_name(mention.type) ? std::optional(mention) : std::nullopt;
}

class RecordReader {
 public:
  RecordReader(ReadLog& log, Corpus& corpus)
      : log_(log), corpus_(corpus), scanner_(simd::select_kernels()) {}

  void read(std::string_view row, std::size_t line) {
    const Json json = Json::parse(row, nullptr, /*allow_exceptions=*/false);
    if (json.is_discarded()) return log_.reject(line, "not JSON; each line must hold one object");
    // Prodigy exports the examples that were turned down too.
    if (const Json& answer = member(json, {"answer"}); answer == "reject" || answer == "ignore")
      return;
    const Json& text = member(json, {"text", "data"});
    const Json& spans = member(json, {"spans", "entities", "ents", "label", "labels"});
    if (!text.is_string() || !(spans.is_array() || spans.is_null())) {
      return log_.reject(
          line,
          R"(expected an object with "text", and a list under "spans", "entities" or "label")");
    }
    const auto& bytes = text.get_ref<const std::string&>();
    if (!read_spans(spans, bytes, line)) return;
    add_sentences(bytes, line);
  }

 private:
  /// Fills mentions_, in bytes and in order.
  bool read_spans(const Json& spans, std::string_view text, std::size_t line) {
    std::vector<std::size_t> offsets = {0};
    for (std::size_t position = 0; position < text.size(); offsets.push_back(position))
      next_character(text, position);
    mentions_.clear();
    for (const Json& span : spans) {
      const std::optional<Mention> mention = parse_span(span);
      if (!mention || mention->first >= mention->last || mention->last >= offsets.size()) {
        log_.reject(line, "a span needs a type, and a start before an end within the text's ",
                    offsets.size() - 1, " characters");
        return false;
      }
      const std::string type = log_.accept_type(mention->type, line);
      if (type != "O") mentions_.push_back({offsets[mention->first], offsets[mention->last], type});
    }
    std::ranges::sort(mentions_, {}, &Mention::first);
    const auto overlap = [](const Mention& a, const Mention& b) { return b.first < a.last; };
    if (std::ranges::adjacent_find(mentions_, overlap) == mentions_.end()) return true;
    log_.reject(line, "spans overlap; drop a type with --rename TYPE=O");
    return false;
  }

  /// A word belongs to a span that covers any of it, so spans may leave clitics out or in.
  void add_sentences(std::string_view text, std::size_t line) {
    scanner_.reset(text);
    auto mention = mentions_.begin();
    bool inside = false;
    for (auto words = scanner_.next_sentence(); !words.empty(); words = scanner_.next_sentence()) {
      if (!inside || mention->last <= words[0].start) corpus_.sentences.push_back({.line = line});
      Sentence& sentence = corpus_.sentences.back();
      Strings& labels = sentence[column::kEntity];
      for (const Token& word : words) {
        for (; mention != mentions_.end() && mention->last <= word.start; ++mention) inside = false;
        const bool covered = mention != mentions_.end() && mention->first < word.end;
        if (covered && mention + 1 != mentions_.end() && mention[1].first < word.end &&
            is_pronominal(mention[1].type)) {
          log_.reject(line, "two spans share the word ", word.form,
                      ", which can have one label; give attached pronouns in a corpus of segments");
        }
        sentence.tokens.emplace_back(word.form);
        labels.push_back(covered ? (inside ? "I-" : "B-") + mention->type : "O");
        inside = covered;
      }
    }
  }

  ReadLog& log_;
  Corpus& corpus_;
  Scanner scanner_;
  std::vector<Mention> mentions_;
};

}  // namespace

void read_jsonl(const CorpusSource& source, ReadLog& log, Corpus& corpus) {
  RecordReader reader(log, corpus);
  for_each_line(open_input(source.path), source.encoding,
                [&](std::string_view row, std::size_t line) {
                  if (!trim(row).empty()) reader.read(row, line);
                });
}

}  // namespace arner
