#include "train/lexicons.hpp"

#include <charconv>
#include <unordered_map>

#include "base/error.hpp"
#include "corpus/baseline.hpp"
#include "corpus/mentions.hpp"
#include "features/lexicon.hpp"
#include "text/name_list.hpp"
#include "text/text_reader.hpp"

namespace arner {
namespace {

using Format = LexiconSource::Format;
using TypeCounts = std::map<std::string, std::size_t>;

void add_names(const LexiconSource& source, LexiconBuilder& builder) {
  const std::uint32_t whole = class_named(source.word_class);
  const std::uint32_t part = class_named(source.word_class + " word");
  for_each_name(source.path, "", [&](std::string_view name, std::size_t) {
    if (builder.add(name, whole) < 2 || !source.single_words) return;
    for (const std::string_view word : split_blanks(name)) builder.add(word, part);
  });
}

/// "word class", as word2vec writes clusters, or "path word count", as Brown clustering does.
void add_classes(const LexiconSource& source, LexiconBuilder& builder) {
  for_each_line(open_for_reading(source.path), "", [&](std::string_view row, std::size_t line) {
    row = trim(row);
    if (row.empty()) return;
    auto cells = row.find('\t') == std::string_view::npos ? split_blanks(row) : split(row, "\t");
    if (cells.size() == 3 && cells[0].find_first_not_of("01") == std::string_view::npos)
      cells = {cells[1], cells[0]};
    if (cells.size() != 2)
      fail(Fault::argument, source.path, ":", line, ": expected a word and its class");
    const std::string_view value = trim(cells[1]);
    std::uint32_t number = 0;
    if (source.format == Format::numbers &&
        (std::from_chars(value.begin(), value.end(), number).ptr != value.end() || number == 0 ||
         number > kMaxLexiconClass)) {
      fail(Fault::argument, source.path, ":", line, ": '", value,
           "' is not a whole number from 1 to ", kMaxLexiconClass);
    }
    builder.add(cells[0], source.format == Format::numbers ? number : class_named(value));
  });
}

std::string key_of(std::string_view token) { return std::string(Word(token, Folding::key).text()); }

}  // namespace

std::vector<Lexicon> read_lexicons(const std::vector<LexiconSource>& sources) {
  std::map<std::string, LexiconBuilder> builders;
  for (const LexiconSource& source : sources) {
    const auto clash = source.format == Format::numbers ? LexiconBuilder::Clash::highest
                                                        : LexiconBuilder::Clash::mixture;
    LexiconBuilder& builder = builders.try_emplace(source.lexicon, clash).first->second;
    (source.format == Format::names ? add_names : add_classes)(source, builder);
  }
  std::vector<Lexicon> lexicons;
  lexicons.reserve(builders.size());
  for (auto& [name, builder] : builders)
    lexicons.push_back({.name = name, .index = builder.build()});
  return lexicons;
}

HashIndex frequent_classes(std::span<const Sentence* const> sentences) {
  std::unordered_map<std::string, TypeCounts> counts;
  for (const Sentence* sentence : sentences) {
    const Strings& labels = sentence->column(column::kEntity);
    for (std::size_t t = 0; t < labels.size(); ++t) {
      ++counts[key_of(sentence->tokens[t])][labels[t] == "O" ? labels[t] : labels[t].substr(2)];
    }
  }
  LexiconBuilder builder(LexiconBuilder::Clash::lowest);
  for (const auto& [word, types] : counts) builder.add(word, class_named(most_frequent(types)));
  return builder.build();
}

HashIndex triggers(std::span<const Sentence* const> sentences) {
  // The thesis sets a count for each class by hand. A share suits a corpus of any size.
  constexpr std::size_t kLeastCount = 3;
  constexpr std::size_t kLeastShare = 5;  // One time in so many
  std::unordered_map<std::string, std::pair<std::size_t, TypeCounts>> contexts;
  for (const Sentence* sentence : sentences) {
    const Strings& tokens = sentence->tokens;
    Strings next_type(tokens.size() + 1);
    for (const Mention& mention : find_mentions(sentence->column(column::kEntity)))
      next_type[mention.first] = mention.type;
    for (std::size_t t = 0; t < tokens.size(); ++t) {
      std::string context = key_of(tokens[t]);
      for (std::size_t words = 1; words <= std::min<std::size_t>(2, t + 1); ++words) {
        if (words == 2) context.insert(0, key_of(tokens[t - 1]) + ' ');
        auto& [total, types] = contexts[context];
        ++total;
        if (!next_type[t + 1].empty()) ++types[next_type[t + 1]];
      }
    }
  }
  LexiconBuilder builder(LexiconBuilder::Clash::mixture);
  for (const auto& [context, seen] : contexts) {
    for (const auto& [type, count] : seen.second) {
      if (count >= kLeastCount && count * kLeastShare >= seen.first)
        builder.add(context, class_named(type));
    }
  }
  return builder.build();
}

}  // namespace arner
