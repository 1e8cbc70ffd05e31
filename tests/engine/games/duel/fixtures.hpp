#pragma once

// What the tests of Duel share: the installed cards, small packs, and checks of what seats are
// told.

#include <gtest/gtest.h>

#include "engine/games/duel/library/library.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "engine/text/catalogue.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

inline constexpr std::array<Viewer, 4> every_viewer{Viewer{Seat{0}}, Viewer{Seat{1}}, Viewer{},
                                                    Viewer{std::nullopt, true}};

/// A number from the environment, by which a property is tried on more inputs.
[[nodiscard]] std::uint64_t test_setting(const char* name, std::uint64_t if_unset);

/// A pack of one file, which is called `ID.json`.
[[nodiscard]] duel::Pack pack_from_text(const std::string& id, std::string_view json);
/// The core set, and a pack `x` of this JSON.
[[nodiscard]] std::shared_ptr<const duel::Pool> core_with(std::string_view json);
/// These cards, which commas part, with one plain hero and one plain creature.
[[nodiscard]] std::shared_ptr<const duel::Pool> test_pool(std::string_view cards);
/// A line for each.
[[nodiscard]] std::string listed(std::span<const Error> problems);
/// The `seats` of a scenario, laid out.
[[nodiscard]] duel::State lay_out(const duel::Pool& pool, std::string_view seats);
[[nodiscard]] std::vector<duel::Action> moves_in(const duel::Pool& pool, const duel::State& state);

[[nodiscard]] std::string json_text(const duel::Pool& pool, const duel::View& view);
[[nodiscard]] std::string json_text(const duel::Pool& pool, std::span<const duel::Event> events);
/// Shows where two long texts part.
[[nodiscard]] testing::AssertionResult is_same_text(std::string_view one, std::string_view other);
[[nodiscard]] testing::AssertionResult is_same_view(const duel::Pool& pool, const duel::View& one,
                                                    const duel::View& other);

/// Not empty, and with no placeholder or catalogue key left in it.
[[nodiscard]] testing::AssertionResult is_worded(std::string_view text);

/// Follows a game as every kind of viewer's client does: by events alone.
class Audience {
public:
    explicit Audience(const duel::Pool& pool) : pool_(pool) {}

    /// Expects each viewer's board to be that of its view of `after`.
    void follow(std::span<const duel::Event> events, const duel::State& after);
    /// Expects words in each language for the events, and for the decision that follows them.
    void expect_worded(std::span<const duel::Event> events, const duel::State& after) const;

private:
    const duel::Pool& pool_;
    std::array<duel::Board, every_viewer.size()> boards_;
};

}  // namespace cardhall::test
