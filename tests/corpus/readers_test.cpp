#include "corpus/readers.hpp"

#include "corpus/attachment.hpp"
#include "corpus/mentions.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

Corpus read(std::string_view contents, CorpusSource source = {},
            std::string_view name = "corpus.conll") {
  source.path = write_file(name, contents);
  return read_corpus(source, "entity");
}

/// "token/label" in IOB2, with bars between sentences.
std::string summary(const Corpus& corpus) {
  Strings parts;
  for (const Sentence& sentence : corpus.sentences) {
    if (!parts.empty()) parts.emplace_back("|");
    const Strings labels =
        label_mentions(find_mentions(sentence.column("entity")), sentence.tokens.size());
    for (std::size_t t = 0; t < labels.size(); ++t)
      parts.push_back(concat(sentence.tokens[t], "/", labels[t]));
  }
  return join(parts, " ");
}

TEST(ColumnReader, ReadsEveryScheme) {
  for (const char* scheme : {"BIBOB", "IIBOI", "IEIOI", "IEEOE", "BESOS", "BLUOU", "bibob"}) {
    std::string rows;
    const char* type = scheme[0] == 'b' ? "-per" : "-PER";
    for (int t = 0; t < 5; ++t) rows += concat(t, " ", scheme[t], t == 3 ? "" : type, "\n");
    EXPECT_EQ(summary(read(rows)), "0/B-PER 1/I-PER 2/B-PER 3/O 4/B-PER") << scheme;
  }
}

TEST(ColumnReader, ReadsFilesAsTheyArePublished) {
  for (const char* rows : {"a\tB-PER\n\"\tO\n\n#\tO\n", "\uFEFFa  B-PER \r\n\" O\r\n\t\r\n\r\n# O",
                           "-DOCSTART- -X- O\n\na x B-PER\n\" x O\n\n# x O\n",
                           "# sent_id = 1\na\tB-PER\t\n\"\"\"\"\tO\t\n\t\t\n#\tO\t\n",
                           "\"a\"\t\"B-PER\"\r\"\to\r\r#\tO\r"}) {
    EXPECT_EQ(summary(read(rows)), "a/B-PER \"/O | #/O") << rows;
  }
}

TEST(ColumnReader, UndoesASpreadsheetsQuoting) {
  EXPECT_EQ(summary(read("\"a\"\"b\"\tO\n\"\"\"\"\tO\nc\"\"\tO\n")), "a\"b/O \"/O c\"\"/O");
}

TEST(ColumnReader, ChoosesColumnsTypesAndSentences) {
  const char* rows = "1 a B-PERS x\n2 b B-DATE y\n\n1 c B-LOC z\n";
  CorpusSource source{
      .token_column = 2, .label_column = 3, .rename = {{"PERS", "PER"}, {"DATE", "O"}}};
  EXPECT_EQ(summary(read(rows, source)), "a/B-PER b/O | c/B-LOC");
  EXPECT_THAT(read(rows, source).sentences[0].column("4"), ElementsAre("x", "y"));
  source.from = -1;
  EXPECT_EQ(summary(read(rows, source)), "c/B-LOC");
}

TEST(ColumnReader, ReportsEveryBadRow) {
  const std::string rows = repeat("a B-PERS\n", 5) + "b B-ERS\nc\nd IPERS\nO e\nf B-PERs\n";
  EXPECT_THAT(failure_of([&] { read(rows); }),
              AllOf(HasSubstr("4 rows"),
                    HasSubstr("corpus.conll:6: the type ERS looks like a slip for PERS"),
                    HasSubstr("corpus.conll:7: expected 2 columns"),
                    HasSubstr("corpus.conll:8: 'IPERS'"), HasSubstr("corpus.conll:9: 'e'")));
  EXPECT_THAT(failure_of([&] { read(rows, {.rename = {{"PERS", "PER"}}}); }),
              HasSubstr("ERS looks like a slip for PER"));
  EXPECT_THAT(summary(read(rows, {.skip_bad_rows = true})),
              ::testing::EndsWith("a/B-PERS b/O d/O O/O f/B-PERS"));
}

TEST(ColumnReader, BelievesAListOfTypes) {
  const std::string rows = repeat("a B-DATE\n", 5) + "b B-RATE\n";
  EXPECT_THAT(summary(read(rows, {.types = {"DATE", "RATE"}})), HasSubstr("b/B-RATE"));
  EXPECT_THAT(failure_of([&] { read(rows, {.types = {"DATE"}}); }),
              HasSubstr(":6: the type RATE is not one of DATE"));
}

TEST(ColumnReader, RefusesAFileWithoutLabels) {
  EXPECT_THAT(failure_of([] { read("\na,B-PER\nb,O\n"); }),
              AllOf(HasSubstr("corpus.conll:2"), HasSubstr("tabs or spaces")));
  EXPECT_THAT(failure_of([] { read("\n\n"); }), HasSubstr("no sentences"));
  EXPECT_THAT(failure_of([] { read(R"({"text": "a"})", {}, "export.json"); }), HasSubstr(".jsonl"));
}

