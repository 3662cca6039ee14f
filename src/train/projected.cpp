#include "train/projected.hpp"

#include <unordered_map>

#include "base/error.hpp"
#include "corpus/baseline.hpp"
#include "corpus/mentions.hpp"
#include "features/context_features.hpp"
#include "features/lexicon.hpp"
#include "features/surroundings.hpp"
#include "train/feature_names.hpp"
#include "train/stage_corpus.hpp"

namespace arner {
namespace {

/// How often a name or a context occurs, and how often with a mention of each type.
struct Evidence {
  std::size_t occurrences = 0;
  std::map<std::string, std::size_t> types;

  /// The commonest type with its share in fifths, smoothed so that one sighting is weak. 0 if that
  /// is under a fifth.
  [[nodiscard]] std::uint32_t word_class() const {
    if (types.empty()) return 0;
    const std::string& type = most_frequent(types);
    const std::size_t fifths = 5 * types.at(type) / (occurrences + 2);
    return fifths == 0 ? 0 : class_named(type + std::to_string(fifths));
  }
};

/// The values that Kind::key gives the tokens.
std::vector<std::uint32_t> keys_of(const Sentence& sentence) {
  std::vector<std::uint32_t> keys;
  keys.reserve(sentence.tokens.size());
  for (const std::string& token : sentence.tokens) {
    keys.push_back(
        static_cast<std::uint32_t>(Word(Word(token, Folding::light).text(), Folding::key).hash()));
  }
  return keys;
}

/// Whether tokens `first` up to `last` are where a context of this kind finds the mention.
bool frames(Kind kind, std::size_t first, std::size_t last, const Mention& mention) {
  const bool starts = first == mention.first;
  const bool ends = last == mention.last;
  if (kind == Kind::left) return starts;
  if (kind == Kind::right) return ends;
  return kind != Kind::around || (starts && ends);
}

/// Calls `visit(key, type)` for each context, with the type of the mention in it, or null.
template <class Visit>
void for_each_use(const Sentence& sentence, std::span<const Attribute> attributes, Visit visit) {
  const std::vector<Mention> mentions = find_mentions(sentence.column(column::kEntity));
  std::vector<const Mention*> covering(sentence.tokens.size());
  for (const Mention& mention : mentions)
    std::fill_n(&covering[mention.first], mention.last - mention.first, &mention);

  const std::vector<std::uint32_t> keys = keys_of(sentence);
  std::vector<std::uint32_t> heads;
  std::vector<std::uint32_t> relations;
  for (const Attribute& attribute : attributes) {
    if (attribute.traits().reads_tree && heads.empty()) heads = sentence.heads();
    const bool on_relations = attribute.kind == Kind::relations;
    if (on_relations && relations.empty()) {
      for (const std::string& relation : sentence.column(column::kRelation))
        relations.push_back(column_value({}, relation));
    }
    const Surroundings surroundings{.tokens = keys.size(),
                                    .words = on_relations ? relations.data() : keys.data(),
                                    .heads = heads.data()};
    for_each_context(
        attribute, surroundings, [&](std::uint64_t key, std::size_t first, std::size_t last) {
          const Mention* mention = covering[first];
          visit(key, mention != nullptr && frames(attribute.kind, first, last, *mention)
                         ? &mention->type
                         : nullptr);
        });
  }
}

void require_projected(const StageRecipe& stage) {
  if (stage.projected.empty()) {
    fail(Fault::argument,
         "a feature draws on projected labels, so name the output of `arner project` with "
         "--projected, or with `projected` in the recipe's stage");
  }
}

/// The attributes that read a lexicon.
std::vector<Attribute> readers_of(std::string_view lexicon,
                                  const std::vector<Template>& templates) {
  std::vector<Attribute> readers;
  for (const Template& pattern : templates) {
    for (const auto& [attribute, offset] : pattern.atoms) {
      if (attribute.traits().takes == KindTraits::Takes::lexicon && attribute.source == lexicon)
        intern(readers, attribute);
    }
  }
  return readers;
}

/// The mentions themselves.
HashIndex draw_names(std::span<const Sentence> sentences) {
  // Every prefix of a mention has an entry, so that counting knows when to stop.
  std::unordered_map<std::uint64_t, std::pair<std::string, Evidence>> phrases;
  for (const Sentence& sentence : sentences) {
    const std::vector<std::uint32_t> keys = keys_of(sentence);
    for (const auto& [first, last, type] : find_mentions(sentence.column(column::kEntity))) {
      if (last - first > kMaxPhraseWords) continue;
      std::uint64_t hash = 0;
      for (std::size_t t = first; t < last; ++t) phrases.try_emplace(hash = combine(hash, keys[t]));
      auto& [text, evidence] = phrases[hash];
      text = join(std::span(sentence.tokens).subspan(first, last - first), " ");
      ++evidence.types[type];
    }
  }
  for (const Sentence& sentence : sentences) {
    const std::vector<std::uint32_t> keys = keys_of(sentence);
    for (std::size_t first = 0; first < keys.size(); ++first) {
      std::uint64_t hash = 0;
      for (const std::uint32_t key : std::span(keys).subspan(first)) {
        const auto found = phrases.find(hash = combine(hash, key));
        if (found == phrases.end()) break;
        ++found->second.second.occurrences;
      }
    }
  }
  LexiconBuilder builder(LexiconBuilder::Clash::lowest);
  for (const auto& [hash, phrase] : phrases) {
    if (const std::uint32_t word_class = phrase.second.word_class())
      builder.add(phrase.first, word_class);
  }
  return builder.build();
}

/// The contexts of mentions, of each attribute's kind and size.
HashIndex draw_contexts(std::span<const Sentence> sentences,
                        std::span<const Attribute> attributes) {
  // Two passes, because contexts that never hold a mention are most, and need no memory.
  std::unordered_map<std::uint64_t, Evidence> contexts;
  for (const Sentence& sentence : sentences) {
    for_each_use(sentence, attributes, [&](std::uint64_t key, const std::string* type) {
      if (type != nullptr) ++contexts[key].types[*type];
    });
  }
  for (const Sentence& sentence : sentences) {
    for_each_use(sentence, attributes, [&](std::uint64_t key, const std::string* /*type*/) {
      if (const auto found = contexts.find(key); found != contexts.end())
        ++found->second.occurrences;
    });
  }
  std::vector<HashIndex::Entry> entries;
  for (const auto& [key, evidence] : contexts) {
    if (const std::uint32_t word_class = evidence.word_class())
      entries.push_back({.hash = key, .value = word_class << 1U});
  }
  std::ranges::sort(entries, {}, &HashIndex::Entry::hash);
  return HashIndex(entries);
}

}  // namespace

std::vector<Lexicon> draw_lexicons(const StageRecipe& stage, const std::vector<Template>& templates,
                                   Unit unit, ModelBuilder& builder, const CorpusReader& read,
                                   const Progress& progress) {
  const std::vector<Attribute> names = readers_of(kProjectedNames, templates);
  const std::vector<Attribute> contexts = readers_of(kProjectedContexts, templates);
  if (names.empty() && contexts.empty()) return {};
  require_projected(stage);
  Stage shape;
  for (const Attribute& attribute : contexts) {
    if (!attribute.traits().is_context)
      fail(Fault::argument, "the lexicon '", kProjectedContexts,
           "' holds contexts; its names are in '", kProjectedNames, "'");
    shape.templates.push_back({.atoms = {{.attribute = attribute}}});
  }

  // Names are drawn from the tokens as written, which among segments are free of clitics.
  std::vector<Sentence> written;
  std::vector<Sentence> fitted;
  for (const CorpusSource& source : stage.projected) {
    Corpus corpus = read_stage_corpus(source, column::kEntity, read, progress);
    if (!names.empty()) std::ranges::copy(corpus.sentences, std::back_inserter(written));
    if (contexts.empty()) continue;
    fit_to_stage(corpus, column::kEntity, unit, columns_read(shape), builder);
    std::ranges::move(corpus.sentences, std::back_inserter(fitted));
  }
  std::vector<Lexicon> drawn;
  if (!names.empty())
    drawn.push_back({.name = std::string(kProjectedNames), .index = draw_names(written)});
  if (!contexts.empty())
    drawn.push_back(
        {.name = std::string(kProjectedContexts), .index = draw_contexts(fitted, contexts)});
  return drawn;
}

StageRecipe projected_model_for(const StageRecipe& stage) {
  require_projected(stage);
  return {
      .on_segments = stage.on_segments,
      .classifiers = {{.column = std::string(kProjectedColumn),
                       .features = {"basic", "stem", "shape", "affixes", "char-ngrams", "length@0"},
                       .learner = {.optimizer = Optimizer::adagrad,
                                   .iterations = 5,
                                   .miss_cost = 2,
                                   .dropout = 0.4}}},
      .train = stage.projected,
      .min_count = 2,
      .prune = 0.1,
      .vocabulary = stage.vocabulary,
      .rows = std::min<std::size_t>(stage.rows, 30000)};
}

}  // namespace arner
