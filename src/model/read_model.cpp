#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "model/format.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"

namespace arner {
namespace {

/// Turns verified tables into a Model whose arrays point into the file.
class Unpacker {
 public:
  explicit Unpacker(const Bytes& bytes) : bytes_(bytes), text_budget_(bytes.size()) {}

  template <class Table>
  auto each(const flatbuffers::Vector<flatbuffers::Offset<Table>>& tables) {
    std::vector<decltype(this->unpack(*tables[0]))> items;
    for (const Table* table : tables) items.push_back(unpack(*table));
    return items;
  }

  template <class T>
  Array<T> array(const flatbuffers::Vector<T>& items) {
    if (reinterpret_cast<std::uintptr_t>(items.Data()) % alignof(T) != 0) {
      fail(Fault::model, "a table is misaligned");
    }
    return {{items.data(), items.size()}, bytes_.owner()};
  }

  template <class Enum, class Table, class Name>
  static Enum named(const Table& table, Name name_of, const flatbuffers::String& name) {
    const auto* found = std::ranges::find(table, name.string_view(), name_of);
    if (found == table.end())
      fail(Fault::model, "it uses a feature or decoder that this arner lacks");
    return static_cast<Enum>(found - table.begin());
  }

  std::string unpack(const flatbuffers::String& text) {
    // Tables may share one string, so copies could otherwise dwarf the file.
    if (text.size() >= text_budget_) fail(Fault::model, "its strings overlap");
    text_budget_ -= text.size() + 1;
    return text.str();
  }

  HashIndex unpack(const schema::HashIndex& index) {
    return {index.buckets(), array(*index.slots()), array(*index.filter())};
  }

  Lexicon unpack(const schema::Lexicon& lexicon) {
    return {.name = unpack(*lexicon.name()), .index = unpack(*lexicon.index())};
  }

  Atom unpack(const schema::Atom& atom) {
    return {.attribute = {.kind = named<Kind>(kKinds, &KindTraits::name, *atom.kind()),
                          .size = atom.size(),
                          .source = unpack(*atom.source()),
                          .part = unpack(*atom.part())},
            .offset = atom.offset()};
  }

  Template unpack(const schema::Template& pattern) {
    return {.atoms = each(*pattern.atoms()), .first = pattern.first(), .last = pattern.last()};
  }

  Classifier unpack(const schema::Classifier& classifier) {
    return {.column = unpack(*classifier.column()),
            .labels = each(*classifier.labels()),
            .decoding = named<Decoding>(kDecodingNames, std::identity(), *classifier.decoding()),
            .transitions = array(*classifier.transitions())};
  }

  Stage unpack(const schema::Stage& stage) {
    return {.name = unpack(*stage.name()),
            .unit = stage.on_segments() ? Unit::segment : Unit::word,
            .templates = each(*stage.templates()),
            .classifiers = each(*stage.classifiers()),
            .merged_column = unpack(*stage.merged_column()),
            .proper_noun_column = unpack(*stage.proper_noun_column()),
            .extends = unpack(*stage.extends()),
            .scale = stage.scale(),
            .features = unpack(*stage.features()),
            .weights = array(*stage.weights()),
            .words = unpack(*stage.words()),
            .rows = array(*stage.rows())};
  }

  Model unpack(const schema::Model& model) {
    return {.name = unpack(*model.name()),
            .description = unpack(*model.description()),
            .lexicons = each(*model.lexicons()),
            .stages = each(*model.stages())};
  }

 private:
  const Bytes& bytes_;
  std::size_t text_budget_;
};

schema::Header read_header(const Bytes& bytes) {
  schema::Header header;
  if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
  if (header.magic() != kMagic) fail(Fault::model, "it does not start as an arner model does");
  if (header.format_version() == 0 || header.format_version() > kFormatVersion) {
    fail(Fault::model, "its format is version ", header.format_version(),
         ", and this arner supports version 1 up to version ", kFormatVersion, "; upgrade arner");
  }
  if (header.size() != bytes.size() - sizeof header) {
    fail(Fault::model, "it holds ", bytes.size() - sizeof header, " bytes where ", header.size(),
         " were written, so it is cut short or damaged; copy it again");
  }
  if (header.size() > kMaxModelBytes) fail(Fault::model, "it is larger than the limit of 2 GiB");
  return header;
}

}  // namespace

ModelFile read_model(Bytes bytes, const std::string& origin) try {
  const schema::Header header = read_header(bytes);
  const auto* buffer = reinterpret_cast<const std::uint8_t*>(bytes.data()) + sizeof header;
  if (checksum(buffer, header.size()) != header.checksum()) {
    fail(Fault::model, "its checksum does not match, so it is damaged; copy it again");
  }
  flatbuffers::Verifier verifier(buffer, header.size());
  if (!schema::VerifyModelBuffer(verifier)) fail(Fault::model, "its tables are malformed");
  Model model = Unpacker(bytes).unpack(*schema::GetModel(buffer));
  validate(model);
  return {.bytes = std::move(bytes),
          .format_version = static_cast<std::uint32_t>(header.format_version()),
          .checksum = header.checksum(),
          .model = std::move(model)};
} catch (const Error& error) {
  fail(Fault::model, "cannot use ", origin, " as a model: ", error.what());
}

}  // namespace arner
