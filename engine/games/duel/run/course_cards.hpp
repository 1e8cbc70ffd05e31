#pragma once

#include "engine/core/json_reader.hpp"
#include "engine/games/duel/cards/pack.hpp"

namespace cardhall::duel::run {

/// The JSON of one course, from each file that has some of it.
struct CourseText {
    std::string pack;
    std::vector<JsonAt> parts;

    /// The first part's that has it.
    [[nodiscard]] std::optional<JsonAt> find(std::string_view key) const;
    /// The items of that list, from every part.
    [[nodiscard]] std::vector<JsonAt> list(std::string_view key) const;
};

/// The packs that it names, with its own cards, opponents and treasures as cards of its pack, and
/// the improved forms. The problems leave out those that the packs have without it.
[[nodiscard]] CompiledPool compile_course(std::span<const Pack> packs, const CourseText& text,
                                          const ArtCheck& check_art);

}  // namespace cardhall::duel::run
