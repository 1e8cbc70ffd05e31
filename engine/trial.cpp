#include "engine/trial.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/duel/cards/library.hpp"

namespace cardhall {
namespace {

/// The cheapest creature of the first tribe that the card's abilities speak of.
std::optional<std::string> kin_for(const Json& card, const duel::Pool& pool) {
    const Json* abilities = card.find("abilities");
    const std::string text = abilities != nullptr ? to_raw(*abilities).text : "";
    const duel::Definition* kin = nullptr;
    for (const duel::Definition& other : pool.cards) {
        if (other.tribe == duel::TribeId::none || (kin != nullptr && other.cost >= kin->cost))
            continue;
        if (text.find(R"("tribe":")" + pool[other.tribe].id + '"') != std::string::npos)
            kin = &other;
    }
    return kin != nullptr ? std::optional(kin->id) : std::nullopt;
}

}  // namespace

Result<OpenedScenario> open_trial(const duel::design::PackEdit& edit, const Path& pack,
                                  const duel::Pool& pool, const Path& assets, const Path& data,
                                  int seed) {
    const Path file = assets / "trial.json";
    Result<Json> scenario = read_json_file(file, mebibyte);
    if (!scenario) return fail(scenario.error());
    set_member(*scenario, "seed", json_number(seed));
    Json* seats = find_member(*scenario, "seats");
    if (seats == nullptr || seats->items.empty()) return fail(file.string() + ": it has no seats");
    Json& seat = seats->items.front();
    const auto add = [&](std::string_view zone, const std::string& id) {
        if (Json* cards = find_member(seat, zone))
            cards->items.insert(cards->items.begin(), json_text(id));
    };

    const Json& card = edit.cards.front();
    const std::string id = duel::locate_pack(pack).id + '/' + text_in(card, "id");
    if (const std::optional<std::string> kin = kin_for(card, pool)) {
        for (const auto* zone : {"hand", "battlefield"}) add(zone, *kin);
    }
    if (const std::string type = text_in(card, "type"); type == "hero" || type == "power") {
        set_member(seat, type, json_text(id));
    } else {
        for (const auto* zone : {"hand", "hand", "deck"}) add(zone, id);
    }
    return open_scenario(
        std::move(*scenario), file,
        duel::design::with_edit(duel::read_installed_packs(assets, data), pack, edit,
                                duel::design::file_for_card(pack, text_in(card, "id"))),
        assets);
}

}  // namespace cardhall
