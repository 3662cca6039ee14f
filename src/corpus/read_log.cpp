#include "corpus/read_log.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "corpus/mentions.hpp"
#include "model/model.hpp"
#include "text/word.hpp"

namespace arner {
namespace {

/// A type on more rows than this is taken as meant.
constexpr std::size_t kRareType = 5;
constexpr std::size_t kMostFaultsShown = 200;

/// Whether one edit, or a swap of neighbours, turns one type into the other, whatever their case.
bool nearly_equal(std::string_view a, std::string_view b) {
  std::string shorter = ascii_upper(a.size() < b.size() ? a : b);
  const std::string longer = ascii_upper(a.size() < b.size() ? b : a);
  const std::size_t at = std::ranges::mismatch(shorter, longer).in1 - shorter.begin();
  if (longer.size() == shorter.size() + 1) return shorter.substr(at) == longer.substr(at + 1);
  if (longer.size() != shorter.size()) return false;
  if (at + 1 >= shorter.size() || shorter.substr(at + 1) == longer.substr(at + 1)) return true;
  std::swap(shorter[at], shorter[at + 1]);
  return shorter == longer;
}

/// A type without the case, accents and punctuation in which typists differ.
std::u32string bare(std::string_view type) {
  std::u32string letters(Word(type, Folding::key).letters());
  std::erase_if(letters, [](char32_t c) { return c == U'.' || c == U',' || c == U';'; });
  return letters;
}

bool is_slip_for(const std::string& type, const std::string& common) {
  // PER-NOM is one letter from PER-NAM, but each level is spelt as it should be.
  const MentionType own = split_level(type);
  const MentionType other = split_level(common);
  if (!own.level.empty() && own.name == other.name) return false;
  // A label run into the next, as in B-LOCI-PERS, is a slip too.
  return nearly_equal(type, common) || type.starts_with(common + "I-") ||
         type.starts_with(common + "B-");
}

}  // namespace

std::string ReadLog::accept_type(std::string_view type, std::size_t line) {
  std::string name = renamed_type(type, source_.rename);
  if (name != "O") lines_of_type_[name].push_back(line);
  return name;
}

std::map<std::string, std::string> ReadLog::settle_types() {
  std::vector<std::pair<std::string, std::size_t>> types;
  types.reserve(lines_of_type_.size());
  for (const auto& [type, lines] : lines_of_type_) types.emplace_back(type, lines.size());
  std::ranges::stable_sort(types, std::greater(), [](const auto& type) { return type.second; });
  if (types.size() >= kMaxLabels / 2) {
    fail(Fault::limit, source_.path, " has ", types.size(), " types, over the limit of ",
         (kMaxLabels / 2) - 1, "; are its labels in another column?");
  }

  std::map<std::string, std::string> settled;
  for (const auto& entry : types) {
    const std::string& type = entry.first;
    const auto same =
        std::ranges::find(types, bare(type), [](const auto& other) { return bare(other.first); });
    const auto meant = std::ranges::find_if(types, [&](const auto& other) {
      const auto by_old_name = [&](const auto& rename) {
        return rename.second == other.first && is_slip_for(type, rename.first);
      };
      return entry.second <= kRareType && other.second > 2 * entry.second &&
             (is_slip_for(type, other.first) || std::ranges::any_of(source_.rename, by_old_name));
    });
    std::string fault;
    if (contains(source_.types, type)) continue;
    if (same->first != type) {
      settled[type] = same->first;
    } else if (!source_.types.empty()) {
      fault = concat("the type ", type, " is not one of ", join(source_.types, ", "));
    } else if (meant != types.end()) {
      fault = concat("the type ", type, " looks like a slip for ", meant->first, "; use --rename ",
                     type, "=", meant->first, ", or list the true types with --types");
    }
    if (fault.empty()) continue;
    settled[type] = "O";
    for (const std::size_t line : lines_of_type_[type]) reject(line, fault);
  }
  return settled;
}

void ReadLog::finish(const Progress& progress) const {
  if (faults_.empty()) return;
  std::string list;
  std::size_t shown = 0;
  for (const auto& [line, fault] : faults_) {
    if (++shown > kMostFaultsShown) {
      list += concat("\nand ", faults_.size() - kMostFaultsShown, " more");
      break;
    }
    list += concat("\n", source_.path, ":", line, ": ", fault);
  }
  const std::string count =
      concat(faults_.size(), faults_.size() == 1 ? " row of " : " rows of ", source_.path);
  if (!source_.skip_bad_rows) {
    fail(Fault::argument, count, " cannot be understood; mend them or use --skip-bad-rows", list);
  }
  if (progress) progress(concat("ignoring the labels in ", count, list));
}

}  // namespace arner
