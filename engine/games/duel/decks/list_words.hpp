// The lines of a deck list that name no card, in any installed language.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel {

/// What follows the marks that open a comment; nothing if the line is not one.
[[nodiscard]] std::optional<std::string_view> comment_in(std::string_view line);

/// A line such as "Hero: Oakhart".
struct ListLabel {
    enum class Kind : std::uint8_t { title, hero, format, remark, aside };
    Kind kind = Kind::remark;
    std::string value;
};
[[nodiscard]] std::optional<ListLabel> label_in(std::string_view line);

/// `aside` heads cards that are not in the deck, such as a sideboard.
enum class ListHeading : std::uint8_t { none, section, aside };
/// "Creatures (12)", "Count,Name", "3 mana" and the like.
[[nodiscard]] ListHeading heading_in(const Pool& pool, std::string_view line);

/// Whether it is marked as a heading, whatever its words: "Removal:", "[Early]", "== Late ==".
[[nodiscard]] bool is_marked_as_heading(std::string_view line);

/// Whether a tag or a cell of a card's line puts it aside, as "[Sideboard]" does.
[[nodiscard]] bool is_tagged_aside(std::string_view line, std::string_view name);

/// A long run of mixed letters and figures, such as another game's deck code.
[[nodiscard]] bool is_foreign_code(std::string_view line);

/// What kind of document a text is, if it is marked up and no list at all: "XML".
[[nodiscard]] std::optional<Error> markup_of(std::string_view text);

/// Where a spreadsheet's header puts the count and the name, among whatever else it has.
struct ListColumns {
    char separator = ',';
    std::size_t count = 0;
    std::size_t name = 0;
    std::size_t width = 0;

    /// Those two cells of a row, with a tab between them; nothing if the line is no such row.
    [[nodiscard]] std::optional<std::string> pick_from(std::string_view line) const;
};
[[nodiscard]] std::optional<ListColumns> columns_in(std::string_view line);

/// "Dragons v2", whose number is no count.
[[nodiscard]] bool ends_with_version(std::string_view line);

/// Without the quotes and the empty cells that a spreadsheet puts around a text.
[[nodiscard]] std::string_view lone_cell(std::string_view line);

[[nodiscard]] std::optional<Faction> faction_called(const Pool& pool, std::string_view name);

}  // namespace cardhall::duel
