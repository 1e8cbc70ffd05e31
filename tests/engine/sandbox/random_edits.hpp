#pragma once

#include "engine/bigtwo/bigtwo.hpp"
#include "engine/duel/duel.hpp"
#include "engine/rummy/rummy.hpp"

namespace cardhall::test {

/// Any edit that an inspector could send at such a table, and now and then one that it could not.
[[nodiscard]] Edit random_edit(const duel::Pool& pool, RandomStream& random);
[[nodiscard]] Edit random_edit(const rummy::Rules& rules, RandomStream& random);
[[nodiscard]] Edit random_edit(const bigtwo::Rules& rules, RandomStream& random);

}  // namespace cardhall::test
