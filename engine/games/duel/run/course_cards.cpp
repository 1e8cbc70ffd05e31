#include "engine/games/duel/run/course_cards.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/run/improvement.hpp"

namespace cardhall::duel::run {
namespace {

/// It keeps its lines, so that a fault is still traced to the file.
Json as_card(Json json, CardType type, std::initializer_list<std::string_view> other_fields) {
    if (json.kind != Json::Kind::object) return json;
    for (const std::string_view key : other_fields) erase_member(json, key);
    set_member(json, "type", json_text(name_of(type)));
    if (type == CardType::hero) return json;
    set_member(json, "cost", json_number(0));
    set_member(json, "collectible", json_flag(false));
    return json;
}

PackFile own_cards_in(const CourseText& part) {
    std::vector<Json> cards;
    for (const JsonAt& card : part.list("cards")) {
        Json& json = cards.emplace_back(card.json());
        const bool is_playable = text_in(json, "type") != name_of(CardType::power) &&
                                 text_in(json, "type") != name_of(CardType::hero);
        if (json.kind == Json::Kind::object && is_playable)
            set_member(json, "collectible", json_flag(false));
    }
    for (const JsonAt& one : part.list("opponents"))
        cards.push_back(as_card(one.json(), CardType::hero, {"about", "rank", "act", "deck"}));
    for (const JsonAt& one : part.list("treasures"))
        cards.push_back(as_card(one.json(), CardType::relic, {"offered"}));
    return {part.parts.front().reading().file, json_list(std::move(cards))};
}

PackFile improved_cards_in(const PackFile& file, const std::string& pack, const Pool& usual) {
    std::vector<Json> cards;
    for (const Json& json : cards_in(file.json)) {
        CardId card{};
        if (!usual.find(pack + '/' + text_in(json, "id"), card) ||
            improved_form(usual, card) != CardId::none)
            continue;
        if (std::optional<Json> better = improved_json(usual[card], json))
            cards.push_back(std::move(*better));
    }
    return {file.name, json_list(std::move(cards))};
}

}  // namespace

std::optional<JsonAt> CourseText::find(std::string_view key) const {
    for (const JsonAt& part : parts) {
        if (std::optional<JsonAt> found = part.find(key)) return found;
    }
    return std::nullopt;
}

std::vector<JsonAt> CourseText::list(std::string_view key) const {
    std::vector<JsonAt> all;
    for (const JsonAt& part : parts) {
        if (const std::optional<JsonAt> found = part.find(key))
            std::ranges::copy(found->one_or_more(), std::back_inserter(all));
    }
    return all;
}

CompiledPool compile_course(std::span<const Pack> packs, const CourseText& text,
                            const ArtCheck& check_art) {
    std::vector<std::string> named{text.pack};
    for (const JsonAt& name : text.list("packs")) {
        if (std::ranges::count(packs, named.emplace_back(name.text()), &Pack::id) == 0)
            name.complain_unknown("pack", named.back(), {});
    }
    // Other packs stay out, so that friends with other packs have the same run.
    std::vector<Pack> all;
    std::ranges::copy_if(packs, std::back_inserter(all),
                         [&](const Pack& pack) { return std::ranges::count(named, pack.id) > 0; });
    const CompiledPool usual = compile_pool(all, check_art);
    for (Pack& pack : all) {
        std::vector<PackFile> added;
        added.reserve(pack.files.size() + text.parts.size());
        for (const PackFile& file : pack.files)
            added.push_back(improved_cards_in(file, pack.id, *usual.pool));
        for (const JsonAt& part : text.parts) {
            if (pack.id == text.pack) added.push_back(own_cards_in({text.pack, {part}}));
        }
        std::ranges::move(added, std::back_inserter(pack.files));
    }
    CompiledPool compiled = compile_pool(all, check_art);
    std::erase_if(compiled.problems, [&](const Error& problem) {
        return std::ranges::count(usual.problems, problem) > 0;
    });
    return compiled;
}

}  // namespace cardhall::duel::run
