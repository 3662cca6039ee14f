#include "text/text_reader.hpp"

#include "support/fixtures.hpp"
#include "text/name_list.hpp"

namespace arner::testing {
namespace {

using namespace std::string_literals;

Strings lines_of(std::string_view contents, const std::string& encoding = "") {
  Strings lines;
  for_each_line(open_for_reading(write_file("lines.txt", contents)), encoding,
                [&](std::string_view line, std::size_t) { lines.emplace_back(line); });
  return lines;
}

Strings names_in(std::string_view contents) {
  Strings names;
  for_each_name(write_file("names.csv", contents), "",
                [&](std::string_view name, std::size_t) { names.emplace_back(name); });
  return names;
}

TEST(TextReader, FollowsTheBomOrTheNamedEncoding) {
  EXPECT_THAT(lines_of("\uFEFFمصر\r\nب"), ElementsAre("مصر", "ب"));
  EXPECT_THAT(lines_of("\xFF\xFE\x28\x06\n\0\x2A\x06"s), ElementsAre("ب", "ت"));
  EXPECT_THAT(lines_of("\xFE\xFF\x06\x28"s, "windows-1256"), ElementsAre("ب"));
  EXPECT_THAT(lines_of("\xE3\xD5\xD1\r\xC8", "windows-1256"), ElementsAre("مصر", "ب"));
  EXPECT_THAT(lines_of(""), IsEmpty());
}

TEST(TextReader, KeepsCharactersWholeAcrossReads) {
  const Strings lines = lines_of("\xFF\xFE"s + repeat("\x3D\xD8\x00\xDE"s, 100000));
  EXPECT_TRUE(lines == Strings{repeat("😀", 100000)});
}

TEST(TextReader, NamesTheLineAndTheOptionForBadBytes) {
  EXPECT_THAT(failure_of([] { lines_of("a\nb\xE3\xD5\n"); }),
              AllOf(HasSubstr("lines.txt:2"), HasSubstr("--encoding")));
  EXPECT_THAT(failure_of([] { lines_of("a\nb\n\xA1", "ISO-8859-6"); }),
              AllOf(HasSubstr("lines.txt:3"), HasSubstr("--encoding")));
  EXPECT_THAT(failure_of([] { lines_of("a", "klingon"); }),
              HasSubstr("unknown encoding 'klingon'"));
}

TEST(TextReader, NamesWhatItIsGivenInsteadOfText) {
  const auto refusal = [](const std::string& contents, const char* encoding = "") {
    return failure_of([&] { lines_of(contents, encoding); });
  };
  EXPECT_THAT(refusal("PK\x03\x04\x14", "windows-1256"), HasSubstr("lines.txt is a workbook"));
  EXPECT_THAT(refusal("\x1F\x8B\x08\x08"), HasSubstr("gzip"));
  EXPECT_THAT(refusal(R"({\rtf1\ansi)"), HasSubstr("rich text"));
  const std::string unmarked = "\x45\x06\x35\x06\x31\x06\n\0"s;
  EXPECT_THAT(refusal(unmarked), HasSubstr("--encoding UTF-16LE"));
  EXPECT_THAT(refusal("\x06\x45\x06\x35\0 \0a"s), HasSubstr("--encoding UTF-16BE"));
  EXPECT_THAT(lines_of(unmarked, "UTF-16LE"), ElementsAre("مصر"));
}

TEST(NameList, SkipsTheTitlesAboveATablesHeading) {
  for (const char* titles : {"قائمة العملاء\n\n", "قائمة العملاء;\nسري;\n;\n", "أ\nب\nج\nد\n"})
    EXPECT_THAT(names_in(titles + "الاسم;الرقم\nزمردة;1\n"s), ElementsAre("زمردة")) << titles;
  EXPECT_THAT(names_in("هند\nالاسم\nزمردة\n"), ElementsAre("هند", "زمردة"));
  EXPECT_THAT(names_in("هند\nزمردة\t1\n"), ElementsAre("هند", "زمردة"));
}

TEST(NameList, ReadsListsAsSpreadsheetsSaveThem) {
  for (const char* list :
       {"زمردة\nدار الندى\n", "\uFEFFالاسم,الرقم\r\nزمردة,1\r\n,\r\n\"دار الندى\",2\r\n",
        "sep=;\nName;City\nزمردة;حلب\nدار الندى;\n", "# customers\n\n  زمردة\t7\nدار الندى\t8"}) {
    EXPECT_THAT(names_in(list), ElementsAre("زمردة", "دار الندى")) << list;
  }
  EXPECT_THAT(names_in("\"دار \"\"الندى\"\", بيروت\",1\n\"الغد\" للنشر,2\n"),
              ElementsAre("دار \"الندى\", بيروت", "\"الغد\" للنشر"));
}

TEST(NameList, ReadsCellsWithLineBreaks) {
  EXPECT_THAT(names_in("name,note\nأسماء,\"قديم \"\"جدا\"\"\nاليوم\nغدا\"\n\"دار\nالندى\",5\" x\n"),
              ElementsAre("أسماء", "دار الندى"));
  EXPECT_THAT(failure_of([] { names_in("هند\n\"زينب\nرنا\n"); }),
              HasSubstr("names.csv:2: a quotation mark opens"));
}

TEST(NameList, KeepsTheCommaOfANameInAPlainList) {
  EXPECT_THAT(names_in("زمردة\nالندى, ش.م.ل\n2000\n"),
              ElementsAre("زمردة", "الندى, ش.م.ل", "2000"));
}

TEST(NameList, RefusesAListWhoseNamesAreElsewhere) {
  EXPECT_THAT(failure_of([] { names_in("1,زمردة\n"); }),
              HasSubstr("names.csv:1: the first column holds '1'"));
  for (const char* heading : {"city,name", "city\tcode\t\"Name\"", "المدينة; الاسم "}) {
    EXPECT_THAT(failure_of([&] { names_in("Products\n"s + heading + "\nتونس,زمردة\n"); }),
                HasSubstr("names.csv:2: the names' heading is not in the first column"));
  }
  EXPECT_THAT(failure_of([] { names_in("\n"); }), HasSubstr("holds no names"));
}

}  // namespace
}  // namespace arner::testing
