#pragma once

#include "ui/screens/picker.hpp"
#include "ui/screens/workshop/labels.hpp"

namespace cardhall::ui::workshop {

/// What the parts of the card editor share.
struct Bench {
    Bench(Hall& shared, Opening opening)
        : hall(shared), draft(shared, std::move(opening)), front(shared) {}

    Hall& hall;
    CardDraft draft;
    Foreground front;
    design::BlockId selected{};
    bool must_show_selected = false;
    bool wants_name = false;  ///< to be typed
    std::string help;         ///< for what is pointed at in this frame

    [[nodiscard]] const Catalogue& catalogue() const { return hall.easel.catalogue; }
    void select(design::BlockId block) {
        selected = block;
        must_show_selected = true;
    }
};

/// Something that can be added to a graph: a shape, or a preset.
struct Piece {
    std::string id;
    std::string label;
    std::string help;
    design::Sort sort = design::Sort::effect;
    std::function<design::BlockId(design::Graph&)> add;
};

/// All that there are, by sort, or else those that `field` takes.
[[nodiscard]] std::vector<Piece> pieces(const Catalogue& catalogue,
                                        const design::Field* field = nullptr);

/// These two are for a field that takes several words.
[[nodiscard]] bool has_word(const Json* value, std::string_view word);
void toggle_word(design::Graph& graph, const design::Port& port, std::string_view word);

/// Opens the list of what that field may be set or linked to.
void choose_value(Bench& bench, const design::Port& port, Rect beside);

/// A token or a second form is a creature that no deck may hold.
NAMED_ENUM(Role, plain, token, second_form);
void give_role(design::Graph& graph, Role role);
[[nodiscard]] Translated stand_in_name(const Hall& hall);
[[nodiscard]] design::Graph fresh_card(const Hall& hall, duel::CardType type, Role role);

/// The user's packs, and a new one by a name that is typed.
[[nodiscard]] Picking pack_choices(Hall& hall, const std::string& present, Rect beside,
                                   const std::function<void(const std::string&)>& take);

void draw_card_form(Bench& bench, Sheet& sheet, Rect area);

}  // namespace cardhall::ui::workshop
