#include "train/feature_names.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"

namespace arner {
namespace {

struct Family {
  std::string_view name;
  std::string_view members;
};

constexpr auto kFamilies = std::to_array<Family>({
    {"basic", "word lex1 lex2 lex3 lex4 lex5 lex6"},
    {"lex1", "prefix:1"},
    {"lex2", "prefix:2"},
    {"lex3", "prefix:3"},
    {"lex4", "suffix:1"},
    {"lex5", "suffix:2"},
    {"lex6", "suffix:3"},
    {"pos", "column:pos"},
    {"bpc", "column:chunk"},
    {"aspect", "column:Aspect"},
    {"person", "column:Person"},
    {"definiteness", "column:Definite"},
    {"gender", "column:Gender"},
    {"number", "column:Number"},
    {"case", "column:Case"},
    {"mood", "column:Mood"},
    {"voice", "column:Voice"},
    {"clitic", "column:enclitic~pron"},
    {"conjunction", "column:proclitics~conj"},
    {"particle", "column:proclitics~prep"},
    {"morphology",
     "aspect person definiteness gender number article case mood voice clitic conjunction "
     "particle"},
    {"nat", "lookup:nat"},
    {"cap", "lookup:cap"},
    {"gaz", "lookup:gaz phrase:gaz"},
    {"mfc", "listed:mfc"},
    {"triggers", "listed:triggers@-1 phrase:triggers@-1"},
    {"word-ngrams", "word[-1]+word@0..1 word[-1]+word+word[1]@0"},
    {"stem-ngrams", "stem[-1]+stem@0..1 stem[-1]+stem+stem[1]@0"},
    {"char-ngrams", "ngrams:2@0 ngrams:3@0 ngrams:4@0"},
    {"clusters", "lookup:clusters"},
    {"vectors", "word:vectors"},
    {"projected",
     "projected-gaz projected-model projected-ngrams projected-heads projected-relations"},
    {"projected-gaz", "lookup:projected-names phrase:projected-names@0"},
    {"projected-model", "column:projected"},
    {"projected-ngrams", "projected-left projected-right projected-joint"},
    {"projected-left", "left:1:projected@0 left:2:projected@0 left:3:projected@0"},
    {"projected-right", "right:1:projected@0 right:2:projected@0 right:3:projected@0"},
    {"projected-joint", "around:1:projected@0 around:2:projected@0 around:3:projected@0"},
    {"projected-heads", "heads:1:projected@0 heads:2:projected@0 heads:3:projected@0"},
    {"projected-relations",
     "relations:1:projected@0 relations:2:projected@0 relations:3:projected@0"},
    // After Zhang and Nivre (2011). ParseState::Places says which token each offset stands for.
    {"parser",
     "key key[1] key[-1] key[2] affixes+column:pos affixes[1]+column:pos[1] "
     "column:pos+column:pos[1] key+column:pos[1] column:pos+key[1] key+key[1] "
     "column:pos[-1]+column:pos key[-1]+column:pos column:pos[-1]+key key[-1]+key[1] "
     "affixes+column:pos+affixes[1]+column:pos[1] suffix:1+column:pos+suffix:1[1]+column:pos[1] "
     "column:pos+column:pos[1]+column:pos[2] column:pos+key[1]+column:pos[2] "
     "column:pos+column:pos[1]+key[2] column:pos[1]+column:pos[2]+column:pos[3] "
     "column:pos[-1]+column:pos+column:pos[1] column:pos[-1]+column:pos+key[1] "
     "column:pos[-2]+column:pos[-1]+column:pos "
     "column:pos[-2]+column:pos[-1]+column:pos+column:pos[1] "
     "column:pos[-1]+column:pos+column:pos[1]+column:pos[2] "
     "column:pos[-4]+column:pos+column:pos[1] column:pos[-3]+column:pos+column:pos[1] "
     "column:pos+column:pos[1]+column:pos[4] column:pos+column:pos[1]+key[4] key+key[4] "
     "key[-3]+column:pos[-1]+column:pos key[-3]+key[-1] key[-3]+key[4] "
     "column:pos[-1]+column:pos+column:pos[1]+key[4] column:pos[-4]+column:pos[-1]+column:pos"},
});

/// The compiler folds a word's vector into weights for that word, so at run time they are words.
constexpr std::string_view kVectors = "vectors";
constexpr std::size_t kMostPairedAttributes = 8;

class Parser {
 public:
  explicit Parser(std::string_view name) : name_(name) {}

  // NOLINTNEXTLINE(misc-no-recursion): only through kFamilies, which nest three deep.
  void parse(std::string_view text, std::pair<int, int> window,
             std::vector<Template>& templates) const {
    const std::size_t at = text.find('@');
    if (at != std::string_view::npos) window = parse_window(text.substr(at + 1));
    text = text.substr(0, at);
    const auto* family = std::ranges::find(kFamilies, ascii_lower(text), &Family::name);
    if (family != kFamilies.end()) {
      for (const std::string_view member : split_blanks(family->members))
        parse(member, window, templates);
      return;
    }
    // A window says where the anchor stands from the token; a template, the reverse.
    Template pattern{.first = -window.second, .last = -window.first};
    for (const std::string_view atom : split(text, "+")) pattern.atoms.push_back(parse_atom(atom));
    if (const std::string fault = find_fault(pattern); !fault.empty()) refuse(fault);
    if (is_vector_template(pattern) && (pattern.atoms.size() > 1 || !pattern.folds()))
      refuse("vectors stand alone");
    intern(templates, pattern);
  }

