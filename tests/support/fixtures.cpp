#include "support/fixtures.hpp"

#include <filesystem>
#include <fstream>

#include "base/file.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"

namespace arner::testing {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    if (::mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot make " + path);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string path = std::filesystem::temp_directory_path() / "arner-test-XXXXXX";
};

}  // namespace

std::string scratch_path(std::string_view name) {
  static const ScratchFolder kFolder;
  return concat(kFolder.path, "/", name);
}

std::string write_file(std::string_view name, std::string_view contents) {
  std::ofstream(scratch_path(name), std::ios::binary) << contents;
  return scratch_path(name);
}

std::string read_file(const std::string& path) {
  const Bytes bytes = open_for_reading(path).copy();
  return {bytes.begin(), bytes.end()};
}

std::string repeat(std::string_view text, std::size_t times) {
  std::string repeated;
  for (std::size_t i = 0; i < times; ++i) repeated += text;
  return repeated;
}

std::string failure_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "no failure";
}

std::string toy_corpus(std::size_t sentences, std::uint64_t seed) {
  const std::map<std::string_view, Strings> names = {
      {"PER", {"سمير", "ليلى حداد", "نادر عزام", "هدى", "طارق منصور الحلبي", "رنا"}},
      {"LOC", {"حلب", "صنعاء", "رأس الخيمة", "طنجة", "الموصل", "دير الزور"}},
      {"ORG", {"شركة النخيل", "مصرف الأمل", "جمعية النور الخيرية", "نادي الشعلة"}}};
  const Strings frames = {"زار PER مدينة LOC أمس .",  "قال PER إن ORG تنمو بسرعة .",
                          "افتتحت ORG فرعا في LOC .", "الطقس جميل هذا الصباح .",
                          "PER و PER يعملان لدى ORG", "عاد الوفد من LOC إلى LOC ."};
  Random random(seed);
  std::string corpus;
  for (std::size_t s = 0; s < sentences; ++s) {
    for (const std::string_view slot : split_blanks(frames[random.below(frames.size())])) {
      if (!names.contains(slot)) {
        corpus += concat(slot, "\tplain\tO\n");
        continue;
      }
      const char* prefix = "B-";
      for (const std::string_view word :
           split_blanks(names.at(slot)[random.below(names.at(slot).size())])) {
        corpus +=
            concat(word, "\t", ascii_lower(slot), "\t", std::exchange(prefix, "I-"), slot, "\n");
      }
    }
    corpus += '\n';
  }
  return corpus;
}

Recipe toy_recipe(Strings features, const Learner& learner) {
  return {.base = "none",
          .stages = {{.classifiers = {{.features = std::move(features), .learner = learner}},
                      .train = {{.path = write_file("toy.conll", toy_corpus(120))}}}}};
}

}  // namespace arner::testing
