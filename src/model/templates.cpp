#include "model/templates.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/strings.hpp"

namespace arner {

bool Template::folds() const {
  return std::ranges::all_of(atoms, [](const Atom& atom) {
    return atom.offset == 0 && !atom.attribute.traits().contextual;
  });
}

std::string find_fault(const Template& pattern) {
  if (pattern.atoms.empty() || pattern.atoms.size() > kMaxAtoms) {
    return concat("a feature joins 1 to ", kMaxAtoms, " attributes");
  }
  if (pattern.first > pattern.last) return "a feature's window runs backwards";
  int reach = std::max(-pattern.first, pattern.last);
  for (const auto& [attribute, offset] : pattern.atoms) {
    reach = std::max(reach, std::abs(offset));
    if (attribute.traits().many && (pattern.atoms.size() > 1 || offset != 0)) {
      return concat(attribute.traits().name, " has several values, so it must stand alone");
    }
    if (attribute.traits().takes == KindTraits::Takes::size && attribute.size == 0) {
      return concat(attribute.traits().name, " needs a size of 1 or more");
    }
    if (attribute.traits().is_context && (attribute.size == 0 || attribute.size > kMaxContext)) {
      return concat(attribute.traits().name, " needs a size of 1 to ", kMaxContext);
    }
  }
  return reach > kMaxReach ? concat("a feature may reach at most ", kMaxReach, " tokens") : "";
}

std::vector<Attribute> carried_attributes(const std::vector<Template>& templates) {
  std::vector<Attribute> carried;
  for (const Template& pattern : templates) {
    if (pattern.folds()) continue;
    for (const auto& [attribute, offset] : pattern.atoms) {
      if (attribute.kind == Kind::phrase) {
        intern(carried, Attribute{.kind = Kind::phrase_start, .source = attribute.source});
        intern(carried, Attribute{.kind = Kind::key});
      } else if (attribute.traits().is_context && attribute.kind != Kind::relations) {
        intern(carried, Attribute{.kind = Kind::key});
      } else if (!attribute.traits().contextual) {
        intern(carried, attribute);
      }
    }
  }
  return carried;
}

int folded_reach(const std::vector<Template>& templates) {
  int reach = 0;
  for (const Template& pattern : templates) {
    if (pattern.folds()) reach = std::max({reach, -pattern.first, pattern.last});
  }
  return reach;
}

}  // namespace arner
