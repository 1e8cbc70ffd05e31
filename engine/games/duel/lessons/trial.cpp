#include "engine/games/duel/lessons/trial.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/games/duel/lessons/open_position.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel {
namespace {

/// The cheapest creature of the first tribe that the card's abilities speak of.
std::optional<std::string> creature_of_named_tribe(const Json& card, const Pool& pool) {
    const Json* abilities = card.find("abilities");
    const std::string text = abilities != nullptr ? to_raw(*abilities).text : "";
    const Definition* creature = nullptr;
    for (const Definition& other : pool.cards) {
        if (other.type != CardType::creature ||
            (creature != nullptr && other.cost >= creature->cost))
            continue;
        for (const TribeId tribe : other.tribes) {
            if (text.find(R"("tribe":")" + pool[tribe].id + '"') != std::string::npos)
                creature = &other;
        }
    }
    return creature != nullptr ? std::optional(creature->id) : std::nullopt;
}

}  // namespace

Result<OpenedScenario> open_trial(const design::PackEdit& edit, const Path& pack, const Pool& pool,
                                  const Path& assets, const Path& data, int seed) {
    const Path file = assets / "trial.json";
    Result<Json> scenario = read_json_file(file, mebibyte);
    if (!scenario) return fail(scenario.error());
    set_member(*scenario, "seed", json_number(seed));
    Json* seats = find_member(*scenario, "seats");
    if (seats == nullptr || seats->items.empty())
        return fail(at_place(file.string(), error_of("error.lesson.no_seats")));
    Json& seat = seats->items.front();
    const auto add = [&](std::string_view zone, const std::string& id) {
        if (Json* cards = find_member(seat, zone))
            cards->items.insert(cards->items.begin(), json_text(id));
    };

    const Json& card = edit.cards.front();
    const std::string id = locate_pack(pack).id + '/' + text_in(card, "id");
    if (const std::optional<std::string> creature = creature_of_named_tribe(card, pool)) {
        for (const auto* zone : {"hand", "battlefield"}) add(zone, *creature);
    }
    if (const std::string type = text_in(card, "type"); type == "hero" || type == "power") {
        set_member(seat, type, json_text(id));
    } else {
        for (const auto* zone : {"hand", "hand", "deck"}) add(zone, id);
    }
    return open_position(std::move(*scenario), file,
                         design::with_edit(read_installed_packs(assets, data), pack, edit,
                                           design::file_for_card(pack, text_in(card, "id"))),
                         assets);
}

}  // namespace cardhall::duel
