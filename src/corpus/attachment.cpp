#include "corpus/attachment.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "corpus/mentions.hpp"
#include "text/clitics.hpp"
#include "text/trees.hpp"
#include "text/unicode.hpp"

namespace arner {
namespace {

std::u32string letters_of(std::string_view token) {
  return std::u32string(Word(token, Folding::light).letters());
}

bool is_arabic(std::u32string_view letters) {
  return !letters.empty() &&
         std::ranges::all_of(letters, [](char32_t c) { return classify(c) == CharClass::arabic; });
}

/// The segments `first` up to `last`, as one written word.
struct Joined {
  std::size_t first;
  std::size_t last;
  std::size_t host;
  std::string form;
  Reading reading;
};

std::uint8_t find_proclitics(bool conjunction, char32_t particle, std::string_view hidden) {
  const auto* found = std::ranges::find_if(kProclitics, [&](const Proclitics& reading) {
    return reading.conjunction == conjunction && reading.hidden == hidden &&
           (particle == 0 ? reading.particles.empty() : contains(reading.particles, particle));
  });
  return static_cast<std::uint8_t>(found - kProclitics.begin());
}

/// Respells the host's end as it is written before a pronoun, and returns the reading.
std::uint8_t attach_pronoun(std::string& host, std::u32string_view pronoun) {
  const auto named = [](std::string_view label) {
    return static_cast<std::uint8_t>(std::ranges::find(kEnclitics, label, &Enclitic::label) -
                                     kEnclitics.begin());
  };
  const Word word(host, Folding::light);
  const auto respell = [&](std::string_view letter) {
    host.replace(word.source_offset(word.size() - 1), host.size(), letter);
  };
  if (pronoun == U"ني") return named("pron+ni");
  if (contains(std::array<std::string_view, 3>{"علي", "الي", "لدي"},
               Word(host, Folding::key).text())) {
    respell("ي");
    return named("pron+ya");
  }
  if (word.letters().ends_with(U'ة')) {
    respell("ت");
    return named("pron+ta");
  }
  if (word.letters().ends_with(U'ى')) respell("ا");
  return named("pron");
}

Joined join(const Strings& tokens, std::size_t first, std::size_t last) {
  Joined word{.first = first, .last = last, .host = first};
  const auto take = [&](std::u32string_view wanted) -> char32_t {
    const std::u32string letters = letters_of(tokens[word.host]);
    if (word.host + 1 == last || letters.size() != 1 || !contains(wanted, letters[0])) return 0;
    word.form += tokens[word.host++];
    return letters[0];
  };
  const bool conjunction = take(U"وف") != 0;
  const char32_t particle = take(U"بلكس");

  const std::u32string pronoun = word.host + 1 < last ? letters_of(tokens[last - 1]) : U"";
  const std::size_t host_end = is_pronoun(pronoun) ? last - 1 : last;
  std::string host;
  for (std::size_t t = word.host; t < host_end; ++t) host += tokens[t];

  std::string_view hidden;
  if (particle == U'ل' && host.starts_with("ال") && host != "الى" && host != "الي") {
    hidden = host.starts_with("الل") ? "ال" : "ا";
    host.erase(0, hidden.size());
  }
  word.reading.proclitics = find_proclitics(conjunction, particle, hidden);
  if (host_end < last) {
    word.reading.enclitic = attach_pronoun(host, pronoun);
    host += tokens[host_end];
  }
  word.form += host;
  return word;
}

std::vector<Joined> join_all(const Sentence& segmented) {
  const Strings& tokens = segmented.tokens;
  std::vector<Joined> words;
  for (std::size_t first = 0, last = 1; first < tokens.size(); first = last++) {
    if (is_arabic(letters_of(tokens[first]))) {
      while (last < tokens.size() && segmented.attached[last] &&
             is_arabic(letters_of(tokens[last])))
        ++last;
    }
    words.push_back(join(tokens, first, last));
  }
  return words;
}

std::size_t word_of(const std::vector<Joined>& words, std::size_t segment) {
  return std::ranges::upper_bound(words, segment, {}, &Joined::last) - words.begin();
}

Strings joined_heads(const Sentence& segmented, const std::vector<Joined>& words) {
  std::vector<std::uint32_t> owners;
  std::vector<std::uint32_t> hosts;
  for (const Joined& word : words) {
    owners.resize(word.last, static_cast<std::uint32_t>(hosts.size()));
    hosts.push_back(static_cast<std::uint32_t>(word.host));
  }
  std::vector<std::uint32_t> heads(words.size());
  heads_of_words(segmented.heads(), owners, hosts, heads.data());
  return head_labels(heads);
}

}  // namespace

std::vector<bool> guess_attachment(const Strings& segments) {
  std::vector<std::u32string> letters(segments.size() + 1);
  std::ranges::transform(segments, letters.begin(), letters_of);
  std::vector<bool> attached(segments.size());
  bool after_proclitic = false;
  bool after_host = false;
  for (std::size_t t = 0; t < segments.size(); ++t) {
    const std::u32string& own = letters[t];
    const std::u32string& next = letters[t + 1];
    const bool next_can_host =
        is_arabic(next) && (next.size() > 1 || is_pronoun(next) ||
                            (is_proclitic(next[0]) && (own == U"و" || own == U"ف")));
    const bool proclitic = own.size() == 1 && is_proclitic(own[0]) && next_can_host;
    // كم and كما are nearly always words.
    const bool enclitic = after_host && !proclitic && is_pronoun(own) && !own.starts_with(U"كم");
    attached[t] = after_proclitic || enclitic;
    after_proclitic = proclitic;
    after_host = !proclitic && !enclitic && own.size() > 1 && is_arabic(own);
  }
  return attached;
}

Sentence join_segments(const Sentence& segmented) {
  const std::vector<Joined> words = join_all(segmented);
  Sentence sentence{.line = segmented.line};
  for (const Joined& word : words) {
    sentence.tokens.push_back(word.form);
    sentence[column::kProclitics].emplace_back(kProclitics[word.reading.proclitics].label);
    sentence[column::kEnclitic].emplace_back(kEnclitics[word.reading.enclitic].label);
  }
  if (segmented.columns.contains(column::kHead))
    sentence[column::kHead] = joined_heads(segmented, words);
  for (const auto& [name, values] : segmented.columns) {
    if (sentence.columns.contains(name)) continue;
    if (!marks_spans(name)) {
      for (const Joined& word : words) sentence[name].push_back(values[word.host]);
      continue;
    }
    std::vector<Mention> mentions = find_mentions(values);
    for (Mention& mention : mentions) {
      mention.first = word_of(words, mention.first);
      mention.last = word_of(words, mention.last - 1) + 1;
    }
    sentence[name] = label_mentions(mentions, words.size());
  }
  return sentence;
}

bool has_attached_mentions(const Corpus& corpus) {
  if (!corpus.has(column::kEntity)) return false;
  for (const Sentence& sentence : corpus.sentences) {
    for (const auto& [first, last, type] : find_mentions(sentence.column(column::kEntity))) {
      if (is_pronominal(type) && is_arabic(letters_of(sentence.tokens[first])) &&
          (corpus.unit == Unit::word || sentence.attached[first])) {
        return true;
      }
    }
  }
  return false;
}

void add_clitic_columns(Sentence& segmented) {
  Strings proclitics;
  Strings enclitics;
  for (const Joined& word : join_all(segmented)) {
    proclitics.resize(word.last, std::string(kProclitics[word.reading.proclitics].label));
    enclitics.resize(word.last, std::string(kEnclitics[word.reading.enclitic].label));
  }
  segmented[column::kProclitics] = proclitics;
  segmented[column::kEnclitic] = enclitics;
}

std::vector<Sentence> name_starts(const Sentence& segmented) {
  std::vector<std::size_t> starts;
  for (const Mention& mention : find_mentions(segmented.column(column::kEntity)))
    starts.push_back(mention.first);
  if (starts.empty() && segmented.columns.contains(column::kPartOfSpeech)) {
    const Strings& tags = segmented.column(column::kPartOfSpeech);
    for (std::size_t t = 0; t < tags.size(); ++t) {
      if (tags[t] == "PROPN") starts.push_back(t);
    }
  }
  const std::vector<Joined> words = join_all(segmented);
  std::vector<Sentence> examples;
  for (const std::size_t start : starts) {
    const Joined& word = words[word_of(words, start)];
    if (start != word.host || !may_have_proclitic(word.form)) continue;
    examples.push_back({.tokens = {word.form}, .line = segmented.line});
    examples.back()[column::kNameProclitics].emplace_back(
        kProclitics[word.reading.proclitics].label);
  }
  return examples;
}

}  // namespace arner
