// Whether cards are fair. All of these are to be pushed, and stop their games when they are left.
#pragma once

#include <memory>
#include <string>

#include "engine/games/duel/library/library.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::rating {

[[nodiscard]] std::unique_ptr<Screen> card_screen(AppContext& app,
                                                  std::shared_ptr<const duel::Library> library,
                                                  duel::CardId card);
/// For a card that is not saved, among the player's own. `draft` is as a `CardPreview` has it.
[[nodiscard]] std::unique_ptr<Screen> draft_screen(AppContext& app,
                                                   std::shared_ptr<const duel::Pool> draft,
                                                   duel::CardId card);
/// A pack's cards from the strongest to the weakest.
[[nodiscard]] std::unique_ptr<Screen> chart_screen(AppContext& app,
                                                   std::shared_ptr<const duel::Library> library,
                                                   std::string pack);

}  // namespace cardhall::ui::rating
