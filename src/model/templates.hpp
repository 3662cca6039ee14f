// What a stage looks at. features/ computes it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace arner {

/// How many tokens away a feature may look, and how many away it may score.
inline constexpr int kMaxReach = 4;
inline constexpr std::size_t kMaxAtoms = 4;
/// The most tokens on one side of a context, or above it in the tree.
inline constexpr std::size_t kMaxContext = 3;

enum class Kind : std::uint8_t {
  bias,
  word,          ///< The light normal form
  key,           ///< The form folded as for a key
  prefix,        ///< The first `size` letters
  suffix,        ///< The last `size` letters
  stem,          ///< The light stem
  affixes,       ///< What the light stemmer takes off the front
  shape,         ///< Runs of Arabic, capitals, small letters, digits and symbols
  length,        ///< In letters
  article,       ///< Whether ال stands at the start, or after proclitics
  listed,        ///< The word's class in lexicon `source`
  lookup,        ///< The same, with proclitics allowed
  phrase_start,  ///< The word, proclitics allowed, if an entry of several words starts with it
  ngrams,        ///< Every run of `size` letters
  splits,        ///< For each way to cut off clitics, the host's class in lexicon `source`
  odds,          ///< For each way, how the host's number in `source` compares with the word's
  phrase,        ///< The class of an entry of several words that covers the token, and where
  column,        ///< The label in column `source`, or whether it contains `part`
  // Format 2 adds these. The first five give the class that lexicon `source` has for a context.
  left,       ///< The `size` tokens before
  right,      ///< The `size` tokens after
  around,     ///< Both, about a run of tokens that covers this one
  heads,      ///< The words that head the `size` subtrees around the token
  relations,  ///< The relations of the token's subtree and those around it, `size` in all
  governor,   ///< The label in column `source` of the token's head
  arc,        ///< Which way and roughly how far the token's head is
};

struct KindTraits {
  enum class Takes : std::uint8_t { nothing, size, lexicon, column };

  std::string_view name;
  Takes takes = Takes::nothing;
  bool many = false;        ///< Gives several values, so cannot be joined to another atom
  bool contextual = false;  ///< Depends on more than one word's spelling
  bool is_context = false;  ///< Takes a size as well as its lexicon
  bool reads_tree = false;
};

/// In the order of Kind. Files hold the names.
inline constexpr std::array<KindTraits, 25> kKinds = {{
    {.name = "bias"},
    {.name = "word"},
    {.name = "key"},
    {.name = "prefix", .takes = KindTraits::Takes::size},
    {.name = "suffix", .takes = KindTraits::Takes::size},
    {.name = "stem"},
    {.name = "affixes"},
    {.name = "shape"},
    {.name = "length"},
    {.name = "article"},
    {.name = "listed", .takes = KindTraits::Takes::lexicon},
    {.name = "lookup", .takes = KindTraits::Takes::lexicon},
    {.name = "phrase-start", .takes = KindTraits::Takes::lexicon},
    {.name = "ngrams", .takes = KindTraits::Takes::size, .many = true},
    {.name = "splits", .takes = KindTraits::Takes::lexicon, .many = true},
    {.name = "odds", .takes = KindTraits::Takes::lexicon, .many = true},
    {.name = "phrase", .takes = KindTraits::Takes::lexicon, .contextual = true},
    {.name = "column", .takes = KindTraits::Takes::column, .contextual = true},
    {.name = "left", .takes = KindTraits::Takes::lexicon, .contextual = true, .is_context = true},
    {.name = "right", .takes = KindTraits::Takes::lexicon, .contextual = true, .is_context = true},
    {.name = "around", .takes = KindTraits::Takes::lexicon, .contextual = true, .is_context = true},
    {.name = "heads",
     .takes = KindTraits::Takes::lexicon,
     .contextual = true,
     .is_context = true,
     .reads_tree = true},
    {.name = "relations",
     .takes = KindTraits::Takes::lexicon,
     .contextual = true,
     .is_context = true,
     .reads_tree = true},
    {.name = "governor",
     .takes = KindTraits::Takes::column,
     .contextual = true,
     .reads_tree = true},
    {.name = "arc", .contextual = true, .reads_tree = true},
}};

/// Something that a token has.
struct Attribute {
  Kind kind = Kind::bias;
  std::uint8_t size = 0;
  std::string source;
  std::string part;

  [[nodiscard]] const KindTraits& traits() const { return kKinds[static_cast<std::size_t>(kind)]; }
  friend bool operator==(const Attribute&, const Attribute&) = default;
};

/// An attribute of the token `offset` away from a template's anchor.
struct Atom {
  Attribute attribute;
  int offset = 0;

  friend bool operator==(const Atom&, const Atom&) = default;
};

/// A conjunction of atoms. Each combination of their values is a feature, which scores the tokens
/// `first` to `last` away from its anchor, with a slot of weights for each.
struct Template {
  std::vector<Atom> atoms;
  int first = 0;
  int last = 0;

  [[nodiscard]] std::size_t slots() const { return last - first + 1; }
  /// Whether one word's spelling decides it, so that its weights fold into the word's row.
  [[nodiscard]] bool folds() const;
  friend bool operator==(const Template&, const Template&) = default;
};

/// Why the template cannot run, or nothing.
std::string find_fault(const Template& pattern);

/// The attributes that a word's row carries for the templates that do not fold.
std::vector<Attribute> carried_attributes(const std::vector<Template>& templates);

/// How many tokens away the templates that fold score.
int folded_reach(const std::vector<Template>& templates);

}  // namespace arner
