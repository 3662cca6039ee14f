// Any bytes as a corpus, after one that picks the format and the options: refused, or whole enough
// for everything that is done with a corpus before training.
#include "corpus/attachment.hpp"
#include "corpus/mentions.hpp"
#include "corpus/readers.hpp"
#include "corpus/statistics.hpp"
#include "fuzz/targets.hpp"
#include "model/validate.hpp"
#include "text/unicode.hpp"

namespace arner::testing {
namespace {

enum Choice : std::uint8_t {
  kFormat = 3,
  kSkipBadRows = 4,
  kSegmented = 8,
  kRenamed = 16,
  kOtherColumns = 32,
  kWindows1256 = 64,
  kPartOfSpeech = 128,
};
constexpr std::array kFileNames = {"input.conll", "input.conllu", "input.jsonl", "input.csv"};

void check(const Sentence& sentence) {
  expect(!sentence.tokens.empty(), "no empty sentence");
  for (const std::string& token : sentence.tokens)
    expect(!token.empty() && find_invalid_utf8(token) == std::string::npos, "a token, not ", token);
  for (const auto& [name, values] : sentence.columns) {
    expect(values.size() == sentence.tokens.size(), "a value of ", name, " for each token");
    if (!marks_spans(name)) continue;
    for (const std::string& label : label_mentions(find_mentions(values), values.size()))
      expect(is_valid_name(label), "a label that a model can hold, not ", label);
  }
}

bool run(std::string_view input) {
  if (input.empty()) return false;
  const auto choices = static_cast<std::uint8_t>(input[0]);
  const auto chosen = [&](Choice choice) { return (choices & choice) != 0; };
  CorpusSource source{.path = write_file(kFileNames[choices & kFormat], input.substr(1)),
                      .encoding = chosen(kWindows1256) ? "windows-1256" : "",
                      .token_column = chosen(kOtherColumns) ? 2U : 1U,
                      .label_column = chosen(kOtherColumns) ? 3U : 0U,
                      .segmented = chosen(kSegmented),
                      .skip_bad_rows = chosen(kSkipBadRows)};
  if (chosen(kRenamed)) source.rename = {{"PER", "PERS"}, {"ORG", "O"}};
  Corpus corpus;
  const std::string_view target = chosen(kPartOfSpeech) ? column::kPartOfSpeech : column::kEntity;
  if (!accepts([&] { corpus = read_corpus(source, target, [](const std::string&) {}); }))
    return false;

  expect(measure(corpus).tokens == corpus.token_count(), "every token to be counted");
  for (Sentence& sentence : corpus.sentences) {
    check(sentence);
    if (corpus.unit != Unit::segment) continue;
    check(join_segments(sentence));
    if (corpus.has(column::kEntity)) std::ranges::for_each(name_starts(sentence), check);
    add_clitic_columns(sentence);
    check(sentence);
  }
  return true;
}

Strings seeds() {
  const std::string columns = read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.conll");
  const std::string tree = read_file(ARNER_SOURCE_DIR "/tests/fuzz/tree.conllu");
  const std::string json =
      R"({"text": "😀 وصل سمير. بحلب", "label": [[6, 10, "PER"], [13, 16, "LOC"]]})"
      "\n"
      R"({"data": "a b", "answer": "accept", "spans": [{"start": 0, "end": 1, "labels": ["A B"]}]})";
  const auto seed = [](unsigned choices, std::string_view file) {
    return concat(static_cast<char>(choices), file);
  };
  return {seed(0, columns),
          seed(kSegmented | kSkipBadRows, columns + "ل O\nالليل S-X\nعلى O\nه O\nمدينة O\nها O\n"),
          seed(kOtherColumns | kRenamed, "-DOCSTART-\n# a = b\n1\t\"a\"\tU-PER\r\n2\tb\tl-org\r"),
          seed(kWindows1256 | kPartOfSpeech, "\xE3\xD5\xD1 NOUN\n"),
          seed(1, tree),
          seed(1 | kSkipBadRows, tree),
          seed(2, json),
          seed(2 | kSkipBadRows, json)};
}

}  // namespace

const FuzzTarget kCorpusTarget = {.name = "corpus", .run = run, .seeds = seeds};

}  // namespace arner::testing
