#include "tagger/session.hpp"

#include "base/error.hpp"
#include "text/text_reader.hpp"

namespace arner {
namespace {

bool has(std::uint32_t flags, std::uint32_t flag) { return (flags & flag) != 0; }

void check_size(std::size_t bytes) {
  if (bytes > kMaxTextBytes) {
    fail(Fault::limit, "the text has ", bytes, " bytes, over the limit of ", kMaxTextBytes >> 20U,
         " MiB for one call; pass it in pieces");
  }
}

/// How many words to keep of a sentence that goes on past them; `names` loses the others'. The rest
/// are tagged again with what follows, so that no name is cut in two or loses the words before it.
std::size_t safe_cut(std::size_t words, std::span<const Name>& names) {
  std::size_t cut = words - (2 * kMaxPhraseWords);
  for (; !names.empty(); names = names.first(names.size() - 1)) {
    const auto [first, last, type] = names.back().words;
    if (last <= cut) break;
    if (first < words / 2) return last;  // Always make progress.
    cut = std::min<std::size_t>(cut, first - kMaxReach);
  }
  return cut;
}

}  // namespace

Session::Session(const Model& model, const Gazetteer* gazetteer, const simd::Kernels& kernels)
    : model_(model),
      scanner_(kernels),
      pipeline_(model, kernels),
      finder_(model, gazetteer, pipeline_),
      analyzer_(model, pipeline_),
      labels_(span_labels(finder_.types())) {
  for (const std::string& type : finder_.types()) types_.push_back(split_level(type));
}

void Session::start(std::uint32_t flags) {
  finder_.check(has(flags, ARNER_WITH_CONFIDENCE));
  entities_.clear();
  tokens_.clear();
  keys_.clear();
}

std::string_view Session::key_of(const Name& name, std::span<const Token> words) {
  key_.clear();
  const auto add = [&](const Token& token) {
    word_.assign(token.form, Folding::key);
    append_to_key(key_, word_);
  };
  add(name.head);
  for (std::size_t t = name.words.first + 1; t + 1 < name.words.last; ++t) add(words[t]);
  if (name.tail.start != name.head.start) add(name.tail);
  return keys_.store({key_});
}

void Session::report(std::span<const Token> words, std::span<const Name> names,
                     std::size_t sentence, std::uint32_t flags) {
  for (const Name& name : names) {
    const std::string_view key =
        has(flags, ARNER_WITH_KEYS) ? key_of(name, words) : std::string_view();
    entities_.push_back({.type = types_[name.words.type].name.c_str(),
                         .start = name.head.start,
                         .end = name.tail.end,
                         .word_start = words[name.words.first].start,
                         .word_end = words[name.words.last - 1].end,
                         .key = key.data(),
                         .key_length = key.size(),
                         .confidence = has(flags, ARNER_WITH_CONFIDENCE) ? name.confidence : 0,
                         .level = types_[name.words.type].level.c_str()});
  }
  if (!has(flags, ARNER_WITH_TOKENS)) return;
  const std::size_t base = tokens_.size();
  const bool with_confidence = has(flags, ARNER_WITH_CONFIDENCE);
  for (std::size_t t = 0; t < words.size(); ++t) {
    tokens_.push_back({.label = labels_[0].c_str(),
                       .start = words[t].start,
                       .end = words[t].end,
                       .sentence = sentence,
                       .confidence = with_confidence ? finder_.probability_outside(t) : 0});
  }
  for (const Name& name : names) {
    const auto [first, last, type] = name.words;
    // A word keeps its own label, and not that of the pronoun on it.
    if (tokens_[base + first].label != labels_[0].c_str()) continue;
    for (std::size_t t = first; t < last; ++t) {
      tokens_[base + t].label =
          labels_[t == first ? begin_label(type) : inside_label(type)].c_str();
      tokens_[base + t].confidence = with_confidence ? name.confidence : 0;
    }
  }
}

void Session::scan(std::string_view text, std::uint32_t flags) {
  check_size(text.size());
  scanner_.reset(text, has(flags, ARNER_SKIP_INVALID_UTF8));
}

/// Calls `visit(words, names, sentence)` with each sentence, or each piece of a long one.
template <class Visit>
void Session::for_each_sentence(bool with_confidence, Visit visit) {
  std::size_t sentence = 0;
  for (std::span<const Token> words; !(words = finder_.next_sentence(scanner_)).empty();) {
    std::span<const Name> names = finder_.find(words, {}, with_confidence);
    if (words.size() < Scanner::kMaxWords) [[likely]] {
      visit(words, names, sentence++);
    } else {
      const std::size_t kept = safe_cut(words.size(), names);
      visit(words.first(kept), names, sentence);
      if (kept < words.size()) scanner_.rewind_to(words[kept]);
    }
  }
}

void Session::tag(std::string_view text, std::uint32_t flags) {
  scan(text, flags);
  start(flags);
  for_each_sentence(has(flags, ARNER_WITH_CONFIDENCE), [&](auto words, auto names, auto sentence) {
    report(words, names, sentence, flags);
  });
}

void Session::tag_tokens(std::span<const std::string_view> tokens,
                         std::span<const SuppliedColumn> columns, std::uint32_t flags) {
  start(flags);
  given_.clear();
  std::size_t offset = 0;
  for (const std::string_view token : tokens) {
    check_size(offset + token.size());
    const std::size_t bad =
        has(flags, ARNER_SKIP_INVALID_UTF8) ? std::string_view::npos : find_invalid_utf8(token);
    if (bad != std::string_view::npos) fail_invalid_utf8(offset + bad);
    given_.push_back(make_token(token, offset));
    offset += token.size() + 1;
  }
  if (given_.empty()) return;
  const std::span found = finder_.find(given_, columns, has(flags, ARNER_WITH_CONFIDENCE));
  given_names_.assign(found.begin(), found.end());
  // An empty token is no name, whatever the words around it suggest.
  std::erase_if(given_names_, [](const Name& name) { return name.head.start == name.tail.end; });
  report(given_, given_names_, 0, flags | ARNER_WITH_TOKENS);
}

std::span<arner_segment> Session::analyze(std::string_view text, std::uint32_t flags) {
  scan(text, flags);
  return analyzer_.analyze(scanner_);
}

TermStream& Session::start_terms() {
  finder_.check(false);
  if (!terms_) terms_.emplace(model_, pipeline_, finder_, types_);
  terms_->clear();
  return *terms_;
}

std::span<const arner_term> Session::document_terms(std::string_view text, std::uint32_t flags) {
  scan(text, flags);
  TermStream& stream = start_terms();
  for_each_sentence(false,
                    [&](auto words, auto names, auto) { stream.add_sentence(words, names); });
  return stream.terms();
}

std::span<const arner_term> Session::query_terms(std::string_view text, std::uint32_t flags) {
  scan(text, flags);
  TermStream& stream = start_terms();
  stream.add_query(text, scanner_);
  if (has(flags, ARNER_AS_PREFIX)) stream.add_prefixes(text);
  return stream.terms();
}

}  // namespace arner
