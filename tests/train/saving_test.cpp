// Whatever befalls a save, the path holds the old model or the new one, whole.
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "model/model_file.hpp"
#include "support/allocations.hpp"
#include "support/tagger.hpp"
#include "train/trainer.hpp"

namespace {

/// While set, it runs before each call that writes, and returns 0 or an errno to fail it with.
std::function<int()> mishap;

bool goes_wrong() {
  const int code = mishap ? mishap() : 0;
  if (code != 0) errno = code;
  return code != 0;
}

}  // namespace

// The linker's --wrap sends the calls here.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
ssize_t __real_write(int descriptor, const void* bytes, size_t size);
int __real_fsync(int descriptor);
int __real_rename(const char* from, const char* to);

ssize_t __wrap_write(int descriptor, const void* bytes, size_t size) {
  if (mishap) size = std::min<size_t>(size, 4096);
  return goes_wrong() ? -1 : __real_write(descriptor, bytes, size);
}
int __wrap_fsync(int descriptor) { return goes_wrong() ? -1 : __real_fsync(descriptor); }
int __wrap_rename(const char* from, const char* to) {
  return goes_wrong() ? -1 : __real_rename(from, to);
}
}
// NOLINTEND(bugprone-reserved-identifier)

namespace arner::testing {
namespace {

class Saving : public ::testing::Test {
 protected:
  Saving() {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);
    write_atomically(path, old_bytes);
  }

  /// Trains onto the path while `event` befalls the call after `successes` others.
  std::string train_with(std::size_t successes, const std::function<int()>& event) {
    mishap = [&] { return successes-- == 0 ? event() : 0; };
    const std::string failure = failure_of([&] { train(recipe, path); });
    mishap = nullptr;
    return failure;
  }

  void expect_only(const std::string& bytes) const {
    EXPECT_TRUE(read_file(path) == bytes);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
  }

  std::string folder = scratch_path("saving");
  std::string path = folder + "/model.arner";
  std::string old_bytes = read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.arner");
  Recipe recipe = toy_recipe({"word"}, {.iterations = 2});
  std::string new_bytes = serialize(train_model(recipe));
  /// The writes, and then the sync and the rename.
  std::size_t calls = ((new_bytes.size() + 4095) / 4096) + 2;
};

TEST_F(Saving, ReportsEachFailedWriteAndKeepsTheOldFile) {
  for (std::size_t successes = 0; successes < calls; ++successes) {
    EXPECT_THAT(train_with(successes, [] { return ENOSPC; }),
                AllOf(HasSubstr("cannot write " + path), HasSubstr("No space left")));
    expect_only(old_bytes);
  }
  EXPECT_EQ(train_with(calls, [] { return ENOSPC; }), "no failure");
  expect_only(new_bytes);
}

TEST_F(Saving, CarriesOnAfterASignal) {
  EXPECT_EQ(train_with(1, [] { return EINTR; }), "no failure");
  expect_only(new_bytes);
}

TEST_F(Saving, KeepsTheOldFileWhenInterruptedAtEachWrite) {
  for (std::size_t successes = 0; successes < calls; ++successes) {
    EXPECT_EXIT(train_with(successes, [] { return ::raise(SIGKILL); }),
                ::testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(read_file(path) == old_bytes);
  }
}

TEST_F(Saving, IsNotStoppedByWhatAKilledProcessOfTheSameNumberLeft) {
  for (int serial = 0; serial < 1000; ++serial)
    write_file(concat("saving/model.arner.", ::getpid(), ".", serial, ".tmp"), "");
  train(recipe, path);
  EXPECT_TRUE(read_file(path) == new_bytes);
}

TEST_F(Saving, ReportsEachFailedAllocationAndKeepsTheOldFile) {
  const Model model = train_model(recipe);
  const auto attempt = [&](Shortage& shortage) {
    write_file("saving/model.arner", old_bytes);
    try {
      shortage.during([&] { write_atomically(path, serialize(model)); });
      expect_only(new_bytes);
    } catch (const std::bad_alloc&) {
      expect_only(old_bytes);
    }
  };
  EXPECT_GT(fail_each_allocation(attempt), 10);
}

TEST_F(Saving, LeavesASessionItsMappedModel) {
  arner_model* model = nullptr;
  call(arner_model_open, path.c_str(), 0, &model);
  Tagger tagger(model);
  arner_model_close(model);
  train(recipe, path);
  EXPECT_THAT(tagger.names("زار سمير حلب"), ElementsAre("PER سمير", "LOC حلب"));
  expect_only(new_bytes);
}

}  // namespace
}  // namespace arner::testing
