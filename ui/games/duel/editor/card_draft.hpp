#pragma once

#include "engine/games/duel/design/card_preview.hpp"
#include "engine/games/duel/design/node_places.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/module/scenario_files.hpp"
#include "ui/games/duel/editor/screens.hpp"
#include "ui/widgets/history.hpp"

namespace cardhall::ui::editor {

namespace design = duel::design;

/// For a field that takes one word or several.
[[nodiscard]] bool has_word(const Json* value, std::string_view word);

/// The list of those words, with `word` taken out or else added.
[[nodiscard]] Json toggled(const Json* value, std::string_view word);

/// For a copy, as two cards of one name could not be told apart in a deck list.
void name_as_copy(design::Graph& graph);

/// A card or a keyword while it is being made, with how it would be printed.
class CardDraft {
public:
    CardDraft(AppContext& app, EditorSetup setup);

    [[nodiscard]] const design::Graph& graph() const { return history_.now(); }
    [[nodiscard]] const design::Block& card() const { return graph().card(); }
    [[nodiscard]] const design::CardPreview& proof() const { return proof_; }
    [[nodiscard]] const duel::Definition& printed() const { return (*proof_.pool)[proof_.card]; }
    [[nodiscard]] const std::string& pack() const { return pack_; }
    [[nodiscard]] bool is_stored() const { return is_stored_; }
    [[nodiscard]] bool has_changes() const;

    void edit(const std::function<void(design::Graph&)>& change, const std::string& run = "");
    /// A field of the card itself.
    void set(std::string_view field, std::optional<Json> value, const std::string& run = "");
    /// An empty word clears it.
    void set_art(std::string_view field, std::string_view word);
    [[nodiscard]] std::string art(std::string_view field) const;
    /// A tribe or a kind of counter, which is saved with the card if that names it. Returns its id.
    std::string define(duel::WorldPart part, const std::string& name);
    /// Copies it into the pack.
    [[nodiscard]] Result<> use_picture(const Path& file);
    /// Only until it is stored.
    [[nodiscard]] Result<> move_to_pack(const std::string& pack);

    [[nodiscard]] const History<design::Graph>& history() const { return history_; }
    void undo();
    void redo();
    /// Call when the player has other cards.
    void prove_again();

    /// It takes in what others have changed in the stored card. Returns whether there was any.
    [[nodiscard]] Saved<bool> save(const SaveTerms& terms);
    /// From now on it is a card of its own, which is not stored yet.
    void become_copy();
    /// Chance falls otherwise each time.
    [[nodiscard]] Result<OpenedScenario> trial();

private:
    void find_place();
    /// Until it is stored, its id follows its name.
    void give_id(design::Graph& graph) const;
    [[nodiscard]] design::PackEdit as_edit() const;
    [[nodiscard]] std::string whole_id() const;
    /// Returns it as it then is in its pack; nothing if it was deleted there, and is left so.
    [[nodiscard]] Saved<std::vector<Json>> store(const SaveTerms& terms) const;
    /// Stores where the nodes are, if the card itself is as it is stored.
    void keep_places();

    AppContext& app_;
    History<design::Graph> history_;
    std::string pack_;
    bool is_stored_;
    std::function<void(const std::string&)> on_saved_;
    Path pack_path_;
    Path file_;
    std::set<std::string> taken_ids_;
    std::vector<design::WorldEdit> defined_;  ///< here, and in no pack yet
    design::CardPreview proof_;
    Json saved_;  ///< as it was opened, or last stored
    design::NodePlaces kept_places_;
    int trials_ = 0;
};

}  // namespace cardhall::ui::editor
