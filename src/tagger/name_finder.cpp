#include "tagger/name_finder.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace arner {

NameFinder::NameFinder(const Model& model, const Gazetteer* gazetteer, Pipeline& pipeline)
    : model_(model),
      pipeline_(pipeline),
      entities_(model.find_column(column::kEntity).value_or(Column())),
      name_proclitics_(model.find_column(column::kNameProclitics)),
      plan_(model.plan({entities_.name})),
      types_(span_types(entities_.labels)) {
  for (const std::string& type : types_) is_name_.push_back(split_level(type).is_name());
  if (gazetteer == nullptr) return;
  matcher_.emplace(*gazetteer);
  for (const std::string& type : gazetteer->types) {
    const std::string named = type + "-NAM";
    const bool has_levels = contains(types_, named) && !contains(types_, type);
    listed_types_.push_back(static_cast<std::uint32_t>(intern(types_, has_levels ? named : type)));
  }
}

void NameFinder::check(bool with_confidence) const {
  if (plan_.empty()) fail(Fault::unsupported, "this model has no stage that finds entities");
  if (with_confidence && !model_.stages[entities_.stage].gives_probabilities()) {
    fail(Fault::unsupported,
         "this model decides with an SVM, whose margins are not probabilities; ",
         "for confidences use a CRF or maximum-entropy model");
  }
}

std::uint8_t NameFinder::name_proclitics(const Token& word) {
  if (!name_proclitics_ || !may_have_proclitic(word.form)) return 0;
  return static_cast<std::uint8_t>(pipeline_.classify_alone(*name_proclitics_, word));
}

Token NameFinder::host(const Token& word, Reading reading) {
  pieces_.clear();
  const std::size_t index = splitter_.split(word, reading, pieces_);
  return pieces_[index];
}

Name NameFinder::from_span(const Span& span) {
  if (model_.stages[entities_.stage].unit == Unit::word) {
    const Token head =
        host(words_[span.first], {.proclitics = name_proclitics(words_[span.first])});
    return {.words = span,
            .head = head,
            .tail = span.last - span.first == 1 ? head : words_[span.last - 1]};
  }
  const Segmentation& split = pipeline_.segmentation();
  const std::uint32_t first = split.words[span.first];
  Name name{.words = {.first = first, .last = split.words[span.last - 1] + 1, .type = span.type},
            .head = split.segments[span.first],
            .tail = split.segments[span.last - 1]};
  // The segmenter cut the first word before anything knew that it starts a name.
  if (name_proclitics_ && is_name_[span.type] && span.first <= split.hosts[first] &&
      split.hosts[first] < span.last) {
    const bool ends_here = span.last - 1 == split.hosts[first];
    name.head = host(words_[first],
                     {.proclitics = name_proclitics(words_[first]),
                      .enclitic = ends_here ? split.readings[first].enclitic : std::uint8_t{0}});
    if (name.words.last == first + 1) name.tail = name.head;
  }
  return name;
}

bool NameFinder::is_common_word(const Token& word) const {
  return name_proclitics_ && model_.stages[name_proclitics_->stage].words.find(
                                 Word(word.form, Folding::light).hash()) != HashIndex::kMissing;
}

std::optional<Name> NameFinder::from_match(const GazetteerMatcher::Match& match) {
  const Token& word = words_[match.first];
  // With بنان listed, لبنان must not match: a known word is cut no further than the model cuts it.
  // Several words are better evidence, and yield only to one of the model's names.
  const auto rival = std::ranges::lower_bound(predicted_, match.first, {},
                                              [](const Name& name) { return name.words.first; });
  const bool contested =
      match.words == 1 || (rival != predicted_.end() && rival->words.first == match.first);
  if (contested && match.proclitics != 0 &&
      kProclitics[name_proclitics(word)].letters() < kProclitics[match.proclitics].letters() &&
      is_common_word(word)) {
    return std::nullopt;
  }
  const std::uint32_t last = match.first + match.words;
  const Token head = host(word, {.proclitics = match.proclitics});
  return Name{.words = {.first = match.first, .last = last, .type = listed_types_[match.type]},
              .head = head,
              .tail = match.words == 1 ? head : words_[last - 1],
              .confidence = 1};
}

void NameFinder::add_listed_names() {
  if (!matcher_) return;
  names_.swap(predicted_);
  names_.clear();
  auto next = predicted_.begin();
  std::uint32_t claimed = 0;
  // Listed names inside `next` stand at the end of names_, until it is known whether that survives.
  std::size_t provisional = 0;
  const auto keep_next = [&] {
    names_.resize(names_.size() - std::exchange(provisional, 0));
    names_.push_back(*next++);
  };
  for (const GazetteerMatcher::Match& match : matcher_->find(words_)) {
    const std::optional<Name> listed = match.first < claimed ? std::nullopt : from_match(match);
    if (!listed) continue;
    const auto [first, last, type] = listed->words;
    while (next != predicted_.end() && next->words.last <= first) keep_next();
    if (next != predicted_.end() && next->words.type == type && next->words.first <= first &&
        last <= next->words.last && next->words != listed->words) {
      ++provisional;
    } else {
      provisional = 0;
      while (next != predicted_.end() && next->words.first < last) ++next;
    }
    names_.push_back(*listed);
    claimed = last;
  }
  while (next != predicted_.end()) keep_next();
}

std::span<const Name> NameFinder::find(std::span<const Token> words,
                                       std::span<const SuppliedColumn> supplied,
                                       bool with_confidence) {
  words_ = words;
  if (matcher_) matcher_->prefetch(words);
  pipeline_.start(words, supplied);
  pipeline_.run(plan_);
  splitter_.reset();
  names_.clear();
  for_each_span(pipeline_.labels(entities_), [&](const Span& span) {
    Name name = from_span(span);
    if (!names_.empty() && name.head.start < names_.back().tail.end) return;
    if (with_confidence)
      name.confidence = static_cast<float>(pipeline_.probability(entities_, span));
    names_.push_back(name);
  });
  add_listed_names();
  return names_;
}

}  // namespace arner
