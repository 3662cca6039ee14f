#include "corpus/readers.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "corpus/mentions.hpp"

namespace arner {
namespace {

void retype(Corpus& corpus, std::string_view column,
            const std::map<std::string, std::string>& types) {
  if (types.empty() || !corpus.has(column)) return;
  for (Sentence& sentence : corpus.sentences) rename_types(sentence[column], types);
}

}  // namespace

void keep_range(std::vector<Sentence>& sentences, const CorpusSource& source) {
  const auto size = std::ssize(sentences);
  const auto place = [&](std::ptrdiff_t index) {
    return sentences.begin() +
           std::clamp<std::ptrdiff_t>(index < 0 ? size + index : index, 0, size);
  };
  const auto first = place(source.from);
  sentences = std::vector(std::move_iterator(first),
                          std::move_iterator(std::max(first, place(source.to.value_or(size)))));
  if (sentences.empty()) fail(Fault::argument, source.path, " holds no sentences");
}

File open_input(const std::string& path) {
  return path == "-" ? File::standard_input() : open_for_reading(path);
}

std::string read_span_label(std::string_view written, std::size_t line, ReadLog& log) {
  const std::optional<std::string> label = normalize_label(written);
  if (!label) log.reject(line, "'", written, "' is not a label such as O, B-PER or I-PER");
  if (!label || *label == "O") return "O";
  const std::string type = log.accept_type(label->substr(2), line);
  return type == "O" ? type : label->substr(0, 2) + type;
}

Corpus read_corpus(const CorpusSource& source, std::string_view target, const Progress& progress) {
  Corpus corpus{.path = source.path};
  ReadLog log(source);
  const std::string name = ascii_lower(source.path);
  if ((name.ends_with(".conllu") || name.ends_with(".jsonl")) &&
      (source.token_column != 1 || source.label_column != 0)) {
    fail(Fault::argument, source.path,
         " is not a column file, so it has no token or label column to choose");
  }
  if (name.ends_with(".conllu")) {
    read_conllu(source, log, corpus);
  } else if (name.ends_with(".jsonl")) {
    read_jsonl(source, log, corpus);
  } else {
    read_columns(source, target, log, corpus);
  }
  retype(corpus, marks_spans(target) ? target : column::kEntity, log.settle_types());
  log.finish(progress);
  keep_range(corpus.sentences, source);
  return corpus;
}

}  // namespace arner
