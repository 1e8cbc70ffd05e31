#pragma once

#include "ui/games/duel/editor/labels.hpp"
#include "ui/screens/common/picker.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::editor {

/// What the parts of the card editor share.
struct EditorContext {
    EditorContext(AppContext& shared, EditorSetup setup)
        : app(shared), draft(shared, std::move(setup)), dialogs(shared) {}

    AppContext& app;
    CardDraft draft;
    DialogHost dialogs;
    design::BlockId selected{};
    bool must_show_selected = false;
    bool wants_name = false;  ///< to be typed
    std::string help;         ///< for what is pointed at in this frame

    [[nodiscard]] const Catalogue& catalogue() const { return app.drawing.catalogue; }
    /// The one that the status line names, and so the one that a click in the palette mends: the
    /// selected node's, or else the first. Null if there is none.
    [[nodiscard]] const design::CardFault* named_flaw() const {
        const std::vector<design::CardFault>& flaws = draft.proof().faults;
        for (const design::CardFault& flaw : flaws) {
            if (flaw.port.block == selected) return &flaw;
        }
        return flaws.empty() ? nullptr : &flaws.front();
    }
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
    const design::Shape* shape = nullptr;
    const Json* preset = nullptr;  ///< null if it is only a shape
};

/// All that there are, by sort, or else those that `field` takes.
[[nodiscard]] std::vector<Piece> pieces(const Catalogue& catalogue,
                                        const design::Field* field = nullptr);

/// For a field that takes several words.
void toggle_word(design::Graph& graph, const design::Port& port, std::string_view word);

/// Opens the list of what that field may be set or linked to.
void choose_value(EditorContext& context, const design::Port& port, Rect beside);

/// A token or a second form is a creature that no deck may hold.
NAMED_ENUM(Role, plain, token, second_form);
void give_role(design::Graph& graph, Role role);
[[nodiscard]] Translated stand_in_name();
[[nodiscard]] design::Graph fresh_card(const AppContext& app, duel::CardType type, Role role);

[[nodiscard]] design::Graph fresh_keyword();

/// The first language on the list, and the player's or else the second.
[[nodiscard]] std::vector<Language> languages_to_write(Language own);
[[nodiscard]] std::string language_name(const Catalogue& catalogue, Language language);

/// The user's packs, and a new one by a name that is typed.
[[nodiscard]] PickList pack_choices(AppContext& app, const std::string& present, Rect beside,
                                    const std::function<void(const std::string&)>& take);

void draw_card_form(EditorContext& context, Widgets& widgets, Rect area);

}  // namespace cardhall::ui::editor