TEST(JsonlReader, CountsCharactersInEachToolsLayout) {
  for (
      const char* spans :
      {R"("label": [[8, 12, "PER"], [15, 18, "LOC"]])",
       R"("entities": [{"start_offset": 14, "end_offset": 18, "label": "LOC"}, {"start_offset": 8, "end_offset": 12, "label": "PER"}])",
       R"("spans": [{"start": 8, "end": 12, "label": "PER"}, {"start": 15, "end": 18, "labels": ["LOC"]}])"}) {
    EXPECT_EQ(summary(read(concat(R"({"text": "😀 وصلنا سمير. بحلب", )", spans, "}\r\n\r\n"), {},
                           "export.JSONL")),
              "😀/O وصلنا/O سمير/B-PER ./O | بحلب/B-LOC");
  }
}

TEST(JsonlReader, ReadsEntsAndSkipsRejectedExamples) {
  EXPECT_EQ(summary(read(R"({"text": "a", "ents": [{"start": 0, "end": 1, "label": "X"}]})"
                         "\n"
                         R"({"text": "b", "answer": "reject"})",
                         {}, "tools.jsonl")),
            "a/B-X");
}

TEST(JsonlReader, MergesSpellingsOfOneType) {
  EXPECT_EQ(
      summary(read(
          R"({"text": "a b c d", "label": [[0, 1, "Job Title"], [2, 3, " Job Title "], [4, 5, "job title."], [6, 7, "Ｊob Title"]]})",
          {}, "types.jsonl")),
      "a/B-Job_Title b/B-Job_Title c/B-Job_Title d/B-Job_Title");
}

TEST(JsonlReader, ReportsEveryBadLine) {
  EXPECT_THAT(failure_of([] {
                read(
                    "{\n[]\n{\"text\":\"ab\",\"label\":[[0,3,\"X\"]]}\n{\"text\":\"ab\",\"label\":["
                    "[0,2,\"X\"],[1,2,\"X\"]]}",
                    {}, "bad.jsonl");
              }),
              AllOf(HasSubstr(":1: not JSON"), HasSubstr(":2: expected an object"),
                    HasSubstr(":3: a span needs"), HasSubstr(":4: spans overlap")));
}

TEST(ConlluReader, JoinsSegmentsRestoresSpellingAndDerivesChunks) {
  const Corpus corpus = read(
      "# text = وصلت سيارته الجديدة للمطار.\n"
      "1\tوصلت\tوصل\tVERB\t_\tAspect=Perf|Gender=Fem\t0\troot\t_\t_\n"
      "2-3\tسيارته\t_\t_\t_\t_\t_\t_\t_\t_\n"
      "2\tسيارت\tسيارة\tNOUN\t_\tNumber=Sing\t1\tnsubj\t_\t_\n"
      "3\tه\tهو\tPRON\t_\t_\t2\tnmod:poss\t_\t_\n"
      "4\tالجديدة\tجديد\tADJ\t_\t_\t2\tamod\t_\t_\n"
      "5\tل\tل\tADP\t_\t_\t6\tcase\t_\tSpaceAfter=No\n"
      "6\tلمطار\tمطار\tNOUN\t_\t_\t1\tobl\t_\tSpaceAfter=No|NER=B-LOC\n"
      "7\t.\t.\tPUNCT\t_\t_\t1\tpunct\t_\t_\n",
      {}, "tree.conllu");
  const Sentence& segments = corpus.sentences.at(0);
  EXPECT_EQ(join(segments.tokens, " "), "وصلت سيارة ه الجديدة ل المطار .");
  EXPECT_EQ(join(segments.column("chunk"), " "), "B-VP B-NP I-NP I-NP B-PP B-NP O");
  EXPECT_EQ(join(segments.column("Gender"), " "), "Fem _ _ _ _ _ _");
  const Sentence words = join_segments(segments);
  EXPECT_EQ(join(words.tokens, " "), "وصلت سيارته الجديدة للمطار .");
  EXPECT_EQ(join(words.column("proclitics"), " "), "_ _ _ prep+a _");
  EXPECT_EQ(join(words.column("enclitic"), " "), "_ pron+ta _ _ _");
  EXPECT_EQ(join(words.column("entity"), " "), "O O O B-LOC O");
}

TEST(Attachment, JoinsACorpusWhoseCliticsAreSplit) {
  const Corpus corpus =
      read("و O\nب O\nحلب B-LOC\nعلى O\nه O\nو O\nهم O\n5 O\nكم O\nد B-ORG\nب I-ORG\nأ I-ORG\n",
           {.segmented = true});
  EXPECT_EQ(summary({.sentences = {join_segments(corpus.sentences[0])}}),
            "وبحلب/B-LOC عليه/O وهم/O 5/O كم/O د/B-ORG ب/I-ORG أ/I-ORG");
  const std::vector<Sentence> starts = name_starts(corpus.sentences[0]);
  ASSERT_EQ(starts.size(), 1);
  EXPECT_THAT(starts[0].column("name-proclitics"), ElementsAre("conj+prep"));
}

}  // namespace
}  // namespace arner::testing
