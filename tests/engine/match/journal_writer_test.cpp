#include "engine/match/journal_writer.hpp"

#include <gmock/gmock.h>

#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

class WrittenJournal : public testing::Test {
protected:
    /// Lines of every small length, so that each case of Base64's padding comes up.
    std::string write(const JournalTerms& terms, std::size_t lines = 20) {
        JournalWriter writer(path, terms);
        std::string text;
        for (std::size_t i = 0; i < lines; ++i) {
            const RawJson line{"\"secret" + std::string(i, 'x') + '"'};
            writer.append(line);
            if (!writer.failure()) text += line.text + '\n';
        }
        failure = writer.failure();
        return text;
    }

    ScratchFolder folder;
    Path path = folder.path() / "match.jsonl";
    JournalSeal seal{folder.path() / "sealed", {hash256_of("key").bytes}};
    std::optional<Error> failure;
};

TEST_F(WrittenJournal, ASealedOneShowsNothingAndOpensOnlyWithItsKey) {
    const std::string text = write({seal});
    EXPECT_FALSE(std::filesystem::exists(path));
    EXPECT_THAT(read_file(seal.path_of(path), mebibyte).value(), testing::Not(HasSubstr("secret")));
    EXPECT_THAT(in_english(read_journal(seal.path_of(path)).error()),
                HasSubstr("it is sealed until"));
    EXPECT_EQ(read_journal_bytes(path, seal).value(), text);
    EXPECT_THAT(in_english(read_journal_bytes(path, JournalSeal{seal.folder}).error()),
                HasSubstr("line 2: it is damaged"));
}

TEST_F(WrittenJournal, ASealedOneThatIsCutOffAnywhereKeepsItsWholeLinesAndGoesOn) {
    const std::string text = write({seal}, 4);
    const std::string file = read_file(seal.path_of(path), mebibyte).value();
    for (std::size_t size = 0; size <= file.size(); size += 7) {
        folder.write("sealed/match.sealed", file.substr(0, size));
        const std::string more = write({seal}, 1);
        const std::string read = read_journal_bytes(path, seal).value();
        ASSERT_THAT(read, testing::EndsWith(more));
        EXPECT_THAT(text, testing::StartsWith(read.substr(0, read.size() - more.size())));
    }
}

TEST_F(WrittenJournal, OneThatWasBegunUnsealedStaysSo) {
    const std::string before = write({});
    const std::string after = write({seal});
    EXPECT_EQ(read_file(path, mebibyte).value(), before + after);
    EXPECT_EQ(read_journal_bytes(path, seal).value(), before + after);
}

TEST_F(WrittenJournal, ItStopsAtAWholeLineBeforeItsLimit) {
    const std::string text = write({.most_bytes = 100});
    EXPECT_THAT(in_english(failure.value()), HasSubstr("limit"));
    EXPECT_EQ(read_file(path, 100).value(), text);
    EXPECT_EQ(write({.most_bytes = text.size()}), "") << "what is there counts after a restart";
}

TEST_F(WrittenJournal, SeveralShareOneAllowance) {
    const JournalTerms terms{.budget = std::make_shared<std::atomic<std::int64_t>>(500)};
    std::size_t written = write(terms).size();
    EXPECT_FALSE(failure);
    path = folder.path() / "next.jsonl";
    written += write(terms).size();
    EXPECT_THAT(in_english(failure.value()), HasSubstr("share of the disk"));
    EXPECT_LE(written, 500U);
}

}  // namespace
}  // namespace cardhall::test
