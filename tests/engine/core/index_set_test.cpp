#include "engine/core/index_set.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "engine/core/named_enum.hpp"
#include "engine/core/random.hpp"

namespace cardhall::test {
namespace {

enum class AnyIndex : std::uint8_t {};
using AnyIndices = IndexSet<AnyIndex>;

std::vector<AnyIndex> members_of(AnyIndices set) {
    std::vector<AnyIndex> members;
    for (const AnyIndex index : set) members.push_back(index);
    return members;
}

}  // namespace

TEST(IndexSets, CountAndRankTheirMembersAsAListWould) {
    RandomStream random(RandomKey::from_seed(1, "sets"));
    for (std::size_t round = 0; round < 650; ++round) {
        AnyIndices set;
        std::vector<AnyIndex> list;
        for (std::uint8_t i = 0; i < 64; ++i) {
            if (random.below(64) >= round % 65) continue;
            set.add(AnyIndex{i});
            list.push_back(AnyIndex{i});
        }
        ASSERT_EQ(members_of(set), list);
        ASSERT_EQ(set.size(), list.size());
        ASSERT_EQ(set.has_several(), list.size() > 1);
        for (std::size_t n = 0; n < list.size(); ++n) ASSERT_EQ(set.nth(n), list[n]);
        if (!list.empty())
            ASSERT_EQ(std::pair(set.first(), set.last()), std::pair(list.front(), list.back()));
    }
}

TEST(IndexSets, CompareBytesAsALoopWould) {
    RandomStream random(RandomKey::from_seed(1, "bytes"));
    for (int round = 0; round < 200; ++round) {
        AnyIndices::Bytes one{};
        for (std::int8_t& byte : one) byte = static_cast<std::int8_t>(random.below(256));
        AnyIndices::Bytes another = one;
        for (std::int8_t& byte : another)
            byte = random.below(2) == 0 ? byte : one[random.below(64)];
        const std::int8_t bound = another[0];
        EXPECT_EQ(AnyIndices::where_above(one, bound),
                  AnyIndices::all().where([&](AnyIndex i) { return one[index_of(i)] > bound; }));
        EXPECT_EQ(AnyIndices::where_unequal(one, another), AnyIndices::all().where([&](AnyIndex i) {
            return one[index_of(i)] != another[index_of(i)];
        }));
    }
}

}  // namespace cardhall::test
