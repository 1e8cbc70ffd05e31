#include "net/transport/reasons.hpp"

#include <gtest/gtest.h>

namespace cardhall::net {
namespace {

TEST(Reasons, ACleanedMessageKeepsItsCauseOnlyIfThatWasClean) {
    const Error plain = on_line(3, "marsh");
    EXPECT_EQ(cleaned(message_because(Reason::pack_failed, plain)).cause, plain);

    for (const std::string& text : {std::string("mar\nsh"), std::string(600, 'a')}) {
        const Message shown = cleaned(message_because(Reason::pack_failed, on_line(3, text)));
        EXPECT_EQ(shown.cause, Error());
        EXPECT_EQ(shown.values.at("cause").find(text), std::string::npos);
    }
}

}  // namespace
}  // namespace cardhall::net
