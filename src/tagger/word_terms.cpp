#include "tagger/word_terms.hpp"

#include "text/function_words.hpp"
#include "text/stemmer.hpp"

namespace arner {
namespace {

/// For a model without a segmenter: the most that the article confirms, or else a leading و.
std::uint8_t proclitics_by_spelling(const Word& word) {
  std::uint8_t best = word.size() > 3 && word.letters()[0] == U'و' ? 1 : 0;
  for_each_name_reading(word, [&](std::uint8_t index) {
    if (confirmed_by_article(kProclitics[index], word.letters())) best = index;
  });
  return best;
}

}  // namespace

WordTerms::WordTerms(const Model& model, Pipeline& pipeline, NameFinder& finder,
                     std::span<const MentionType> types)
    : pipeline_(pipeline),
      finder_(finder),
      types_(types),
      proclitics_(model.find_column(column::kProclitics)),
      proclitics_plan_(model.plan({std::string(column::kProclitics)})),
      memo_(kMemoSize) {}

/// One spelling for all that share the current key, so that the model decides alike for them all.
Token WordTerms::usual_spelling() {
  const bool feminine = word_.size() > 1 && word_.letters().back() == U'ه';
  spelling_.assign(word_.text(0, word_.size() - (feminine ? 1 : 0))).append(feminine ? "ة" : "");
  return make_token(spelling_);
}

const Name* WordTerms::as_name(const Token& word) {
  const std::span<const Name> names = finder_.find({&word, 1}, {}, false);
  if (names.empty()) return nullptr;
  if (names[0].confidence > 0) return names.data();  // Here only a listed name has one.
  const MentionType& type = types_[names[0].words.type];
  // Alone, a word of these types is usually a noun that such names start with, as جامعة is.
  const bool is_noun =
      type.name == "MISC" || (type.name == "ORG" && !shuns_article(names[0].head.form));
  return type.is_name() && !is_noun ? names.data() : nullptr;
}

std::uint32_t WordTerms::rank_with_article(std::string_view word) {
  return finder_.rank(definite_.assign("ال").append(word));
}

/// Whether a word is far rarer with the article than without, as no noun is.
bool WordTerms::shuns_article(std::string_view word) {
  constexpr std::uint32_t kFarRarer = 8;
  return !word.starts_with("ال") && finder_.rank(word) < rank_with_article(word) / kFarRarer;
}

Token WordTerms::ordinary_host(const Token& word) {
  if (!may_have_proclitic(word.form)) return word;
  Reading reading;
  if (proclitics_) {
    pipeline_.start({&word, 1});
    pipeline_.run(proclitics_plan_);
    reading.proclitics = static_cast<std::uint8_t>(pipeline_.labels(*proclitics_)[0]);
  } else {
    reading.proclitics = proclitics_by_spelling(word_);
  }
  splitter_.reset();
  segments_.clear();
  const std::size_t host = splitter_.split(word, reading, segments_);
  return segments_[host];
}

/// Leaves the current word's host in its place, and returns whether that is a name.
bool WordTerms::take_off_proclitics() {
  // A conjunction comes off by itself, so that the rest is decided as it is without one.
  for (bool first = true;; first = false) {
    const Token whole = usual_spelling();
    const Name* name = as_name(whole);
    const Token host = name != nullptr && proclitics_ ? name->head : ordinary_host(whole);
    if (host.start == 0) return name != nullptr;

    const char32_t initial = word_.letters()[0];
    const bool conjunction = initial == U'و' || initial == U'ف';
    const Word rest(conjunction ? word_.text(1, word_.size()) : host.form, Folding::key);
    // Out of context, لبن is milk and not ل + بن.
    const bool too_short = rest.size() < 3 && initial != U'و';
    if (too_short || is_clitic(rest.letters()) || (conjunction && !first)) return name != nullptr;
    // Three ل are written as two, so للغة stands for ل + اللغة.
    const bool hides_lam = whole.form.starts_with("لل") && host.form.starts_with("ال") &&
                           rank_with_article(whole.form.substr(2)) < finder_.rank(host.form);
    word_ = hides_lam ? Word(definite_, Folding::key) : rest;
    if (!conjunction) return as_name(usual_spelling()) != nullptr;
  }
}

WordTerms::Term WordTerms::decide(const Token& word) {
  word_.assign(word.form, Folding::light);
  const std::size_t start = word_.letters().starts_with(U'و') ? 1 : 0;
  if (is_function_word(word_.letters().substr(start))) {
    return {.text = word_.text(start, word_.size()), .kind = ARNER_TERM_FUNCTION_WORD};
  }
  word_.assign(word.form, Folding::key);
  if (word_.size() == 0 || is_clitic(word_.letters())) return {};
  if (classify(word_.letters()[0]) != CharClass::arabic) return {.text = word_.text()};
  if (take_off_proclitics()) return {.text = word_.text(), .kind = ARNER_TERM_NAME};
  const auto [from, to] = search_stem(word_.letters());
  const std::u32string_view stem = word_.letters().substr(from, to - from);
  if (is_clitic(stem)) return {.text = word_.text()};
  // A tatweel keeps الله from matching له, and كانون from matching كان.
  return {.text = spelling_.assign(word_.text(from, to)).append(is_function_word(stem) ? "ـ" : "")};
}

WordTerms::Term WordTerms::of(const Token& word) {
  if (const std::optional<Term> known = remembered(word)) return *known;
  const Term term = decide(word);
  Memo& memo = memo_[word.hash % kMemoSize];
  if (term.text.size() <= memo.text.size()) {
    memo.spelling = word.hash;
    memo.size = static_cast<std::uint8_t>(term.text.copy(memo.text.data(), memo.text.size()));
    memo.kind = term.kind;
  }
  return term;
}

}  // namespace arner
