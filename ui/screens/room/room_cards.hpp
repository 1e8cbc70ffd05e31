#pragma once

// What a game with decks adds to a room: which of the player's decks the room's packs and bans
// allow, and the dialogs to pick them.

#include "engine/room/room_view.hpp"
#include "ui/context/screen.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::room {

struct RoomContext;

struct NamedEntry {
    std::string name;
    RawJson entry;
};

class RoomCards {
public:
    RoomCards() = default;
    RoomCards(const RoomCards&) = delete;
    RoomCards& operator=(const RoomCards&) = delete;
    virtual ~RoomCards() = default;

    /// Call each frame. Returns whether what the calls below give has changed.
    virtual bool follow(const RoomSettings& settings) = 0;
    /// A pack has arrived, or the player has other cards or decks.
    virtual void look_again() = 0;
    [[nodiscard]] virtual bool busy() const = 0;

    /// This machine's packs; none until they have been read.
    [[nodiscard]] virtual std::vector<PackInfo> installed() const = 0;
    /// Whether this machine has all the room's packs.
    [[nodiscard]] virtual bool has_cards() const = 0;
    /// The id itself, if the card is unknown here.
    [[nodiscard]] virtual std::string card_name(const std::string& id) const = 0;
    /// Needs `has_cards`. Only a host can change the bans, and not during a tournament.
    [[nodiscard]] virtual std::unique_ptr<Dialog> bans_dialog() = 0;
    /// Where cards are made, as a screen to push.
    [[nodiscard]] virtual std::unique_ptr<Screen> cards_screen() = 0;
    /// For a host, to push: it fetches an offered pack, shows its cards and takes the answer.
    [[nodiscard]] virtual std::unique_ptr<Screen> offer_screen(const PackInfo& pack) = 0;

    // Which decks are allowed depends on the `options` of the match.

    /// Whether the player has a deck that the room's present cards allow.
    [[nodiscard]] virtual bool has_decks(const RawJson& options) const = 0;
    /// For a button: the deck that they would bring, or why there is none.
    [[nodiscard]] virtual std::string deck_label(const RawJson& options) const = 0;

    // These need `has_decks`.

    [[nodiscard]] virtual NamedEntry own_deck(const RawJson& options) const = 0;
    [[nodiscard]] virtual std::vector<NamedEntry> decks(const RawJson& options) const = 0;
    /// `on_pick` is called once the pick is in the settings, and `key` labels the button for it.
    [[nodiscard]] virtual std::unique_ptr<Dialog> deck_dialog(const RawJson& options,
                                                              std::string key,
                                                              std::function<void()> on_pick) = 0;
    /// Whether the room takes the deck that the player chose before coming in. If not it asks them,
    /// once for each cause; an answer may call `show_packs`.
    [[nodiscard]] virtual bool takes_chosen_deck(const RawJson& options,
                                                 const std::function<void()>& show_packs) = 0;
};

/// The `GameScreens` of a game with decks are also this.
class RoomCardsSource {
public:
    virtual ~RoomCardsSource() = default;

    [[nodiscard]] virtual std::unique_ptr<RoomCards> room_cards(RoomContext& context) = 0;
};

}  // namespace cardhall::ui::room
