#pragma once

#include <map>
#include <optional>
#include <set>

#include "engine/games/duel/library/deck_labels.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

using duel::saved_deck_mark;

[[nodiscard]] bool is_playable(const duel::Pool& pool, const duel::DeckFile& file);
/// The starters, and then the saved decks that are legal.
[[nodiscard]] std::vector<duel::DeckFile> playable_decks(const duel::Library& library);

/// Decks to pick from; there is at least one.
struct DeckChoices {
    const duel::Pool& pool;
    std::span<const duel::DeckFile> decks;
    std::map<std::string, std::string> warnings;  ///< by id, to show in place of what it is about

    /// Of the deck with that id, or else of the first.
    [[nodiscard]] std::size_t place_of(const std::string& id) const;
};

/// Duel's decks as tiles, and the cards of the one that is picked.
class DeckPicker {
public:
    /// It keeps the id of its deck in `picked`.
    DeckPicker(AppContext& app, DeckChoices choices, std::string& picked);

    [[nodiscard]] const duel::DeckFile& deck() const {
        return choices_.decks[choices_.place_of(picked_)];
    }
    void draw_decks(Widgets& widgets);
    /// With the card under the pointer in full, so draw it last.
    void draw_list(Widgets& widgets, Rect list_panel);

private:
    [[nodiscard]] Language language() const { return app_.drawing.catalogue.language(); }
    void draw_deck(const duel::DeckFile& file, Rect tile, bool is_picked, bool is_hovered);
    /// Finds those that `search_` asks for: the player's own, and then the starters.
    void find_decks();
    [[nodiscard]] std::optional<BotLevel> best_beaten_by(const duel::DeckFile& file);

    AppContext& app_;
    DeckChoices choices_;
    std::string& picked_;
    const duel::Pool& pool_;
    DuelFaces faces_;
    std::string search_;
    std::string searched_;
    std::vector<std::string> texts_;  ///< by deck, folded: what a search looks in
    std::vector<std::size_t> found_;
    float offset_ = 0;
    std::shared_ptr<const PlayerRecord> record_;
    std::map<std::string, std::optional<BotLevel>> marks_;  ///< by id, from that record
};

}  // namespace cardhall::ui
