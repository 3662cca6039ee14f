#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <set>

#include "base/file.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

TEST(Hash, IgnoresPaddingAndTellsLengthsApart) {
  const std::string text = repeat("نص a", 20) + std::string(80, '\0');
  std::set<std::uint64_t> hashes;
  for (const std::size_t start : {std::size_t{0}, text.size() - 80}) {
    for (std::size_t size = 1; size <= 40; ++size) {
      EXPECT_EQ(hash_padded(&text[start], size), hash_text(text.substr(start, size)));
      hashes.insert(hash_padded(&text[start], size));
    }
  }
  EXPECT_EQ(hashes.size(), 80);
}

TEST(AtomicWrite, LeavesReadersTheOldFile) {
  const std::string path = write_file("replaced", "old contents");
  const Bytes mapped = open_for_reading(path).map();
  write_atomically(path, "new");
  EXPECT_EQ(std::string_view(mapped.data(), mapped.size()), "old contents");
  EXPECT_EQ(read_file(path), "new");
}

TEST(AtomicWrite, KeepsTheOldFileWholeWhenTheDiskIsFull) {
  std::filesystem::create_directory(scratch_path("full"));
  const std::string path = write_file("full/model", "old");
  rlimit limit{};
  ::getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit small{.rlim_cur = 100, .rlim_max = limit.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &small);
  const std::string failure = failure_of([&] { write_atomically(path, std::string(1000, 'x')); });
  ::setrlimit(RLIMIT_FSIZE, &limit);

  EXPECT_THAT(failure, HasSubstr("File too large"));
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch_path("full")), {}), 1);
}

TEST(AtomicWrite, RefusesWhatIsNotAFile) {
  EXPECT_THAT(failure_of([] { require_writable(scratch_path("")); }),
              HasSubstr("not a regular file"));
  EXPECT_THAT(failure_of([] { require_writable(scratch_path("no/such")); }),
              HasSubstr("No such file"));
}

TEST(ParallelFor, DoesEachPieceOnceAndPassesOnAFailure) {
  std::vector<int> done(100);
  parallel_for(done.size(), 4, [&](std::size_t i) { ++done[i]; });
  EXPECT_EQ(done, std::vector(100, 1));
  EXPECT_EQ(failure_of(
                [] { parallel_for(9, 3, [](std::size_t) { throw std::runtime_error("broke"); }); }),
            "broke");
}

}  // namespace
}  // namespace arner::testing
