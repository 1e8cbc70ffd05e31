#include "engine/games/duel/lessons/open_position.hpp"

#include "engine/games/duel/ruleset/ruleset.hpp"

namespace cardhall::duel {

Result<OpenedScenario> open_position(Json json, const Path& file, std::vector<Pack> packs,
                                     const Path& assets) {
    const Result<Json> own_cards = take_cards_of_file(json, file);
    if (!own_cards) return fail(own_cards.error());
    const auto ruleset = scenario_ruleset(std::move(packs), *own_cards, file, assets);
    if (!ruleset) return fail(ruleset.error());
    JsonReading reading{json, file.string(), true};
    return open_scenario(JsonAt(reading), *ruleset);
}

}  // namespace cardhall::duel
