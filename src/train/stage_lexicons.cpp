#include "train/stage_lexicons.hpp"

#include "base/strings.hpp"
#include "train/feature_names.hpp"
#include "train/lexicons.hpp"

namespace arner {

StageLexicons::StageLexicons(std::vector<Template> templates, std::vector<Lexicon> drawn,
                             const StageCorpus& corpus, ModelBuilder& builder)
    : corpus_(corpus), templates_(std::move(templates)), fixed_(std::move(drawn)) {
  std::map<std::string, std::string> stored;
  for (const Lexicon& lexicon : fixed_) stored[lexicon.name] = builder.add(lexicon);
  for (Template& pattern : templates_) {
    for (auto& [attribute, offset] : pattern.atoms) {
      std::string& name = attribute.source;
      if (attribute.traits().takes != KindTraits::Takes::lexicon) continue;
      if ((name == kFrequentClassLexicon || name == kTriggerLexicon) && !stored.contains(name)) {
        learned_.push_back(name);
        stored[name] = builder.add(learn(name, 0, 0));
      }
      if (stored.contains(name)) {
        name = stored[name];
      } else {
        builder.provide_lexicon(name);
      }
    }
  }
  std::ranges::copy(builder.model().lexicons, std::back_inserter(fixed_));
}

Lexicon StageLexicons::learn(const std::string& name, std::size_t from, std::size_t to) const {
  std::vector<const Sentence*> others;
  for (std::size_t s = 0; s < corpus_.training_size(); ++s) {
    if (s < from || s >= to) others.push_back(&corpus_.sentences[s]);
  }
  return {.name = name,
          .index = name == kTriggerLexicon ? triggers(others) : frequent_classes(others)};
}

Model StageLexicons::without(std::size_t from, std::size_t to) const {
  Model model;
  for (const std::string& name : learned_) model.lexicons.push_back(learn(name, from, to));
  std::ranges::copy(fixed_, std::back_inserter(model.lexicons));
  return model;
}

}  // namespace arner
