// Any bytes as a list of names: refused, or each of its names is found.
#include "fuzz/targets.hpp"
#include "support/random_text.hpp"
#include "support/reference_words.hpp"
#include "support/tagger.hpp"
#include "support/transcript.hpp"
#include "text/name_list.hpp"

namespace arner::testing {
namespace {

bool run(std::string_view input) {
  static const auto kModel =
      open_bytes(read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.arner"));
  const std::string path = write_file("input.csv", input);
  const arner_name_list list{.size = sizeof list, .type = "LISTED", .path = path.c_str()};
  arner_gazetteer* gazetteer = nullptr;
  arner_error error;
  const arner_status status = arner_gazetteer_create(&list, 1, &gazetteer, &error);
  arner_gazetteer_destroy(gazetteer);
  if (status != ARNER_OK) {
    expect(status != ARNER_ERROR_INTERNAL && std::string_view(error.message).starts_with(path),
           "a refusal that names the file, not ", error.message);
    return false;
  }

  Tagger tagger(kModel.get(), {&list, 1});
  std::string all;
  for_each_name(path, "", [&](std::string_view name, std::size_t) {
    all.append(name).append(" و");
    const Ranges words = words_by_icu(name);
    // No name is looked for across a line break.
    if (words.empty() || name.find("\u2028") != std::string_view::npos ||
        name.find("\u2029") != std::string_view::npos)
      return;
    const std::span found = tagger.tag(name);
    expect(found.size() == 1 && found[0].type == std::string_view(list.type) &&
               found[0].word_start == words.front().first &&
               found[0].word_end == words.back().second,
           "to find ", name);
  });
  transcript(tagger.session(), all);
  return true;
}

Strings seeds() {
  using namespace std::string_literals;
  return {read_file(ARNER_SOURCE_DIR "/tests/fuzz/names.txt"),
          "\uFEFFالاسم,الرقم\r\nعبدالرحمن عبد ربه,1\r\n,\r\n\"دار \"\"الندى\"\"\nللنشر\",2\r\n",
          "sep=;\nName;City\nزمردة;حلب\n# a comment\n  للموصل\t7",
          "\xFF\xFE\x28\x06\r\0\n\0\x2A\x06"s};
}

}  // namespace

const FuzzTarget kGazetteerTarget = {
    .name = "gazetteer", .run = run, .seeds = seeds, .mutate = insert_random_text};

}  // namespace arner::testing
