#include "net/room/journal_vault.hpp"

#include <gtest/gtest.h>

#include "tests/support/client.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

class JournalVault : public testing::Test {
protected:
    void write(const std::string& name) {
        JournalWriter writer(folder.path() / name, vault->terms());
        writer.append({"{}"});
        vault->add(name);
        vault->close(writer.finish());
    }
    [[nodiscard]] bool is_released(const std::string& name) const {
        return read_file(folder.path() / name, mebibyte) == "{}\n";
    }

    ScratchFolder folder;
    net::RoomKeys keys = net::RoomKeys::fresh();
    std::optional<net::JournalVault> vault{std::in_place, folder.path(), keys};
};

TEST_F(JournalVault, ReleasesNothingThatIsSecretOrBeganLater) {
    write("over.jsonl");
    write("secret.jsonl");
    vault->release_all_but({"secret.jsonl"});
    write("later.jsonl");
    vault.reset();
    EXPECT_TRUE(is_released("over.jsonl"));
    EXPECT_FALSE(is_released("secret.jsonl"));
    EXPECT_FALSE(is_released("later.jsonl"));

    vault.emplace(folder.path(), keys);
    vault->release_all_but({"secret.jsonl"});
    vault.reset();
    EXPECT_FALSE(is_released("secret.jsonl"));
    EXPECT_TRUE(is_released("later.jsonl")) << "it is found again after a restart";
}

TEST_F(JournalVault, WhatIsSentIsOnTheDiskUnlessItIsSecret) {
    for (int number = 10; number < 40; ++number) write(std::to_string(number) + ".jsonl");
    write("secret.jsonl");
    vault->release_all_but({"secret.jsonl"});
    ASSERT_TRUE(vault->compressed("39.jsonl"));
    EXPECT_TRUE(is_released("39.jsonl"));
    ASSERT_TRUE(vault->compressed("secret.jsonl"));
    EXPECT_FALSE(is_released("secret.jsonl"));
}

TEST_F(JournalVault, TriesAgainWhatItCouldNotWrite) {
    write("blocked.jsonl");
    write("next.jsonl");
    std::filesystem::create_directory(folder.path() / "blocked.jsonl");
    vault->release_all_but({});
    ASSERT_TRUE(eventually([&] { return is_released("next.jsonl"); }));

    std::filesystem::remove(folder.path() / "blocked.jsonl");
    vault->release_all_but({});
    vault.reset();
    EXPECT_TRUE(is_released("blocked.jsonl"));
}

}  // namespace
}  // namespace cardhall::test
