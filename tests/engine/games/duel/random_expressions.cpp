#include "tests/engine/games/duel/random_expressions.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr int deepest_expression = 2;
constexpr Zones stacked_zones{Zone::deck, Zone::graveyard, Zone::exile};

std::vector<Zone> each_of(Zones zones) {
    std::vector<Zone> all;
    for (const Zone zone : zones) all.push_back(zone);
    return all;
}

}  // namespace

std::string json_string(std::string_view text) {
    return '"' + std::string(text) + '"';
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
    fields_.append(fields_.empty() ? "" : ", ").append(json_string(key)).append(": ").append(json);
    return *this;
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    return raw(key, json_string(value));
}

JsonObject& JsonObject::number(std::string_view key, std::size_t value) {
    return raw(key, std::to_string(value));
}

std::string RandomExpressions::list(std::size_t least, std::size_t most,
                                    const std::function<std::string()>& write) {
    std::string items;
    for (std::size_t left = least + random.below(most - least + 1); left > 0; --left) {
        items.append(items.empty() ? "" : ", ").append(write());
    }
    return '[' + items + ']';
}

std::string_view RandomExpressions::keyword() {
    constexpr std::array own{"watchful", "radiant", "bound", "scaled 1", "scaled 2"};
    return one_in(3) ? random.pick(own) : any<Keyword>();
}

std::string_view RandomExpressions::anchor() {
    if (context.targets > 0 && one_in(3)) return name_of(Anchor::target);
    if (context.loops > 0 && one_in(3)) return name_of(Anchor::each);
    if (is_relic && one_in(4)) return name_of(Anchor::bearer);
    while (true) {
        const Anchor picked = random.pick(enum_values<Anchor>);
        const bool is_of_event = picked == Anchor::subject || picked == Anchor::source;
        if ((picked == Anchor::target && context.targets < 1) ||
            (picked == Anchor::second_target && context.targets < 2) ||
            (picked == Anchor::bearer && !is_relic) ||
            (picked == Anchor::each && context.loops == 0) || (is_of_event && !context.has_event)) {
            continue;
        }
        return name_of(picked);
    }
}

/// Returns a hidden one of the zones, if there is one.
Zone RandomExpressions::add_zones(JsonObject& selector, Zones zones) {
    if (zones.empty()) zones = (instance_zones | stacked_zones) - Zones{Zone::power};
    const Zone first =
        zones.has(Zone::battlefield) && one_in(3) ? Zone::battlefield : random.pick(each_of(zones));
    const Zone second = random.pick(each_of(zones));
    if (stacked_zones.has(first) || stacked_zones.has(second) || !one_in(3)) {
        selector.text("zone", name_of(first));
        return first;
    }
    selector.raw("zone",
                 '[' + json_string(name_of(first)) + ", " + json_string(name_of(second)) + ']');
    return hidden_zones.has(first) ? first : second;
}

void RandomExpressions::add_range(JsonObject& object) {
    constexpr std::array bounds{"at_least", "at_most", "exactly"};
    const std::string_view bound = random.pick(bounds);
    object.raw(bound, amount());
}

void RandomExpressions::add_face_filter(JsonObject& selector, Zone zone) {
    const auto fits = [&](CardType type) {
        const bool is_fixed = type == CardType::hero || type == CardType::power;
        return zone == Zone::nowhere || (in_play.has(zone) ? home_of(type) == zone : !is_fixed);
    };
    CardType type = one_in(2) ? CardType::creature : random.pick(enum_values<CardType>);
    while (!fits(type)) type = random.pick(enum_values<CardType>);
    switch (random.below(8)) {
        case 0: selector.text("tribe", one_in(3) ? "bird" : "beast"); break;
        case 1: selector.text("faction", one_in(2) ? "neutral" : "gale"); break;
        case 2: selector.text("keyword", one_in(8) ? "scaled" : keyword()); break;
        case 3: selector.number(any<Stat>(), 2); break;
        case 4:
            selector.text("type", type == CardType::creature ? "character" : name_of(type));
            break;
        default: selector.text("type", name_of(type));
    }
}

void RandomExpressions::add_filters(JsonObject& selector, Zone zone, bool may_read_faces) {
    if (may_read_faces && one_in(4)) {
        add_face_filter(selector, zone);
    } else if (may_read_faces && one_in(8)) {
        JsonObject range;
        add_range(range);
        selector.raw(any<Stat>(), range.json());
    }
    for (const std::string_view flag :
         {"damaged", "frozen", "dying", "other", "exhausted", "equipped"}) {
        if (one_in(28)) selector.raw(flag, one_in(2) ? "true" : "false");
    }
    if (may_read_faces && one_in(30)) selector.text("counter", counter());
    if (one_in(30)) selector.text("link", any<LinkKind>());
}

void RandomExpressions::add_pick(JsonObject& selector, Pick pick, bool is_from_zone) {
    if (pick == Pick::all) return;
    selector.text("pick", name_of(pick));
    if (one_in(3)) selector.raw("count", amount(false));
    if (pick != Pick::chosen) return;
    if (one_in(3)) selector.raw("up_to", "true");
    if (is_from_zone && one_in(3)) selector.text("chosen_by", "opponent");
}