 private:
  [[noreturn]] void refuse(std::string_view reason) const {
    fail(Fault::argument, "cannot use the feature '", name_, "': ", reason);
  }

  [[nodiscard]] int parse_number(std::string_view text) const {
    if (text.starts_with('+')) text.remove_prefix(1);
    std::int8_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end())
      refuse(concat("'", text, "' is not a small number"));
    return value;
  }

  [[nodiscard]] std::pair<int, int> parse_window(std::string_view text) const {
    const std::size_t dots = text.find("..");
    return {parse_number(text.substr(0, dots)),
            parse_number(dots == std::string_view::npos ? text : text.substr(dots + 2))};
  }

  [[nodiscard]] Atom parse_atom(std::string_view text) const {
    Atom atom;
    if (const std::size_t bracket = text.find('[');
        bracket != std::string_view::npos && text.ends_with(']')) {
      atom.offset = parse_number(text.substr(bracket + 1, text.size() - bracket - 2));
      text = text.substr(0, bracket);
    }
    const std::size_t colon = text.find(':');
    const std::string_view argument = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    const auto* kind =
        std::ranges::find(kKinds, ascii_lower(text.substr(0, colon)), &KindTraits::name);
    if (kind == kKinds.end()) {
      std::vector<std::string_view> known = {"labels", "no-labels"};
      for (const Family& family : kFamilies) known.push_back(family.name);
      for (const KindTraits& traits : kKinds) known.push_back(traits.name);
      refuse("the names are " + join(known, ", "));
    }
    Attribute& attribute = atom.attribute;
    attribute.kind = static_cast<Kind>(kind - kKinds.begin());
    if (argument.empty() != (kind->takes == KindTraits::Takes::nothing) && text != "word:vectors") {
      refuse(
          concat(kind->name, argument.empty() ? " needs" : " takes no", " argument after a colon"));
    }
    if (kind->is_context) {
      const auto parts = split(argument, ":");
      if (parts.size() != 2) refuse(concat("write it as ", kind->name, ":SIZE:LEXICON"));
      attribute.size = static_cast<std::uint8_t>(std::max(0, parse_number(parts[0])));
      attribute.source = parts[1];
    } else if (kind->takes == KindTraits::Takes::size) {
      attribute.size = static_cast<std::uint8_t>(std::max(0, parse_number(argument)));
    } else {
      const std::size_t tilde = argument.find('~');
      attribute.source = argument.substr(0, tilde);
      if (tilde != std::string_view::npos) attribute.part = argument.substr(tilde + 1);
    }
    return atom;
  }

  std::string_view name_;
};

}  // namespace

FeatureSet parse_features(const std::vector<std::string>& names, int window) {
  FeatureSet set{.templates = {Template{.atoms = {Atom()}}}};
  for (const std::string& name : names) {
    const std::string lower = ascii_lower(trim(name));
    if (lower == "labels" || lower == "no-labels") {
      set.earlier_labels = lower == "labels";
    } else {
      Parser(name).parse(trim(name), {-window, window}, set.templates);
    }
  }
  return set;
}

bool is_vector_template(const Template& pattern) {
  return std::ranges::any_of(pattern.atoms, [](const Atom& atom) {
    return atom.attribute.kind == Kind::word && atom.attribute.source == kVectors;
  });
}

void add_feature_pairs(std::vector<Template>& templates) {
  std::vector<Template> singles;
  for (const Template& pattern : templates) {
    const auto& [attribute, offset] = pattern.atoms[0];
    if (pattern.atoms.size() == 1 && offset == 0 && attribute.kind != Kind::bias &&
        !attribute.traits().many && !is_vector_template(pattern) &&
        singles.size() < kMostPairedAttributes) {
      singles.push_back(pattern);
    }
  }
  for (std::size_t i = 0; i < singles.size(); ++i) {
    for (std::size_t j = 0; j < singles.size(); ++j) {
      const Template& a = singles[i];
      const Template& b = singles[j];
      const Template together{.atoms = {a.atoms[0], b.atoms[0]},
                              .first = std::max(a.first, b.first),
                              .last = std::min(a.last, b.last)};
      if (i < j && together.first <= together.last) intern(templates, together);
      // One look-up serves both words of a pair of neighbours.
      const Template apart{.atoms = {a.atoms[0], {.attribute = b.atoms[0].attribute, .offset = 1}},
                           .first = std::max({a.first, b.first + 1, 0}),
                           .last = std::min({a.last, b.last + 1, 1})};
      if (apart.first <= apart.last) intern(templates, apart);
    }
  }
}

}  // namespace arner
