#pragma once

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/run/course.hpp"

namespace cardhall::duel::run {

struct Courses {
    std::vector<Course> sound;
    /// Each names a file, a place and a cause. A course with a problem is left out.
    std::vector<Error> problems;
};

/// Those that the packs define. A course may be spread over several files of its pack.
[[nodiscard]] Courses read_courses(std::span<const Pack> packs, const ArtCheck& check_art = {});

}  // namespace cardhall::duel::run
