#pragma once

#include <future>

#include "engine/games/duel/decks/card_search.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/screens/common/picker.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui {

/// A page with a `Collection` beside a panel.
struct CollectionLayout {
    Rect back_button;
    Rect search;
    Rect filters;
    Rect cards;
    Rect panel;
};
[[nodiscard]] CollectionLayout collection_layout();

/// A pool's cards as faces, with a search and filters. Only those in sight are drawn.
class Collection {
public:
    /// Its lists of choices open in `dialogs`.
    Collection(AppContext& app, DialogHost& dialogs, std::shared_ptr<const duel::Pool> pool);
    ~Collection() { stop_.request_stop(); }
    Collection(const Collection&) = delete;
    Collection& operator=(const Collection&) = delete;

    void take(std::shared_ptr<const duel::Pool> pool);
    /// Returns whether the next frame would differ from the last.
    bool tick(Time now);
    [[nodiscard]] bool is_ready() const { return search_.has_value(); }
    /// The factions that it shows unless others are picked; all, if empty.
    void set_usual_factions(duel::Factions factions);
    void start_typing() { wants_keyboard_ = true; }

    /// Returns true on Enter.
    bool draw_search(Widgets& widgets, Rect area);
    void draw_filters(Widgets& widgets, Rect area);
    struct Tile {
        duel::CardId card{};
        Rect rect;
        Widgets::Touch touch;
    };
    /// Each card's landmark is `tile.ID`.
    std::vector<Tile> draw_cards(Widgets& widgets, Rect area, WidgetState::Use use);
    /// In full, next to `beside`, once the pointer has rested there. Draw it last.
    void draw_enlarged(duel::CardId card, Rect beside);

    [[nodiscard]] const std::vector<duel::CardId>& found();
    [[nodiscard]] DuelFaces& faces() { return *faces_; }

    duel::CardFilter filter;

private:
    using Option = std::pair<std::string, std::function<void(duel::CardFilter&)>>;
    /// One of the filters. Its first option lets the usual cards pass.
    struct FilterMenu {
        std::string name;
        std::vector<std::pair<std::string, Option>> options;  ///< by id
    };
    [[nodiscard]] std::vector<FilterMenu> filter_menus() const;
    [[nodiscard]] bool holds(const Option& option) const;
    void open(const FilterMenu& menu, Rect beside);

    AppContext& app_;
    DialogHost& dialogs_;
    std::shared_ptr<const duel::Pool> pool_;
    std::set<std::string> packs_;
    std::optional<DuelFaces> faces_;
    duel::Factions usual_factions_;
    std::stop_source stop_;
    std::future<duel::CardSearch> indexing_;
    std::optional<duel::CardSearch> search_;
    duel::CardFilter searched_;
    std::optional<Message> problem_;  ///< of its words
    std::optional<std::vector<duel::CardId>> found_;
    float offset_ = 0;
    bool wants_keyboard_ = false;
    std::optional<Point> pointer_;
    Time pointer_moved_at_{0};
    bool is_pointer_at_rest_ = false;
};

}  // namespace cardhall::ui