JsonObject RandomExpressions::zone_and_filters(Zones zones, bool may_name_side) {
    JsonObject selector;
    const Zone zone = add_zones(selector, zones);
    if (may_name_side && one_in(2)) selector.text("side", any<Allegiance>());
    add_filters(selector, zone, true);
    return selector;
}

std::string RandomExpressions::selector(Role role, Zones zones, bool is_summed) {
    if (one_in(4)) return json_string(anchor());
    JsonObject selector;
    const bool is_anchored = one_in(6);
    Zone zone = Zone::nowhere;
    if (is_anchored) {
        const std::string_view key = one_in(2) ? "is" : "next_to";
        selector.text(key, anchor());
    } else if (role != Role::filter) {
        zone = add_zones(selector, zones);
    }
    const std::string_view side = one_in(2) ? any<Allegiance>() : "";
    if (!side.empty()) selector.text("side", side);
    const bool is_guarded = role == Role::reading && hidden_zones.has(zone);
    const bool may_read_faces = !is_guarded || (side == "friendly" && !context.is_in_aura);
    if (is_summed && !may_read_faces) return json_string(anchor());
    add_filters(selector, zone, may_read_faces);

    const Pick pick = one_in(3)   ? Pick::chosen
                      : one_in(2) ? Pick::all
                                  : random.pick(enum_values<Pick>);
    const bool may_pick = role == Role::acting || (role == Role::reading && pick >= Pick::top &&
                                                   zone != Zone::deck && may_read_faces);
    if (may_pick) add_pick(selector, pick, !is_anchored);
    return selector.json();
}

std::string RandomExpressions::history() {
    std::vector<Moment> moments;
    for (const Moment moment : moments_in_history) moments.push_back(moment);
    const Moment moment = random.pick(moments);
    JsonObject cards;
    if (one_in(2)) cards.text("side", any<Allegiance>());
    if (moment != Moment::drawn && one_in(2)) add_face_filter(cards);
    return JsonObject()
        .text("history", name_of(moment))
        .raw("of", cards.json())
        .text("during", any<Period>())
        .json();
}

std::string RandomExpressions::computed_amount(AmountKind kind, bool may_be_negative) {
    JsonObject object;
    const std::string_view key = name_of(kind);
    switch (kind) {
        case AmountKind::number:
            if (has_keyword_number) return json_string("keyword_number");
            return one_in(4) ? std::to_string(max_number) : "12";
        case AmountKind::x: return context.has_x ? json_string(key) : "2";
        case AmountKind::history: return history();
        case AmountKind::counters_on:
            return object.raw(key, selector(Role::reading, {}, true))
                .text("counter", counter())
                .json();
        case AmountKind::excess_damage:
        case AmountKind::event_amount: return context.has_event ? json_string(key) : "1";
        case AmountKind::mana_of:
        case AmountKind::max_mana_of:
        case AmountKind::armor_of: return object.text(key, any<Who>()).json();
        case AmountKind::remembered:
            if (context.remembered == 0) return "2";
            return object.text(key, std::to_string(random.below(context.remembered))).json();
        case AmountKind::sum:
        case AmountKind::product:
            return object.raw(key, list(1, 3, [&] { return amount(); })).json();
        case AmountKind::when:
            object.raw(key, condition());
            object.raw("then", amount(may_be_negative));
            return object.raw("else", amount(may_be_negative)).json();
        default:
            return object.raw(key, selector(Role::reading, {}, kind != AmountKind::count)).json();
    }
}

std::string RandomExpressions::amount(bool may_be_negative) {
    if (context.has_x && one_in(3)) return json_string(name_of(AmountKind::x));
    if (depth_ >= deepest_expression || !one_in(3)) {
        const std::string sign = may_be_negative && one_in(4) ? "-" : "";
        return sign + std::to_string(one_in(10) ? 0 : 1 + random.below(3));
    }
    ++depth_;
    const bool recalls = context.remembered > 0 && one_in(2);
    std::string json = computed_amount(
        recalls ? AmountKind::remembered : random.pick(enum_values<AmountKind>), may_be_negative);
    --depth_;
    return json;
}

std::string RandomExpressions::condition() {
    ConditionKind kind = random.pick(enum_values<ConditionKind>);
    if (context.has_optional_cost && one_in(2)) kind = ConditionKind::paid;
    if (depth_ >= deepest_expression || (kind == ConditionKind::cause && !context.has_event) ||
        (kind == ConditionKind::paid && !context.has_optional_cost)) {
        kind = ConditionKind::turn;
    }
    JsonObject object;
    const std::string_view key = name_of(kind);
    ++depth_;
    switch (kind) {
        case ConditionKind::any:
        case ConditionKind::none: object.raw(key, selector(Role::reading)); break;
        case ConditionKind::value: add_range(object.raw(key, amount())); break;
        case ConditionKind::paid: object.raw(key, one_in(4) ? "false" : "true"); break;
        case ConditionKind::turn: object.text(key, any<Who>()); break;
        case ConditionKind::cause: object.text(key, any<Cause>()); break;
        default: object.raw(key, list(1, 3, [&] { return condition(); }));
    }
    --depth_;
    return object.json();
}

}  // namespace cardhall::test
