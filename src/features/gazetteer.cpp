#include "features/gazetteer.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "model/validate.hpp"
#include "text/name_list.hpp"

namespace arner {

std::uint64_t Gazetteer::fingerprint() const {
  std::uint64_t hash = checksum(names.slots().data(), names.slots().size_bytes());
  for (const std::string& type : types) hash = combine(hash, hash_text(type));
  return hash;
}

std::uint32_t GazetteerBuilder::class_of(std::string_view type) {
  if (!is_valid_name(type)) {
    fail(Fault::argument, "a gazetteer's type must be one word of UTF-8, such as PRODUCT");
  }
  const std::size_t index = intern(types_, type);
  if (types_.size() > kMaxLabels) fail(Fault::limit, "a gazetteer may have ", kMaxLabels, " types");
  return static_cast<std::uint32_t>(index + 1);
}

void GazetteerBuilder::count(std::size_t names, std::string_view origin) {
  count_ += names;
  if (count_ > kMaxListedNames)
    fail(Fault::limit, origin, " a gazetteer may have ", kMaxListedNames, " names");
}

void GazetteerBuilder::add(std::string_view name, std::uint32_t word_class, std::string_view origin,
                           std::size_t number) {
  if (const std::size_t bad = find_invalid_utf8(name); bad != std::string_view::npos) {
    throw Error(Fault::encoding, concat(origin, number, ": invalid UTF-8 at byte ", bad), bad);
  }
  if (names_.add(name, word_class) > kMaxPhraseWords) {
    fail(Fault::limit, origin, number, ": a name may have ", kMaxPhraseWords,
         " words; is there one name on each line?");
  }
  has_stops_ = has_stops_ || name.find_first_of(".!?") != std::string_view::npos ||
               name.find("؟") != std::string_view::npos;
}

void GazetteerBuilder::add_names(std::string_view type, std::span<const std::string_view> names) {
  const std::uint32_t word_class = class_of(type);
  count(names.size(), "too many names:");
  for (std::size_t i = 0; i < names.size(); ++i) add(names[i], word_class, "name ", i);
}

void GazetteerBuilder::add_file(std::string_view type, const std::string& path,
                                const std::string& encoding) {
  const std::uint32_t word_class = class_of(type);
  const std::string origin = path + ":";
  for_each_name(path, encoding, [&](std::string_view name, std::size_t line) {
    count(1, origin);
    add(name, word_class, origin, line);
  });
}

}  // namespace arner
