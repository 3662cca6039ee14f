// Universal Dependencies' format. Its words are our segments.
#include <algorithm>
#include <charconv>

#include "corpus/chunks.hpp"
#include "corpus/coreference.hpp"
#include "corpus/readers.hpp"
#include "text/text_reader.hpp"
#include "text/word.hpp"

namespace arner {
namespace {

enum Field : std::uint8_t {
  kId,
  kForm,
  kLemma,
  kUpos,
  kXpos,
  kFeats,
  kHead,
  kRelation,
  kDeps,
  kMisc,
  kFields
};

constexpr std::array<std::string_view, 8> kMorphology = {"Aspect", "Case",   "Definite", "Gender",
                                                         "Mood",   "Number", "Person",   "Voice"};

std::string_view value_of(std::string_view pairs, std::string_view name) {
  for (const std::string_view pair : split(pairs, "|")) {
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('='))
      return pair.substr(name.size() + 1);
  }
  return "_";
}

std::size_t number(std::string_view text) {
  std::size_t value = 0;
  std::from_chars(text.begin(), text.end(), value);
  return value;
}

class SentenceBuilder {
 public:
  SentenceBuilder(ReadLog& log, Corpus& corpus) : log_(log), corpus_(corpus) {}

  void add(const std::vector<std::string_view>& fields, std::size_t line) {
    const std::string_view id = fields[kId];
    if (id.find('.') != std::string_view::npos) return;
    const bool glued = value_of(fields[kMisc], "SpaceAfter") == "No";
    if (const std::size_t dash = id.find('-'); dash != std::string_view::npos) {
      word_last_ = number(id.substr(dash + 1));
      return;
    }
    if (number(id) != sentence_.tokens.size() + 1) {
      log_.reject(line, "expected the ID ", sentence_.tokens.size() + 1, ", found '", id, "'");
    }
    if (sentence_.tokens.empty()) sentence_.line = line;
    sentence_.tokens.emplace_back(fields[kForm]);
    sentence_.attached.push_back(
        std::exchange(glued_, glued || sentence_.tokens.size() < word_last_));
    lemmas_.emplace_back(fields[kLemma]);
    tree_.push_back(
        {.head = number(fields[kHead]), .relation = std::string(split(fields[kRelation], ":")[0])});
    has_tree_ = has_tree_ && fields[kHead] != "_";
    sentence_[column::kPartOfSpeech].emplace_back(fields[kUpos]);
    for (const std::string_view name : kMorphology)
      sentence_[name].emplace_back(value_of(fields[kFeats], name));
    const std::string_view entity = value_of(fields[kMisc], "NER");
    sentence_[column::kEntity].push_back(entity == "_" ? "O" : read_span_label(entity, line, log_));
    has_labels_ = has_labels_ || entity != "_";
    brackets_.add(value_of(fields[kMisc], "Entity"), tree_.size() - 1);
  }

  void finish() {
    if (!sentence_.tokens.empty()) {
      for (std::size_t t = 0; t < sentence_.tokens.size(); ++t) restore_spelling(t);
      sentence_[column::kChunk] = derive_chunks(sentence_[column::kPartOfSpeech], tree_);
      add_tree();
      bracketed_.push_back(
          brackets_.heads(sentence_.tokens, sentence_[column::kPartOfSpeech], tree_));
      corpus_.sentences.push_back(std::move(sentence_));
    }
    sentence_ = {};
    lemmas_.clear();
    tree_.clear();
    has_tree_ = true;
    brackets_ = {};
    word_last_ = 0;
    glued_ = false;
  }

  /// A file with no `NER=` takes its entities from `Entity=`.
  void add_bracketed_mentions() {
    if (has_labels_) return;
    for (std::size_t s = 0; s < bracketed_.size(); ++s) {
      Sentence& sentence = corpus_.sentences[s];
      Strings& labels = sentence[column::kEntity];
      labels = label_mentions(bracketed_[s], labels.size());
      for (std::string& label : labels) label = read_span_label(label, sentence.line, log_);
    }
  }

 private:
  /// Heads that point outside the sentence make no tree, which matters only to those who want one.
  void add_tree() {
    if (!has_tree_ || std::ranges::max(tree_, {}, &Dependency::head).head > tree_.size()) return;
    for (const auto& [head, relation] : tree_) {
      sentence_[column::kHead].push_back(std::to_string(head));
      sentence_[column::kRelation].push_back(relation);
    }
  }

  /// Some treebanks keep what is written, as in ل + لعراق and مدينت + ها. The lemma tells the rest.
  void restore_spelling(std::size_t t) {
    std::string& form = sentence_.tokens[t];
    const std::string& tag = sentence_[column::kPartOfSpeech][t];
    if (lemmas_[t] == "_" || (tag != "NOUN" && tag != "ADJ" && tag != "PROPN" && tag != "PRON"))
      return;
    const Word lemma(lemmas_[t], Folding::light);
    if (sentence_.attached[t] && sentence_.tokens[t - 1] == "ل" && form.starts_with("ل")) {
      if (!lemma.text().starts_with("ل")) {
        form.insert(0, "ا");
      } else if (tag != "PROPN" && sentence_["Definite"][t] == "Def") {
        form.insert(0, "ال");
      }
    }
    constexpr std::string_view kTa = "ت";
    if (t + 1 < lemmas_.size() && sentence_.attached[t + 1] &&
        sentence_[column::kPartOfSpeech][t + 1] == "PRON" && form.ends_with(kTa) &&
        !lemma.text().ends_with(kTa) && sentence_["Number"][t] == "Sing") {
      form.replace(form.size() - kTa.size(), kTa.size(), "ة");
    }
  }

  ReadLog& log_;
  Corpus& corpus_;
  Sentence sentence_;
  Strings lemmas_;
  std::vector<Dependency> tree_;
  bool has_tree_ = true;
  bool has_labels_ = false;
  EntityBrackets brackets_;
  std::vector<std::vector<Mention>> bracketed_;  ///< For each sentence
  std::size_t word_last_ = 0;                    ///< The last ID of the current multiword token
  bool glued_ = false;
};

}  // namespace

void read_conllu(const CorpusSource& source, ReadLog& log, Corpus& corpus) {
  corpus.unit = Unit::segment;
  SentenceBuilder builder(log, corpus);
  for_each_line(
      open_input(source.path), source.encoding, [&](std::string_view row, std::size_t line) {
        row = trim(row);
        std::vector<std::string_view> fields = split(row, "\t");
        std::ranges::transform(fields, fields.begin(), trim);
        if (row.empty()) {
          builder.finish();
        } else if (row.starts_with('#')) {
          return;
        } else if (fields.size() != kFields || contains(fields, std::string_view())) {
          log.reject(line, "expected ", int{kFields}, " fields between tabs, none of them empty");
        } else {
          builder.add(fields, line);
        }
      });
  builder.finish();
  builder.add_bracketed_mentions();
}

}  // namespace arner
