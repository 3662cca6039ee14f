#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "corpus/attachment.hpp"
#include "corpus/readers.hpp"
#include "corpus/statistics.hpp"
#include "simd/dispatch.hpp"
#include "text/scanner.hpp"
#include "text/text_reader.hpp"
#include "train/annotator.hpp"
#include "train/open_model.hpp"

namespace arner::cli {
namespace {

Corpus read_text(const CorpusSource& source) {
  Corpus corpus;
  Scanner scanner(simd::select_kernels());
  for_each_line(open_input(source.path), source.encoding,
                [&](std::string_view text, std::size_t line) {
                  scanner.reset(text);
                  for (auto words = scanner.next_sentence(); !words.empty();
                       words = scanner.next_sentence()) {
                    Sentence& sentence = corpus.sentences.emplace_back(Sentence{.line = line});
                    for (const Token& word : words) sentence.tokens.emplace_back(word.form);
                  }
                });
  return corpus;
}

void write(JsonWriter& json, const Statistics& statistics) {
  json.StartObject();
  json.key("sentences").Uint64(statistics.sentences);
  json.key("tokens").Uint64(statistics.tokens);
  json.key("distinct_tokens").Uint64(statistics.distinct_tokens);
  json.key("complexity").Double(statistics.complexity);
  json.key("variety").Double(statistics.variety);
  json.key("zipf_distance").Double(statistics.zipf_distance);
  json.key("entities").StartObject();
  for (const auto& [type, count] : statistics.mentions) json.key(type).Uint64(count);
  json.EndObject();
  json.EndObject();
}

void print_table(const Statistics& words, const Statistics& segments) {
  std::string table = padded("words", 34) + padded("segments", 12) + "\n";
  const auto row = [&](std::string_view name, auto member, int decimals) {
    table +=
        concat(padded(name, -22), padded(fixed(static_cast<double>(words.*member), decimals), 12),
               padded(fixed(static_cast<double>(segments.*member), decimals), 12), "\n");
  };
  row("sentences", &Statistics::sentences, 0);
  row("tokens", &Statistics::tokens, 0);
  row("distinct tokens", &Statistics::distinct_tokens, 0);
  row("complexity", &Statistics::complexity, 2);
  row("variety", &Statistics::variety, 1);
  row("distance from Zipf", &Statistics::zipf_distance, 4);
  for (const auto& [type, count] : words.mentions)
    table += concat(padded("entities: " + type, -22), padded(std::to_string(count), 12), "\n");
  print(table);
}

}  // namespace

void run(const StatsSettings& settings) {
  const ModelFile file = open_model(settings.model);
  Annotator segmenter(file.model,
                      {std::string(column::kProclitics), std::string(column::kEnclitic)});
  Corpus words;
  Corpus segments;
  for (const CorpusSource& source : settings.corpora.sources()) {
    Corpus corpus =
        settings.text ? read_text(source) : read_corpus(source, column::kEntity, print_note);
    for (Sentence& sentence : corpus.sentences) {
      if (corpus.unit == Unit::segment) {
        words.sentences.push_back(join_segments(sentence));
        segments.sentences.push_back(std::move(sentence));
      } else {
        segmenter.run(sentence, Unit::word);
        segments.sentences.push_back(segmenter.segments(sentence));
        words.sentences.push_back(std::move(sentence));
      }
    }
  }
  if (!settings.json) return print_table(measure(words), measure(segments));
  JsonWriter json;
  json.StartObject();
  write(json.key("words"), measure(words));
  write(json.key("segments"), measure(segments));
  json.EndObject();
  json.print_line();
}

}  // namespace arner::cli
