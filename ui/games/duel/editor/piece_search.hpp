// Finds the palette's pieces by their names, their help, their fields and the words that those
// take, in every language at once.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/games/duel/editor/editor_context.hpp"

namespace cardhall::ui::editor {

/// Its label in each language.
[[nodiscard]] std::string names_of(const Piece& piece);

class PieceSearch {
public:
    PieceSearch() = default;
    explicit PieceSearch(std::span<const Piece> pieces);

    /// The indices of the pieces that have every word of `typed`, the best first. A word is found
    /// at the start of a word, or anywhere in a script that has no spaces.
    [[nodiscard]] std::vector<std::size_t> find(std::string_view typed) const;

private:
    struct Entry {
        std::string label;
        std::string name;  ///< in JSON
        /// Each holds the one before it: the label; all names; the help; the fields and words.
        std::array<std::string, 4> texts;
    };
    std::vector<Entry> entries_;
};

}  // namespace cardhall::ui::editor
