#pragma once

#include "ui/games/duel/builder/deck_draft.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::builder {

[[nodiscard]] std::unique_ptr<Dialog> hero_dialog(AppContext& app, DeckDraft& draft);
/// An opening hand, and the draws after it.
[[nodiscard]] std::unique_ptr<Dialog> hand_dialog(AppContext& app, const DeckDraft& draft);
/// For a legal deck.
[[nodiscard]] std::unique_ptr<Dialog> gauntlet_dialog(AppContext& app, const DeckDraft& draft);
/// For a legal deck too. It makes the swaps that the player picks.
[[nodiscard]] std::unique_ptr<Dialog> suggestions_dialog(AppContext& app, DeckDraft& draft);
/// What became of each line of a list.
[[nodiscard]] std::unique_ptr<Dialog> report_dialog(AppContext& app, const duel::DeckList& list);

/// Reads a deck from a file, after asking for its encoding if that is not certain. The cards may
/// be reloaded meanwhile, so `pool` gives them as they are then.
void open_list(AppContext& app, DialogHost& dialogs, const std::function<const duel::Pool&()>& pool,
               const Path& file, const std::function<void(const Result<duel::DeckList>&)>& take);

}  // namespace cardhall::ui::builder
