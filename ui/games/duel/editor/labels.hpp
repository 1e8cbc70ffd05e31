// What the editor calls the grammar's shapes, fields and words. One that the catalogue lacks, as a
// new node's may, is called by its name in JSON.
#pragma once

#include "ui/games/duel/editor/card_draft.hpp"
#include "ui/screens/common/saving.hpp"

namespace cardhall::ui::editor {

[[nodiscard]] std::string shape_label(const Catalogue& catalogue, const design::Shape& shape);
/// What it does, in a sentence or two.
[[nodiscard]] std::string shape_help(const Catalogue& catalogue, const design::Shape& shape);
[[nodiscard]] std::string field_label(const Catalogue& catalogue, const design::Shape& shape,
                                      std::string_view field);
[[nodiscard]] std::string word_label(const Catalogue& catalogue, std::string_view field,
                                     std::string_view word);
/// What a field means while it is not set.
[[nodiscard]] std::string usual_label(const Catalogue& catalogue, const design::Shape& shape,
                                      std::string_view field);
/// `field` is null if the grammar does not know it.
[[nodiscard]] std::string value_label(const AppContext& app, const CardDraft& draft,
                                      const design::Field* field, const Json& value);
/// With the node and the field that it is about.
[[nodiscard]] std::string flaw_text(const Catalogue& catalogue, const design::Graph& graph,
                                    const design::CardFault& flaw);
/// For conflicts in the cards of that pack.
[[nodiscard]] std::function<ConflictWords(const Conflict&)> card_words(const AppContext& app,
                                                                       const std::string& pack);
[[nodiscard]] Colour colour_of(design::Sort sort);

/// A tribe, a faction, a keyword or a kind of counter.
struct Defined {
    std::string written;  ///< in the draft's JSON
    std::string label;
};
/// All that packs define for that field.
[[nodiscard]] std::vector<Defined> defined_for(const design::Field& field, const CardDraft& draft,
                                               const Catalogue& catalogue);

}  // namespace cardhall::ui::editor
